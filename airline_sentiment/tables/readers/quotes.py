"""Hiding the quotes that open no cell from Arrow, which would let them swallow the rows below."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import to_numpy
from airline_sentiment.tables.table import MAX_LINE_BYTES

# Unicode sets this code aside for a program's own use.
HIDDEN_QUOTE = "\ufdd0"
_FIGURE = re.compile(rb"\d\S*(?: \d\S*)?")
_OPENS_WITH_WORDS = re.compile(rb"[^\r\n]*[\w\x80-\xff]{2}")


class Quotes:
    def __init__(self, delimiter: str, backslashes: bool = False) -> None:
        self.backslashes, self._delimiter = backslashes, delimiter.encode()
        gap = rf"\x{ord(delimiter):02x}"
        inside = r'[^"\\]|""|\\[\s\S]' if backslashes else '[^"]|""'
        cell = rf'(?:"(?:{inside})*"|[^"{gap}\r\n][^{gap}\r\n]*)?'
        self._sound_line = rf"^{cell}(?:{gap}{cell})*\r?\n?$"
        opening = (
            rf'(?<![^{gap}\r\n])"(?:{inside.replace("]|", "]++|", 1)})*+(?P<end>"(?![^{gap}\r\n]))?'
        )
        self._quoted_or_break = re.compile(rf"{opening}|\r\n?|\n".encode())
        # Followed by a space, a comma is punctuation.
        self._gap = re.compile(f"{gap}{'(?! )' * (delimiter != chr(9))}".encode())

    def tamed(self, data: bytes, is_last: bool = True) -> tuple[bytes, bytes]:
        """The whole records with their stray quotes hidden, and a record that is still open."""
        pieces: list[bytes] = []
        taken = at = 0
        for record in self._unsound_lines(data):
            if record < at:
                continue
            at = record
            while found := self._quoted_or_break.search(data, at):
                start, at = found.span()
                if data[start] != ord('"'):
                    if found[0] != b"\r":
                        break
                    record = at
                elif at == len(data) and not is_last and at - record < MAX_LINE_BYTES:
                    end = max(record, taken)
                    return b"".join([*pieces, data[taken:end]]), data[end:]
                elif not found["end"] or self._swallows_rows(data, record, start, at):
                    pieces += [data[taken:start], HIDDEN_QUOTE.encode()]
                    taken = at = start + 1
        return b"".join([*pieces, data[taken:]]), b""

    def _unsound_lines(self, data: bytes) -> list[int]:
        """Where the lines start that are not whole records by themselves."""
        breaks = np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))
        starts = np.concatenate([[0], breaks + 1, [len(data)]]).astype(np.int32)
        buffers = [None, pa.py_buffer(starts), pa.py_buffer(data)]
        lines = pa.Array.from_buffers(pa.binary(), len(starts) - 1, buffers)
        return starts[:-1][~to_numpy(pc.match_substring_regex(lines, self._sound_line))].tolist()

    def _swallows_rows(self, data: bytes, record: int, start: int, end: int) -> bool:
        """Whether the lines of a quoted cell are rows, each built like the one that it opens in."""
        is_beside_quotes = data.endswith(b'"', record, max(start - 1, 0))
        is_beside_quotes |= data.startswith(self._delimiter + b'"', end)
        if is_beside_quotes or not self._gap.search(data, start, end):
            return False
        whole = data[record:end] + b"".join(data[end : end + 10_000].splitlines()[:1])
        first, *later = map(self._build, whole.splitlines())
        is_telling = len(first) > 2 or sum(first) == 1 or self._delimiter == b"\t"
        is_telling &= len(first) > 1 and bool(_OPENS_WITH_WORDS.match(data, start, end))
        return is_telling and later.count(first) > len(later) / 2

    def _build(self, line: bytes) -> list[bool]:
        return [bool(_FIGURE.fullmatch(cell)) for cell in self._gap.split(line)]
