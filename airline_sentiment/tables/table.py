"""What the reader of every format takes and hands on, and the limits that all of them keep."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa

CHUNK_ROWS = 32_768
CHUNK_BYTES = 4 * 2**20
SAMPLE_ROWS = 200
MAX_LINE_BYTES = 16 * 2**20
MAX_COLUMNS = 2_000

TRUNCATED = "truncated"
UNREADABLE = "unreadable"

# Marks a column that a Parquet file holds as a rule in its metadata.
RANGE_INDEX = {b"range_index": b"true"}

Record = Mapping[str, Any]


class BadFile(Exception):
    """A fault in the file being read. The reader puts the file's name before the message."""


@dataclass(frozen=True)
class Hints:
    """What the caller knows of the rows that it is after."""

    # For a cell: 2 if it plainly names the main column, 1 if it is some other usual name, or 0.
    name_weight: Callable[[str], int]
    # The records in some JSON values.
    records: Callable[[Iterable[Any]], Iterable[Record]]


@dataclass(frozen=True)
class Sheet:
    """`sample` has the first filled cells of each column, as text. Only workbooks name sheets."""

    sample: dict[str, list[str]]
    name: str | None = None
    is_hidden: bool = False


@dataclass(frozen=True)
class Part:
    """Consecutive rows of a file."""

    rows: pa.RecordBatch
    fraction_read: float
    notes: Mapping[int, str] = field(default_factory=dict)  # By position among the rows.


@dataclass(frozen=True)
class Table:
    schema: pa.Schema
    parts: Iterator[Part]


@dataclass(frozen=True)
class Contents:
    """`read` takes some of the sheets, and the main column, where a broken line is to be kept."""

    sheets: list[Sheet]
    read: Callable[[list[Sheet], str], Table]


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise BadFile(
            f"it has more than {MAX_COLUMNS:,} columns. Save it with one tweet a row, "
            "and with the same columns in each."
        )
