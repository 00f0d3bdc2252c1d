"""The stretch of time that a file covers, and what its reader should know about its dates."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, to_numpy
from airline_sentiment.summary.rows import Rows
from airline_sentiment.summary.times import DATE_ORDERS, END_MINUTE, NO_TIME, moment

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
    """How the dates were read. `period` is None if no tweet has one."""

    order: str
    is_guess: bool
    period: Period | None
    blank: int
    unreadable: int
    first_unreadable: tuple[int, str] | None  # Its row and its spelling.
    stray: int
    without_zone: int


def settle_dates(rows: Rows, given_order: str | None) -> Dating:
    hourly = {order: _hourly_counts(rows, order) for order in DATE_ORDERS}
    order = given_order or min(DATE_ORDERS, key=lambda order: _implausibility(hourly[order]))
    both_fit = len({int(counts.sum()) for counts in hourly.values()}) == 1
    is_guess = not given_order and both_fit and _readings_differ(rows)
    counts = hourly[order]
    bulk = _bulk(counts)
    stray = int(counts.sum() - counts[bulk].sum())
    blank, unreadable, first, without_zone = _faults(rows, order)
    return Dating(order, is_guess, _period(bulk), blank, unreadable, first, stray, without_zone)


def _hourly_counts(rows: Rows, order: str) -> np.ndarray:
    counts = np.zeros(END_MINUTE // 60 + 24, np.int32)
    for batch in rows.batches(order):
        minutes = to_numpy(batch[order])
        np.add.at(counts, minutes[minutes != NO_TIME] // 60, np.int32(1))
    return counts


def _implausibility(counts: np.ndarray) -> tuple[int, int]:
    """The wrong order makes dates impossible, or else scatters a run of days over the months."""
    hours = np.flatnonzero(counts)
    return -int(counts.sum()), int(np.ptp(hours)) if len(hours) else 0


def _readings_differ(rows: Rows) -> bool:
    return any(not batch[0].equals(batch[1]) for batch in rows.batches(*DATE_ORDERS))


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


def _faults(rows: Rows, order: str) -> tuple[int, int, tuple[int, str] | None, int]:
    blank = unreadable = without_zone = 0
    first = None
    for batch in rows.batches("row", "written_time", "has_zone", order):
        is_blank = to_numpy(pc.binary_length(batch["written_time"])) == 0
        has_time = to_numpy(batch[order]) != NO_TIME
        faulty: pa.RecordBatch = batch.filter(from_numpy(~is_blank & ~has_time))
        if first is None and len(faulty):
            first = faulty["row"][0].as_py(), faulty["written_time"][0].as_py()
        blank += int(is_blank.sum())
        unreadable += len(faulty)
        without_zone += int((has_time & ~to_numpy(batch["has_zone"])).sum())
    return blank, unreadable, first, without_zone
