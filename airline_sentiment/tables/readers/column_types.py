"""The Arrow type for a column of Python values: the plainest one that loses nothing."""

from collections.abc import Sequence
from datetime import datetime
from types import NoneType
from typing import Any

import numpy as np
import pyarrow as pa

from airline_sentiment.support.arrays import from_numpy, strings
from airline_sentiment.tables.values import JSON, json_column

_EXACT_IN_A_FLOAT = 2**53
# Stands in for int64 while a column's integers would also fit a float, should one turn up.
_SMALL_INTEGERS = pa.int32()


def column_of(values: Sequence[Any]) -> pa.Array:
    kinds = set(map(type, values))
    missing = np.array([value is None for value in values]) if NoneType in kinds else None
    kinds.discard(NoneType)
    if not kinds:
        return pa.nulls(len(values))
    if kinds == {str}:
        return strings(values)
    if kinds == {datetime}:
        return from_numpy(np.array(values, "datetime64[us]").view(np.int64), missing).view(
            pa.timestamp("us")
        )
    dtype = _dtype(kinds, values)
    if dtype is None:
        return json_column(values)
    filled = values if missing is None else [0 if value is None else value for value in values]
    return from_numpy(np.array(filled, dtype), missing)


def common_type(kinds: set[pa.DataType]) -> pa.DataType:
    """The type for a column whose batches have these."""
    kinds = kinds - {pa.null()}
    if not kinds:
        return pa.string()
    if kinds <= {_SMALL_INTEGERS, pa.int64()}:
        return pa.int64()
    if kinds <= {_SMALL_INTEGERS, pa.float64()}:
        return pa.float64()
    return kinds.pop() if len(kinds) == 1 else JSON


def converted(column: pa.Array, kind: pa.DataType) -> pa.Array:
    if column.type == pa.null():
        return pa.nulls(len(column), kind)
    if kind == JSON and column.type != JSON:
        return json_column(column.to_pylist())
    return column if column.type == kind else column.cast(kind)


def _dtype(kinds: set[type], values: Sequence[Any]) -> type | None:
    if kinds == {bool}:
        return bool
    if not kinds <= {int, float}:
        return None
    largest = max((abs(value) for value in values if type(value) is int), default=0)
    if float in kinds:
        return np.float64 if largest <= _EXACT_IN_A_FLOAT else None
    return np.int32 if largest < 2**31 else np.int64 if largest < 2**63 else None
