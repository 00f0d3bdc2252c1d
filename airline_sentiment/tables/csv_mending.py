"""Rewriting the broken records of a CSV file as sound ones, so that Arrow never meets one."""

import re
from dataclasses import dataclass, field

from airline_sentiment.tables.csv_syntax import Record, Syntax
from airline_sentiment.tables.lines import Lines, count_lines
from airline_sentiment.tables.table import MAX_RECORD_BYTES, TRUNCATED, UNREADABLE, Problems


@dataclass
class Mended:
    records: list[bytes | memoryview] = field(default_factory=list)
    notes: dict[int, str] = field(default_factory=dict)
    rows: int = 0  # Counted only as far as the last broken record, to place its note.
    rest: Lines | None = None  # A record that the next block may complete.


class Mender:
    def __init__(self, syntax: Syntax, width: int, text_at: int, problems: Problems) -> None:
        self._syntax, self._width, self._text_at, self._problems = syntax, width, text_at, problems
        self._sound = re.compile(syntax.sound_record(width))
        self._sound_run = re.compile(rb"(?:%b)*+" % syntax.sound_record(width))
        self.blank_rows = 0

    def mend(self, lines: Lines, is_last: bool) -> Mended:
        data, line, start, mended = lines.data, lines.first, 0, Mended()
        while (end := self._take_sound_run(data, start, mended)) < len(data):
            line += count_lines(data[start:end])
            if not is_last and self._awaits_more(data, end):
                mended.rest = Lines(data[end:], line)
                break
            mended.rows += len(self._sound.findall(data, start, end))
            record = self._record_at(data, end)
            self._add(record, line, mended)
            line, start = line + count_lines(data[end : record.end]), record.end
        return mended

    def _take_sound_run(self, data: bytes, start: int, mended: Mended) -> int:
        run = self._sound_run.match(data, start)
        end = run.end() if run else start
        mended.records.append(memoryview(data)[start:end])
        return end

    def _awaits_more(self, data: bytes, start: int) -> bool:
        return len(data) - start <= MAX_RECORD_BYTES and self._syntax.runs_past_end(data, start)

    def _record_at(self, data: bytes, start: int) -> Record:
        """The record that starts here, unless a stray quote made it swallow the rows below."""
        record = self._syntax.record_at(data, start)
        line = self._syntax.line_at(data, start)
        misfits = record.end > line.end and len(record.cells) != self._width
        return line if misfits and self._sound.match(data, line.end) else record

    def _add(self, record: Record, line: int, mended: Mended) -> None:
        if self._width > 1 and not any(map(bytes.strip, record.cells)):
            self.blank_rows += bool(record.raw)
            return
        cells, note = self._fitted(record, line)
        mended.records.append(self._syntax.joined(cells + [b""] * (self._width - len(cells))))
        if note:
            mended.notes[mended.rows] = note
        mended.rows += 1

    def _fitted(self, record: Record, line: int) -> tuple[list[bytes], str | None]:
        cells, count = record.cells[: self._width], len(record.cells)
        fits = count > self._text_at and not any(map(bytes.strip, record.cells[self._width :]))
        if fits and not record.stray_quote and count >= self._width:
            return cells, None
        fault = f"{count} cells where the header has {self._width}"
        if record.stray_quote:
            fault = "a quote that is never closed"
        elif fits:
            self._problems.add(f"Line {line} has {fault}. The missing ones are left empty.")
            return cells, TRUNCATED if not record.has_break and count == self._text_at + 1 else None
        self._problems.add(f"Line {line} has {fault}. It is kept as a row, noted {UNREADABLE}.")
        if fits and count == self._width:
            return cells, UNREADABLE
        # The cells before the text, such as an id, are most likely in their places.
        before = record.cells[: self._text_at]
        return [*before, *[b""] * (self._text_at - len(before)), record.raw], UNREADABLE
