"""Where the marks of the charts over time go. Positions are percentages of the plot."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count

import numpy as np

from airline_sentiment.reports.dashboard import wording
from airline_sentiment.summary import Summary
from airline_sentiment.summary.counts import UNREAD
from airline_sentiment.summary.period import Period, moment
from airline_sentiment.summary.shares import Share

_WEEK = 168
_BIN_HOURS = (1, 3, 6, 12, 24, 48, _WEEK, 2 * _WEEK, 4 * _WEEK, 13 * _WEEK, 52 * _WEEK, 260 * _WEEK)
_FIRST_MONDAY = 96  # In hours since 1970. Bins count from it, and so start with a day or a week.
_MAX_TICKS = 7
SHOWN_SPIKES = 5


@dataclass(frozen=True)
class Bin:
    left: float
    width: float
    steps: tuple[int, int]
    label: str
    counts: list[int]
    complaints: Share


@dataclass(frozen=True)
class Binned:
    unit: str
    bins: list[Bin]

    def unbroken(self) -> list[list[Bin]]:
        """The runs of bins that touch, so that no line is drawn across a gap."""
        runs: list[list[Bin]] = []
        for each in self.bins:
            if not runs or runs[-1][-1].steps[1] != each.steps[0]:
                runs.append([])
            runs[-1].append(each)
        return runs


@dataclass(frozen=True)
class TimeChart:
    volume: Binned
    top: int
    share: Binned
    ticks: list[tuple[float, str]]
    spikes: list[tuple[float, float]]  # The left edge and the width of each.
    gaps: list[tuple[float, float, int | None]]  # The same, and whose it is.


def time_chart(summary: Summary) -> TimeChart:
    """Ours alone, if we are named."""
    period, posts, us = summary.counts.period, summary.counts.posts[:-1, :, :UNREAD], summary.us
    counts = posts.sum(1) if us is None else posts[:, us]
    # Few enough bins for each to show its number, and fewer still where there are few posts.
    volume = _binned(period, counts, np.clip(counts.sum() // 6, 16, 32))
    share = _binned(period, counts, np.clip(counts.sum() // 25, 8, 16))
    scale = 100 / period.length
    spikes = [
        (it.start * scale, (it.end - it.start) * scale)
        for it in summary.spikes[:SHOWN_SPIKES]
        if us in (None, it.airline)
    ]
    gaps = [(it.start * scale, (it.end - it.start) * scale, it.airline) for it in summary.gaps]
    top = _round_up(max((sum(each.counts) for each in volume.bins), default=1))
    return TimeChart(volume, top, share, _ticks(period), spikes, gaps)


def _binned(period: Period, counts: np.ndarray, most: int) -> Binned:
    span = period.length * period.step_hours
    sizes = (size for size in _BIN_HOURS if size >= period.step_hours and span <= most * size)
    size = next(sizes, _BIN_HOURS[-1])
    hours = period.first_hour + period.step_hours * np.arange(period.length)
    starts = np.unique((hours - _FIRST_MONDAY) // size, return_index=True)[1].tolist()
    ends = [*starts[1:], period.length]
    bins = [_bin(period, counts, start, end) for start, end in zip(starts, ends, strict=True)]
    return Binned(wording.duration(size), [each for each in bins if each.complaints.whole])


def _bin(period: Period, counts: np.ndarray, start: int, end: int) -> Bin:
    scale, total = 100 / period.length, counts[start:end].sum(0)
    label, complaints = wording.steps(period, start, end), Share.of_complaints(total)
    return Bin(
        start * scale, (end - start) * scale, (start, end), label, total.tolist(), complaints
    )


def _round_up(highest: int) -> int:
    """The top of an axis that four steps of a round size reach."""
    tops = (4 * step * 10**power for power in count() for step in (1, 1.5, 2, 3, 4, 5, 6, 8))
    return next(int(top) for top in tops if top >= highest and top % 4 == 0)


def _ticks(period: Period) -> list[tuple[float, str]]:
    start, end = period.start_of(0), period.start_of(period.length)
    marks = next(marks for marks in _ever_fewer_marks(period) if len(marks) <= _MAX_TICKS)
    return [(100 * ((mark - start) / (end - start)), label) for mark, label in marks.items()]


def _ever_fewer_marks(period: Period) -> Iterator[dict[datetime, str]]:
    start, end = period.start_of(0), period.start_of(period.length)
    for size in (1, 2, 3, 6, 12, 24, 48, 72, _WEEK, 2 * _WEEK):
        if size >= period.step_hours and end - start < timedelta(hours=size * (_MAX_TICKS + 1)):
            first = period.first_hour + (_FIRST_MONDAY - period.first_hour) % size
            marks = (moment(first + size * n) for n in range(_MAX_TICKS + 1))
            yield {m: f"{m:%H}:00" if m.hour else f"{m.day} {m:%b}" for m in marks if m < end}
    for months in (1, 2, 3, 6, 12, 24, 60, 120, 240):
        numbers = range(12 * start.year // months * months, 12 * end.year + 12, months)
        marks = (datetime(number // 12, number % 12 + 1, 1) for number in numbers)
        yield {m: f"{m:%b %Y}" if months < 12 else f"{m:%Y}" for m in marks if start <= m < end}
