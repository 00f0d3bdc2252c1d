"""Reading delimited text and plain lines. Every cell is a string, exactly as typed."""

from collections.abc import Iterator
from itertools import chain

import pyarrow as pa
import pyarrow.csv

from airline_sentiment.arrays import strings
from airline_sentiment.tables.columns import distinct_names, find_text_column
from airline_sentiment.tables.csv_layout import Layout, find_layout
from airline_sentiment.tables.csv_mending import Mended, Mender
from airline_sentiment.tables.csv_syntax import UNUSED_DELIMITER
from airline_sentiment.tables.guard import unguard
from airline_sentiment.tables.lines import Lines, count_lines, whole_lines
from airline_sentiment.tables.source import Source
from airline_sentiment.tables.table import Part, Problems, Table


def read_csv(source: Source, text: Iterator[bytes], given: str | None, problems: Problems) -> Table:
    blocks = whole_lines(text)
    head = next(blocks).data
    layout = find_layout(head, source.suffix, given)
    if layout is None:
        return _plain_lines(source, chain([Lines(head, 1)], blocks), given)
    if layout.titles:
        problems.add(f"Title rows above the header were left out: {layout.titles}.")
    names = distinct_names(unguard(strings(layout.header)).to_pylist(), problems)
    if layout.has_header and len(names) == 1 and not layout.text_rank:
        problems.add(
            f"The first line, {names[0][:60]!r}, is taken for the column's name. "
            "If it is a tweet, put a line that says `text` above it."
        )
    schema = pa.schema([(name, pa.string()) for name in names])
    text_column = find_text_column(names, given)
    mender = Mender(layout.syntax, len(names), names.index(text_column), problems)
    body = Lines(head[layout.start :], 1 + count_lines(head[: layout.start]))
    parts = (
        Part(_parsed(mended, schema, layout), source.fraction_read, mended.notes)
        for mended in _mended(chain([body], blocks), mender, problems)
        if any(mended.records)
    )
    return Table(schema, text_column, parts)


def _mended(blocks: Iterator[Lines], mender: Mender, problems: Problems) -> Iterator[Mended]:
    rest = None
    for block in blocks:
        lines = Lines(rest.data + block.data, rest.first) if rest else block
        yield (mended := mender.mend(lines, is_last=False))
        rest = mended.rest
    if rest:
        yield mender.mend(rest, is_last=True)
    if mender.blank_rows:
        problems.add(f"Rows with nothing in any cell were left out: {mender.blank_rows:,}.")


def _parsed(mended: Mended, schema: pa.Schema, layout: Layout) -> pa.RecordBatch:
    # Arrow drops a byte-order mark at the start of its input. A line to skip keeps a cell's own.
    data = b"".join([b"skipped\n", *mended.records])
    table = pa.csv.read_csv(
        pa.BufferReader(data),
        pa.csv.ReadOptions(
            use_threads=False, block_size=len(data) + 1, column_names=schema.names, skip_rows=1
        ),
        pa.csv.ParseOptions(
            delimiter=(layout.syntax.delimiter or UNUSED_DELIMITER).decode(),
            newlines_in_values=True,
            ignore_empty_lines=len(schema) > 1,
        ),
        pa.csv.ConvertOptions(column_types=schema, check_utf8=False),
    )
    (rows,) = table.combine_chunks().to_batches()
    return pa.RecordBatch.from_arrays([unguard(cells) for cells in rows.columns], schema=schema)


def _plain_lines(source: Source, blocks: Iterator[Lines], given: str | None) -> Table:
    schema = pa.schema([("text", pa.string())])
    texts = (strings([line.decode() for line in block.data.splitlines()]) for block in blocks)
    parts = (Part(pa.record_batch([lines], schema), source.fraction_read) for lines in texts)
    return Table(schema, find_text_column(schema.names, given), parts)
