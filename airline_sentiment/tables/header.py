"""Finding the header among the first rows of a sheet or a CSV file, below any title."""

import re
from collections.abc import Sequence
from statistics import multimode

from airline_sentiment.tables.columns import text_rank

SEARCHED_ROWS = 50
Rows = Sequence[Sequence[str]]

_DATA = re.compile(r"^\s*@|\s@|https?:|^\s*\d{5,}\s*$|[.!]\s*$|(?:\S+\s+){7}")


def header_position(rows: Rows, given: str | None) -> int | None:
    """Where the header is, or None if the rows are data from the start."""
    named = named_header(rows, given)
    if named is not None:
        return named
    reaches = [reach(row) for row in rows]
    usual = max(multimode(filter(None, reaches)), default=1)
    first = next((at for at, cells in enumerate(reaches) if cells >= usual), None)
    return first if first is not None and looks_like_names(rows[first]) else None


def named_header(rows: Rows, given: str | None) -> int | None:
    """The row that names a text column, and has nothing but narrower titles above it."""
    found, widest = None, 0
    for at, row in enumerate(rows):
        cells = reach(row)
        # Below other lone cells, a word such as "feedback" is likelier a tweet than a header.
        is_lone_name = cells == widest == 1 and found is None and text_rank(row, given) > 1
        is_candidate = cells > widest or is_lone_name
        # A title such as "Tweets" may come first, so a wider row of names overrules it.
        if is_candidate and text_rank(row, given) and (found is None or looks_like_names(row)):
            found = at
        if row and row[0].lstrip().startswith("@"):
            break
        widest = max(widest, cells)
    return found


def looks_like_names(row: Sequence[str]) -> bool:
    return not any(_DATA.search(cell[:500]) for cell in row)


def stand_in_names(width: int) -> list[str]:
    return ["text"] if width <= 1 else [f"column_{number + 1}" for number in range(width)]


def reach(row: Sequence[str]) -> int:
    """The number of cells up to the last that is filled."""
    return next((len(row) - at for at, cell in enumerate(reversed(row)) if cell.strip()), 0)
