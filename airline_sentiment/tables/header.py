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
    lone = None  # One cell such as "Tweets" may itself be a title, so the search goes on.
    widest = 0
    for at, row in enumerate(rows):
        if reach(row) > 1 and reach(row) > widest and text_rank(row, given):
            return at
        if lone is None and widest <= 1 and text_rank(row[:1], given):
            lone = at
        if any(cell.lstrip().startswith("@") for cell in row[:1]):
            break
        widest = max(widest, reach(row))
    return lone


def looks_like_names(row: Sequence[str]) -> bool:
    return not any(_DATA.search(cell[:500]) for cell in row)


def stand_in_names(width: int) -> list[str]:
    return ["text"] if width <= 1 else [f"column_{number + 1}" for number in range(width)]


def reach(row: Sequence[str]) -> int:
    """The number of cells up to the last that is filled."""
    return next((len(row) - at for at, cell in enumerate(reversed(row)) if cell.strip()), 0)
