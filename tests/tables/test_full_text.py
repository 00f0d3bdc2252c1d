import json

import pytest

from airline_sentiment.tables.full_text import context_columns

WHOLE = "@SkyAir my bag went to Oslo and I went to Rome"
CUT = "RT @al: @SkyAir my bag went to…"
REFERENCE = [{"type": "retweeted", "id": "7"}]
TWEETS = [
    {"text": "cut", "truncated": True, "extended_tweet": {"full_text": WHOLE}},
    {"text": "cut", "truncated": True, "full_text": WHOLE},
    {"text": "cut", "note_tweet": {"text": WHOLE}},
    {"text": CUT, "retweeted_status": {"text": WHOLE}},
    {"full_text": CUT, "retweeted_status": {"full_text": WHOLE}},
    {"text": CUT, "retweeted_status": {"truncated": True, "extended_tweet": {"full_text": WHOLE}}},
    {"text": WHOLE, "quoted_status": {"text": "another"}},
    {"rawContent": CUT, "content": CUT, "retweetedTweet": {"rawContent": WHOLE}},
    {"text": CUT, "referenced_tweets": [{**REFERENCE[0], "text": WHOLE}]},
    {
        "data": [{"text": CUT, "referenced_tweets": REFERENCE}],
        "includes": {"tweets": [{"id": "6", "text": "another"}, {"id": "7", "text": WHOLE}]},
    },
]


@pytest.mark.parametrize("tweet", TWEETS)
def test_the_whole_text_is_found_also_in_what_we_wrote(files, tweet):
    read = files.read(json.dumps(tweet), "a.jsonl")
    assert (read.texts, read.notes) == ([WHOLE], [None])
    for name in ("out.csv", "out.parquet"):
        assert files.open(files.write(read.table, name)).texts == [WHOLE]


def test_nested_parquet(files):
    path = files.write(
        {"text": [CUT, "own"], "retweeted_status": [{"text": WHOLE}, None]}, "a.parquet"
    )
    assert files.open(path).texts == [WHOLE, "own"]


def test_flat_columns(files):
    read = files.read(f"text,retweet_text\n{CUT},{WHOLE}\nown,NA\n")
    assert (read.texts, read.rows[0][0]) == ([WHOLE, "own"], CUT)
    assert files.read(f"text,full_text\ncut,{WHOLE}\nown,\n").texts == [WHOLE, "own"]


@pytest.mark.parametrize(
    ("tweet", "note"),
    [
        ({"text": "cut", "truncated": True}, "truncated"),
        ({"text": CUT}, "truncated"),
        ({"text": CUT, "retweeted_status": {"text": "cut", "truncated": True}}, "truncated"),
        ({"text": "late " * 22 + "and… https://t.co/abc123"}, "truncated"),
        ({"text": "still waiting…"}, None),
        ({"text": "look… https://t.co/abc123"}, None),
    ],
)
def test_truncation(files, tweet, note):
    assert files.read(json.dumps(tweet)).notes == [note]


@pytest.mark.parametrize(
    ("stored", "meant"),
    [
        ("tea <U+2615><U+FE0F> <U+0001F621> <U+1F621>", "tea ☕\ufe0f 😡 😡"),
        ("<U+D83D><U+DE21>", "😡"),
        ("<ed><U+00A0><U+00BD><ed><U+00B8><U+00A1>", "😡"),
        ("<U+FFFFFFFF> <3 &amp; a\\nb", "<U+FFFFFFFF> <3 &amp; a\\nb"),
    ],
)
def test_r_escapes(files, stored, meant):
    read = files.read(f"id,text\n1,{stored}\n")
    assert (read.texts, read.rows) == ([meant], [["1", stored]])


def test_twarc_line_breaks(files):
    read = files.read("text,author.username\nlate\\nagain,al\n")
    assert (read.texts, read.rows[0][0]) == (["late\nagain"], "late\\nagain")


def test_the_columns_that_bear_on_the_text():
    needed = ["text", "retweeted_status", "note_tweet.text", "truncated", "author.id"]
    columns = ["id", "full_text", *needed, "author.name", "retweeted_status_id"]
    assert context_columns(columns, "full_text") == needed
