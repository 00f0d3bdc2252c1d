"""Reading a workbook: the chosen sheets one after another, from below their title rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import chain, count, islice
from typing import Any

from airline_sentiment.support.notices import Notices
from airline_sentiment.tables.readers.grids import Grid, explaining, grids_of
from airline_sentiment.tables.readers.header import (
    column_names,
    header_position,
    reach,
    repeats,
    rows_of_labels,
    sample_of,
)
from airline_sentiment.tables.readers.records import Spool
from airline_sentiment.tables.readers.source import Source
from airline_sentiment.tables.table import (
    SAMPLE_ROWS,
    BadFile,
    Contents,
    Hints,
    Record,
    Sheet,
    Table,
)

WORKBOOK_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_EXACT_INTEGERS = 2**63
_LONGEST_GAP = 10_000


@dataclass(frozen=True)
class _Opened:
    sheet: Sheet
    header: list[str]
    titles: int
    rows: Iterator[list[Any]]  # Those below the header.


def read_workbook(source: Source, hints: Hints, notices: Notices) -> Contents:
    with explaining():
        spellings: dict[str, str] = {}
        found = (_opened(grid, hints, spellings, notices) for grid in grids_of(source.whole()))
        opened = {it.sheet.name: it for it in found if it}
    if not opened:
        raise BadFile("the workbook is empty. Give a file that holds tweets.")

    def read(sheets: list[Sheet], main: str) -> Table:
        spool = Spool(source, list(sheets[0].sample))
        for each in (opened[sheet.name] for sheet in sheets):
            notices.count("titles", "Title rows above the header were left out", each.titles)
            with explaining():
                spool.add(_records(each, main, notices))
        opened.clear()  # Each sheet holds all its cells.
        return spool.table(main)

    return Contents([it.sheet for it in opened.values()], read)


def _opened(
    grid: Grid, hints: Hints, spellings: dict[str, str], notices: Notices
) -> _Opened | None:
    """A column is spelt as on the first sheet that has it, in whatever case."""
    rows = grid.rows()
    first = list(islice(rows, SAMPLE_ROWS))
    spelt = [[str(_value(cell)) for cell in row] for row in first]
    if not any(map(reach, spelt)):
        return None
    at = header_position(spelt, hints)
    header = [] if at is None else spelt[at][: reach(spelt[at])]
    names = column_names(header or None, len(header) or max(map(reach, spelt)), notices)
    usual = [spellings.setdefault(it.strip().casefold(), it) for it in names]
    names = usual if len(set(usual)) == len(names) else names
    start = 0 if at is None else at + 1 + rows_of_labels(spelt[at + 1 :])
    sheet = Sheet(sample_of(names, spelt[start:]), grid.name, grid.is_hidden)
    titles = sum(reach(row) > 0 for row in spelt[:start]) - bool(header)
    return _Opened(sheet, header, titles, chain(first[start:], rows))


def _records(opened: _Opened, main: str, notices: Notices) -> Iterator[Record]:
    """A column beyond the header counts only once it has a value."""
    names = list(opened.sheet.sample)
    is_lone, more_names = len(names) == 1, map("column_{}".format, count(len(names) + 1))
    gap = 0
    for row in opened.rows:
        names += islice(more_names, max(len(row) - len(names), 0))
        record = {name: _value(cell) for name, cell in zip(names, row, strict=False) if cell != ""}
        if str(record.get(main)) in opened.header and repeats(row, opened.header):
            notices.count("repeated_header", "Repeats of the header were left out")
        elif record:
            # In one column an empty row is a blank text, unless a stray cell lies far below.
            yield from [*[{}] * (gap if is_lone and gap <= _LONGEST_GAP else 0), record]
        gap = 0 if record else gap + 1


def _value(cell: Any) -> Any:
    """A sheet stores every number as a float, and calamine reads midnight as a bare date."""
    kind = type(cell)
    if kind is float and cell.is_integer() and abs(cell) < _EXACT_INTEGERS:
        return int(cell)
    if kind is date:
        return datetime.combine(cell, time())
    if kind in (str, float, int, bool, datetime):
        return cell
    return str(getattr(cell, "value", cell))  # An error such as #N/A, a time or a duration.
