"""Reading Parquet. Columns keep their types."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import pyarrow as pa

from airline_sentiment.tables.columns import distinct_names, find_text_column
from airline_sentiment.tables.source import Source
from airline_sentiment.tables.table import CHUNK_BYTES, CHUNK_ROWS, BadFile, Part, Problems, Table

_MEASURED_ROWS = 64


def read_parquet(source: Source, given: str | None, problems: Problems) -> Table:
    from pyarrow.parquet import ParquetFile

    with _explaining():
        # By default Arrow reads whole row groups ahead, and one may hold a million rows.
        file = ParquetFile(source.seekable(), pre_buffer=False, buffer_size=2**18)
    fields = file.schema_arrow
    names = distinct_names(fields.names, problems)
    # The file's own metadata stays behind, as it would not describe the added columns.
    schema = pa.schema([field.with_name(name) for field, name in zip(fields, names, strict=True)])
    text_column = find_text_column(names, given)
    return Table(schema, text_column, _parts(file, schema, text_column))


def _parts(file: Any, schema: pa.Schema, text_column: str) -> Iterator[Part]:
    rows_read = 0
    with _explaining():
        for batch in file.iter_batches(_rows_per_batch(file), use_threads=False):
            batch.validate(full=True)
            for column in batch.columns:
                if pa.types.is_timestamp(column.type):
                    column[:1].cast(pa.string())  # Fails on a time zone that does not exist.
            rows_read += len(batch)
            rows = pa.RecordBatch.from_arrays(batch.columns, schema=schema)
            _check_is_text(rows[text_column], text_column)
            yield Part(rows, rows_read / max(file.metadata.num_rows, 1))


def _check_is_text(column: pa.Array, name: str) -> None:
    """Hive and Impala store strings as bytes. One bad byte would have them all read as base64."""
    if column.type in (pa.binary(), pa.large_binary(), pa.binary_view()):
        try:
            column.cast(pa.string())
        except pa.ArrowInvalid as error:
            raise BadFile(
                f"column {name!r} holds bytes that are not UTF-8. Export it again as text."
            ) from error


def _rows_per_batch(file: Any) -> int:
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    row_bytes = [group.total_byte_size // group.num_rows for group in groups if group.num_rows]
    # The stated sizes count a repeated text only once, so the first rows are measured too.
    first = islice(file.iter_batches(_MEASURED_ROWS, use_threads=False), 1)
    row_bytes += [batch.nbytes // len(batch) for batch in first if len(batch)]
    return max(1, min(CHUNK_ROWS, 2 * CHUNK_BYTES // max([1, *row_bytes])))


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise BadFile(
            f"this Parquet file is cut short or damaged ({cause}). Copy or export it again."
        ) from error
