"""One writer for every format. A file appears whole or not at all."""

import bz2
import codecs
import gzip
import io
import lzma
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import pyarrow as pa

from airline_sentiment.errors import UserError
from airline_sentiment.support.atomic import replacing_file
from airline_sentiment.support.console import printable
from airline_sentiment.support.notices import Notice
from airline_sentiment.tables.writers.sinks import CsvSink, Encoded, JsonSink, ParquetSink, Sink
from airline_sentiment.tables.writers.workbook import WorkbookSink

_SINKS: dict[str, Callable[[IO[bytes], bool], Sink]] = {
    "csv": lambda file, verbatim: CsvSink(file, ",", verbatim),
    "tsv": lambda file, verbatim: CsvSink(file, "\t", verbatim),
    "jsonl": lambda file, _: JsonSink(file, as_array=False),
    "ndjson": lambda file, _: JsonSink(file, as_array=False),
    "json": lambda file, _: JsonSink(file, as_array=True),
    "parquet": lambda file, _: ParquetSink(file),
    "xlsx": lambda file, _: WorkbookSink(file),
}
FORMATS = tuple(_SINKS)
# Low levels: the highest would take several times as long as the prediction itself.
_PACKERS: dict[str, Callable[[IO[bytes]], AbstractContextManager[Any]]] = {
    "gz": lambda file: gzip.GzipFile("", "wb", 3, file, mtime=0),
    "bz2": lambda file: bz2.BZ2File(file, "wb"),
    "xz": lambda file: lzma.LZMAFile(file, "wb", preset=1),  # noqa: SIM115
    "zst": lambda file: pa.CompressedOutputStream(file, "zstd"),
}


class TableWriter:
    def __init__(self, sink: Sink) -> None:
        self._sink = sink

    def encode(self, batch: pa.RecordBatch) -> Encoded:
        """Do ahead of `write`, in any thread, the work that needs no order."""
        return Encoded(batch.schema, self._sink.encode(batch))

    def write(self, batch: pa.RecordBatch | Encoded) -> None:
        self._sink.write(batch if isinstance(batch, Encoded) else self.encode(batch))

    def notices(self) -> list[Notice]:
        statement = (
            "Cells that a spreadsheet would run as a formula, such as +44 20 7946 0000, got an "
            f"apostrophe before them: {self._sink.guarded:,}."
        )
        remedy = "To keep them as they are, write xlsx, or use {}"
        return [Notice("guarded_cells", statement, "verbatim", remedy)] * (self._sink.guarded > 0)


class _Terminal(io.RawIOBase):
    """Shows what a terminal would otherwise obey."""

    def write(self, content: Any) -> int:
        sys.stdout.write(printable(bytes(content).decode(errors="replace"), keep="\t\n"))
        return len(content)


@contextmanager
def write_table(
    path: str | Path, *, verbatim: bool = False, format: str | None = None, bom: bool = False
) -> Iterator[TableWriter]:
    """Write a file in the format of its suffix, or standard output for "-", by default as CSV.

    With `bom`, CSV starts with the mark without which Excel garbles every emoji.
    """
    is_stdout = str(path) == "-"
    suffix, packing = ("csv", None) if is_stdout else _suffixes(Path(path))
    make_sink = _sink_for(format or suffix, packing, path)
    with ExitStack() as stack:
        file = _standard_output() if is_stdout else _draft(Path(path), stack)
        if packing:
            file = stack.enter_context(_PACKERS[packing](file))
        if bom and (format or suffix) in ("csv", "tsv"):
            file.write(codecs.BOM_UTF8)
        sink = make_sink(file, verbatim)
        stack.callback(sink.release)
        yield TableWriter(sink)
        sink.finish()
        if is_stdout:
            sys.stdout.flush()


def _suffixes(path: Path) -> tuple[str, str | None]:
    suffixes = ["", "", *path.name.lower().split(".")[1:]]
    if path.exists() and not path.is_file() and not suffixes[-1]:
        return "csv", None  # A pipe, or a device such as /dev/null.
    return (suffixes[-2], suffixes[-1]) if suffixes[-1] in _PACKERS else (suffixes[-1], None)


def _sink_for(
    name: str, packing: str | None, path: str | Path
) -> Callable[[IO[bytes], bool], Sink]:
    if name not in _SINKS:
        raise UserError(
            f"Cannot tell in which format to write {path}. "
            f"End its name in one of: {', '.join(f'.{suffix}' for suffix in FORMATS)}."
        )
    if packing and name in ("parquet", "xlsx"):
        raise UserError(f"A .{name} file is compressed already. Drop .{packing} from {path}.")
    return _SINKS[name]


def _standard_output() -> Any:
    return _Terminal() if sys.stdout.isatty() else sys.stdout.buffer


def _draft(path: Path, stack: ExitStack) -> IO[bytes]:
    return stack.enter_context(stack.enter_context(replacing_file(path)).open("wb"))
