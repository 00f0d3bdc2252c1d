"""Regrouping blocks of text so that none ends in the middle of a line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from airline_sentiment.tables.table import check_record_size


@dataclass(frozen=True)
class Lines:
    data: bytes
    first: int  # The number of the first line.


def whole_lines(blocks: Iterable[bytes]) -> Iterator[Lines]:
    """Blocks that each end with a line. Only the last may lack its line break."""
    rest, line = b"", 1
    for block in blocks:
        data = rest + block
        if rest:
            check_record_size(data.find(b"\n"), line)
        # A final carriage return may be half of a Windows line break.
        end = (data.rfind(b"\n") + 1) or (data.rfind(b"\r", 0, -1) + 1)
        data, rest = data[:end], data[end:]
        if data:
            yield Lines(data, line)
            line += count_lines(data)
        check_record_size(len(rest), line)
    if rest:
        yield Lines(rest, line)


def count_lines(data: bytes) -> int:
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n"))) or data.count(b"\r")
