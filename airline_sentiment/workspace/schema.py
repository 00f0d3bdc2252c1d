"""The tables of what people decided. The format version counts the migrations applied."""

import sqlite3

from airline_sentiment.errors import UserError

_FORMAT_1 = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
-- `kind` is sample, hard or correction, and `origin` is desk, queue or file.
-- Times are Unix seconds.
CREATE TABLE labels (
    post INTEGER, question TEXT, value TEXT NOT NULL,
    kind TEXT NOT NULL, origin TEXT NOT NULL, time REAL NOT NULL,
    PRIMARY KEY (post, question)
) WITHOUT ROWID;
CREATE TABLE categories (question TEXT, value TEXT, PRIMARY KEY (question, value));
CREATE TABLE answered (post INTEGER PRIMARY KEY, time REAL NOT NULL);
CREATE TABLE adoptions (model TEXT NOT NULL, time REAL NOT NULL);
CREATE TABLE arrivals (name TEXT NOT NULL, stamp TEXT, outcome TEXT NOT NULL,
    is_added INTEGER NOT NULL, time REAL NOT NULL);
-- One is about an urgent `post`, or else a `spike`. `due` is null once it has been sent.
CREATE TABLE alerts (post INTEGER UNIQUE, spike TEXT, due REAL, tries INTEGER NOT NULL DEFAULT 0)
"""
_MIGRATIONS = [_FORMAT_1]
FORMAT_VERSION = len(_MIGRATIONS)


def migrate(database: sqlite3.Connection, name: str) -> None:
    """Bring the database up to date, wholly or not at all."""
    if _version(database) > FORMAT_VERSION:
        raise UserError(
            f"The workspace {name} has format version {_version(database)}, newer than the "
            f"{FORMAT_VERSION} that this release reads. Upgrade airline-sentiment."
        )
    if _version(database) < FORMAT_VERSION:
        database.execute("PRAGMA journal_mode = WAL")
        with database:
            database.execute("BEGIN IMMEDIATE")
            for migration in _MIGRATIONS[_version(database) :]:
                for statement in migration.split(";\n"):
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _version(database: sqlite3.Connection) -> int:
    return database.execute("PRAGMA user_version").fetchone()[0]
