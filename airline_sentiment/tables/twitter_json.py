"""The records in a JSON value, which may be a tweet, a page of them or a stream's notice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from airline_sentiment.tables.columns import named, text_candidates
from airline_sentiment.tables.records import Record

_ENVELOPE = {"includes", "errors", "meta", "__twarc", "search_metadata"}
_NOTICES = _ENVELOPE | {
    *("delete", "limit", "scrub_geo", "status_withheld", "user_withheld", "disconnect", "warning")
}
_WRAPPERS = ("data", "statuses", "tweets", "results", "tweet")


class Unwrapper:
    def __init__(self, given: str | None) -> None:
        self._given = given
        self.left_out = Counter[str]()

    def records(self, values: Iterable[Any]) -> Iterator[Record]:
        for value in values:
            if type(value) is list:
                yield from self.records(value)
            elif type(value) is not dict:
                yield {"text": value}
            elif type(value.get("text")) is not str:
                yield from self._unwrapped(value)
            else:
                yield _with_original(value, {}) if "referenced_tweets" in value else value

    def _unwrapped(self, value: dict[str, Any]) -> Iterable[Record]:
        texts = [value[key] for key in _text_keys(tuple(value), self._given)]
        if any(type(text) not in (dict, list) for text in texts):
            return [value]
        if value and value.keys() <= _NOTICES:
            self.left_out[f"Notices of the kind {next(iter(value))!r}"] += 1
            return []
        if keys := [key for key in value if key not in _ENVELOPE and self._wraps(value, key)]:
            return self._inner_tweets(value, keys)
        if texts and {type(column) for column in value.values()} in ({dict}, {list}):
            return _transposed(value)
        return [value]

    def _wraps(self, value: dict[str, Any], key: str) -> bool:
        inner = value[key]
        first = inner[0] if type(inner) is list and inner else inner
        holds_text = type(first) is dict and bool(_text_keys(tuple(first), self._given))
        if key in _WRAPPERS:
            return holds_text or inner == []
        return holds_text and type(inner) is list and "id" not in value

    def _inner_tweets(self, value: dict[str, Any], keys: list[str]) -> Iterator[Record]:
        """The wrapped tweets, each with what the wrapper says of it, such as a label."""
        outer = {key: value[key] for key in value if key not in keys and key not in _ENVELOPE}
        if any(type(value[key]) is list for key in keys):
            # Repeated in every row, a page's side tables would swamp its tweets.
            for key in [key for key, side in outer.items() if type(side) in (dict, list)]:
                self.left_out[f"Values under {key!r}"] += 1
                del outer[key]
        included = _included(value)
        for tweet in self.records(value[key] for key in keys):
            added = {f"outer_{key}" if key in tweet else key: cell for key, cell in outer.items()}
            yield _with_original({**tweet, **added}, included)


@lru_cache(maxsize=256)
def _text_keys(keys: tuple[str, ...], given: str | None) -> list[str]:
    return named(keys, [given] if given else []) or text_candidates(keys)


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
