"""Telling from its first lines how a text file is laid out: its delimiter, titles and header."""

import re
from dataclasses import dataclass
from statistics import multimode

from airline_sentiment.tables.columns import text_rank
from airline_sentiment.tables.csv_syntax import Record, Syntax
from airline_sentiment.tables.header import (
    SEARCHED_ROWS,
    header_position,
    looks_like_names,
    reach,
    stand_in_names,
)

_DELIMITERS = (b",", b"\t", b";", b"|")
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_EXCEL_HINT = re.compile(rb'"?sep=([^\r\n"\x80-\xff])"?[,;]*(?:\r?\n|\r)', re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    syntax: Syntax
    header: list[str]
    start: int  # Where the first row of data begins.
    titles: int  # How many filled rows stand above the header.
    has_header: bool
    text_rank: int
    evenness: float  # The share of the first rows that are as wide as the header.


def find_layout(head: bytes, suffix: str, given: str | None) -> Layout | None:
    """The layout that explains the first lines best, or None if they are plain lines of text."""
    hint = _EXCEL_HINT.match(head)
    start, delimiters = (hint.end(), (hint[1],)) if hint else (0, _DELIMITERS)
    is_table = bool(hint) or suffix in _TABLE_SUFFIXES
    layouts = [_layout(head, start, Syntax(delimiter), given) for delimiter in delimiters]
    if likely := [layout for layout in layouts if _is_likely(layout, head, is_table)]:
        return max(likely, key=lambda it: (it.text_rank, it.evenness, len(it.header)))
    lone = _layout(head, start, Syntax(b""), given)
    return lone if is_table or (lone.text_rank and not lone.titles) else None


def _layout(head: bytes, start: int, syntax: Syntax, given: str | None) -> Layout:
    records = _first_records(head, start, syntax)
    rows = [[cell.decode() for cell in record.cells] for record in records]
    at = header_position(rows, given)
    widths = [len(row) for row in rows[0 if at is None else at + 1 :] if reach(row)]
    header = stand_in_names(max(multimode(widths), default=1)) if at is None else rows[at]
    return Layout(
        syntax,
        header,
        start=start if at is None else records[at].end,
        titles=sum(reach(row) > 0 for row in rows[: at or 0]),
        has_header=at is not None,
        text_rank=0 if at is None else text_rank(header, given),
        evenness=widths.count(len(header)) / len(widths) if widths else 1.0,
    )


def _first_records(head: bytes, start: int, syntax: Syntax) -> list[Record]:
    records: list[Record] = []
    while start < len(head) and len(records) < SEARCHED_ROWS:
        records.append(syntax.record_at(head, start))
        start = records[-1].end
    return records


def _is_likely(layout: Layout, head: bytes, is_table: bool) -> bool:
    """Whether the delimiter parts columns, and is not just the punctuation of sentences."""
    if len(layout.header) < 2:
        return False
    if layout.text_rank:
        return looks_like_names(layout.header) or layout.evenness >= 0.8
    delimiter = layout.syntax.delimiter
    sample = head[: 2**14]
    is_prose = sample.count(delimiter + b" ") > 0.8 * sample.count(delimiter)
    is_expected = is_table or layout.has_header or delimiter == b"\t"
    return is_expected and not is_prose and layout.evenness >= 0.6
