"""A workspace's folder: its parts, its lock, and the one wording of its failures."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
from filelock import FileLock, Timeout

from airline_sentiment.errors import UserError
from airline_sentiment.posts.airlines import Airlines, read_airlines
from airline_sentiment.workspace.schema import migrate

DECISIONS = "decisions.sqlite"
AIRLINES = "airlines.csv"
_FAILURES = (
    OSError,
    sqlite3.DatabaseError,
    pa.ArrowInvalid,
    duckdb.IOException,
    duckdb.InvalidInputException,
)


def is_workspace(path: str | Path) -> bool:
    return os.path.isfile(Path(path, DECISIONS))  # noqa: PTH113 It never raises.


@dataclass(frozen=True)
class Workspace:
    path: Path

    @classmethod
    def open(cls, path: str | Path, *, create: bool = False) -> "Workspace":
        workspace = cls(Path(path).expanduser().absolute())
        with workspace.explaining():
            if not is_workspace(workspace.path):
                workspace._create(create)
            with workspace.locked("migrating"), workspace.decisions() as database:
                migrate(database, str(path))
        return workspace

    @classmethod
    @contextmanager
    def temporary(cls) -> Iterator["Workspace"]:
        with tempfile.TemporaryDirectory(prefix="airline-sentiment-") as folder:
            yield cls.open(folder, create=True)

    @contextmanager
    def decisions(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk once the block has ended."""
        with self.explaining(), closing(sqlite3.connect(self.path / DECISIONS, 60)) as database:
            database.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
            with database:
                yield database

    def ask(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        with self.decisions() as database:
            return database.execute(statement, values).fetchall()

    def setting(self, name: str) -> str | None:
        rows = self.ask("SELECT value FROM settings WHERE name = ?", [name])
        return rows[0][0] if rows else None

    def remember(self, name: str, value: str) -> None:
        self.ask("REPLACE INTO settings VALUES (?, ?)", [name, value])

    def airlines(self) -> Airlines:
        table = self.path / AIRLINES
        return Airlines(read_airlines(table) if table.exists() else ())

    def locked(self, purpose: str = "posts") -> FileLock:
        """For those who change the posts. Readers take no lock."""
        (self.path / ".work").mkdir(exist_ok=True)
        return FileLock(self.path / ".work" / f"{purpose}.lock", mode=0o600)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A private folder on the same disk. What a killed process left is cleared first."""
        with self.explaining(), ExitStack() as stack:
            with self.locked("scratch"):
                for left in (self.path / ".work").glob("scratch-*"):
                    with suppress(Timeout, OSError), FileLock(left / "in-use", timeout=0):
                        shutil.rmtree(left, ignore_errors=True)
                folder = Path(tempfile.mkdtemp(prefix="scratch-", dir=self.path / ".work"))
                stack.callback(shutil.rmtree, folder, ignore_errors=True)
                stack.enter_context(FileLock(folder / "in-use"))
            yield folder

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except _FAILURES as error:
            cause = getattr(error, "strerror", None) or str(error).splitlines()[0]
            raise UserError(
                f"Cannot use {self.path}: {cause.rstrip('.')}. Check its free space and "
                "permissions. If a file in it is damaged, restore that from a backup."
            ) from error

    def _create(self, is_wanted: bool) -> None:
        if not is_wanted:
            raise UserError(
                f"There is no workspace at {self.path}. Make one with `add FILE --workspace DIR`."
            )
        is_taken = self.path.is_file() or any(self.path.glob("[!.]*"))
        if is_taken and not is_workspace(self.path):  # Another `add` may just have made it.
            raise UserError(f"{self.path} holds other things. Name a new or empty folder.")
        self.path.mkdir(0o700, parents=True, exist_ok=True)
        self.path.chmod(0o700)
        (self.path / DECISIONS).touch(0o600)
