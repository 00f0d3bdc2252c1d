"""Reading a workbook: every sheet of tweets, one after another, from below its title rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import islice
from typing import Any

from airline_sentiment.tables.columns import distinct_names, text_candidates, text_rank
from airline_sentiment.tables.header import SEARCHED_ROWS, header_position, reach, stand_in_names
from airline_sentiment.tables.records import Record, Spool
from airline_sentiment.tables.source import Source
from airline_sentiment.tables.table import CHUNK_ROWS, BadFile, Problems, Table

WORKBOOK_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_EXACT_INTEGERS = 2**63


@dataclass(frozen=True)
class _Sheet:
    name: str
    header: list[str]
    titles: int
    rank: int
    rows: Iterator[list[Any]]  # Those below the header.


def read_workbook(source: Source, given: str | None, problems: Problems) -> Table:
    with _explaining():
        sheets = _of_tweets(list(_filled_sheets(source, given)), given, problems)
    headers = [distinct_names(sheet.header, problems) for sheet in sheets]
    spool = Spool(source, _columns(sheets[0].header, headers[0]))
    for sheet, names in zip(sheets, headers, strict=True):
        if sheet.titles:
            problems.add(f"Title rows in sheet {sheet.name!r} were left out: {sheet.titles}.")
        records = _records(sheet, names)
        while batch := list(islice(records, CHUNK_ROWS)):
            spool.add(batch)
    return spool.table(given)


def _filled_sheets(source: Source, given: str | None) -> Iterator[_Sheet]:
    from python_calamine import CalamineWorkbook

    workbook = CalamineWorkbook.from_filelike(source.seekable())
    for name in workbook.sheet_names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        if not sheet.height:
            continue
        first = [list(map(_spelled, row)) for row in islice(sheet.iter_rows(), SEARCHED_ROWS)]
        at = header_position(first, given)
        header = stand_in_names(sheet.width) if at is None else first[at]
        titles = sum(reach(row) > 0 for row in first[: at or 0])
        every_row: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
        rows = islice(every_row, 0 if at is None else at + 1, None)
        yield _Sheet(name, header, titles, 0 if at is None else text_rank(header, given), rows)


def _of_tweets(sheets: list[_Sheet], given: str | None, problems: Problems) -> list[_Sheet]:
    """The sheet that names a text column most plainly, and those that name the same one."""
    if not sheets:
        raise BadFile("the workbook is empty. Give a file that holds tweets.")
    best = max(sheets, key=lambda sheet: (sheet.rank, len(sheet.header)))
    wanted = {given} if given in best.header else set(text_candidates(best.header) or best.header)
    chosen = [sheet for sheet in sheets if wanted <= set(sheet.header)]
    for sheet in sheets:
        if sheet not in chosen:
            problems.add(
                f"Sheet {sheet.name!r} was left out: it lacks {best.name!r}'s text column."
            )
    if len(chosen) > 1:
        problems.add(f"Sheets read in turn: {', '.join(repr(it.name) for it in chosen)}.")
    return chosen


def _columns(header: list[str], names: list[str]) -> list[str]:
    """The names, without those of the unnamed columns at the end: only a value makes one count."""
    return names[: reach(header)]


def _records(sheet: _Sheet, names: list[str]) -> Iterator[Record]:
    is_lone = reach(sheet.header) <= 1
    for row in sheet.rows:
        record = {name: _value(cell) for name, cell in zip(names, row, strict=False) if cell != ""}
        if record or is_lone:
            yield record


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


def _spelled(cell: Any) -> str:
    return str(_value(cell))


@contextmanager
def _explaining() -> Iterator[None]:
    from python_calamine import CalamineError

    try:
        yield
    except CalamineError as error:
        raise BadFile(
            f"it is no workbook, or one that is damaged, locked or too large ({error}). "
            "Save it again as xlsx or CSV, without a password."
        ) from error
