import pytest

from airline_sentiment.errors import UserError
from airline_sentiment.tables import find_column


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("tweet_id,tweet_created,TEXT", "TEXT"),
        ("id, Tweet-Text ", " Tweet-Text "),
        ("Snippet,Full Text,Sentiment", "Full Text"),
        ("content,rawContent", "rawContent"),
        ("tweet,retweet,pred_text", "tweet"),
        ("Opening Text,Hit Sentence", "Hit Sentence"),
        ("id,context,SentimentText", "SentimentText"),
        ("words", "words"),
        ("words,pred_sentiment,pred_note", "words"),
    ],
)
def test_the_text_column(files, header, expected):
    assert files.read(header + "\n").text_column == expected


@pytest.mark.parametrize(
    ("header", "given", "listed"),
    [
        ("id,text,message", None, "'text', 'message'"),
        ("tweet_id,tweet_created", None, "'tweet_id', 'tweet_created'"),
        ("tweet_id", None, "'tweet_id'"),
        ("id,n,pred_text", None, "'id', 'n', 'pred_text'"),
        ("id,text", "body", "'id', 'text'"),
    ],
)
def test_doubt_lists_the_candidates(files, header, given, listed):
    with pytest.raises(UserError, match=f"--text-column: {listed}"):
        files.read(header + "\n", text_column=given)


def find(columns, given=None, required=True):
    return find_column(
        columns, ["created_at", "date"], given=given, flag="--time", required=required
    )


def test_find_column():
    assert find(["id", "Created At"]) == "Created At"
    assert find(["When", "date"], given="when") == "When"
    assert find(["When", "when"], given="when") == "when"
    assert find(["date", "createdAt"], required=False) == "createdAt"
    assert find(["id"], required=False) is None


@pytest.mark.parametrize("columns", [["id"], ["date", "created_at"]])
def test_find_column_names_the_flag(columns):
    with pytest.raises(UserError, match="--time"):
        find(columns)
