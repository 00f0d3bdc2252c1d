"""The grammar of delimited text: what a sound record is, and how one splits into cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

# Arrow needs a delimiter even for one column.
UNUSED_DELIMITER = b"\x1f"

_QUOTED = rb'"[^"]*+(?:""[^"]*+)*+"'
_BREAK = rb"(?:\r*+\n|\r)"
_LINE = re.compile(rb"([^\r\n]*+)(?:%b|\Z)" % _BREAK)


@dataclass(frozen=True)
class Record:
    cells: list[bytes]
    raw: bytes
    end: int  # Where the next record starts.
    has_break: bool
    stray_quote: bool = False


class Syntax:
    """With no delimiter, each record is one cell, commas and all."""

    def __init__(self, delimiter: bytes) -> None:
        self.delimiter = delimiter
        self._separator = re.escape(delimiter)
        self._cell = rb'(?:%b|(?!")[^%b\r\n]*+)' % (_QUOTED, self._separator)
        leading = rb"(?:%b%b)*+" % (self._cell, self._separator) if delimiter else b""
        self._record = re.compile(rb"(%b%b)(?:%b|\Z)" % (leading, self._cell, _BREAK))
        self._unclosed = re.compile(rb"%b%b\Z" % (leading, _QUOTED.removesuffix(b'"')))
        self._cells = re.compile(rb"%b(%b)" % (self._separator, self._cell))

    def sound_record(self, width: int) -> bytes:
        """The pattern of a record that has `width` cells, not all of them empty, and its break."""
        if not self.delimiter:
            return rb'(?:%b|(?!")[^%b\r\n]*+)(?:\r?\n|\r(?!\r*\n))' % (_QUOTED, UNUSED_DELIMITER)
        not_blank = rb'(?!(?:(?:"")? *+%b)*+(?:"")? *+[\r\n])' % self._separator
        return not_blank + self._separator.join([self._cell] * width) + rb"[\r\n]++"

    def record_at(self, data: bytes, start: int) -> Record:
        match = self._record.match(data, start)
        if match is None:
            return self.line_at(data, start)
        return Record(self._split(match[1]), match[1], match.end(), match.end() > match.end(1))

    def line_at(self, data: bytes, start: int) -> Record:
        """One line alone, with its quotes taken as ordinary characters."""
        match = _LINE.match(data, start)
        assert match, "the pattern matches anywhere"
        line = match[1]
        cells = line.split(self.delimiter) if self.delimiter else [line]
        cells = [_unquoted(cell) if re.fullmatch(_QUOTED, cell) else cell for cell in cells]
        stray_quote = line.count(b'"') % 2 == 1
        return Record(cells, line, match.end(), match.end() > match.end(1), stray_quote)

    def runs_past_end(self, data: bytes, start: int) -> bool:
        """Whether the record at `start` has a quote still open where the data ends."""
        return bool(self._unclosed.match(data, start))

    def joined(self, cells: Sequence[bytes]) -> bytes:
        return self.delimiter.join([b'"%b"' % cell.replace(b'"', b'""') for cell in cells]) + b"\n"

    def _split(self, raw: bytes) -> list[bytes]:
        cells = self._cells.findall(self.delimiter + raw) if self.delimiter else [raw]
        return [_unquoted(cell) if cell.startswith(b'"') else cell for cell in cells]


def _unquoted(cell: bytes) -> bytes:
    return cell[1:-1].replace(b'""', b'"')
