"""The Parquet files of posts. Each appears, or is replaced, whole.

A file's name is the range of adds that it holds, so a merged file hides its parts at once.
"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from airline_sentiment.support.arrays import from_numpy, to_numpy
from airline_sentiment.workspace.folder import Workspace

POSTS, REMOVED = "posts", "removed"
_ROWS_PER_BATCH = 20_000
_SMALL_BYTES, _MOST_SMALL_FILES = 4 * 2**20, 24
_MOSTLY_DISTINCT = ("key", "id", "time", "author", "text", "link", "reply_to", "reply_to_author")


@dataclass(frozen=True)
class Segment:
    first: int
    last: int
    path: Path
    size: int
    changed: int


def segments_of(workspace: Workspace, kind: str = POSTS) -> list[Segment]:
    listed: list[Segment] = []
    for segment in _files(workspace.path / kind):
        if not listed or segment.last > listed[-1].last:
            listed.append(segment)
    return listed


def read_segment(path: Path) -> Iterator[pa.RecordBatch]:
    with pq.ParquetFile(path, pre_buffer=False) as file:
        yield from file.iter_batches(_ROWS_PER_BATCH, use_threads=False)


def write_segment(path: Path, batches: Iterable[pa.RecordBatch], schema: pa.Schema) -> int:
    """Returns the number of rows."""
    repeating = [
        it.name for it in schema if it.type == pa.string() and it.name not in _MOSTLY_DISTINCT
    ]
    options = {"use_dictionary": repeating, "write_statistics": ["time"], "compression": "snappy"}
    rows = 0
    with pq.ParquetWriter(path, schema, **options) as writer:
        for batch in filter(len, batches):
            writer.write_batch(batch)
            rows += len(batch)
    return rows


def append(workspace: Workspace, draft: Path, kind: str = POSTS) -> None:
    """The caller holds the workspace's lock, here and below."""
    number = 1 + max((it.last for it in segments_of(workspace, kind)), default=0)
    put(draft, workspace.path / kind / _name(number, number))


def put(draft: Path, target: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    target.parent.mkdir(exist_ok=True)
    draft.replace(target)


def tidy(workspace: Workspace, scratch: Path) -> None:
    """Merge the latest small files, since an add a minute would soon slow every query."""
    small: list[Segment] = []
    for segment in segments_of(workspace):
        small = [*small, segment] if segment.size < _SMALL_BYTES else []
    if len(small) > _MOST_SMALL_FILES:
        _merge(small, scratch / "merged")
    current = segments_of(workspace)
    for segment in _files(workspace.path / POSTS):
        if segment not in current:
            segment.path.unlink()


def _merge(segments: Sequence[Segment], draft: Path) -> None:
    tables = [pq.ParquetFile(it.path).read() for it in segments]
    merged = pa.concat_tables(tables, promote_options="default").combine_chunks()
    write_segment(draft, merged.to_batches(_ROWS_PER_BATCH), merged.schema)
    put(draft, segments[0].path.with_name(_name(segments[0].first, segments[-1].last)))


def _files(folder: Path) -> list[Segment]:
    found = []
    for path in folder.glob("*.parquet"):
        if numbers := re.fullmatch(r"(\d+)-(\d+)", path.stem):
            try:
                state = path.stat()
            except FileNotFoundError:  # It was merged just now.
                return _files(folder)
            first, last = map(int, numbers.groups())
            found.append(Segment(first, last, path, state.st_size, state.st_mtime_ns))
    return sorted(found, key=lambda it: (it.first, -it.last))


def _name(first: int, last: int) -> str:
    return f"{first:06}-{last:06}.parquet"


def write_without(source: Path, keys: pa.Array, draft: Path) -> int:
    """Copy a file less the posts with these keys. Returns the rows left."""
    unwanted = np.append(np.sort(to_numpy(keys)), -1)

    def kept(batch: pa.RecordBatch) -> pa.RecordBatch:
        own = to_numpy(batch["key"])
        return batch.filter(from_numpy(unwanted[np.searchsorted(unwanted[:-1], own)] != own))

    return write_segment(draft, map(kept, read_segment(source)), pq.read_schema(source))
