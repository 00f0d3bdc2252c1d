"""Reading Parquet. Columns keep their types."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa

from airline_sentiment.tables.columns import distinct_names, find_text_column
from airline_sentiment.tables.source import Source
from airline_sentiment.tables.table import CHUNK_BYTES, CHUNK_ROWS, BadFile, Part, Problems, Table


def read_parquet(source: Source, given: str | None, problems: Problems) -> Table:
    from pyarrow.parquet import ParquetFile

    with _explaining():
        # By default Arrow reads whole row groups ahead, and one may hold a million rows.
        file = ParquetFile(source.seekable(), pre_buffer=False, buffer_size=2**18)
    fields = file.schema_arrow
    names = distinct_names(fields.names, problems)
    # The file's own metadata stays behind, as it would not describe the added columns.
    schema = pa.schema([field.with_name(name) for field, name in zip(fields, names, strict=True)])
    return Table(schema, find_text_column(names, given), _parts(file, schema))


def _parts(file: Any, schema: pa.Schema) -> Iterator[Part]:
    rows_read = 0
    with _explaining():
        for batch in file.iter_batches(_rows_per_batch(file.metadata), use_threads=False):
            batch.validate(full=True)
            rows_read += len(batch)
            rows = pa.RecordBatch.from_arrays(batch.columns, schema=schema)
            yield Part(rows, rows_read / max(file.metadata.num_rows, 1))


def _rows_per_batch(metadata: Any) -> int:
    groups = map(metadata.row_group, range(metadata.num_row_groups))
    row_bytes = max((it.total_byte_size // it.num_rows for it in groups if it.num_rows), default=1)
    return max(1, min(CHUNK_ROWS, 2 * CHUNK_BYTES // max(row_bytes, 1)))


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise BadFile(
            f"this Parquet file is cut short or damaged ({cause}). Copy or export it again."
        ) from error
