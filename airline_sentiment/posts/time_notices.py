"""What a file's user should know about the way that its times were read."""

from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.dates import IN_UTC, UNCLEAR_ZONE
from airline_sentiment.posts.times import NO_TIME, Times
from airline_sentiment.support.arrays import to_numpy
from airline_sentiment.support.notices import Notice, plural

LEFT_OUT = "counted in the totals, but not over time"


def time_notices(times: Times, batches: Iterable[pa.RecordBatch], order: str) -> Iterator[Notice]:
    """`batches` have each `row` with what `times` has read."""
    if not times.columns:
        return
    yield Notice("time_column", f"The time is in column {' and '.join(map(repr, times.columns))}.")
    counts, example = np.zeros(4, int), ""
    for batch in batches:
        has_time, zones = to_numpy(batch[order]) != NO_TIME, to_numpy(batch["zone"])
        is_blank = to_numpy(pc.binary_length(batch["written_time"])) == 0
        is_faulty = ~is_blank & ~has_time
        kinds = (
            is_faulty,
            is_blank,
            has_time & (zones == UNCLEAR_ZONE),
            has_time & (zones != IN_UTC),
        )
        counts += [it.sum() for it in kinds]
        for at in np.flatnonzero(is_faulty)[: not example]:
            example = f"{batch['written_time'][at].as_py()!r}, in row {batch['row'][at].as_py():,}"
    faulty, blank, unclear, zoneless = (count and plural(count, "row") for count in counts.tolist())
    if faulty:
        statement = f"The time could not be read in {faulty} ({LEFT_OUT}). The first is {example}."
        remedy = "Write times like 2026-03-10 15:30, or name another column with {}"
        yield Notice("unreadable_time", statement, "time_column", remedy)
    if unclear:
        remedy = "Those times are right only if {} names that zone"
        yield Notice(
            "unclear_zone", f"The zone's name is not clear in {unclear}.", "time_zone", remedy
        )
    if blank:
        yield Notice("blank_time", f"The time is blank in {blank} ({LEFT_OUT}).")
    if zoneless:
        statement = f"In {zoneless} the time names no zone, and was taken to be in {times.zone}."
        yield Notice("no_zone", statement, "time_zone", "Choose the zone with {}")
