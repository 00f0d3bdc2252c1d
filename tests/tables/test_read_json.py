import json

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment.errors import UserError

TWEETS = [{"id": 1, "text": "late"}, {"id": 2, "text": "fine"}]


def lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


def written_back(files, read):
    path = files.write(read.table, "out.jsonl")
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.mark.parametrize(
    "content",
    [
        lines(*TWEETS),
        "\ufeff" + lines(*TWEETS).replace("\n", "\r\n\r\n"),
        lines(*TWEETS).replace("\n", ""),
        lines(*TWEETS).replace("\n", ",\n"),
        json.dumps(TWEETS),
        json.dumps(TWEETS, indent=2),
        "\n".join(json.dumps(tweet, indent=0) for tweet in TWEETS),
        json.dumps({"statuses": TWEETS, "search_metadata": {"count": 2}}, indent=1),
        json.dumps({"first": TWEETS[:1], "second": TWEETS[1:]}),
        json.dumps({"id": {"0": 1, "1": 2}, "text": {"0": "late", "1": "fine"}}),
        "window.YTD.tweets.part0 = " + json.dumps([{"tweet": it} for it in TWEETS], indent=1),
    ],
)
@pytest.mark.parametrize("name", ["a.json", "a.csv"])
def test_shapes(files, content, name):
    read = files.read(content, name)
    assert (read.table.to_pylist(), read.problems) == (TWEETS, "")


def test_a_list_of_strings(files):
    assert files.read('["late", "fine"]', "a.json").texts == ["late", "fine"]


def test_a_wrapper_keeps_its_own_values(files):
    read = files.read(lines({"label": "neg", "tweet": {"words": "hi"}}), text_column="words")
    assert read.table.to_pylist() == [{"words": "hi", "label": "neg"}]


def test_notices_are_counted_and_are_no_rows(files):
    read = files.read(lines({"limit": {"track": 5}}, *TWEETS, {"delete": {}}, {"delete": {}}))
    assert read.texts == ["late", "fine"]
    assert "'delete' hold no post, and were left out: 2" in read.problems


def test_a_record_without_text_is_a_row(files):
    assert files.read(lines({"id": 1}, {"text": None}, {}, TWEETS[0])).texts == [None] * 3 + [
        "late"
    ]


@pytest.mark.parametrize(
    "broken",
    ['{"id": 9, "te', "Rate limit reached", "42", '{"a":' * 2000 + "1", "[INFO] started"],
    ids=range(5),
)
@pytest.mark.parametrize("at", [0, 1])
def test_a_broken_line_is_a_row(files, broken, at):
    rows = lines(*TWEETS).splitlines()
    rows.insert(at, broken)
    read = files.read("\n".join(rows), "a.jsonl")
    assert (read.texts[at], read.notes[at], len(read.texts)) == (broken, "unreadable", 3)
    assert f"Line {at + 1} is not valid JSON" in read.problems


@pytest.mark.parametrize(
    "half", [b'{"id": 3, "text": "ha', b'{"a": {"b": 1}\n', b'{"a": "\xf0\x9f']
)
def test_a_half_written_last_line_is_no_row(files, half):
    read = files.read(lines(*TWEETS).encode() + half, "a.jsonl")
    assert read.texts == ["late", "fine"]
    assert "Line 3, the last, is only half written" in read.problems


def test_a_whole_but_broken_last_line_is_a_row(files):
    assert files.read(lines(*TWEETS) + '{"text": "x",}').notes == [None, None, "unreadable"]


def test_a_cut_array_keeps_its_whole_records(files):
    read = files.read(json.dumps(TWEETS, indent=1)[:-9], "a.json")
    assert read.texts == ["late"]
    assert "from line 6" in read.problems


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps(TWEETS, indent=1).replace('"late"', "late"), "line 4 is not valid JSON"),
        ("// exported\n" + json.dumps(TWEETS, indent=1), "line 1 is not valid JSON"),
        ('[["id", "text"], ["1", "late"]]', "rows have no names"),
    ],
)
def test_a_broken_document_is_refused(files, content, message):
    with pytest.raises(UserError, match=message):
        files.read(content, "a.json")


def test_what_python_and_twitter_write_beyond_json(files):
    read = files.read('{"text": "cut \\ud83d", "n": NaN}\n{"text": "\\ud83d\\ude21", "n": 1}\n')
    assert read.rows == [["cut \ufffd", None], ["😡", 1]]


@pytest.mark.parametrize("spell", [lambda rows: lines(*rows), json.dumps])
def test_late_keys_and_types(files, spell):
    rows = [{"text": "a" * 300, "id": number, "score": 1} for number in range(16_000)]
    rows.append({"text": "b", "id": "x", "score": 0.5, "late": {"deep": [1, None]}})
    read = files.read(spell(rows), "a.json")
    assert read.table.schema.field("score").type == pa.float64()
    assert written_back(files, read) == [{"late": None, **row} for row in rows]


values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.fixed_dictionaries({"text": st.text(), "a": values}), min_size=1, max_size=4))
def test_values_come_back(files, rows):
    assert written_back(files, files.read(lines(*rows))) == rows
