import json

import pytest

from airline_sentiment.posts.whole_text import context_columns

WHOLE = "@SkyAir my bag went to Oslo and I went to Rome"
CUT = "RT @al: @SkyAir my bag went to…"
LONG, NEW_ID = "late " * 54, "1900000000000000000"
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
        ({"text": LONG + "and"}, None),
        ({"id": NEW_ID, "text": LONG + "and"}, "truncated"),
        ({"id": NEW_ID, "text": f"@SkyAir @al {LONG}and, https://t.co/abc123"}, "truncated"),
        ({"text": LONG + "and…"}, "truncated"),
        ({"id": NEW_ID, "text": LONG + "end."}, None),
        ({"id": NEW_ID, "text": LONG + "#end"}, None),
        ({"id": NEW_ID, "text": "cut", "note_tweet": {"text": LONG + "end"}}, None),
        ({"id": "1100000000000000000", "text": LONG + "and"}, None),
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
        ("<U+FFFFFFFF> <3 &amp;", "<U+FFFFFFFF> <3 &amp;"),
        (r"b'won\xe2\x80\x99t\nfly \'em \\n'", "won’t\nfly 'em \\n"),
        (r"late \ud83d\ude21 again \U0001f621", "late 😡 again 😡"),
        ("wonâ€™t ðŸ˜¡ cafÃ©", "won’t 😡 café"),
        ("won‚Äôt", "won’t"),
        (r"b'I won\xe2\x80\x99t fly with", "I won’t fly with"),
        ("cross <f0><9f><98><a1>", "cross 😡"),
        ("not_x000D_good", "not good"),
        ("IÕm told itÕs ÒfineÓ at the cafŽ", "I’m told it’s “fine” at the café"),
        ("DONÕT", "DON’T"),
        (r"not\ngood\tat all", "not\ngood\tat all"),
        (r"\N", ""),
        ("[removed]", ""),
    ],
)
def test_damage_is_mended_and_the_column_stays(files, stored, meant):
    read = files.read(f"id,text\n1,{stored}\n")
    assert (read.texts, read.rows) == ([meant], [["1", stored]])


def test_twarc_line_breaks(files):
    read = files.read("text,author.username\nlate\\nagain,al\n")
    assert (read.texts, read.rows[0][0]) == (["late\nagain"], "late\\nagain")


def test_the_columns_that_bear_on_the_text():
    needed = ["id", "text", "retweeted_status", "note_tweet.text", "truncated"]
    columns = ["full_text", *needed, "author.name", "retweeted_status_id"]
    assert context_columns(columns, "full_text") == needed


@pytest.mark.parametrize(
    "text",
    [
        r"saved to C:\new\table.txt",
        r"¯\_(ツ)_/¯ and\nor",
        "AVIÕES e informações",
        "b'day trip",
        "c’est l’été…",
        "À São Tomé",
    ],
)
def test_a_sound_text_is_left_alone(files, text):
    assert files.read(f"id,text\n1,{text}\n").texts == [text]
