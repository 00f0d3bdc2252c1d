"""What the reader of every format hands on, and the limits that all of them keep."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import pyarrow as pa

CHUNK_ROWS = 32_768
CHUNK_BYTES = 4 * 2**20
MAX_TEXT_CHARACTERS = 1_000_000
MAX_RECORD_BYTES = 16 * 2**20
MAX_COLUMNS = 2_000
MAX_MESSAGES = 20

TRUNCATED = "truncated"
UNREADABLE = "unreadable"


class BadFile(Exception):
    """A fault in the file being read. The reader puts the file's name before the message."""


class BadEncoding(BadFile):
    """A fault that naming the file's encoding may settle."""


@dataclass(frozen=True)
class Part:
    """Consecutive rows of a file."""

    rows: pa.RecordBatch
    fraction_read: float
    notes: Mapping[int, str] = field(default_factory=dict)  # By position among the rows.


@dataclass(frozen=True)
class Table:
    schema: pa.Schema
    text_column: str
    parts: Iterator[Part]


@dataclass
class Problems:
    """What a user should know about their file. Iterate for the lines to print."""

    messages: list[str] = field(default_factory=list)
    count: int = 0

    def add(self, message: str) -> None:
        self.count += 1
        if len(self.messages) < MAX_MESSAGES:
            self.messages.append(message)

    def __iter__(self) -> Iterator[str]:
        yield from self.messages
        if unlisted := self.count - len(self.messages):
            yield f"... and {unlisted:,} more."

    def __len__(self) -> int:
        return self.count


def check_record_size(size: int, line: int) -> None:
    if size > MAX_RECORD_BYTES:
        raise BadFile(
            f"the record at line {line} is larger than the limit of {MAX_RECORD_BYTES >> 20} MB. "
            "Save the file with one tweet a line."
        )


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise BadFile(
            f"it has more than {MAX_COLUMNS:,} columns. Save it with one tweet a row, "
            "and with the same columns in each."
        )
