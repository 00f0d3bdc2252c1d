"""DuckDB, in memory, over a workspace's files."""

import glob
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import duckdb
import pyarrow as pa

from airline_sentiment.support.parallel import thread_count
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.record import SCHEMA
from airline_sentiment.workspace.segments import segments_of

Database = duckdb.DuckDBPyConnection
Row = dict[str, Any]
Answer = TypeVar("Answer")


@contextmanager
def connected(scratch: Path, memory: str = "400MB") -> Iterator[Database]:
    """What passes `memory` goes to `scratch`. No extension is ever downloaded."""
    settings: dict[str, Any] = {
        "temp_directory": str(scratch / "spilled"),
        "memory_limit": memory,
        "threads": thread_count(),
        "autoinstall_known_extensions": False,
        "autoload_known_extensions": False,
        "enable_external_file_cache": False,
        "preserve_insertion_order": False,
    }
    with duckdb.connect(config=settings) as database:
        database.execute("SET GLOBAL TimeZone = 'UTC'; SET enable_progress_bar = false")
        try:
            yield database
        except duckdb.OutOfMemoryException as error:
            raise MemoryError from error
        except RuntimeError as error:  # What DuckDB makes of Ctrl-C.
            raise error.__cause__ or error from None


def view_files(database: Database, name: str, paths: Sequence[Path]) -> None:
    """With no files, the view has a post's columns and no rows."""
    if not paths:
        keep(database, "no_posts", pa.Table.from_batches([], SCHEMA))
        database.table("no_posts").create_view(name)
        return
    names = [glob.escape(str(path)) for path in paths]
    files = database.read_parquet(names, union_by_name=True, hive_partitioning=False)
    files.create_view(name)


def keep(database: Database, name: str, table: pa.Table) -> None:
    database.execute(f"DROP TABLE IF EXISTS {name}")
    database.from_arrow(table).create(name)


def rows_of(database: Database, query: str, values: object = None) -> list[Row]:
    return database.sql(query, params=values).to_arrow_table().to_pylist()


def reading(workspace: Workspace, read: Callable[[Database], Answer]) -> Answer:
    """Run `read` on the view `stored`, and again if a file was replaced under it."""
    with workspace.scratch() as scratch:
        while True:
            segments = segments_of(workspace)
            try:
                with connected(scratch) as database:
                    view_files(database, "stored", [it.path for it in segments])
                    answer = read(database)
            except duckdb.Error:
                if set(segments) <= set(segments_of(workspace)):
                    raise
            else:
                if set(segments) <= set(segments_of(workspace)):
                    return answer


def named_airlines(database: Database) -> list[str]:
    """Those that the files of the view `stored` named in a column, the commonest first."""
    query = """SELECT named_airline FROM stored WHERE named_airline IS NOT NULL
        GROUP BY 1 ORDER BY count(*) DESC LIMIT 1000"""
    return [name for (name,) in database.sql(query).fetchall()]
