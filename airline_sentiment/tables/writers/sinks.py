"""Writing batches as CSV, JSON and Parquet."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

import orjson
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from airline_sentiment.support.arrays import string, strings
from airline_sentiment.tables.guard import guard
from airline_sentiment.tables.table import RANGE_INDEX
from airline_sentiment.tables.values import as_json, as_text, is_plain, joined_bytes


@dataclass(frozen=True)
class Encoded:
    schema: pa.Schema
    content: Any


class Sink(ABC):
    guarded = 0  # How many of the cells written were changed so as not to be formulas.

    @abstractmethod
    def encode(self, batch: pa.RecordBatch) -> Any:
        """The content that `write` needs. Several threads may call this at once."""

    @abstractmethod
    def write(self, encoded: Encoded) -> None: ...

    def finish(self) -> None:  # noqa: B027
        """Complete the file, after the last batch."""

    def release(self) -> None:  # noqa: B027
        """Let go of what is held, whether the file was completed or not."""


class CsvSink(Sink):
    def __init__(self, file: IO[bytes], delimiter: str, verbatim: bool) -> None:
        self._file, self._delimiter, self._verbatim = file, delimiter, verbatim
        self._has_header = False

    def encode(self, batch: pa.RecordBatch) -> tuple[pa.Buffer, int]:
        guarded = [
            (it, 0) if is_plain(it.type) else self._cells(as_text(it)) for it in batch.columns
        ]
        rows = pa.record_batch([cells for cells, _ in guarded], names=batch.schema.names)
        sink = pa.BufferOutputStream()
        options = pa.csv.WriteOptions(include_header=False, delimiter=self._delimiter)
        pa.csv.write_csv(rows, sink, options)
        return sink.getvalue(), sum(changed for _, changed in guarded)

    def write(self, encoded: Encoded) -> None:
        if not self._has_header:
            names, self.guarded = self._cells(strings(encoded.schema.names))
            header = self._delimiter.join(map(_header_cell, names.to_pylist()))
            self._file.write(f"{header}\n".encode())
            self._has_header = True
        content, changed = encoded.content
        self._file.write(content)
        self.guarded += changed

    def _cells(self, texts: pa.StringArray) -> tuple[pa.StringArray, int]:
        return (texts, 0) if self._verbatim else guard(texts)


def _header_cell(name: str) -> str:
    return name if name.isidentifier() else '"' + name.replace('"', '""') + '"'


class JsonSink(Sink):
    """One object a line; as an array, with the brackets and commas that make it one document."""

    def __init__(self, file: IO[bytes], as_array: bool) -> None:
        self._file, self._as_array, self._is_empty = file, as_array, True

    def encode(self, batch: pa.RecordBatch) -> memoryview:
        opening, closing = (",\n{", "}") if self._as_array else ("{", "}\n")
        pieces: list[pa.Array | pa.Scalar] = []
        for name, column in zip(batch.schema.names, batch.columns, strict=True):
            before = "," if pieces else opening
            pieces += [string(f"{before}{orjson.dumps(name).decode()}:"), as_json(column)]
        return joined_bytes(pc.binary_join_element_wise(*pieces, string(closing), string("")))

    def write(self, encoded: Encoded) -> None:
        content = encoded.content
        if self._as_array and self._is_empty and content:
            content, self._is_empty = b"[" + content[1:], False
        self._file.write(content)

    def finish(self) -> None:
        if self._as_array:
            self._file.write(b"[]\n" if self._is_empty else b"\n]\n")


class ParquetSink(Sink):
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._writer: Any = None

    def encode(self, batch: pa.RecordBatch) -> pa.RecordBatch:
        return batch.select(
            [at for at, it in enumerate(batch.schema) if it.metadata != RANGE_INDEX]
        )

    def write(self, encoded: Encoded) -> None:
        self._opened(encoded.content.schema).write_batch(encoded.content)

    def finish(self) -> None:
        self._opened(pa.schema([])).close()

    def release(self) -> None:
        if self._writer is not None:
            with suppress(OSError, pa.ArrowException):  # The first failure is the one to report.
                self._writer.close()
            self._writer.is_open = False

    def _opened(self, schema: pa.Schema) -> Any:
        from pyarrow.parquet import ParquetWriter

        if self._writer is None:
            self._writer = ParquetWriter(self._file, schema)
        return self._writer
