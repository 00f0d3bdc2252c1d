"""The posts in a JSON value, which may be one post, any envelope around some, or a notice."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import orjson

from airline_sentiment.posts.fields import value_at
from airline_sentiment.posts.platforms import paths
from airline_sentiment.posts.roles import named, role_of, text_rank
from airline_sentiment.posts.side_tables import with_includes
from airline_sentiment.support.notices import Notices
from airline_sentiment.tables.cells import is_sentence
from airline_sentiment.tables.table import Record

_ABOUT_A_PAGE = {"includes", "errors", "error", "warnings", "meta", "__twarc", "search_metadata"}
_NOTICES = _ABOUT_A_PAGE | {
    *("delete", "limit", "scrub_geo", "status_withheld", "user_withheld", "disconnect", "warning")
}
_OF_AN_ERROR = _NOTICES | {
    *("title", "status", "detail", "type", "message", "code", "reason", "client_id"),
    *("registration_url", "required_enrollment", "account_id", "request_id", "success", "ok"),
}
# Other posts' texts, or what only looks like one.
_CONTEXT = _ABOUT_A_PAGE | {
    *("user", "users", "author", "entities", "embed", "parent", "reply", "matching_rules")
}
_PARTS_OF_A_POST = {"replies", "comments", "notes", "attachments", "media", "tags", "history"}
_LISTS_OF_POSTS = {"data", "statuses", "tweets", "posts", "feed", "results", "items", "children"}
_NESTED = (dict, list)


@dataclass(frozen=True)
class _Found:
    """`key` is where the posts have their text. One that has no usual name ranks 0."""

    posts: list[Record]
    key: str
    has_prose: bool
    is_list: bool = False

    @property
    def merit(self) -> tuple[bool, bool, bool, int]:
        return self.has_prose, self.is_list, text_rank(self.key) > 0, len(self.posts)


class Unwrapper:
    def __init__(self, given: str | None, notices: Notices) -> None:
        self._given, self._notices = given, notices
        self.error: str | None = None  # The first that the source answered with.

    def records(self, values: Iterable[Any]) -> Iterator[Record]:
        for value in values:
            if type(value) is list:
                yield from self.records(value)
            elif type(value) is not dict:
                inner = _encoded_again(value)
                yield from self.records([inner]) if inner else [{"text": value}]
            elif not any(type(cell) in _NESTED for cell in value.values()) and "text" in value:
                yield value
            elif not self._is_notice(value):
                found = self._in_record(value)
                yield from found.posts if found else self._without_posts(value)

    def _is_notice(self, value: Record) -> bool:
        is_error = (
            not value.keys().isdisjoint(("errors", "error"))
            or ("title" in value and ("status" in value or "://" in str(value.get("type"))))
            or value.get("status") in ("error", "fail")
            or value.get("success", value.get("ok")) is False
        )
        if not value or not value.keys() <= (_OF_AN_ERROR if is_error else _NOTICES):
            return False
        if is_error:
            first = (
                next(iter(errors), value) if type(errors := value.get("errors")) is list else value
            )
            told = (value_at(first, key) for key in ("detail", "message", "title", "error"))
            self.error = self.error or str(next(filter(None, told), first))[:200]
        what = "Error answers" if is_error else f"Notices of the kind {next(iter(value))!r}"
        self._notices.count("no_post", f"{what} hold no post, and were left out")
        return True

    def _without_posts(self, value: Record) -> Iterable[Record]:
        if _is_empty_page(value):
            return []
        keys, kinds = _text_keys(tuple(value), self._given), set(map(type, value.values()))
        if keys and kinds in ({dict}, {list}):
            return _transposed(value)
        if keys and type(value[keys[0]]) is list and not _has_identity(tuple(value)):
            outer = {key: it for key, it in value.items() if type(it) not in _NESTED}
            return (_joined({keys[0]: text}, outer, is_list=True) for text in value[keys[0]])
        return [value]

    def _in_record(self, value: Record) -> _Found | None:
        if post := _nested_post(value):
            return _Found([post], "text", has_prose=True)
        keys = [
            it for it in _text_keys(tuple(value), self._given) if type(value[it]) not in _NESTED
        ]
        prose = [
            key for key in keys or value if type(value[key]) is str and is_sentence(value[key])
        ]
        has_identity = _has_identity(tuple(value))
        if keys and has_identity and keys[0] != "message":
            return self._with_replies(value, keys[0], bool(prose))
        inner = self._within(
            value, _CONTEXT | (_PARTS_OF_A_POST if prose or has_identity else set())
        )
        if keys and not (inner and inner.is_list and inner.has_prose):
            return self._with_replies(value, keys[0], bool(prose))
        if prose and not (inner and (inner.is_list or text_rank(inner.key))):
            return _Found([value], prose[0], has_prose=True)
        return inner

    def _with_replies(self, post: Record, key: str, has_prose: bool) -> _Found:
        """Reddit nests a comment's replies in it."""
        if "parent_id" in post and type(post.get("replies")) is dict:
            replies = self._in_record(post["replies"])
            posts = [{**post, "replies": None}, *(replies.posts if replies else [])]
            return _Found(posts, key, has_prose)
        return _Found([with_includes([post], {})[0]], key, has_prose)

    def _within(self, value: Record, skipped: set[str]) -> _Found | None:
        """The posts below, each with what the wrapper says of it, such as a label."""
        nested = {
            key: it for key, it in value.items() if type(it) in _NESTED and key not in skipped
        }
        if _is_by_column(value, self._given):
            return None
        found = {
            key: inner
            for key, it in nested.items()
            if (inner := self._in_list(it) if type(it) is list else self._in_record(it))
        }
        if not found:
            return None
        best = max(found.values(), key=lambda it: it.merit)
        chosen = {key: it for key, it in found.items() if _belong_together(it, best)}
        is_list = best.is_list or len(chosen) > 1
        outer = {
            key: it for key, it in value.items() if key not in chosen and key not in _ABOUT_A_PAGE
        }
        if is_list:
            for key in found.keys() - chosen.keys():
                self._notices.count(
                    "no_post", f"Values under {key!r} are no posts, and were left out"
                )
            # Repeated in every row, a page's side tables would swamp its posts.
            outer = {key: it for key, it in outer.items() if type(it) not in _NESTED}
        posts = [_joined(post, outer, is_list) for it in chosen.values() for post in it.posts]
        return _Found(
            with_includes(posts, value.get("includes")), best.key, best.has_prose, is_list
        )

    def _in_list(self, items: list[Any]) -> _Found | None:
        """An item without text is a row if it is built like the posts, and else a page's cursor."""
        found = [
            self._in_list(it)
            if type(it) is list
            else self._in_record(it)
            if type(it) is dict
            else None
            for it in items
        ]
        if not (some := [it for it in found if it]):
            return None
        best = max(some, key=lambda it: it.merit)
        is_flat = any(type(it) is dict and type(it.get(best.key)) is str for it in items)
        posts: list[Record] = []
        for item, inner in zip(items, found, strict=True):
            if inner or (is_flat and type(item) is dict):
                posts += inner.posts if inner else [item]
            else:
                self._notices.count("no_post", "List items that hold no post were left out")
        return _Found(posts, best.key, best.has_prose, is_list=True)


def _encoded_again(value: object) -> Any:
    """The record in a string, as a program leaves it that encoded its JSON twice."""
    with suppress(orjson.JSONDecodeError):
        return type(value) is str and value.startswith('{"') and orjson.loads(value)
    return None


def _nested_post(value: Record) -> Record | None:
    """A platform's post, with its text in a column of its own."""
    texts = (value_at(value, *path.split(".")) for path in paths("text"))
    text = next((it for it in texts if type(it) is str), None)
    return None if text is None or "text" in value else {"text": text, **value}


@lru_cache(maxsize=1024)
def _text_keys(keys: tuple[str, ...], given: str | None) -> list[str]:
    usual = sorted(filter(text_rank, keys), key=text_rank, reverse=True)
    return named(keys, [given or ""]) or usual


@lru_cache(maxsize=1024)
def _has_identity(keys: tuple[str, ...]) -> bool:
    return any(role_of(key) in ("id", "author") for key in keys) and _LISTS_OF_POSTS.isdisjoint(
        keys
    )


def _belong_together(one: _Found, best: _Found) -> bool:
    if one.key == best.key:
        return one.is_list or one.has_prose or not best.is_list
    return one.is_list and min(text_rank(one.key), text_rank(best.key)) > 2


def _joined(post: Record, outer: Record, is_list: bool) -> Record:
    """A page's own id, time or message must not pass for that of its posts."""
    added = {}
    for key, cell in outer.items():
        is_misleading = text_rank(key) or (is_list and role_of(key) in ("id", "time", "link"))
        added[f"outer_{key}" if key in post or is_misleading else key] = cell
    return {**post, **added}


def _is_empty_page(value: Record) -> bool:
    page = inner if type(inner := value.get("data")) is dict else value
    return "id" not in page and any(page.get(key) == [] for key in _LISTS_OF_POSTS)


def _is_by_column(value: Record, given: str | None) -> bool:
    """Whether this is a table that was saved column by column, as pandas does by default."""
    columns = [value[key] for key in _text_keys(tuple(value), given)]
    return any(
        type(it) is dict
        and next(iter(it), "").isdigit()
        and all(type(cell) not in _NESTED for cell in it.values())
        for it in columns
    )


def _transposed(columns: Record) -> Iterable[Record]:
    rows: dict[Any, dict[str, Any]] = {}
    for name, column in columns.items():
        for index, cell in column.items() if type(column) is dict else enumerate(column):
            rows.setdefault(index, {})[name] = cell
    return rows.values()
