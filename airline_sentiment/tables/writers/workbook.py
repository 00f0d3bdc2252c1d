"""Writing batches as an xlsx workbook, in which every text is typed as text."""

import math
import pickle
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from typing import IO, Any, BinaryIO, cast

import orjson
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.errors import UserError
from airline_sentiment.tables.values import JSON, as_text, is_plain
from airline_sentiment.tables.writers.sinks import Encoded, Sink

SHEET_ROWS = 1_048_576
_CELL_CHARACTERS = 32_767
_EXACT_NUMBERS = 10**15  # A spreadsheet keeps 15 digits, so a tweet's id goes in as text.
_FIRST_DAY = datetime(1900, 3, 1)


class WorkbookSink(Sink):
    """The library draws its rows itself, a sheet at a time, so they wait in a temporary file."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._waiting = file, tempfile.TemporaryFile()  # noqa: SIM115
        self._names: list[str] = []
        self._rows = self._batches = 0

    def encode(self, batch: pa.RecordBatch) -> tuple[bytes, int, tuple[int, str] | None]:
        """The columns, the number of rows, and the row and the column of any cell too long."""
        columns = [_values(column) for column in batch.columns]
        too_long = (
            (row, name)
            for name, column, values in zip(batch.schema.names, batch.columns, columns, strict=True)
            if not is_plain(column.type) and _longest(column) > _CELL_CHARACTERS
            for row, value in enumerate(values, 1)
            if len(str(value).encode("utf-16-le")) > 2 * _CELL_CHARACTERS
        )
        return pickle.dumps(columns), len(batch), min(too_long, default=None)

    def write(self, encoded: Encoded) -> None:
        columns, rows, too_long = encoded.content
        if too_long:
            raise UserError(
                f"Row {self._rows + too_long[0]} has more in {too_long[1][:60]!r} than the "
                f"{_CELL_CHARACTERS:,} characters that a spreadsheet's cell holds. "
                "Write .csv, .jsonl or .parquet instead."
            )
        self._waiting.write(columns)
        self._names, self._rows, self._batches = (
            encoded.schema.names,
            self._rows + rows,
            self._batches + 1,
        )

    def finish(self) -> None:
        from rustpy_xlsxwriter import write_worksheets

        records, per_sheet = self._records(), SHEET_ROWS - 1
        sheets: list[Any] = [
            (f"Sheet{number + 1}", islice(records, per_sheet))
            for number in range(-(-self._rows // per_sheet))
        ]
        write_worksheets(
            sheets or [("Sheet1", [dict.fromkeys(self._names)])],
            cast(BinaryIO, self._file),
            freeze_panes={"general": {"row": 1}},
            datetime_format="yyyy-mm-dd hh:mm:ss",
        )

    def release(self) -> None:
        with suppress(OSError):
            self._waiting.close()

    def _records(self) -> Iterator[dict[str, Any]]:
        self._waiting.seek(0)
        for _ in range(self._batches):
            for row in zip(*pickle.load(self._waiting), strict=True):
                yield dict(zip(self._names, row, strict=True))


def _longest(column: pa.Array) -> int:
    return pc.max(pc.binary_length(as_text(column))).as_py() or 0


def _values(column: pa.Array) -> list[Any]:
    kind = column.type
    if kind == JSON:
        texts = column.storage.to_pylist()
        return [it if not it or it[0] in "[{" else _cell(orjson.loads(it)) for it in texts]
    if pa.types.is_timestamp(kind) and kind.tz is None:
        with suppress(OverflowError):  # Python's years end at 9999.
            return list(map(_cell, column.cast(pa.timestamp("us"), safe=False).to_pylist()))
    return list(map(_cell, column.to_pylist())) if is_plain(kind) else as_text(column).to_pylist()


def _cell(value: Any) -> Any:
    """The value, or its text if a spreadsheet could not hold it."""
    kind = type(value)
    if kind is float and not math.isfinite(value):
        return None if math.isnan(value) else str(value)
    if (kind is int and abs(value) >= _EXACT_NUMBERS) or (kind is datetime and value < _FIRST_DAY):
        return str(value)
    return value
