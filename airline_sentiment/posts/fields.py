"""The values at dotted paths, whether the rows are flat, nested or hold JSON."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import string, strings, to_numpy
from airline_sentiment.tables.values import as_text

MAX_CELL_CHARACTERS = 80
# What R, PostgreSQL and Reddit write for no value.
_NO_VALUE = ["", "NA", r"\N", "[deleted]", "[removed]"]


class Fields:
    def __init__(self, rows: pa.RecordBatch) -> None:
        self.rows, self._names = rows, set(rows.schema.names)
        self._parsed: dict[str, list[Any]] = {}

    def at(self, path: str) -> pa.StringArray | None:
        """None if the file has no such field."""
        root, *keys = path.split(".")
        if path in self._names:
            return as_text(self.rows.column(path))
        if not keys or root not in self._names:
            return None
        if root not in self._parsed:
            self._parsed[root] = list(map(_loaded, as_text(self.rows.column(root)).to_pylist()))
        values = self._parsed[root]
        for key in keys:
            values = [None if value is None else value_at(value, key) for value in values]
        return strings([None if value is None else str(value) for value in values])

    def first(self, paths: Iterable[str]) -> pa.StringArray:
        """For each row the first value that is there, or null."""
        found = [_or_null(values) for values in map(self.at, paths) if values is not None]
        return pc.coalesce(*found) if found else pa.nulls(len(self.rows), pa.string())

    def has(self, paths: Iterable[str]) -> np.ndarray:
        return to_numpy(self.first(paths).is_valid())

    def short(self, *paths: str) -> pa.StringArray:
        """Cells such as names and dates: trimmed, of bounded length, and blank where missing."""
        return shortened(pc.utf8_trim_whitespace(self.first(paths)), MAX_CELL_CHARACTERS)


def value_at(value: Any, *keys: str) -> Any:
    for key in keys:
        if type(value) is list:
            value = next((it for it in value if type(it) is dict and it.get("type") == key), None)
        else:
            value = value.get(key) if type(value) is dict else None
    return value


def shortened(texts: pa.StringArray, characters: int) -> pa.StringArray:
    """The start of each text. A missing one is blank."""
    if (pc.max(pc.binary_length(texts)).as_py() or 0) > characters:
        texts = pc.utf8_slice_codeunits(texts, 0, characters)
    return pc.coalesce(texts, string(""))


def _or_null(values: pa.StringArray) -> pa.StringArray:
    return pc.if_else(pc.is_in(values, strings(_NO_VALUE)), string(None), values)


def _loaded(text: str | None) -> Any:
    try:
        return orjson.loads(text) if text and text[0] in "[{" else None
    except orjson.JSONDecodeError:
        return None
