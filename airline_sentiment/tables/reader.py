"""One reader for every format: it opens a file, and streams its rows with their texts."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, strings
from airline_sentiment.errors import NeedsFlag, UserError
from airline_sentiment.tables.decoding import utf8_blocks
from airline_sentiment.tables.full_text import full_texts
from airline_sentiment.tables.read_csv import read_csv
from airline_sentiment.tables.read_json import is_json, read_json
from airline_sentiment.tables.read_parquet import read_parquet
from airline_sentiment.tables.read_workbook import WORKBOOK_MAGIC, read_workbook
from airline_sentiment.tables.source import Source, open_source
from airline_sentiment.tables.table import (
    CHUNK_BYTES,
    CHUNK_ROWS,
    MAX_TEXT_CHARACTERS,
    TRUNCATED,
    UNREADABLE,
    BadEncoding,
    BadFile,
    Part,
    Problems,
    Table,
)

_NOTES = (None, TRUNCATED, UNREADABLE)
_MARKUP = re.compile(rb"\s*(?:<\?xml|<!doctype|<html|%PDF-|\{\\rtf)", re.IGNORECASE)


@dataclass(frozen=True)
class Chunk:
    rows: pa.RecordBatch  # The user's columns.
    texts: pa.StringArray  # What to classify: null or blank where there is nothing.
    notes: pa.StringArray | None  # None if no row has one.


class TableReader:
    """Iterate once for the chunks: there is at least one. `problems` is complete after that."""

    def __init__(self, name: str, table: Table, problems: Problems) -> None:
        self.columns: list[str] = table.schema.names
        self.text_column = table.text_column
        self.fraction_read: float | None = 0.0
        self.problems = problems
        self._name, self._table, self._rows_read = name, table, 0

    def __iter__(self) -> Iterator[Chunk]:
        with _naming(self._name):
            for part in self._table.parts:
                self.fraction_read = part.fraction_read
                yield from _slices(self._chunk(part))
        self.fraction_read = 1.0
        if not self._rows_read:
            schema = self._table.schema
            nothing = [pa.nulls(0, kind) for kind in schema.types]
            yield Chunk(pa.RecordBatch.from_arrays(nothing, schema=schema), strings([]), None)

    def _chunk(self, part: Part) -> Chunk:
        texts, cut = full_texts(part.rows, self.text_column)
        self._check_sizes(texts)
        self._rows_read += len(texts)
        codes = cut.astype(np.int8)
        codes[list(part.notes)] = [_NOTES.index(note) for note in part.notes.values()]
        notes = strings(_NOTES).take(from_numpy(codes)) if codes.any() else None
        return Chunk(part.rows, texts, notes)

    def _check_sizes(self, texts: pa.StringArray) -> None:
        if (pc.max(pc.binary_length(texts)).as_py() or 0) <= MAX_TEXT_CHARACTERS:
            return
        for row, length in enumerate(pc.utf8_length(texts).to_pylist(), self._rows_read + 1):
            if length and length > MAX_TEXT_CHARACTERS:
                raise BadFile(
                    f"the text in row {row} has {length:,} characters, and the limit is "
                    f"{MAX_TEXT_CHARACTERS:,}. Shorten it, or remove the row."
                )


@contextmanager
def open_table(
    path: str | Path, *, text_column: str | None = None, encoding: str | None = None
) -> Iterator[TableReader]:
    """Open a file of tweets, or standard input for "-". The content tells the format."""
    name = "standard input" if str(path) == "-" else str(path)
    problems = Problems()
    with ExitStack() as stack:
        with _naming(name):
            table = _table(open_source(path, stack), text_column, encoding, problems)
        yield TableReader(name, table, problems)


def _table(source: Source, given: str | None, encoding: str | None, problems: Problems) -> Table:
    if source.head.startswith(b"PAR1\x15"):
        return read_parquet(source, given, problems)
    if source.head.startswith(WORKBOOK_MAGIC):
        return read_workbook(source, given, problems)
    blocks = utf8_blocks(source.blocks(), encoding, problems)
    head = next(blocks)
    if not head.strip():
        raise BadFile("it is empty. Give a file that holds tweets.")
    if _MARKUP.match(head):
        raise BadFile("it is a web page or a document. Export the tweets as CSV, JSON or xlsx.")
    read = read_json if is_json(head, source.suffix) else read_csv
    return read(source, chain([head], blocks), given, problems)


def _slices(chunk: Chunk) -> Iterator[Chunk]:
    """The chunk in equal slices that keep to the bounds on rows and, roughly, on bytes."""
    rows = len(chunk.rows)
    count = max(-(-rows // CHUNK_ROWS), chunk.rows.nbytes // (2 * CHUNK_BYTES), 1)
    size = max(-(-rows // count), 1)
    for start in range(0, rows, size):
        notes = None if chunk.notes is None else chunk.notes.slice(start, size)
        yield Chunk(chunk.rows.slice(start, size), chunk.texts.slice(start, size), notes)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except BadEncoding as fault:
        raise NeedsFlag(f"Cannot read {name}: {fault}", "--encoding") from fault
    except BadFile as fault:
        raise UserError(f"Cannot read {name}: {fault}") from fault
    except OSError as error:
        raise UserError(
            f"Cannot read {name}: {error.strerror or error}. JSON and piped input pass through a "
            "temporary file: if its disk is full, name another folder in TMPDIR."
        ) from error
