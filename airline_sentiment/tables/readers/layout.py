"""Telling from its first lines how a text file is laid out: its delimiter, titles and header."""

import csv
import re
from dataclasses import dataclass
from itertools import islice
from statistics import multimode

from airline_sentiment.tables.cells import is_sentence
from airline_sentiment.tables.readers.header import header_position, reach, rows_of_labels
from airline_sentiment.tables.readers.quotes import Quotes
from airline_sentiment.tables.table import MAX_LINE_BYTES, SAMPLE_ROWS, Hints

# Arrow needs a delimiter even for one column.
NO_DELIMITER = "\x1f"
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_EXCEL_HINT = re.compile(rb'"?sep=([^\r\n"\x80-\xff])"?[,;]*\s*$', re.IGNORECASE)
_SAMPLE_BYTES = 2**17

csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_LINE_BYTES))


@dataclass(frozen=True)
class Layout:
    delimiter: str
    header: list[str] | None
    width: int
    titles: list[list[str]]  # The other filled rows above the data.
    above: list[bytes]  # Every line above the first row of data.
    rows: list[list[str]]  # The first rows of data.
    name_weight: int
    evenness: float  # The share of those rows that have the full width.


def find_layout(head: bytes, suffix: str, hints: Hints) -> Layout | None:
    """The layout that explains the first lines best, or None if they are plain lines of text."""
    sample = head[: head.find(b"\n", _SAMPLE_BYTES) + 1 or None]
    lines = sample.splitlines(keepends=True)[: 2 * SAMPLE_ROWS]
    hint = _EXCEL_HINT.match(lines[0])
    is_table = bool(hint) or suffix in _TABLE_SUFFIXES
    delimiters = hint[1].decode() if hint else [it for it in ",\t;|" if it.encode() in sample]
    layouts = [_layout(lines, int(bool(hint)), delimiter, hints) for delimiter in delimiters]
    if likely := [layout for layout in layouts if _is_likely(layout, head, is_table)]:
        return max(likely, key=lambda it: (it.name_weight, it.evenness, it.width))
    lone = _layout(lines, int(bool(hint)), NO_DELIMITER, hints)
    return lone if is_table or (lone.name_weight > 1 and not lone.titles) else None


def _layout(lines: list[bytes], skipped: int, delimiter: str, hints: Hints) -> Layout:
    sample = b"".join(lines[skipped:])
    backslashes = bool(re.search(rb'\\"[^",;\t|\r\n]', sample))
    tamed = Quotes(delimiter, backslashes).tamed(sample)[0].splitlines(keepends=True)
    escape = "\\" if backslashes else None
    reader = csv.reader(map(bytes.decode, tamed), delimiter=delimiter, escapechar=escape)
    ends = [(row, reader.line_num) for row in islice(reader, SAMPLE_ROWS)]
    rows = [row for row, _ in ends]
    at = header_position(rows, hints)
    start = 0 if at is None else at + 1 + rows_of_labels(rows[at + 1 :])
    header, below, end = (
        (None, rows, 0) if at is None else (rows[at], rows[start:], ends[start - 1][1])
    )
    widths = [len(row) for row in below if reach(row)]
    width = len(header) if header else max(multimode(widths), default=1)
    return Layout(
        delimiter,
        header,
        width,
        titles=[row for row in rows[:start] if reach(row) and row is not header],
        above=lines[: skipped + end],
        rows=below,
        name_weight=max(map(hints.name_weight, header or [""])),
        evenness=widths.count(width) / len(widths) if widths else 1.0,
    )


def _is_likely(layout: Layout, head: bytes, is_table: bool) -> bool:
    """Whether the delimiter parts columns, and is not just the punctuation of sentences."""
    if layout.width < 2:
        return False
    if layout.name_weight > 1:
        return not any(map(is_sentence, layout.header or [])) or layout.evenness >= 0.8
    delimiter, sample = layout.delimiter.encode(), head[: 2**14]
    is_prose = sample.count(delimiter + b" ") > 0.8 * sample.count(delimiter)
    is_expected = is_table or layout.header or delimiter == b"\t"
    return bool(is_expected) and not is_prose and layout.evenness >= 0.6
