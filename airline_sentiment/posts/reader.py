"""The one way from a file's rows to its posts. Scoring, summaries and training all read these."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.details import details_of
from airline_sentiment.posts.envelopes import Unwrapper
from airline_sentiment.posts.fields import Fields
from airline_sentiment.posts.roles import name_weight
from airline_sentiment.posts.side_tables import archived_notes, with_notes
from airline_sentiment.posts.text_column import choose_text
from airline_sentiment.posts.whole_text import whole_texts
from airline_sentiment.support.arrays import from_numpy, strings
from airline_sentiment.support.parallel import thread_count
from airline_sentiment.tables import TableFile, open_table
from airline_sentiment.tables.reader import naming
from airline_sentiment.tables.table import (
    CHUNK_BYTES,
    CHUNK_ROWS,
    TRUNCATED,
    UNREADABLE,
    BadFile,
    Hints,
    Part,
    Record,
    Sheet,
)

MAX_TEXT_CHARACTERS = 1_000_000
_NOTES = (None, TRUNCATED, UNREADABLE)
_FEWEST_ROWS_TO_SHARE = 2_000


@dataclass(frozen=True)
class Posts:
    """Consecutive posts. What only some jobs need is worked out when asked for, in any thread."""

    fields: Fields
    text_column: str
    first_row: int  # Counted from 1.
    texts: pa.StringArray  # What to classify: null or blank where there is nothing.
    notes: pa.StringArray | None  # None if no row has one.

    @classmethod
    def of(cls, part: Part, text_column: str, first_row: int = 1) -> "Posts":
        fields = Fields(part.rows)
        texts, is_cut = whole_texts(fields, text_column)
        codes = is_cut.astype(np.int8)
        codes[list(part.notes)] = [_NOTES.index(note) for note in part.notes.values()]
        notes = strings(_NOTES).take(from_numpy(codes)) if codes.any() else None
        return cls(fields, text_column, first_row, texts, notes)

    @property
    def rows(self) -> pa.RecordBatch:
        """The user's own columns."""
        return self.fields.rows

    def details(self) -> dict[str, pa.Array]:
        """Which posts they are, who wrote them, and to whom."""
        return details_of(self.fields, self.text_column)


class PostReader:
    """Iterate once for the posts, in at least one chunk. `notices` is complete after that."""

    def __init__(
        self, file: TableFile, text_column: str | None = None, sheet: str | None = None
    ) -> None:
        self.name, self.notices, self.fraction_read = file.name, file.notices, 0.0
        unwrapper, notes = Unwrapper(text_column, self.notices), archived_notes(file.path)

        def records(values: Iterable[Any]) -> Iterable[Record]:
            found = unwrapper.records(values)
            return with_notes(found, notes) if notes else found

        with naming(self.name):
            contents = file.contents(Hints(partial(name_weight, text_column=text_column), records))
            if unwrapper.error and not any(contents.sheets[0].sample.values()):
                raise BadFile(
                    f"it holds no post, only an error from its source: {unwrapper.error!r}. "
                    "Fetch the posts again."
                )
            sheets, self.text_column = choose_text(
                contents.sheets, text_column, sheet, self.notices
            )
            self._table = contents.read(sheets, self.text_column)
        self.columns: list[str] = self._table.schema.names
        samples = {name: cells for it in reversed(sheets) for name, cells in it.sample.items()}
        self.sheet = Sheet(dict.fromkeys(self.columns, []) | samples)  # noqa: RUF024

    def __iter__(self) -> Iterator[Posts]:
        done = 0
        with naming(self.name):
            for part in (it for whole in self._table.parts for it in _slices(whole)):
                self.fraction_read = part.fraction_read
                yield _checked(Posts.of(part, self.text_column, done + 1))
                done += len(part.rows)
        self.fraction_read = 1.0
        if not done:
            schema = self._table.schema
            rows = pa.record_batch([pa.nulls(0, kind) for kind in schema.types], schema=schema)
            yield Posts.of(Part(rows, 1.0), self.text_column)


@contextmanager
def open_posts(
    path: str | Path,
    *,
    text_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    name: str | None = None,
) -> Iterator[PostReader]:
    with open_table(path, encoding=encoding, name=name) as file:
        yield PostReader(file, text_column, sheet)


def _slices(part: Part) -> Iterator[Part]:
    """The part in equal slices that keep to the bounds on rows and, roughly, on bytes."""
    rows = len(part.rows)
    count = max(-(-rows // CHUNK_ROWS), part.rows.nbytes // (2 * CHUNK_BYTES), 1)
    if part.fraction_read >= 1:  # Or one core would finish the file while the others wait.
        count = max(count, min(thread_count(), rows // _FEWEST_ROWS_TO_SHARE))
    size = max(-(-rows // count), 1)
    for start in range(0, rows, size):
        notes = {at - start: note for at, note in part.notes.items() if start <= at < start + size}
        yield Part(part.rows.slice(start, size), part.fraction_read, notes)


def _checked(posts: Posts) -> Posts:
    if (pc.max(pc.binary_length(posts.texts)).as_py() or 0) > MAX_TEXT_CHARACTERS:
        for row, length in enumerate(pc.utf8_length(posts.texts).to_pylist(), posts.first_row):
            if length and length > MAX_TEXT_CHARACTERS:
                raise BadFile(
                    f"the text in row {row} has {length:,} characters, and the limit is "
                    f"{MAX_TEXT_CHARACTERS:,}. Shorten it, or remove the row."
                )
    return posts
