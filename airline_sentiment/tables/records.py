"""Turning records of Python values, from JSON or a workbook, into a table with one schema.

A key or a type may first appear in the last record. So each batch waits in a temporary file, with
the types that it had by itself, until the whole file has been seen.
"""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import strings
from airline_sentiment.tables.column_types import column_of, common_type, converted
from airline_sentiment.tables.columns import find_text_column, text_candidates
from airline_sentiment.tables.source import Source
from airline_sentiment.tables.table import CHUNK_BYTES, UNREADABLE, Part, Table, check_width
from airline_sentiment.tables.values import JSON

Record = Mapping[str, Any]

# The key under which a record holds the raw content of a broken line.
BROKEN = "\0broken"
_COMPRESSED = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)


class Spool:
    def __init__(self, source: Source, columns: Sequence[str] = ()) -> None:
        self._file = source.closing.enter_context(tempfile.SpooledTemporaryFile(CHUNK_BYTES))  # noqa: SIM115
        self._types: dict[str, set[pa.DataType]] = {name: set() for name in columns}
        self._sizes: list[int] = []

    def add(self, records: Sequence[Record]) -> None:
        names = dict.fromkeys(chain.from_iterable(records))
        check_width(len(names.keys() | self._types.keys()))
        columns = {name: column_of([record.get(name) for record in records]) for name in names}
        for name, column in columns.items():
            self._types.setdefault(name, set()).add(column.type)
        if records:
            self._store(pa.record_batch(columns or {BROKEN: strings([None] * len(records))}))

    def table(self, given: str | None) -> Table:
        has_broken = bool(self._types.pop(BROKEN, None))
        types = {name: common_type(kinds) for name, kinds in self._types.items()}
        types = types or {given or "text": pa.string()}
        text_column = _text_column(types, given)
        if has_broken:
            types[text_column] = common_type({types[text_column], pa.string()})
        schema = pa.schema(types)
        return Table(schema, text_column, self._parts(schema, text_column))

    def _store(self, batch: pa.RecordBatch) -> None:
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, batch.schema, options=_COMPRESSED) as stream:
            stream.write_batch(batch)
        self._sizes.append(self._file.write(sink.getvalue()))

    def _parts(self, schema: pa.Schema, text_column: str) -> Iterator[Part]:
        self._file.seek(0)
        for number, size in enumerate(self._sizes, 1):
            batch = pa.ipc.open_stream(self._file.read(size)).read_next_batch()
            yield _part(batch, schema, text_column, number / len(self._sizes))


def _text_column(types: Mapping[str, pa.DataType], given: str | None) -> str:
    # Beside a string, a nested "tweet" or a numeric "content" is no rival.
    candidates = text_candidates([name for name, kind in types.items() if kind == pa.string()])
    if given is None and len(candidates) == 1 and not candidates[0].startswith("pred_"):
        return candidates[0]
    return find_text_column(list(types), given)


def _part(batch: pa.RecordBatch, schema: pa.Schema, text_column: str, fraction: float) -> Part:
    stored = dict(zip(batch.schema.names, batch.columns, strict=True))
    nothing = pa.nulls(len(batch))
    columns = {it.name: converted(stored.get(it.name, nothing), it.type) for it in schema}
    notes = {}
    if BROKEN in stored and stored[BROKEN].null_count < len(batch):
        columns[text_column] = _filled(columns[text_column], stored[BROKEN])
        notes = dict.fromkeys(pc.indices_nonzero(stored[BROKEN].is_valid()).to_pylist(), UNREADABLE)
    return Part(pa.RecordBatch.from_arrays(list(columns.values()), schema=schema), fraction, notes)


def _filled(texts: pa.Array, raw: pa.StringArray) -> pa.Array:
    if texts.type == JSON:
        return JSON.wrap_array(pc.coalesce(converted(raw, JSON).storage, texts.storage))
    return pc.coalesce(raw, texts)
