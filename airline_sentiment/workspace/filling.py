"""A post that comes again may bring the author or the time that its first export lacked."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from airline_sentiment.posts.airlines import Airlines
from airline_sentiment.workspace import segments
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.record import Columns, columns_of, completed

_FACTS = ("time", "author", "link", "reply_to", "reply_to_author", "named_airline")


def fill_in(
    workspace: Workspace, copies: Iterable[Columns], airlines: Airlines, scratch: Path
) -> None:
    """What a kept post says already stays. The caller holds the workspace's lock."""
    batches = [pa.record_batch({it: copy[it] for it in ("key", *_FACTS)}) for copy in copies]
    if not batches:
        return
    facts = pa.concat_batches(batches)
    for segment in segments.segments_of(workspace):
        with pq.ParquetFile(segment.path) as file:
            schema, keys = file.schema_arrow, file.read(["key"])["key"]
        if pc.any(pc.is_in(keys, facts["key"])).as_py():
            filled = map(partial(_filled, facts, airlines), segments.read_segment(segment.path))
            segments.write_segment(scratch / "filled", filled, schema)
            segments.put(scratch / "filled", segment.path)


def _filled(facts: pa.RecordBatch, airlines: Airlines, kept: pa.RecordBatch) -> pa.RecordBatch:
    own = facts.filter(pc.is_in(facts["key"], kept["key"]))
    own = own.take(pc.index_in(kept["key"], own["key"]))
    post = columns_of(kept) | {name: pc.coalesce(kept[name], own[name]) for name in _FACTS}
    return completed(post, airlines, kept.schema)
