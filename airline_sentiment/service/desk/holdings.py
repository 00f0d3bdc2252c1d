"""A workspace's posts and decisions in memory, kept up with whatever any process does to them."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb
import numpy as np
import pyarrow as pa

from airline_sentiment.workspace.export import define_decided
from airline_sentiment.workspace.folder import DECISIONS, Workspace
from airline_sentiment.workspace.segments import Segment, segments_of
from airline_sentiment.workspace.sql import Database, keep, view_files
from airline_sentiment.workspace.views import define_posts

_LISTED = ("airline", "topic", "pred_language", "model_checksum")
# What a search compares: phones type curly apostrophes, and not everyone types accents.
_PLAIN = "CREATE MACRO plain(it) AS translate(strip_accents(lower(it)), '’‘ʼ`´', '''''''''''')"
_AS_POSTED = "replace(replace(replace(text, '&lt;', '<'), '&gt;', '>'), '&amp;', '&')"
_SEARCHABLE = (
    f"SELECT *, plain(concat({_AS_POSTED}, ' @', author, ' ', id)) AS searched FROM arrived"
)
# People's labels come before the model's. `label_0` is the sentiment, 2 the topics, 3 the urgency.
_INBOX = """
    CREATE OR REPLACE VIEW inbox AS
    SELECT *, coalesce(label_0, CASE WHEN is_readable THEN pred_sentiment END) AS mood,
        coalesce(label_2, pred_topics, topic) AS subjects,
        coalesce(label_3 = 'true', pred_urgent, false) AS is_urgent,
        answers.key IS NOT NULL AS has_reply,
        answers.key IS NOT NULL OR marked.key IS NOT NULL AS is_answered
    FROM posts LEFT JOIN decided USING (key) LEFT JOIN answers USING (key)
    LEFT JOIN marked USING (key)"""


class Holdings:
    """One query runs at a time, since each uses every core."""

    def __init__(self, workspace: Workspace, database: Database) -> None:
        self._workspace, self._database, self._lock = workspace, database, threading.RLock()
        self._watcher = sqlite3.connect(workspace.path / DECISIONS, check_same_thread=False)
        self._keys = np.zeros(0, np.int64)
        self.segments: list[Segment] | None = None
        self.decisions = -1  # Changes whenever they do.
        self.questions: list[str] = []
        self.columns: list[str] = []
        self.choices: dict[str, list[str]] = {}
        database.execute(_PLAIN)

    @contextmanager
    def current(self) -> Iterator[Database]:
        """The database, with the views `inbox` of all posts and `customers` of theirs."""
        with self._lock, self._workspace.explaining():
            while (segments := segments_of(self._workspace)) != self.segments:
                self._load(segments)
            [(decisions,)] = self._watcher.execute("PRAGMA data_version").fetchall()
            if decisions != self.decisions:
                self._load_decisions()
                self.decisions = decisions
            yield self._database

    def has(self, key: int) -> bool:
        """It waits for no query, unless files have been replaced or the post is a new one."""
        if key in self._keys and set(self.segments or ()) <= set(segments_of(self._workspace)):
            return True
        with self.current():
            return key in self._keys

    def close(self) -> None:
        self._watcher.close()

    def _load(self, segments: list[Segment]) -> None:
        database, held = self._database, self.segments or []
        self.segments = None
        try:
            if not (held and segments[: len(held)] == held and self._append(segments[len(held) :])):
                view_files(database, "arrived", [it.path for it in segments])
                database.execute("DROP TABLE IF EXISTS stored")
                database.execute(f"CREATE TABLE stored AS {_SEARCHABLE}")
        except duckdb.Error:
            if segments_of(self._workspace) == segments:
                raise
            return
        define_posts(database, self._workspace.airlines())
        database.execute("CREATE OR REPLACE VIEW customers AS FROM posts WHERE is_customers")
        self._keys = np.asarray(database.sql("SELECT key FROM stored").fetchnumpy()["key"])
        self.columns = database.table("stored").columns
        self.choices = {it: self._commonest(it) for it in _LISTED}
        self.segments, self.decisions = segments, -1

    def _append(self, segments: list[Segment]) -> bool:
        view_files(self._database, "arrived", [it.path for it in segments])
        if fits := set(self._database.sql("FROM arrived").columns) <= set(self.columns):
            self._database.execute(f"INSERT INTO stored BY NAME {_SEARCHABLE}")
        return fits

    def _commonest(self, column: str) -> list[str]:
        query = f"""SELECT {column} FROM customers WHERE {column} IS NOT NULL
            GROUP BY 1 ORDER BY count(*) DESC LIMIT 200"""
        return sorted((it for (it,) in self._database.sql(query).fetchall()), key=str.casefold)

    def _load_decisions(self) -> None:
        self.questions = define_decided(self._database, self._workspace)
        marked = [post for (post,) in self._workspace.ask("SELECT post FROM answered")]
        keep(self._database, "marked", pa.table({"key": pa.array(marked, pa.int64())}))
        self._database.execute(_INBOX)
