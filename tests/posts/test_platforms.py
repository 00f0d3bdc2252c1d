import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airline_sentiment.errors import UserError

TEXT, ID, PARENT = "my bag went to Oslo", "1900000000000000002", "1900000000000000001"
ISO, V1 = "2026-03-02T09:30:15+00:00", "Mon Mar 02 09:30:15 +0000 2026"
ON_X = {"id": ID, "author": "al", "link": f"https://x.com/i/status/{ID}", "reply_to": PARENT}
GRAPHQL = {
    "rest_id": ID,
    "core": {"user_results": {"result": {"core": {"screen_name": "al", "created_at": "2011"}}}},
    "note_tweet": {"note_tweet_results": {"result": {"text": TEXT}}},
    "legacy": {"full_text": "my bag", "created_at": V1, "in_reply_to_status_id_str": PARENT},
}
URI = "at://did:plc:abc/app.bsky.feed.post/"
SKY = {
    "uri": f"{URI}2",
    "author": {"handle": "al", "createdAt": "2023-01-01T00:00:00Z"},
    "record": {"text": TEXT, "createdAt": ISO, "reply": {"parent": {"uri": f"{URI}1"}}},
    "indexedAt": "2026-03-03T00:00:00Z",
}
ON_SKY = {
    "id": f"{URI}2",
    "author": "al",
    "link": "https://bsky.app/profile/did:plc:abc/post/2",
    "reply_to": f"{URI}1",
}
COMMENT = {
    "id": "b",
    "author": "al",
    "body": TEXT,
    "created_utc": 1772443815.0,
    "parent_id": "t3_a",
    "permalink": "/r/air/b",
}
ON_REDDIT = {"id": "b", "author": "al", "link": "https://www.reddit.com/r/air/b", "reply_to": "a"}
AGENT = "Mozilla/5.0 (X11; Linux x86_64) Gecko like any other browser"
V2 = {
    "id": ID,
    "text": TEXT,
    "author_id": "5",
    "created_at": ISO,
    "referenced_posts": [{"type": "replied_to", "id": PARENT}],
}


def listing(*items):
    return {"kind": "Listing", "data": {"children": [{"kind": "t1", "data": it} for it in items]}}


@pytest.mark.parametrize(
    ("value", "details"),
    [
        (
            {
                "id_str": ID,
                "text": TEXT,
                "created_at": V1,
                "user": {"screen_name": "al"},
                "in_reply_to_status_id_str": PARENT,
            },
            ON_X,
        ),
        ({"data": [V2], "includes": {"users": [{"id": "5", "username": "al"}]}}, ON_X),
        ({"item_id": ID, "user_agent": AGENT, "timestamp_collected": 1, "data": GRAPHQL}, ON_X),
        ({"user_agent": AGENT, "data": {"__typename": "Limited", "tweet": GRAPHQL}}, ON_X),
        (
            {
                "data": {
                    "instructions": [
                        {
                            "entries": [
                                {"content": {"result": GRAPHQL}},
                                {"content": {"cursor": "a"}},
                            ]
                        }
                    ]
                }
            },
            ON_X,
        ),
        ({"posts": [SKY], "cursor": "2"}, ON_SKY),
        ({"feed": [{"post": SKY, "reply": {"root": SKY, "parent": SKY}}]}, ON_SKY),
        (listing(COMMENT, {"count": 3, "children": ["c"]}), ON_REDDIT),
    ],
)
def test_each_platform_gives_a_whole_post(files, figures_in, value, details):
    read = files.read(json.dumps(value), "a.json")
    for name in ("a.json", files.write(read.table, "again.csv").name):
        again = files.open(files.folder / name)
        assert (again.texts, again.details) == ([TEXT], [details | {"is_repost": False}])
        assert figures_in(files.folder / name)["first"] == ISO


def test_a_reddit_thread(files):
    post = {"id": "a", "title": "Lost bag", "selftext": "It never came"}
    gone = {"id": "z", "title": "Refund?", "selftext": "[removed]"}
    deleted = COMMENT | {"body": "[deleted]", "replies": ""}
    thread = [listing(post, gone), listing(COMMENT | {"replies": listing(deleted)})]
    expected = ["Lost bag\n\nIt never came", "Refund?", TEXT, ""]
    assert files.read(json.dumps(thread), "a.json").texts == expected


def test_nested_parquet(files):
    assert files.open(files.write({key: [SKY[key]] for key in SKY}, "a.parquet")).texts == [TEXT]


@given(
    st.lists(st.sampled_from(["result", "payload", "hits", "a", "data"]), min_size=1, max_size=4),
    st.sampled_from(["text", "body", "verbatim"]),
    st.sampled_from(
        [
            {},
            {"message": "ok", "timestamp": 1},
            {"status": {"message": "All went very well"}},
            {"id": "7", "message": "The request went well"},
            {"warnings": [{"message": "quota is nearly spent"}]},
        ]
    ),
    st.booleans(),
)
def test_posts_in_any_envelope(files, keys, name, about, is_wrapped):
    texts = [TEXT, "thanks so much for that", "ok"]
    value = [{"id": n, name: text} for n, text in enumerate(texts)]
    value = [{"node": post} for post in value[:2]] if is_wrapped else value
    for key in keys:
        value = {key: value}
    read = files.read(json.dumps(about | value), "a.json")
    assert read.texts == texts[: 2 if is_wrapped else 3]
    assert "timestamp" not in read.columns


@pytest.mark.parametrize(
    "body",
    [
        {"title": "Too Many Requests", "detail": "Too Many Requests", "status": 429},
        {"errors": [{"message": "Too Many Requests", "code": 88}]},
        {"error": "RateLimit", "message": "Too Many Requests"},
        {
            "account_id": 1,
            "title": "Cap",
            "detail": "Too Many Requests",
            "type": "https://x.test/a",
        },
        {"status": "error", "code": 429, "message": "Too Many Requests"},
        {"success": False, "message": "Too Many Requests"},
    ],
)
def test_an_error_body_is_no_post(files, body):
    with pytest.raises(UserError, match="only an error from its source: 'Too Many Requests'"):
        files.read(json.dumps(body), "a.json")
    read = files.read(f"{json.dumps({'data': [V2]})}\n{json.dumps(body)}\n", "a.jsonl")
    assert (read.texts, read.problems) == (
        [TEXT],
        "Error answers hold no post, and were left out: 1.",
    )


def test_an_archives_long_posts(files):
    whole = "bags & seats " * 30 + "all lost"
    cut = f"@SkyAir {whole[:270].replace('&', '&amp;')}… https://t.co/abc"
    notes = [{"noteTweet": {"core": {"text": whole}}}]
    files.save(f"window.YTD.note_tweet.part0 = {json.dumps(notes)}", "note-tweet.js")
    posts = [{"tweet": {"id_str": ID, "full_text": text}} for text in (cut, TEXT)]
    read = files.read(f"window.YTD.tweets.part0 = {json.dumps(posts)}", "tweets.js")
    assert (read.texts, read.notes, read.rows[0][1]) == ([whole, TEXT], [None, None], cut)


def test_flat_details(files):
    read = files.read("tweet_id,author_id,text,in_response_to_tweet_id\n4,115712,RT @al: hi,3.0\n")
    assert read.details == [
        {"id": "4", "author": "115712", "link": None, "reply_to": "3", "is_repost": True}
    ]


@pytest.mark.parametrize(
    "value",
    [
        {"data": V2, "matching_rules": [{"id": "9", "tag": "all of our mentions"}]},
        {"query": "skyair", "tweets": [TEXT]},
        json.dumps(V2),
    ],
)
def test_posts_among_other_things(files, value):
    assert files.read(f"{json.dumps(value)}\n" * 2, "a.jsonl").texts == [TEXT, TEXT]


def test_api_v2_names_the_account_replied_to(files, figures_in):
    post = {"id": ID, "text": "still nothing", "in_reply_to_user_id": "7"}
    page = {"data": [post], "includes": {"users": [{"id": "7", "username": "united"}]}}
    assert (
        figures_in(files.save(json.dumps(page), "a.json"))["airlines"][0]["name"]
        == "United Airlines"
    )
