import json
from datetime import datetime

import openpyxl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment.errors import UserError
from airline_sentiment.tables.writers import workbook as workbook_sink


def workbook(files, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path := files.folder / "book.xlsx")
    return path


def test_titles_and_several_sheets(files):
    path = workbook(
        files,
        Log=[["time", "message"], ["9:00", "started"]],
        May=[["Our tweets"], [], ["id", "Tweet Text"], [1, "late"], [], [2, None]],
        June=[["Tweet Text", "id", "new"], ["fine", 3, True]],
    )
    read = files.open(path)
    assert read.rows == [[1, "late", None], [2, None, None], [3, "fine", True]]
    assert "'Log' was left out" in read.problems


def test_values_keep_their_types(files):
    rows = [
        ["text", "when", "zip", "score", "mixed"],
        [5, datetime(2020, 1, 15, 9, 30), "007", 1.5, 3],
        ["hi", datetime(2020, 1, 16), "008", 2, "#N/A"],
    ]
    read = files.open(workbook(files, Tweets=rows))
    assert read.texts == ["5", "hi"]
    sheet = openpyxl.load_workbook(files.write(read.table, "out.xlsx")).active
    assert [list(row) for row in sheet.values] == rows


def test_a_blank_text_in_one_column_is_a_row(files):
    assert files.open(workbook(files, A=[["text"], ["a"], [], ["b"]])).texts == ["a", None, "b"]


def test_an_empty_workbook(files):
    with pytest.raises(UserError, match="is empty"):
        files.open(workbook(files))


def test_formulas_and_long_ids_are_text(files):
    path = files.write({"=id": [1234567890123456789], "text": ["=1+1"], "n": [-5]}, "out.xlsx")
    header, row = openpyxl.load_workbook(path).active.rows
    assert header[0].data_type == "s"
    assert [(it.value, it.data_type) for it in row] == [
        ("1234567890123456789", "s"),
        ("=1+1", "s"),
        (-5, "n"),
    ]


def test_rows_past_a_sheet_go_on_in_the_next(files, monkeypatch):
    monkeypatch.setattr(workbook_sink, "SHEET_ROWS", 3)
    path = files.write({"text": list("abcde")}, "out.xlsx")
    assert len(openpyxl.load_workbook(path).sheetnames) == 3
    assert files.open(path).texts == list("abcde")


def test_a_cell_too_long_is_refused(files):
    with pytest.raises(UserError, match=r"Row 2 .* 32,767 .* \.csv"):
        files.write({"text": ["a" * 32_767, "😡" * 20_000]}, "long.xlsx")
    assert not (files.folder / "long.xlsx").exists()


pieces = st.sampled_from(["<r>", "</r>", "_x000D_", "\r", "\n", "\0", "\x1b", " ", "&", "=", "😡"])


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(pieces, min_size=1).map("".join) | st.text(min_size=1), max_size=12))
def test_any_text_comes_back(files, texts):
    texts = ["<r><b></r>", *texts]
    path = files.write({"id": range(len(texts)), "text": texts}, "out.xlsx")
    assert files.open(path).table["text"].to_pylist() == texts


def test_a_time_past_the_year_9999_is_written_as_text(files):
    ends = pa.array([253_402_300_800], pa.timestamp("s"))
    [[_, written]] = files.open(files.write({"text": ["a"], "ends": ends}, "a.xlsx")).rows
    assert written.startswith("10000-01-01")


def test_a_hidden_sheet_is_read_only_when_named(files):
    book = openpyxl.load_workbook(workbook(files, New=[["text"], ["a"]], Old=[["text"], ["b"]]))
    book["Old"].sheet_state = "hidden"
    book.save(path := files.folder / "hidden.xlsx")
    assert (files.open(path).texts, files.open(path, sheet="old").texts) == (["a"], ["b"])


def test_a_question_lists_every_sheet_with_samples(files):
    mail = [["Said"], *[[f"my bag {n} is not here"] for n in range(4)]]
    calls = [["Summary"], *[[f"caller {n} wants a refund"] for n in range(4)]]
    with pytest.raises(
        UserError, match=r"'Said' in sheet 'Mail' .*my bag 0.*'Summary' in sheet 'Calls'"
    ):
        files.open(workbook(files, Mail=mail, Calls=calls))


def test_a_header_that_was_pasted_in_again(files):
    rows = [["id", "text"], [1, "late"]]
    assert files.open(workbook(files, A=rows + rows)).rows == [[1, "late"]] * 2


@pytest.mark.parametrize("corner", ["AX1000000", "XFD1048576"])
def test_a_far_cell_takes_no_room(files, corner):
    book = openpyxl.load_workbook(workbook(files, A=[["id", "text"], [1, "late"]]))
    book["A"][corner] = "oops"
    book.save(path := files.folder / "far.xlsx")
    assert [row[:2] for row in files.open(path).rows] == [[1, "late"], [None, None]]


def test_sheets_may_spell_a_column_differently(files):
    path = workbook(files, May=[["id", "Text"], [1, "late"]], June=[["ID", "text "], [2, "fine"]])
    assert files.open(path).rows == [[1, "late"], [2, "fine"]]


def test_a_column_of_mixed_values_keeps_each_ones_type(files):
    values = [1, True, "7", 2.5, False, 0, None, 10**18]
    lines = "".join(json.dumps({"text": "a", "mixed": it}) + "\n" for it in values)
    sheet = openpyxl.load_workbook(files.write(files.read(lines, "a.jsonl").table, "a.xlsx")).active
    written = [cell.value for cell in sheet["B"][1:]]
    assert written == [*values[:-1], str(10**18)]
    assert [type(it) is bool for it in written] == [type(it) is bool for it in values]
