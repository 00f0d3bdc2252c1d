"""Turning records of Python values, from JSON or a workbook, into a table with one schema.

A key or a type may first appear in the last record. So each batch waits in a temporary file, with
the types that it had by itself, until the whole file has been seen.
"""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import strings
from airline_sentiment.tables.readers.column_types import column_of, common_type, converted
from airline_sentiment.tables.readers.source import Source
from airline_sentiment.tables.table import (
    CHUNK_BYTES,
    CHUNK_ROWS,
    SAMPLE_ROWS,
    UNREADABLE,
    Part,
    Record,
    Table,
    check_width,
)
from airline_sentiment.tables.values import JSON, filled_cells

# The key under which a record holds the raw content of a broken line.
BROKEN = "\0broken"
_COMPRESSED = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)


class Spool:
    def __init__(self, source: Source, columns: Sequence[str] = ()) -> None:
        self._file = source.closing.enter_context(tempfile.SpooledTemporaryFile(CHUNK_BYTES))  # noqa: SIM115
        self._types: dict[str, set[pa.DataType]] = {name: set() for name in columns}
        self._sizes: list[int] = []
        self._sample: dict[str, list[str]] = {}

    def add(self, records: Iterable[Record]) -> None:
        remaining = iter(records)
        while batch := list(islice(remaining, CHUNK_ROWS)):
            names = dict.fromkeys(chain.from_iterable(batch))
            check_width(len(names.keys() | self._types.keys()))
            columns = {name: column_of([record.get(name) for record in batch]) for name in names}
            for name, column in columns.items():
                self._types.setdefault(name, set()).add(column.type)
                if len(sample := self._sample.setdefault(name, [])) < SAMPLE_ROWS:
                    sample += filled_cells(column.drop_null()[:SAMPLE_ROWS])
            self._store(pa.record_batch(columns or {BROKEN: strings([None] * len(batch))}))

    def sample(self) -> dict[str, list[str]]:
        return {name: it for name, it in self._sample.items() if name != BROKEN} or {"text": []}

    def table(self, main: str) -> Table:
        has_broken = bool(self._types.pop(BROKEN, None))
        types = {name: common_type(kinds) for name, kinds in self._types.items()}
        if has_broken or main not in types:
            types[main] = common_type({types.get(main, pa.string()), pa.string()})
        schema = pa.schema(types)
        return Table(schema, self._parts(schema, main))

    def _store(self, batch: pa.RecordBatch) -> None:
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, batch.schema, options=_COMPRESSED) as stream:
            stream.write_batch(batch)
        self._sizes.append(self._file.write(sink.getvalue()))

    def _parts(self, schema: pa.Schema, main: str) -> Iterator[Part]:
        self._file.seek(0)
        for number, size in enumerate(self._sizes, 1):
            batch = pa.ipc.open_stream(self._file.read(size)).read_next_batch()
            yield _part(batch, schema, main, number / len(self._sizes))


def _part(batch: pa.RecordBatch, schema: pa.Schema, main: str, fraction: float) -> Part:
    stored = dict(zip(batch.schema.names, batch.columns, strict=True))
    nothing = pa.nulls(len(batch))
    columns = {it.name: converted(stored.get(it.name, nothing), it.type) for it in schema}
    notes = {}
    if BROKEN in stored and stored[BROKEN].null_count < len(batch):
        columns[main] = _filled(columns[main], stored[BROKEN])
        notes = dict.fromkeys(pc.indices_nonzero(stored[BROKEN].is_valid()).to_pylist(), UNREADABLE)
    return Part(pa.RecordBatch.from_arrays(list(columns.values()), schema=schema), fraction, notes)


def _filled(texts: pa.Array, raw: pa.StringArray) -> pa.Array:
    if texts.type == JSON:
        return JSON.wrap_array(pc.coalesce(converted(raw, JSON).storage, texts.storage))
    return pc.coalesce(raw, texts)
