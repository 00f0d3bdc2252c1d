"""Reading delimited text and plain lines. Every cell is a string, exactly as typed."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

import pyarrow as pa
import pyarrow.csv

from airline_sentiment.support.arrays import strings
from airline_sentiment.support.notices import Notice, Notices
from airline_sentiment.tables.cells import is_sentence
from airline_sentiment.tables.guard import unguard
from airline_sentiment.tables.readers.broken_rows import Mender, Parsed
from airline_sentiment.tables.readers.decoding import complete_lines
from airline_sentiment.tables.readers.header import column_names, sample_of
from airline_sentiment.tables.readers.layout import Layout, find_layout
from airline_sentiment.tables.readers.quotes import HIDDEN_QUOTE, Quotes
from airline_sentiment.tables.readers.source import Source
from airline_sentiment.tables.table import Contents, Hints, Part, Sheet, Table


def read_delimited(
    source: Source, text: Iterator[bytes], hints: Hints, notices: Notices
) -> Contents:
    blocks = complete_lines(text)
    head = next(blocks)
    if re.match(rb"[^\r\n]*\r\r\n", head):  # What Python's csv module writes on Windows.
        head, blocks = _single_returns(head), map(_single_returns, blocks)
    layout = find_layout(head, source.suffix, hints)
    if layout is None:
        return _plain_lines(source, chain([head], blocks))
    notices.count("titles", "Title rows above the header were left out", len(layout.titles))
    header = layout.header and unguard(strings(layout.header)).to_pylist()
    names = column_names(header, layout.width, notices)
    if header and not layout.name_weight and (len(names) == 1 or any(map(is_sentence, names))):
        statement = (
            f"The first line, {layout.delimiter.join(names)[:60]!r}, is taken for the header. "
            "If it is a tweet, put a header above it that names its column `text`."
        )
        notices.add(Notice("doubtful_header", statement))
    schema = pa.schema([(name, pa.string()) for name in names])
    body = chain([head[sum(map(len, layout.above)) :]], blocks)

    def read(_: list[Sheet], main: str) -> Table:
        mender = Mender(layout, names.index(main), notices)
        parts = (mender.part(it, source.fraction_read) for it in _parsed(body, layout, schema))
        return Table(schema, parts)

    return Contents([Sheet(sample_of(names, layout.rows))], read)


def _parsed(blocks: Iterable[bytes], layout: Layout, schema: pa.Schema) -> Iterator[Parsed]:
    """Where backslashes may be escapes, a block is read both ways, and the sounder reading wins."""
    usual, other = Quotes(layout.delimiter), Quotes(layout.delimiter, backslashes=True)
    escape = re.compile(rb'\\["\r\n%b]' % re.escape(layout.delimiter.encode()))
    rest = b""
    for block in chain(blocks, [None]):
        data = rest + (block or b"")
        ways = [usual, other] if escape.search(data) else [Quotes(layout.delimiter)]
        readings = {way: _block(data, way, block is None, layout, schema) for way in ways}
        best = min(readings, key=lambda way: readings[way][0].faults + bool(readings[way][1]) / 2)
        if best is other:
            usual, other = other, usual
        parsed, rest = readings[best]
        yield parsed


def _block(
    data: bytes, quotes: Quotes, is_last: bool, layout: Layout, schema: pa.Schema
) -> tuple[Parsed, bytes]:
    records, rest = quotes.tamed(data, is_last)
    strays = (len(records) + len(rest) - len(data)) // (len(HIDDEN_QUOTE.encode()) - 1)
    if quotes.backslashes:  # Arrow would drop one that escapes nothing, as in \N.
        pattern = rb'\\(\r\n|[\\"\n%b])?' % re.escape(layout.delimiter.encode())
        records = re.sub(pattern, lambda it: b"\\" + (it[1] or b"\\")[-1:], records)
    misfits: list[pa.csv.InvalidRow] = []

    def set_aside(row: pa.csv.InvalidRow) -> str:
        misfits.append(row)
        return "skip"

    # Arrow drops a byte-order mark at the start of its input. A line to skip keeps a cell's own.
    table = pa.csv.read_csv(
        pa.BufferReader(b"skipped\n" + records),
        pa.csv.ReadOptions(
            use_threads=False, block_size=len(records) + 16, skip_rows=1, column_names=schema.names
        ),
        pa.csv.ParseOptions(
            delimiter=layout.delimiter,
            escape_char="\\" if quotes.backslashes else False,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=set_aside,
        ),
        pa.csv.ConvertOptions(column_types=schema, check_utf8=False),
    )
    rows = pa.record_batch([column.combine_chunks() for column in table.columns], schema=schema)
    return Parsed(rows, misfits, strays, records), rest


def _single_returns(block: bytes) -> bytes:
    return block.replace(b"\r\r\n", b"\r\n")


def _plain_lines(source: Source, blocks: Iterator[bytes]) -> Contents:
    schema = pa.schema([("text", pa.string())])
    texts = (strings([line.decode() for line in block.splitlines()]) for block in blocks)
    parts = (Part(pa.record_batch([lines], schema), source.fraction_read) for lines in texts)
    return Contents([Sheet({"text": []})], lambda *_: Table(schema, parts))
