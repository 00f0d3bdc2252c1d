"""Reading files, scoring the posts that are new, and keeping all or none of them."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.airlines import Airlines
from airline_sentiment.posts.times import NO_TIME
from airline_sentiment.support.arrays import from_numpy, string, to_numpy
from airline_sentiment.support.console import file_progress
from airline_sentiment.support.notices import Notice, Question, plural
from airline_sentiment.support.parallel import in_order
from airline_sentiment.tables import TableFile
from airline_sentiment.workspace import segments
from airline_sentiment.workspace.filling import fill_in
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.keys import list_incoming
from airline_sentiment.workspace.labels import Label, categories_of, save_labels
from airline_sentiment.workspace.record import TIME, Columns, Scorer, columns_of, completed, filled
from airline_sentiment.workspace.sql import Database, named_airlines, reading, view_files
from airline_sentiment.workspace.staging import Reading, Staged, stage

# Of like rows, the first of those that say most about the post is kept. The bits of `lacks`
# stand for being a copy that we saved, and having no author, or no time.
_CHOSEN = """
    SELECT min((lacks::BIGINT << 60) + (file::BIGINT << 32) + row) % (1::BIGINT << 60) AS place, key
    FROM incoming {} GROUP BY key ORDER BY place"""
_NEW = _CHOSEN.format("ANTI JOIN stored USING (key) ANTI JOIN removed USING (key)")
_FULLER = _CHOSEN.format(
    """JOIN (SELECT key, 2 * (author IS NULL)::TINYINT + (time IS NULL)::TINYINT AS lacked
        FROM stored WHERE author IS NULL OR time IS NULL) USING (key) WHERE lacked & ~lacks > 0"""
)


@dataclass(frozen=True)
class Added:
    """Of the `rows`, those that are not `new` were `removed` earlier, or are duplicates."""

    rows: int
    new: int
    removed: int
    labels: int
    notices: list[Notice]

    @property
    def duplicates(self) -> int:
        return self.rows - self.new - self.removed

    def __str__(self) -> str:
        counts = {"new": self.new, "duplicate" + "s" * (self.duplicates != 1): self.duplicates}
        counts |= {"removed earlier and left out": self.removed} if self.removed else {}
        labels = f" Labels taken: {self.labels:,}." if self.labels else ""
        listed = ", ".join(f"{count:,} {name}" for name, count in counts.items())
        return f"Read {plural(self.rows, 'post')}: {listed}.{labels}"


@dataclass(frozen=True)
class _Choice:
    """Rows that are `new`, or `fuller` than a post kept. A `place` is a file's number and a row."""

    new: dict[str, np.ndarray]
    fuller: dict[str, np.ndarray]
    removed: int
    labels: list[Label]
    airlines: list[str]


@dataclass(frozen=True)
class Intake:
    """With `is_lasting`, every post is scored anew, and a date's order is never guessed.

    `answers` are the predictions for a single file's rows, if they have been made already.
    """

    workspace: Workspace
    scorer: Scorer
    airlines: Airlines
    reading: Reading
    is_lasting: bool = True
    answers: pa.Table | None = None

    def add(self, files: Iterable[TableFile]) -> Added:
        with self.workspace.scratch() as scratch:
            staged = [self._staged(file, scratch / f"staged-{n}") for n, file in enumerate(files)]
            before, draft = self._state(), scratch / "draft"
            choice = reading(self.workspace, lambda database: self._choose(database, staged))
            airlines = self.airlines.with_names(choice.airlines)
            posts = in_order(lambda it: self._record(it, airlines), _rows(staged, choice.new))
            new = segments.write_segment(draft, posts, self.scorer.schema)
            with self.workspace.locked():
                if new and self._state() != before:
                    new = self._drop_overtaken(draft)
                segments.tidy(self.workspace, scratch)
                fill_in(self.workspace, _rows(staged, choice.fuller), airlines, scratch)
                # A label is seen only through its post, so the post goes last.
                with self.workspace.decisions() as database:
                    labels = save_labels(database, choice.labels)
                if new:
                    segments.append(self.workspace, draft)
        return Added(sum(it.rows for it in staged), new, choice.removed, labels, _notices(staged))

    def _staged(self, file: TableFile, path: Path) -> Staged:
        own = categories_of(self.workspace)
        keeps_predictions = not self.is_lasting and self.answers is None
        staged = stage(file, path, self.reading, own, keeps_predictions)
        for doubt in (it for it in staged.notices if it.kind == "date_order" and self.is_lasting):
            usual = self.workspace.setting("date_order")
            if usual not in [choice.value for choice in doubt.choices]:
                statement = f"The order of day, month and year is ambiguous in {staged.name}."
                raise Question(replace(doubt, statement=statement, remedy="Choose with {}"))
            return staged.in_order(str(usual))
        return staged

    def _state(self) -> list[list[segments.Segment]]:
        return [
            segments.segments_of(self.workspace, it) for it in (segments.POSTS, segments.REMOVED)
        ]

    def _view_removed(self, database: Database) -> None:
        files = segments.segments_of(self.workspace, segments.REMOVED)
        view_files(database, "removed", [it.path for it in files])

    def _choose(self, database: Database, staged: list[Staged]) -> _Choice:
        list_incoming(database, staged)
        self._view_removed(database)
        [(removed,)] = database.sql(
            "SELECT count(*) FROM incoming SEMI JOIN removed USING (key)"
        ).fetchall()
        labels = []
        for number, file in enumerate(staged):
            if file.labels:
                query = "SELECT row, key FROM incoming ANTI JOIN removed USING (key) WHERE file = ?"
                keys = dict(database.execute(query, [number]).fetchall())
                labels += [it._replace(post=keys[it.post]) for it in file.labels if it.post in keys]
        new, fuller = (database.execute(it).fetchnumpy() for it in (_NEW, _FULLER))
        names = [*named_airlines(database), *(name for it in staged for name in it.airlines)]
        return _Choice(new, fuller, removed, labels, list(dict.fromkeys(names)))

    def _record(self, post: Columns, airlines: Airlines) -> pa.RecordBatch:
        if self.answers is not None:
            [given] = (
                self.answers.take(from_numpy(to_numpy(post["row"]) - 1))
                .combine_chunks()
                .to_batches()
            )
            post |= self.scorer.signed(columns_of(given))
        elif "pred_sentiment" not in post:
            post |= self.scorer.score(post["text"], post["note"])
        elif (is_blank := post["pred_sentiment"].is_null()).true_count:
            scored = self.scorer.score(post["text"].filter(is_blank), post["note"].filter(is_blank))
            post = filled(post, self.scorer.schema)
            post |= {
                it: pc.replace_with_mask(post[it], is_blank, new) for it, new in scored.items()
            }
        return completed(post, airlines, self.scorer.schema)

    def _drop_overtaken(self, draft: Path) -> int:
        """Take out what another process has added or removed meanwhile. Returns the rows left."""

        def overtaken(database: Database) -> pa.Array:
            self._view_removed(database)
            view_files(database, "draft", [draft])
            query = """SELECT key FROM draft SEMI JOIN
                (SELECT key FROM stored UNION ALL SELECT key FROM removed) USING (key)"""
            return database.sql(query).to_arrow_table()["key"].combine_chunks()

        keys, whole = reading(self.workspace, overtaken), draft.with_name("overtaken")
        return segments.write_without(draft.rename(whole), keys, draft)


def _rows(staged: list[Staged], chosen: dict[str, np.ndarray]) -> Iterator[Columns]:
    places, keys = np.asarray(chosen["place"]), np.asarray(chosen["key"])
    now, done = time.time_ns() // 1000, 0
    with file_progress("Adding") as show:
        for number, file in enumerate(staged if len(keys) else []):
            for batch in filter(len, segments.read_segment(file.path)):
                first = (number << 32) + batch["row"][0].as_py()
                start, end = np.searchsorted(places, [first, first + len(batch)])
                if 0 < end - start < len(batch):
                    batch = batch.take(from_numpy(places[start:end] - first))
                if start < end:
                    yield _stamped(batch, file, keys[start:end], now)
                    show(done := done + len(batch), done / len(keys))


def _stamped(batch: pa.RecordBatch, file: Staged, keys: np.ndarray, now: int) -> Columns:
    seconds = to_numpy(batch[file.date_order])
    return columns_of(batch) | {
        "key": from_numpy(keys),
        "time": from_numpy(seconds * 10**6, seconds == NO_TIME).view(TIME),
        "source": pa.repeat(string(file.name), len(batch)),
        "added": from_numpy(np.full(len(batch), now)).view(TIME),
    }


def _notices(staged: list[Staged]) -> list[Notice]:
    if len(staged) == 1:
        return staged[0].notices
    return [
        replace(notice, statement=f"{file.name}: {notice.statement}")
        for file in staged
        for notice in file.notices
    ]
