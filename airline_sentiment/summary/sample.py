"""The random sample: which posts to label, and which labels may correct the share.

Posts are drawn in the order of their keys, which are hashes. A new post takes its place in that
order, so any first stretch of it is a random sample of all the posts there are now. The desk and
the dashboard's queue both draw so. A sample that a user drew is taken on trust, file by file.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from airline_sentiment.datasets.split import fingerprint_of
from airline_sentiment.summary.correction import Estimate, Guesses, estimate_share
from airline_sentiment.summary.shares import Share
from airline_sentiment.support.arrays import from_numpy
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.sql import Database, Row, keep, rows_of

# How much of a stretch must be labelled, or of the posts must have had their chance.
_NEARLY_ALL = 0.9
_READABLE = "(FROM customers WHERE is_readable)"
_GUESS = "coalesce(pred_negative, (pred_sentiment = 'negative')::INT)"
_FILES = f"""
    SELECT count(*) AS posts, list(key ORDER BY key) FILTER (is_filed) AS drawn,
        epoch(added) AS added
    FROM {_READABLE} LEFT JOIN sampled USING (key) GROUP BY added, source"""


@dataclass(frozen=True)
class Measure:
    """`right` is the model's accuracy on the labels that count. Those `waiting` do not, yet."""

    share: Estimate | None
    right: Share
    waiting: int


def draw(
    database: Database, size: int, known: Collection[str], columns: str = "key, text"
) -> list[Row]:
    """The first `size` posts or so of the view `customers`, less the texts that are `known`."""
    [(posts,)] = database.sql(f"SELECT count(*) FROM {_READABLE}").fetchall()
    # Keys are spread evenly, so a bound on them saves sorting every text.
    last = min(2**63 * 3 * size // max(posts, 1), 2**63 - 1)
    rows = rows_of(database, f"SELECT {columns} FROM {_READABLE} WHERE key <= {last} ORDER BY key")
    return [row for row in rows if fingerprint_of(row["text"] or "") not in known]


def sample_labels(workspace: Workspace) -> dict[int, tuple[str, str, float]]:
    """By post: the sentiment, where it was given, and when."""
    query = """SELECT post, value, origin, time FROM labels
        WHERE question = 'sentiment' AND kind = 'sample'"""
    return {post: (value, origin, time) for post, value, origin, time in workspace.ask(query)}


def measure(
    database: Database, workspace: Workspace, drawn: Sequence[int], known: Collection[str]
) -> Measure:
    """Of the view `customers`, whose first keys in the draw are `drawn`."""
    sums = f"""count(*), sum({_GUESS}), sum({_GUESS} ** 2),
        count(*) FILTER (pred_sentiment = 'negative')"""
    everyone = Guesses(*database.sql(f"SELECT {sums} FROM {_READABLE}").fetchall()[0])
    labels, rows = sample_labels(workspace), list[Row]()
    counted = _labelled_stretch(drawn, labels)
    if labels:
        is_filed = np.array([origin == "file" for _, origin, _ in labels.values()])
        table = {"key": from_numpy(np.fromiter(labels, np.int64)), "is_filed": from_numpy(is_filed)}
        keep(database, "sampled", pa.table(table))
        columns = f"key, is_filed, pred_sentiment, {_GUESS} AS guess, text"
        rows = rows_of(database, f"SELECT {columns} FROM {_READABLE} JOIN sampled USING (key)")
        # A model may have been trained on the sample itself.
        rows = [it for it in rows if not (it["text"] and fingerprint_of(it["text"]) in known)]
    if filed := [row["key"] for row in rows if row["is_filed"]]:
        counted |= _at_one_rate(rows_of(database, _FILES), max(labels[it][2] for it in filed))
    pairs = [(labels[row["key"]][0], row) for row in rows if row["key"] in counted]
    truth = np.array([label == "negative" for label, _ in pairs], float)
    share = estimate_share(everyone, truth, np.array([row["guess"] for _, row in pairs], float))
    right = sum(label == row["pred_sentiment"] for label, row in pairs)
    return Measure(share, Share(right, len(pairs)), len(rows) - len(pairs))


def _at_one_rate(files: list[Row], labelled_at: float) -> set[int]:
    """Users' own samples, thinned to the rate of the files sampled least, or added later."""
    files = [it | {"drawn": it["drawn"] or []} for it in files]
    posts = sum(it["posts"] for it in files)
    usual, left_behind = sum(len(it["drawn"]) for it in files) / posts, 0
    for file in sorted(files, key=lambda it: len(it["drawn"]) / it["posts"]):
        drawn = len(file["drawn"])
        is_sparse = drawn + 3 * drawn**0.5 + 5 < usual * file["posts"]
        left_behind += file["posts"] * (is_sparse or file["added"] > labelled_at)
        if left_behind > (1 - _NEARLY_ALL) * posts:
            rate = drawn / file["posts"]
            return {key for it in files for key in it["drawn"][: round(rate * it["posts"])]}
    return {key for it in files for key in it["drawn"]}


def _labelled_stretch(drawn: Sequence[int], labelled: Collection[int]) -> set[int]:
    """The longest start of the draw that is labelled, but for a few posts skipped or new."""
    is_done = np.array([key in labelled for key in drawn], bool)
    missed = np.cumsum(~is_done)
    ends = np.flatnonzero(missed <= np.maximum((1 - _NEARLY_ALL) * np.arange(1, len(drawn) + 1), 3))
    return {key for key in drawn[: ends.max(initial=-1) + 1] if key in labelled}
