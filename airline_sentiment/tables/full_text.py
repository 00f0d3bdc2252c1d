"""The text that a row stands for, which an export often keeps outside its text column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, string, strings, to_numpy
from airline_sentiment.tables.columns import named
from airline_sentiment.tables.escapes import twarc_columns, unescaped
from airline_sentiment.tables.values import as_text

_OWN = ("note_tweet.text", "extended_tweet.full_text", "full_text")
# Where the whole text may be, best first. A dot stands for nesting, or is part of a header.
_WHOLE = (
    *(f"retweeted_status.{path}" for path in (*_OWN, "text")),
    "retweet_text",
    "retweetedTweet.rawContent",
    "retweetedTweet.content",
    *_OWN[:2],
)
_CUT, _ORIGINAL_CUT = "truncated", "retweeted_status.truncated"
_STAND_INS = {"full_text": "text", "rawContent": "content"}
_TWEET_COLUMNS = ("text", "full_text", "rawContent", "content")
_ENDS_CUT = r"…\s*(?:https?://t\.co/\w+)?$"
_IS_CUT = r"(?s)^RT @|^.{100,}… https?://t\.co/\w+$"


def full_texts(rows: pa.RecordBatch, text_column: str) -> tuple[pa.StringArray, np.ndarray]:
    """The text to classify for each row, and whether the source has cut it short."""
    texts, cut = as_text(rows.column(text_column)), np.zeros(len(rows), bool)
    if named([text_column], _TWEET_COLUMNS):
        texts, cut = _completed(_Fields(rows), texts, text_column)
    texts = unescaped(texts, rows.schema.names)
    return texts, cut | _looks_cut(texts)


def context_columns(columns: Sequence[str], text_column: str) -> list[str]:
    """The columns beside the text's that `full_texts` needs: the rest cannot change its answer."""
    paths = {*_WHOLE, *_OWN, *_STAND_INS.values(), _CUT, _ORIGINAL_CUT}
    needed = paths | {path.partition(".")[0] for path in paths} | set(twarc_columns(columns)[:1])
    return [column for column in columns if column in needed and column != text_column]


def _completed(
    fields: "_Fields", texts: pa.StringArray, text_column: str
) -> tuple[pa.StringArray, np.ndarray]:
    whole, stand_in = fields.first(*_WHOLE), fields.first(_STAND_INS.get(text_column, ""))
    if stand_in is not None:
        texts = pc.coalesce(_blank_as_null(texts), stand_in, texts)
    cut = _is_true(fields.first(_CUT), len(texts))
    cut &= ~_is_there(fields.first("full_text"), len(texts))
    if whole is None:
        return texts, cut
    original_cut = _is_true(fields.first(_ORIGINAL_CUT), len(texts))
    original_cut &= ~_is_there(fields.first(*_WHOLE[:3]), len(texts))
    return pc.coalesce(whole, texts), original_cut | (cut & ~_is_there(whole, len(texts)))


@dataclass
class _Fields:
    """The values at dotted paths, whether the rows are flat, nested or hold JSON."""

    rows: pa.RecordBatch
    _parsed: dict[str, list[Any]] = field(default_factory=dict)

    def first(self, *paths: str) -> pa.StringArray | None:
        """For each row the first value that is there, or None if the file has no such field."""
        found = [values for values in map(self._at, paths) if values is not None]
        return pc.coalesce(*map(_blank_as_null, found)) if found else None

    def _at(self, path: str) -> pa.StringArray | None:
        root, *keys = path.split(".")
        if path and path in self.rows.schema.names:
            return as_text(self.rows.column(path))
        if not keys or root not in self.rows.schema.names:
            return None
        if root not in self._parsed:
            self._parsed[root] = list(map(_loaded, as_text(self.rows.column(root)).to_pylist()))
        values = self._parsed[root]
        for key in keys:
            values = [value.get(key) if isinstance(value, dict) else None for value in values]
        return strings([None if value is None else str(value) for value in values])


def _loaded(text: str | None) -> Any:
    try:
        return orjson.loads(text) if text else None
    except orjson.JSONDecodeError:
        return None


def _blank_as_null(values: pa.StringArray) -> pa.StringArray:
    # R writes NA for a missing value.
    return pc.if_else(pc.is_in(values, strings(["", "NA"])), string(None), values)


def _is_there(values: pa.StringArray | None, rows: int) -> np.ndarray:
    return np.zeros(rows, bool) if values is None else to_numpy(values.is_valid())


def _is_true(values: pa.StringArray | None, rows: int) -> np.ndarray:
    if values is None:
        return np.zeros(rows, bool)
    return to_numpy(pc.is_in(pc.ascii_lower(values), strings(["true", "1"]))).copy()


def _looks_cut(texts: pa.StringArray) -> np.ndarray:
    """An ellipsis at the end is Twitter's own in a retweet, or before a link at full length."""
    cut = _matches(texts, _ENDS_CUT).copy()
    cut[cut] = _matches(texts.filter(from_numpy(cut)), _IS_CUT)
    return cut


def _matches(texts: pa.StringArray, pattern: str) -> np.ndarray:
    return to_numpy(pc.and_kleene(texts.is_valid(), pc.match_substring_regex(texts, pattern)))
