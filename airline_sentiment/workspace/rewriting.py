"""Changing the posts that are kept, a file at a time. A job that is cut short can be run again."""

from collections.abc import Sequence
from datetime import datetime

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from airline_sentiment.support.console import track
from airline_sentiment.support.parallel import in_order
from airline_sentiment.workspace import segments
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.record import Scorer, columns_of, completed
from airline_sentiment.workspace.sql import connected, named_airlines, view_files

# A retweet holds its first author's words too.
_UNWANTED = """
    SELECT key FROM segment WHERE time < $before OR list_contains($authors, lower(author))
    OR (is_repost AND list_contains($authors, lower(reply_to_author)))"""


def refresh(workspace: Workspace, scorer: Scorer | None = None) -> int:
    """Apply the table of airlines anew and, given one, a model. Returns the posts gone through."""
    rows = 0
    with workspace.scratch() as scratch, workspace.locked(), connected(scratch) as database:
        kept = segments.segments_of(workspace)
        view_files(database, "stored", [it.path for it in kept])
        airlines = workspace.airlines().with_names(named_airlines(database))

        def renewed(batch: pa.RecordBatch) -> pa.RecordBatch:
            post = columns_of(batch)
            if scorer is None:
                return completed(post, airlines, batch.schema)
            facts = {name: it for name, it in post.items() if not name.startswith("pred_")}
            scores = scorer.score(post["text"], post["pred_note"])
            return completed(facts | scores, airlines, scorer.schema)

        for segment in track(kept, "Scoring"):
            schema = scorer.schema if scorer else pq.read_schema(segment.path)
            batches = in_order(renewed, segments.read_segment(segment.path))
            rows += segments.write_segment(scratch / "draft", batches, schema)
            segments.put(scratch / "draft", segment.path)
    return rows


def remove(workspace: Workspace, authors: Sequence[str], before: datetime | None) -> int:
    """Erase posts and all that was decided about them. Their keys stay, to keep them out."""
    values = {"authors": [it.strip().lstrip("@").lower() for it in authors], "before": before}
    removed = 0
    with workspace.scratch() as scratch, workspace.locked(), connected(scratch) as database:
        segments.tidy(workspace, scratch)
        for segment in segments.segments_of(workspace):
            view_files(database, "segment", [segment.path])
            keys = database.sql(_UNWANTED, params=values).to_arrow_table().combine_chunks()
            if len(keys):
                segments.write_without(segment.path, keys["key"].chunk(0), scratch / "rest")
                segments.write_segment(scratch / "keys", keys.to_batches(), keys.schema)
                segments.append(workspace, scratch / "keys", segments.REMOVED)
                _forget(workspace, keys["key"].chunk(0))
                segments.put(scratch / "rest", segment.path)
                removed += len(keys)
    workspace.ask("PRAGMA wal_checkpoint(TRUNCATE)")
    return removed


def _forget(workspace: Workspace, keys: pa.Array) -> None:
    with workspace.decisions() as database:
        for table in ("labels", "answered", "alerts"):
            posts = database.execute(f"SELECT DISTINCT post FROM {table}").fetchall()
            decided = pa.array([post for (post,) in posts], pa.int64())
            gone = keys.filter(pc.is_in(keys, decided)).to_pylist()
            database.executemany(f"DELETE FROM {table} WHERE post = ?", zip(gone))
