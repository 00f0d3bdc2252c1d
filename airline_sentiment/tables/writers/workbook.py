"""Writing batches as an xlsx workbook, in which every text is typed as text."""

import io
import math
import tempfile
from contextlib import suppress
from datetime import datetime
from typing import IO, Any

import orjson
import pyarrow as pa

from airline_sentiment.errors import UserError
from airline_sentiment.tables.values import JSON, as_text, is_plain
from airline_sentiment.tables.writers.sinks import Encoded, Sink

SHEET_ROWS = 1_048_576
_CELL_CHARACTERS = 32_767
_EXACT_NUMBERS = 10**15  # A spreadsheet keeps 15 digits, so a tweet's id goes in as text.
_FIRST_DAY = datetime(1900, 3, 1)


class WorkbookSink(Sink):
    def __init__(self, file: IO[bytes]) -> None:
        from xlsxwriter import Workbook

        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Packed in memory: after a failed write, XlsxWriter's archive would print a traceback.
        self._file, self._packed = file, io.BytesIO()
        self._book = Workbook(
            self._packed,
            {
                "constant_memory": True,
                "tmpdir": self._scratch.name,
                "use_zip64": True,
                "default_date_format": "yyyy-mm-dd hh:mm:ss",
            },
        )
        self._sheet: Any = None
        self._row = self._rows_written = 0

    def encode(self, batch: pa.RecordBatch) -> list[list[Any]]:
        return [_values(column) for column in batch.columns]

    def write(self, encoded: Encoded) -> None:
        names = encoded.schema.names
        if self._sheet is None:
            self._start_sheet(names)
        for row in zip(*encoded.content, strict=True):
            if self._row == SHEET_ROWS:
                self._start_sheet(names)
            self._rows_written += 1
            self._write_row(row, names)

    def finish(self) -> None:
        from xlsxwriter.exceptions import FileCreateError

        try:
            self._book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # The OSError that it wraps says what to do.
        self._file.write(self._packed.getbuffer())

    def release(self) -> None:
        for sheet in self._book.worksheets():
            with suppress(OSError):
                sheet.row_data_fh.close()
        self._scratch.cleanup()

    def _start_sheet(self, names: list[str]) -> None:
        self._sheet, self._row = self._book.add_worksheet(), 0
        self._sheet.freeze_panes(1, 0)
        self._write_row(names, names)

    def _write_row(self, row: Any, names: list[str]) -> None:
        for column, value in enumerate(row):
            if type(value) is str:
                self._write_text(column, value, names[column])
            elif value is not None:
                self._sheet.write(self._row, column, value)
        self._row += 1

    def _write_text(self, column: int, text: str, name: str) -> None:
        if (
            len(text) > _CELL_CHARACTERS // 2
            and len(text.encode("utf-16-le")) > 2 * _CELL_CHARACTERS
        ):
            raise UserError(
                f"Row {self._rows_written} has more in {name[:60]!r} than the "
                f"{_CELL_CHARACTERS:,} characters that a spreadsheet's cell holds. "
                "Write .csv, .jsonl or .parquet instead."
            )
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup, and copy it into the sheet unescaped.
            self._sheet.write_rich_string(self._row, column, text[:1], text[1:2], text[2:])
        elif text:
            self._sheet.write_string(self._row, column, text)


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
