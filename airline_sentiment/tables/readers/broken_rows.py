"""Putting back the lines that Arrow set aside, and leaving out those that are no rows."""

import csv
import io
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import from_numpy, strings, to_numpy
from airline_sentiment.support.notices import Notice, Notices
from airline_sentiment.tables.guard import unguard
from airline_sentiment.tables.readers.decoding import count_lines
from airline_sentiment.tables.readers.header import check_order, repeats
from airline_sentiment.tables.readers.layout import Layout
from airline_sentiment.tables.readers.quotes import HIDDEN_QUOTE
from airline_sentiment.tables.table import TRUNCATED, UNREADABLE, Part

_KEPT = f"It is kept as a row, noted {UNREADABLE}."


@dataclass(frozen=True)
class Parsed:
    rows: pa.RecordBatch
    misfits: list["pa.csv.InvalidRow"]
    stray_quotes: int
    source: bytes

    @property
    def faults(self) -> int:
        return len(self.misfits) + self.stray_quotes


class Mender:
    def __init__(self, layout: Layout, main: int, notices: Notices) -> None:
        self._layout, self._main, self._notices = layout, main, notices
        self._line = len(layout.above) + 1
        self._titles = [*layout.titles, *map(self._cells, map(bytes.decode, layout.above[:1]))]

    def part(self, parsed: Parsed, fraction_read: float) -> Part:
        rows, faults = self._with_misfits(parsed)
        if parsed.stray_quotes:
            rows, strays = self._with_quotes(rows)
            faults |= strays
        self._report(rows, faults)
        self._line += count_lines(parsed.source)
        is_kept = self._is_row(rows)
        places = is_kept.cumsum() - 1
        notes = {int(places[at]): note for at, (_, note) in faults.items() if note and is_kept[at]}
        rows = rows if is_kept.all() else rows.filter(from_numpy(is_kept))
        columns = [unguard(cells) for cells in rows.columns]
        return Part(pa.record_batch(columns, schema=rows.schema), fraction_read, notes)

    def _with_misfits(self, parsed: Parsed) -> tuple[pa.RecordBatch, dict[int, tuple[str, str]]]:
        """All the rows in their order, and for the faulty ones what to say and what to note."""
        if not parsed.misfits:
            return parsed.rows, {}
        places = [row.number - 2 for row in parsed.misfits]  # From 1, and after the skipped line.
        fitted = [self._fitted(row.text, parsed.source) for row in parsed.misfits]
        columns = map(strings, zip(*(cells for cells, _, _ in fitted), strict=True))
        mended = pa.record_batch(list(columns), schema=parsed.rows.schema)
        is_mended = np.zeros(len(parsed.rows) + len(places), bool)
        is_mended[places] = True
        order = np.argsort(np.argsort(is_mended, kind="stable"))
        faults = {at: (it[1], it[2]) for at, it in zip(places, fitted, strict=True) if it[1]}
        return pa.concat_batches([parsed.rows, mended]).take(from_numpy(order)), faults

    def _fitted(self, line: str, source: bytes) -> tuple[list[str], str, str]:
        cells, width = self._cells(line), self._layout.width
        padded = [*cells, *[""] * width][:width]
        if not "".join(cells).strip() or cells in self._titles:
            return [""] * width, "", ""
        fault = f"{len(cells)} cells where the header has {width}."
        if len(cells) <= self._main or "".join(cells[width:]).strip():
            # The cells before the text, such as an id, are most likely in their places.
            kept = [*padded[: self._main], line, *[""] * (width - self._main - 1)]
            return kept, f"{fault} {_KEPT}", UNREADABLE
        is_cut = len(cells) == self._main + 1 and source.endswith(line.encode())
        told = f"{fault} The missing ones are left empty." * (len(cells) < width)
        return padded, told, TRUNCATED * is_cut

    def _with_quotes(
        self, rows: pa.RecordBatch
    ) -> tuple[pa.RecordBatch, dict[int, tuple[str, str]]]:
        """Tab-separated files are often written with no quoting, so there a quote is just text."""
        columns = [pc.replace_substring(cells, HIDDEN_QUOTE, '"') for cells in rows.columns]
        is_open = np.zeros(len(rows), bool)
        for hidden, shown in zip(rows.columns, columns, strict=True):
            is_odd = to_numpy(pc.count_substring(shown, '"')) % 2 == 1
            is_open |= is_odd & to_numpy(pc.match_substring(hidden, HIDDEN_QUOTE))
        is_text = self._layout.delimiter == "\t"
        told = "a quote that is never closed. " + ("It is read as text." if is_text else _KEPT)
        faults = dict.fromkeys(np.flatnonzero(is_open).tolist(), (told, UNREADABLE * (not is_text)))
        return pa.record_batch(columns, schema=rows.schema), faults

    def _report(self, rows: pa.RecordBatch, faults: dict[int, tuple[str, str]]) -> None:
        if faults:
            breaks = sum(to_numpy(pc.count_substring_regex(it, r"\r\n?|\n")) for it in rows.columns)
            lines = self._line + np.cumsum(breaks + 1) - breaks - 1
            for at in sorted(faults):
                self._notices.add(Notice("broken_line", f"Line {lines[at]} has {faults[at][0]}"))

    def _is_row(self, rows: pa.RecordBatch) -> np.ndarray:
        """Only a row whose main cell is short can be blank or a header."""
        header, is_row = self._layout.header or [], np.ones(len(rows), bool)
        names = strings(["", *(name.strip().lower() for name in header)])
        main, longest = rows.column(self._main), max((len(it.encode()) for it in header), default=0)
        short = np.flatnonzero(to_numpy(pc.binary_length(main)) <= longest + 8)
        plain = pc.utf8_lower(pc.utf8_trim(main.take(from_numpy(short)), ' \t\ufeff"'))
        is_suspect = to_numpy(pc.is_in(plain, names))
        suspects = rows.take(from_numpy(short[is_suspect]))
        cells = zip(*(column.to_pylist() for column in suspects.columns), strict=True)
        for at, row in zip(short[is_suspect], cells, strict=True):
            if not "".join(row).strip():
                is_row[at] = len(row) == 1
                self._notices.count("empty_rows", "Empty rows were left out", len(row) > 1)
            elif header and repeats(row, header):
                is_row[at] = False
                self._notices.count("repeated_header", "Repeats of the header were left out")
            elif header and list(row) in self._titles:
                is_row[at] = False
            else:
                check_order(row, header)
        return is_row

    def _cells(self, line: str) -> list[str]:
        rows = csv.reader(io.StringIO(line, newline=""), delimiter=self._layout.delimiter)
        return [cell for row in rows for cell in row]
