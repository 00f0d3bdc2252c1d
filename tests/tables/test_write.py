import csv
import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment.errors import UserError
from airline_sentiment.tables import FORMATS, FORMULA, write_table

SCORED = {
    "text": ['a "b",\nc', None],
    "pred_confidence": [0.9731, None],
    "pred_review": [False, True],
}
GUARDED = [
    *("=1+1", " =1", "\t1", "\r=1", "'=1", "＝1", "+cmd|' /C calc'!A0", "-2+3", "- late", "-A1"),
    *("@SUM(1+1)", "@airline +cmd|' /C calc'!A0", "@airline &SUM(A1)", '@a HYPERLINK("x")'),
]
UNTOUCHED = [
    *("-5", "+3.2", "-1e-05", "-0,5", "-", "'tis", "a=1", "@airline", "@airline my bag..."),
    *("@airline - my bag(s) (red) is lost! +1", "@airline: A | B! http://t.co/a?b=1", "@a @b hi"),
]


def cells(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


def test_csv(files):
    assert files.write(SCORED, "a.csv").read_text() == (
        'text,pred_confidence,pred_review\n"a ""b"",\nc",0.9731,false\n,,true\n'
    )


def test_json(files):
    rows = pa.table(SCORED).to_pylist()
    assert json.loads(files.write(SCORED, "a.json").read_text()) == rows
    assert list(map(json.loads, files.write(SCORED, "a.jsonl").read_text().splitlines())) == rows


@pytest.mark.parametrize("suffix", [*FORMATS, "CSV.GZ", "tsv.bz2", "jsonl.xz", "csv.zst"])
def test_batches_encoded_in_threads_come_back_in_order(files, suffix):
    whole = pa.record_batch({"text": ["=a", "b", "c", "d"], "n": [1, 2, 3, 4]})
    batches = [whole.slice(0, 0), whole.slice(0, 1), whole.slice(1)]
    with write_table(path := files.folder / f"a.{suffix}") as writer, ThreadPoolExecutor() as pool:
        for encoded in pool.map(writer.encode, batches):
            writer.write(encoded)
    assert files.open(path).texts == ["=a", "b", "c", "d"]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "parquet", "xlsx", "json"])
def test_no_rows(files, suffix):
    path = files.write({"text": pa.array([], pa.string())}, f"a.{suffix}")
    assert files.open(path).texts == []


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_parquet_type_can_be_written(files, suffix):
    table = pa.table(
        {
            "text": pa.array(["=hi", None]).dictionary_encode(),
            "long": pa.array(["a", None], pa.large_string()),
            "when": pa.array([datetime(2020, 1, 15, tzinfo=UTC), None], pa.timestamp("ns", "UTC")),
            "naive": pa.array([1, None], pa.timestamp("ns")),
            "day": [date(2020, 1, 15), None],
            "price": [Decimal("1.50"), None],
            "odd": [float("nan"), float("inf")],
            "raw": [b"\xff", None],
            "nested": [{"a": [1, 2], "b": b"x"}, None],
            "map": pa.array([[("k", 1)], None], pa.map_(pa.string(), pa.int8())),
            "nothing": [None, None],
        }
    )
    read = files.open(files.write(table, "in.parquet"))
    assert read.table.schema.types[:5] == table.schema.types[:5]
    again = files.open(files.write(read.table, f"a.{suffix}"))
    assert (again.columns, again.texts[0]) == (table.column_names, "=hi")


def test_standard_output(capsysbinary):
    for name, expected in ((None, b'text\n"hi"\n'), ("jsonl", b'{"text":"hi"}\n')):
        with write_table("-", format=name) as writer:
            writer.write(pa.record_batch({"text": ["hi"]}))
        assert capsysbinary.readouterr().out == expected


@pytest.mark.parametrize("name", ["a.pdf", "a", "a.gz", "a.xlsx.gz"])
def test_a_bad_suffix_is_refused_on_opening(tmp_path, name):
    with pytest.raises(UserError, match=re.escape(name)), write_table(tmp_path / name):
        pytest.fail("opened")
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("suffix", [*FORMATS, "csv.gz"])
def test_an_interruption_keeps_the_earlier_result(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    path.write_text("earlier")
    with pytest.raises(KeyboardInterrupt), write_table(path) as writer:
        writer.write(pa.record_batch(SCORED))
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "earlier")


def test_the_guard(files):
    table = {"=text": GUARDED + UNTOUCHED}
    expected = ["'=text", *(f"'{text}" for text in GUARDED), *UNTOUCHED]
    assert [row[0] for row in cells(files.write(table, "a.csv"))] == expected
    assert [text for text in table["=text"] if re.match(FORMULA, text)] == GUARDED
    verbatim = cells(files.write(table, "a.csv", verbatim=True))
    assert [row[0] for row in verbatim] == ["=text", *table["=text"]]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.text("'=+-@ \t\r\n\",|!(a1.e＝") | st.text(), min_size=1, max_size=8),
    st.sampled_from(["a.csv", "a.tsv"]),
    st.booleans(),
)
def test_reading_undoes_the_guard(files, texts, name, is_lone):
    table = (
        {"text": texts} if is_lone else {"=id": list(map(str, range(len(texts)))), "text": texts}
    )
    assert files.open(files.write(table, name)).table.to_pydict() == table
