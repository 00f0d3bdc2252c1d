"""Hiding the quotes that open no cell from Arrow, which would let them swallow the rows below."""

import re

from airline_sentiment.tables.table import MAX_LINE_BYTES

# Unicode sets this code aside for a program's own use.
HIDDEN_QUOTE = "\ufdd0"

_WORDS = re.compile(rb"[^\r\n]*[\w\x80-\xff]{2}")


class Quotes:
    def __init__(self, delimiter: str, backslashes: bool = False) -> None:
        self.backslashes = backslashes
        self._delimiter = delimiter.encode()
        parts = {b"d": re.escape(self._delimiter), b"x": rb"\\" if backslashes else b""}
        parts[b"escape"] = rb'""|\\.' if backslashes else b'""'
        cell = rb'"[^"%(x)b]*+(?:(?:%(escape)b)[^"%(x)b]*+)*+' % parts
        parts[b"line"] = cell.replace(b'[^"', rb'[^"\r\n') + rb'"(?![^%(d)b\r\n])' % parts
        harmless = rb'(?:[^"]++|(?<=[^%(d)b\r\n])"|%(line)b)*+' % parts
        self._harmless = re.compile(harmless, re.DOTALL)
        self._cell = re.compile(cell + rb'(?P<end>"(?![^%(d)b\r\n]))?' % parts, re.DOTALL)
        # Followed by a space, a comma is punctuation.
        self._gap = re.compile(parts[b"d"] + (b"" if delimiter == "\t" else b"(?! )"))

    def tamed(self, data: bytes, is_last: bool = True) -> tuple[bytes, bytes]:
        """The whole records with their stray quotes hidden, and a record that is still open."""
        pieces, taken, at, record, end = [], 0, 0, 0, len(data)
        while (found := self._harmless.match(data, at)) and (quote := found.end()) < len(data):
            record = max(data.rfind(b"\n", at, quote), data.rfind(b"\r", at, quote), record - 1) + 1
            cell = self._cell.match(data, quote)
            assert cell, "the pattern needs only the opening quote"
            if cell.end() == len(data) and not is_last and len(data) - record < MAX_LINE_BYTES:
                end = max(record, taken)
                break
            if cell["end"] and not self._swallows_rows(data, record, quote, cell.end()):
                at = cell.end()
                continue
            pieces += [data[taken:quote], HIDDEN_QUOTE.encode()]
            taken = at = quote + 1
        return b"".join([*pieces, data[taken:end]]), data[end:]

    def _swallows_rows(self, data: bytes, record: int, start: int, end: int) -> bool:
        """Whether the lines of a quoted cell are rows, each built like the one that it opens in."""
        is_quoted_beside = data.endswith(b'"', record, start - 1) or data.startswith(
            self._delimiter + b'"', end
        )
        if is_quoted_beside or not self._gap.search(data, start, end):
            return False
        tail = re.compile(rb"[^\r\n]*").match(data, end)
        first, *later = map(self._build, data[record : tail.end() if tail else end].splitlines())
        is_telling = self._delimiter == b"\t" or len(first) > 2 or sum(first) == 1
        return (
            len(first) > 1
            and is_telling
            and bool(_WORDS.match(data, start, end))
            and later.count(first) > len(later) / 2
        )

    def _build(self, line: bytes) -> list[bool]:
        return [bool(re.fullmatch(rb"\d\S*(?: \d\S*)?", cell)) for cell in self._gap.split(line)]
