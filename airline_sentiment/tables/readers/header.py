"""Finding the header among the first rows of a sheet or a CSV file, below any title."""

import re
from collections.abc import Sequence
from statistics import multimode

from airline_sentiment.support.notices import Notice, Notices
from airline_sentiment.tables.cells import MENTION, is_figure, is_sentence
from airline_sentiment.tables.table import BadFile, Hints, check_width

Row = Sequence[str]

_SEARCHED_ROWS = 50
_COMPARED_ROWS = 20
_OF_ONESELF = re.compile(r"\b(?:I|[Mm]y|me)\b")
_UNLIKE_A_NAME = re.compile(r"[.!]\s*$|(?:\S+\s+){7}|^\s*\d{5}")


def header_position(rows: Sequence[Row], hints: Hints) -> int | None:
    """Where the header is, or None if the rows are data from the start."""
    filled = [(at, row) for at, row in enumerate(rows) if reach(row)]
    usual = min(multimode(reach(row) for _, row in filled[len(filled) // 2 :]), default=0)
    found, has_passed_a_row = None, False
    for place, (at, row) in enumerate(filled[:_SEARCHED_ROWS]):
        below = [other for _, other in filled[place + 1 : place + 1 + _COMPARED_ROWS]]
        votes = sum(_vote(row, column, below, hints) for column in range(len(row)))
        is_named = votes > 0 and max(map(hints.name_weight, row)) > 1
        is_wide = reach(row) >= usual or (len(row) > 1 and all(map(hints.name_weight, row)))
        is_full = is_wide and not row[0].rstrip().endswith(":")
        if not place and len(row) > 1 and _plain(row) == list(map(str, range(len(_plain(row))))):
            return at  # As pandas names columns that have no names.
        if is_named and is_full and not (has_passed_a_row and any(map(is_sentence, row))):
            return at
        is_plain = not any(_UNLIKE_A_NAME.search(cell[:500]) for cell in row)
        if is_named or (
            is_full and not has_passed_a_row and votes + (is_plain and found is None) > 0
        ):
            found = at
        if is_full and votes < 0:
            break
        has_passed_a_row |= is_full
    return found


def rows_of_labels(below: Sequence[Row]) -> int:
    """How many more rows a survey tool's header has: Qualtrics's two, or SurveyMonkey's one."""
    if any('"ImportId"' in cell for row in below[1:2] for cell in row):
        return 2
    return sum("Open-Ended Response" in row for row in below[:1])


def _vote(row: Row, column: int, below: Sequence[Row], hints: Hints) -> int:
    """Above 0 if the cell is likelier a name than data, by the cells below it."""
    cell = row[column].strip()
    cells = [it[column].strip() for it in below if column < len(it) and not repeats(it, row)]
    cells = [it for it in cells if it]
    if not cell:
        return 0
    if MENTION.search(cell) or "://" in cell:
        return -3
    weight = hints.name_weight(cell)
    if cells.count(cell) >= (2 if weight > 1 and len(cells) > 1 else 1):
        return -1
    if weight:
        return weight
    if sum(map(is_figure, cells)) > 0.8 * len(cells):
        return -1 if is_figure(cell) else 2
    if _OF_ONESELF.search(cell) and is_sentence(cell):
        return -1
    # A survey's question heads its answers.
    return int(cell.endswith(("?", ":")) and sum(it.endswith("?") for it in cells) < len(cells) / 2)


def repeats(row: Sequence[object], header: Row) -> bool:
    """Whether a row is the header again, as in two exports that were joined."""
    return _plain(row) == _plain(header)


def check_order(row: Sequence[object], header: Row) -> None:
    if sorted(_plain(row)) == sorted(_plain(header)) and not repeats(row, header):
        raise BadFile("it joins two tables with their columns in another order. Score each alone.")


def _plain(row: Sequence[object]) -> list[str]:
    return [name for cell in row if (name := str(cell).strip("\ufeff\"' ").casefold())]


def column_names(header: Row | None, width: int, notices: Notices) -> list[str]:
    """The header, with each repeated name numbered: JSON and Parquet need distinct ones."""
    check_width(width)
    if header is None:
        return ["text"] if width <= 1 else [f"column_{number + 1}" for number in range(width)]
    names: list[str] = []
    for position, name in enumerate(header, 1):
        if name in names:
            fresh = f"{name or 'column'}_{position}"
            while fresh in header:
                fresh += "_"
            if name:
                statement = f"Column {position} repeats the name {name!r}, so it is {fresh!r}."
                notices.add(Notice("renamed_column", statement))
            name = fresh
        names.append(name)
    return names


def sample_of(names: Row, rows: Sequence[Row]) -> dict[str, list[str]]:
    return {
        name: [row[at] for row in rows if at < len(row) and row[at].strip() not in ("", name)]
        for at, name in enumerate(names)
    }


def reach(row: Row) -> int:
    """The number of cells up to the last that is filled."""
    return next((len(row) - at for at, cell in enumerate(reversed(row)) if cell.strip()), 0)
