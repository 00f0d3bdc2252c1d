"""Columns of any type as text, as JSON and as Python values, and back."""

import base64
from collections.abc import Sequence
from typing import Any

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import string, strings

# A column of nested or mixed values holds the JSON of each, so that none loses its type.
JSON = pa.json_()


def json_column(values: Sequence[Any]) -> pa.ExtensionArray:
    texts = [None if value is None else _dumps(value).decode() for value in values]
    return JSON.wrap_array(strings(texts))


def as_text(column: pa.Array) -> pa.StringArray:
    """Any column as the strings that a CSV file would hold for it. Nulls stay null."""
    if column.type == JSON:
        if not starts_with_any(column.storage, b'"'):
            return column.storage
        texts = column.storage.to_pylist()
        return strings([orjson.loads(text) if text and text[0] == '"' else text for text in texts])
    if pa.types.is_dictionary(column.type):
        return as_text(column.dictionary_decode())
    try:
        return column.cast(pa.string())
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):
        return as_text(json_column(column.to_pylist()))


def filled_cells(column: pa.Array) -> list[str]:
    return [cell for cell in as_text(column).to_pylist() if cell and not cell.isspace()]


def as_json(column: pa.Array) -> pa.StringArray:
    """The JSON of each value, which for a null is `null`."""
    if pa.types.is_nested(column.type):
        column = json_column(column.to_pylist())
    if column.type == JSON:
        return pc.coalesce(column.storage, string("null"))
    if not len(column):
        return strings([])
    values = (column if is_plain(column.type) else as_text(column)).to_pylist()
    # One call encodes them all. Indented, each has its own line, as no value holds a line break.
    listed = orjson.dumps(values, option=orjson.OPT_INDENT_2)
    return pc.split_pattern(strings([listed[4:-2].decode()]), ",\n  ").flatten()


def is_plain(kind: pa.DataType) -> bool:
    """Whether the type is a number or a boolean."""
    return pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_boolean(kind)


def starts_with_any(texts: pa.StringArray, first_bytes: bytes) -> bool:
    """False if no text starts with one of these bytes. It costs a tenth of the simplest regex."""
    starts, data = _layout(texts)
    wanted = np.zeros(256, bool)
    wanted[list(first_bytes)] = True
    return bool(len(data)) and bool(wanted[data.take(starts[:-1], mode="clip")].any())


def joined_bytes(texts: pa.StringArray) -> memoryview:
    starts, data = _layout(texts)
    return data[starts[0] : starts[-1]].data


def _layout(texts: pa.StringArray) -> tuple[np.ndarray, np.ndarray]:
    _, offsets, data = texts.buffers()
    if not len(texts) or data is None:
        return np.zeros(1, np.int32), np.zeros(0, np.uint8)
    starts = np.frombuffer(offsets, np.int32, len(texts) + 1, 4 * texts.offset)
    return starts, np.frombuffer(data, np.uint8)


def _dumps(value: Any) -> bytes:
    return orjson.dumps(value, default=_spelled)


def _spelled(value: Any) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else str(value)
