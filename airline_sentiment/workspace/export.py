"""A workspace as a table, for downloads and for the commands that take a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from airline_sentiment.errors import UserError
from airline_sentiment.support.arrays import strings
from airline_sentiment.tables import write_table
from airline_sentiment.workspace.folder import Workspace, is_workspace
from airline_sentiment.workspace.keys import SPELT_KEY
from airline_sentiment.workspace.labels import categories_of
from airline_sentiment.workspace.sql import Database, keep, reading
from airline_sentiment.workspace.views import define_posts

_QUESTIONS = ("sentiment", "reason", "topics", "urgent")
_FACTS = f"""{SPELT_KEY} AS post_key, id, time AS created_at, author, airline, text, link, reply_to,
    is_repost, NOT is_own AS inbound"""
# A team's question may be named like none of the columns of an export.
TAKEN_NAMES = (
    *("post_key", "id", "created_at", "author", "airline", "text", "link", "reply_to", "model"),
    *("is_repost", "inbound", "review_sample", "answered", *_QUESTIONS),
)


def define_decided(database: Database, workspace: Workspace) -> list[str]:
    """The table `decided`: a row for each labelled post, with `label_N` for the Nth question."""
    questions = [*_QUESTIONS, *categories_of(workspace)]
    columns = "".join(", max(value) FILTER (WHERE question = ?)" for _ in questions)
    rows = workspace.ask(
        f"SELECT post, max(kind = 'sample' AND question = 'sentiment'){columns} "
        "FROM labels GROUP BY post",
        questions,
    )
    keys, sampled, *labels = zip(*rows, strict=True) if rows else [()] * (2 + len(questions))
    table = {"key": pa.array(keys, pa.int64()), "is_sampled": pa.array(sampled, pa.int8())}
    table |= {f"label_{number}": strings(it) for number, it in enumerate(labels)}
    keep(database, "decided", pa.table(table))
    return questions


def exported_columns(questions: list[str]) -> str:
    """For a query of `posts` and `decided`."""
    labels = (f"label_{number} AS {quoted(name)}" for number, name in enumerate(questions))
    return f"{_FACTS}, {', '.join(labels)}, coalesce(is_sampled = 1, false) AS review_sample"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def write_query(
    database: Database, query: str, values: object, path: Path, bom: bool = False
) -> int:
    """Returns the number of rows."""
    batches, rows = database.sql(query, params=values).to_arrow_reader(20_000), 0
    with write_table(path, bom=bom) as writer:
        for batch in batches:
            writer.write(batch)
            rows += len(batch)
        if not rows:
            writer.write(pa.RecordBatch.from_pylist([], batches.schema))
    return rows


@contextmanager
def as_file(source: str | Path, *, labelled: bool = False) -> Iterator[str | Path]:
    """A file as it is, or one with a workspace's posts: all, or just those that have labels."""
    if str(source) == "-" or not is_workspace(source):
        yield source
        return
    workspace = Workspace.open(source)

    def write(database: Database) -> int:
        define_posts(database, workspace.airlines())
        columns = exported_columns(define_decided(database, workspace))
        query = f"""SELECT {columns} FROM posts {"" if labelled else "LEFT"} JOIN decided
            USING (key) ORDER BY added, source, row"""
        return write_query(database, query, None, path)

    with workspace.scratch() as scratch:
        path = scratch / "posts.parquet"
        if not reading(workspace, write) and labelled:
            raise UserError(
                f"No post in {source} has a label. Label some at the desk (`serve --workspace`), "
                "or add a labelled file with --label-column."
            )
        yield path
