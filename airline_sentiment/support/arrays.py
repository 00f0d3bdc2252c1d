"""Moving values in and out of Arrow without pandas.

`pyarrow.array`, `pyarrow.scalar` and `to_numpy` import pandas, which would double the time that
a prediction takes to start.
"""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa


def strings(values: Sequence[str | None]) -> pa.StringArray:
    """A column of texts. A lone surrogate, which is half of an emoji, becomes a question mark."""
    encoded = [value.encode(errors="replace") if value else b"" for value in values]
    offsets = np.zeros(len(encoded) + 1, np.int32)
    np.cumsum(np.fromiter(map(len, encoded), np.int32, len(encoded)), out=offsets[1:])
    missing = np.array([value is None for value in values]) if None in values else None
    buffers = [_validity(missing), pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.string(), len(encoded), buffers)


def string(value: str | None) -> pa.StringScalar:
    return strings([value])[0]


def from_numpy(values: np.ndarray, missing: np.ndarray | None = None) -> pa.Array:
    """A column of numbers or booleans, null where `missing` is true."""
    data = _bits(values) if values.dtype == bool else pa.py_buffer(np.ascontiguousarray(values))
    kind = pa.from_numpy_dtype(values.dtype)
    return pa.Array.from_buffers(kind, len(values), [_validity(missing), data])


def to_numpy(column: pa.Array) -> np.ndarray:
    """Numbers, as a read-only view, or booleans. The column may hold no null."""
    if column.type == pa.bool_():
        bits = np.frombuffer(column.buffers()[1] or b"", np.uint8)
        end = column.offset + len(column)
        return np.unpackbits(bits, count=end, bitorder="little")[column.offset :].view(bool)
    return np.from_dlpack(column)


def _validity(missing: np.ndarray | None) -> pa.Buffer | None:
    return None if missing is None else _bits(~missing)


def _bits(flags: np.ndarray) -> pa.Buffer:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))
