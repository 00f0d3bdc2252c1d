"""The stretch of time that a file covers, and what its reader should know about its dates."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.dates import IN_UTC, UNCLEAR_ZONE
from airline_sentiment.posts.times import END_SECOND, NO_TIME
from airline_sentiment.summary.spool import Rows
from airline_sentiment.support.arrays import from_numpy, to_numpy

MAX_HOURLY_DAYS = 731


@dataclass(frozen=True)
class Period:
    """`length` steps of an hour or a day. Hours count from 1970, on local clocks."""

    first_hour: int
    step_hours: int
    length: int

    def steps_of(self, minutes: np.ndarray) -> np.ndarray:
        """Each time's step, or `length` for one that is outside or missing."""
        steps = (minutes // 60 - self.first_hour) // self.step_hours
        return np.where((steps >= 0) & (steps < self.length), steps, self.length)

    def start_of(self, step: int) -> datetime:
        return moment(60 * (self.first_hour + step * self.step_hours))


@dataclass(frozen=True)
class Dating:
    """How the times were read. `period`, `first` and `last` are None if no tweet has one."""

    period: Period | None
    first: datetime | None
    last: datetime | None
    blank: int
    unreadable: int
    first_unreadable: tuple[int, str] | None  # Its row and its spelling.
    stray: int
    without_zone: int
    unclear_zone: int


def moment(minute: int) -> datetime:
    return datetime(1970, 1, 1) + timedelta(minutes=int(minute))


def dating_of(rows: Rows, order: str, zone: tzinfo) -> Dating:
    hourly = np.zeros(END_SECOND // 3600 + 48, np.int32)
    blank = unreadable = without_zone = unclear = 0
    ends, example = [], None
    for batch in rows.batches("row", "written_time", "zone", order, "minute"):
        seconds, zones = to_numpy(batch[order]), to_numpy(batch["zone"])
        is_blank = to_numpy(pc.binary_length(batch["written_time"])) == 0
        has_time = seconds != NO_TIME
        np.add.at(hourly, to_numpy(batch["minute"])[has_time] // 60, np.int32(1))
        ends += [seconds[has_time].min(), seconds.max()] if has_time.any() else []
        faulty: pa.RecordBatch = batch.filter(from_numpy(~is_blank & ~has_time))
        if example is None and len(faulty):
            example = faulty["row"][0].as_py(), faulty["written_time"][0].as_py()
        blank, unreadable = blank + int(is_blank.sum()), unreadable + len(faulty)
        without_zone += int((has_time & (zones != IN_UTC)).sum())
        unclear += int((has_time & (zones == UNCLEAR_ZONE)).sum())
    first, last = (
        datetime.fromtimestamp(int(end(ends)), zone) if ends else None for end in (min, max)
    )
    bulk = _bulk(hourly)
    stray = int(hourly.sum() - hourly[bulk].sum())
    return Dating(
        _period(bulk), first, last, blank, unreadable, example, stray, without_zone, unclear
    )


def _bulk(counts: np.ndarray) -> np.ndarray:
    """The hours with tweets, less a few that lie so far out that they would flatten every chart."""
    hours = np.flatnonzero(counts)
    total = int(counts.sum())
    if total < 10:
        return hours
    few = max(total // 50, 1)
    low, high = hours[np.searchsorted(counts[hours].cumsum(), [few + 1, total - few])]
    margin = max(2 * (high - low), 31 * 24)
    return hours[(hours >= low - margin) & (hours <= high + margin)]


def _period(hours: np.ndarray) -> Period | None:
    if not len(hours):
        return None
    has_clock = len(np.unique(hours % 24)) > 1
    step = 1 if has_clock and np.ptp(hours) < MAX_HOURLY_DAYS * 24 else 24
    first, last = int(hours[0]) // step, int(hours[-1]) // step
    return Period(first * step, step, last - first + 1)
