"""A file's posts, read once and put aside: its date order is known only after the last row."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from airline_sentiment.posts.date_order import check_date_order, settle_order
from airline_sentiment.posts.dates import DATE_ORDERS
from airline_sentiment.posts.labels import MISSING_SPELLINGS
from airline_sentiment.posts.reader import PostReader, Posts
from airline_sentiment.posts.roles import find_column, with_role
from airline_sentiment.posts.time_columns import time_columns
from airline_sentiment.posts.time_notices import time_notices
from airline_sentiment.posts.times import Times, zone_named
from airline_sentiment.support.arrays import from_numpy, string, strings
from airline_sentiment.support.console import file_progress
from airline_sentiment.support.notices import Notice
from airline_sentiment.support.parallel import in_order
from airline_sentiment.tables import TableFile
from airline_sentiment.workspace.labels import Label, LabelColumns
from airline_sentiment.workspace.record import Columns, columns_of
from airline_sentiment.workspace.stored_predictions import is_scored, stored_predictions

_MOST_AIRLINES = 1_000
_NO_AIRLINE = strings([*MISSING_SPELLINGS, "unknown", "-", "?"])


@dataclass(frozen=True)
class Reading:
    """How to read files. Each is a flag of `add` and `summarize`."""

    text_column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    time_column: str | None = None
    airline_column: str | None = None
    label_column: str | None = None
    date_order: str | None = None
    time_zone: str | None = None


@dataclass(frozen=True)
class Staged:
    """`path` has the times under each date order. `labels` are by row, and not yet by post."""

    name: str
    path: Path
    rows: int
    digest: str
    date_order: str
    airlines: list[str]
    labels: list[Label]
    notices: list[Notice]

    def in_order(self, date_order: str) -> "Staged":
        notices = [it for it in self.notices if it.kind != "date_order"]
        return replace(self, date_order=date_order, notices=notices)


def stage(
    file: TableFile,
    path: Path,
    reading: Reading,
    questions: dict[str, list[str]],
    keeps_predictions: bool,
) -> Staged:
    """`questions` are the team's own, whose columns hold labels too."""
    check_date_order(reading.date_order)
    zone, reader = (
        zone_named(reading.time_zone),
        PostReader(file, reading.text_column, reading.sheet),
    )
    times = Times(time_columns(reader.sheet, reading.time_column, reader.notices), zone)
    airline = find_column(reader.sheet, "airline", reading.airline_column, "airline_column")
    if airline:
        reader.notices.add(Notice("airline_column", f"The airline is in column {airline!r}."))
    label_columns = LabelColumns.of(reader, reading.label_column, questions)

    def prepare(posts: Posts) -> tuple[pa.RecordBatch, list[Label]]:
        columns = _columns(posts, airline) | times.read(posts.fields)
        if keeps_predictions and is_scored(reader.columns):
            columns |= columns_of(stored_predictions(posts.fields, posts.first_row))
        return pa.record_batch(columns), label_columns.read(posts)

    rows, labels, named, writer = 0, [], Counter[str](), None
    try:
        with file_progress("Reading") as show:
            for batch, found in in_order(prepare, reader):
                writer = writer or pq.ParquetWriter(
                    path,
                    batch.schema,
                    compression="lz4",
                    use_dictionary=False,
                    write_statistics=False,
                )
                writer.write_batch(batch)
                labels += found
                named.update(
                    batch["named_airline"].drop_null().unique()[:_MOST_AIRLINES].to_pylist()
                )
                show(rows := rows + len(batch), reader.fraction_read)
    finally:
        if writer:
            writer.close()
    order = reading.date_order or settle_order(_times(path, *DATE_ORDERS), reader.notices)
    notices = [*reader.notices, *time_notices(times, _times(path, "row", "zone", order), order)]
    airlines = [name for name, _ in named.most_common(_MOST_AIRLINES)]
    name = Path(file.name).name.encode(errors="replace").decode()
    return Staged(name, path, rows, file.digest(), order, airlines, labels, notices)


def _columns(posts: Posts, airline: str | None) -> Columns:
    rows, fields = len(posts.texts), posts.fields
    named = fields.short(*filter(None, [airline]))
    return posts.details() | {
        "row": from_numpy(np.arange(posts.first_row, posts.first_row + rows)),
        "text": posts.texts,
        "note": pa.nulls(rows, pa.string()) if posts.notes is None else posts.notes,
        "named_airline": pc.if_else(
            pc.is_in(pc.ascii_lower(named), _NO_AIRLINE), string(None), named
        ),
        "post_key": fields.first(with_role(posts.rows.schema.names, "post_key")),
    }


def _times(path: Path, *columns: str) -> Iterator[pa.RecordBatch]:
    with pq.ParquetFile(path, pre_buffer=False) as file:
        yield from file.iter_batches(columns=["written_time", *columns])
