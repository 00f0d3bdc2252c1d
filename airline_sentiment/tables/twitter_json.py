"""The records in a JSON value, which may be a tweet, a page of them or a stream's notice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from airline_sentiment.tables.columns import text_candidates
from airline_sentiment.tables.records import Record

_NOTICES = {
    *("delete", "limit", "scrub_geo", "status_withheld", "user_withheld", "disconnect", "warning"),
    *("errors", "meta", "__twarc"),
}
_WRAPPERS = ("data", "statuses", "tweets", "results", "tweet")


def records_in(values: Iterable[Any], notices: Counter[str]) -> Iterator[Record]:
    for value in values:
        if type(value) is dict:
            if type(value.get("text")) is str:
                yield _with_original(value, {}) if "referenced_tweets" in value else value
            else:
                yield from _unwrapped(value, notices)
        elif type(value) is list:
            yield from records_in(value, notices)
        else:
            yield {"text": value}


def _unwrapped(value: dict[str, Any], notices: Counter[str]) -> Iterable[Record]:
    texts = [value[name] for name in _text_keys(tuple(value))]
    if any(type(text) is str for text in texts):
        return [value]
    if value and value.keys() <= _NOTICES:
        notices[next(iter(value))] += 1
        return []
    if (inner := _wrapped(value)) is not None:
        included = _included(value)
        return [_with_original(tweet, included) for tweet in records_in([inner], notices)]
    if texts and {type(column) for column in value.values()} in ({dict}, {list}):
        return _transposed(value)
    return [value]


@lru_cache(maxsize=256)
def _text_keys(keys: tuple[str, ...]) -> list[str]:
    return text_candidates(keys)


def _wrapped(value: dict[str, Any]) -> Any:
    """The tweet or the tweets that this value only wraps, if it does."""
    for key, inner in value.items():
        first = inner[0] if type(inner) is list and inner else inner
        holds_text = type(first) is dict and bool(_text_keys(tuple(first)))
        if key in _WRAPPERS and (holds_text or inner == []):
            return inner
        # Under any other key, a list counts only where the value is not itself a row.
        if holds_text and type(inner) is list and "id" not in value:
            return inner
    return None


def _included(page: dict[str, Any]) -> dict[str, Any]:
    includes = page.get("includes")
    tweets = _dicts(includes.get("tweets")) if type(includes) is dict else []
    return {str(tweet.get("id")): tweet for tweet in tweets}


def _with_original(tweet: Record, included: dict[str, Any]) -> Record:
    """A retweet of API v2, with its original's text, which would go with the page's includes."""
    for reference in _dicts(tweet.get("referenced_tweets")):
        original = included.get(str(reference.get("id")), reference)
        if reference.get("type") == "retweeted" and "text" in original:
            note = original.get("note_tweet")
            whole = note if type(note) is dict and "text" in note else original
            return {**tweet, "retweet_text": whole["text"]}
    return tweet


def _dicts(items: Any) -> list[dict[str, Any]]:
    return [item for item in items if type(item) is dict] if type(items) is list else []


def _transposed(columns: dict[str, Any]) -> Iterable[Record]:
    """The rows of a table that was saved column by column, as pandas does by default."""
    rows: dict[Any, dict[str, Any]] = {}
    for name, column in columns.items():
        for index, cell in column.items() if type(column) is dict else enumerate(column):
            rows.setdefault(index, {})[name] = cell
    return rows.values()
