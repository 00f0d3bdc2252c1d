"""The stretch of time that posts cover, in steps of an hour or a day."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

MAX_HOURLY_DAYS = 731


@dataclass(frozen=True)
class Period:
    """`length` steps of an hour or a day. Hours count from 1970, on local clocks."""

    first_hour: int
    step_hours: int
    length: int

    @classmethod
    def over(cls, hours: np.ndarray, counts: np.ndarray) -> "Period":
        """For so many posts at each of these rising hours. It is empty if there are none."""
        if not len(hours := _bulk(hours, counts)):
            return cls(0, 1, 0)
        has_clock = len(np.unique(hours % 24)) > 1
        step = 1 if has_clock and np.ptp(hours) < MAX_HOURLY_DAYS * 24 else 24
        first, last = int(hours[0]) // step, int(hours[-1]) // step
        return cls(first * step, step, last - first + 1)

    @property
    def per_day(self) -> int:
        return 24 // self.step_hours

    def steps_of(self, hours: np.ndarray) -> np.ndarray:
        """Each hour's step, or `length` for one that is outside."""
        steps = (hours - self.first_hour) // self.step_hours
        return np.where((steps >= 0) & (steps < self.length), steps, self.length)

    def start_of(self, step: int) -> datetime:
        return moment(self.first_hour + step * self.step_hours)


def moment(hour: int) -> datetime:
    return datetime(1970, 1, 1) + timedelta(hours=int(hour))


def runs(flags: np.ndarray) -> Iterator[tuple[int, int]]:
    """The start and the end of each stretch of true values."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return zip(edges[::2], edges[1::2], strict=True)


def _bulk(hours: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The hours, less a few that lie so far out that they would flatten every chart."""
    total = int(counts.sum())
    if total < 10:
        return hours
    few = max(total // 50, 1)
    low, high = hours[np.searchsorted(counts.cumsum(), [few + 1, total - few])]
    margin = max(2 * (high - low), 31 * 24)
    # A silence also cuts them off, or one late post would make the latest days an empty stretch.
    silences = np.flatnonzero(np.diff(hours) > max((high - low) / 4, 3 * 24))
    first = hours[silences + 1][hours[silences + 1] <= low].max(initial=low - margin)
    last = hours[silences][hours[silences] >= high].min(initial=high + margin)
    return hours[(hours >= first) & (hours <= last)]
