"""Reading Parquet. Columns keep their types."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa

from airline_sentiment.support.arrays import from_numpy
from airline_sentiment.support.notices import Notices
from airline_sentiment.tables.readers.header import column_names
from airline_sentiment.tables.readers.source import Source
from airline_sentiment.tables.table import (
    CHUNK_BYTES,
    CHUNK_ROWS,
    RANGE_INDEX,
    BadFile,
    Contents,
    Part,
    Sheet,
    Table,
)
from airline_sentiment.tables.values import filled_cells

_MEASURED_ROWS = 64


def read_parquet(source: Source, notices: Notices) -> Contents:
    from pyarrow.parquet import ParquetFile

    with _explaining():
        # By default Arrow reads whole row groups ahead, and one may hold a million rows.
        file = ParquetFile(source.whole(), pre_buffer=False, buffer_size=2**18)
        stored = file.schema_arrow
        names = column_names(stored.names, len(stored), notices)
        fields = [field.with_name(name) for field, name in zip(stored, names, strict=True)]
        index = _range_index(stored)
        fields += [pa.field(it["name"], pa.int64(), metadata=RANGE_INDEX) for it in index]
        # Other programs' metadata stays behind, as it would not describe the added columns.
        kept = {key: value for key, value in (stored.metadata or {}).items() if key == b"pandas"}
        schema = pa.schema(fields, kept)
        first = list(islice(_batches(file, _MEASURED_ROWS, schema, index), 1))
        sample = _sample(pa.Table.from_batches(first, schema))

    def parts(main: str) -> Iterator[Part]:
        done = 0
        with _explaining():
            for rows in _batches(file, _rows_per_batch(file, first), schema, index):
                if main in names:
                    _check_is_text(rows[main], main)
                done += len(rows)
                yield Part(rows, done / max(file.metadata.num_rows, 1))

    return Contents([Sheet(sample)], lambda _, main: Table(schema, parts(main)))


def _range_index(schema: pa.Schema) -> list[dict[str, Any]]:
    """pandas stores evenly spaced row labels as a rule, which other formats need spelt out."""
    rules = [
        it for it in (schema.pandas_metadata or {}).get("index_columns", []) if type(it) is dict
    ]
    telling = [it for it in rules if (it["name"], it["start"], it["step"]) != (None, 0, 1)]
    named = [it | {"name": str(it["name"] or "__index_level_0__")} for it in telling]
    return [it for it in named if it["name"] not in schema.names]


def _batches(
    file: Any, size: int, schema: pa.Schema, index: list[dict[str, Any]]
) -> Iterator[pa.RecordBatch]:
    done = 0
    for batch in file.iter_batches(size, use_threads=False):
        batch.validate(full=True)
        for column in batch.columns:
            if pa.types.is_timestamp(column.type):
                column[:1].cast(pa.string())  # Fails on a time zone that does not exist.
        places = np.arange(done, done := done + len(batch), dtype=np.int64)
        labels = [from_numpy(it["start"] + it["step"] * places) for it in index]
        yield pa.RecordBatch.from_arrays([*batch.columns, *labels], schema=schema)


def _sample(rows: pa.Table) -> dict[str, list[str]]:
    """The columns, and the strings nested in them under their dotted paths."""
    flat = rows.flatten().flatten().flatten()
    nested = [
        it for it in zip(flat.column_names, flat.columns, strict=True) if it[1].type == "string"
    ]
    columns = [*zip(rows.column_names, rows.columns, strict=True), *nested]
    return {
        name: [it for chunk in cells.chunks for it in filled_cells(chunk)]
        for name, cells in columns
    }


def _check_is_text(column: pa.Array, name: str) -> None:
    """Hive and Impala store strings as bytes. One bad byte would have them all read as base64."""
    if column.type in (pa.binary(), pa.large_binary(), pa.binary_view()):
        try:
            column.cast(pa.string())
        except pa.ArrowInvalid as error:
            raise BadFile(
                f"column {name!r} holds bytes that are not UTF-8. Export it again as text."
            ) from error


def _rows_per_batch(file: Any, first: list[pa.RecordBatch]) -> int:
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    row_bytes = [group.total_byte_size // group.num_rows for group in groups if group.num_rows]
    # The stated sizes count a repeated text only once, so the first rows are measured too.
    row_bytes += [batch.nbytes // len(batch) for batch in first if len(batch)]
    return max(1, min(CHUNK_ROWS, 2 * CHUNK_BYTES // max([1, *row_bytes])))


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise BadFile(
            f"this Parquet file is cut short or damaged ({cause}). Copy or export it again."
        ) from error
