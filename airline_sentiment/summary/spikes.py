"""The hours or days in which complaints, of one topic or of all, rose well past their usual level.

A window's complaints are tested as a share of its posts. Added complaints and posts that turn sour
both raise that share, and shuffled times do not. The clearest window is fitted with a start and an
end, its excess is taken out, and the next must stand without it. So one event is told once, and
two stay two.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from airline_sentiment.summary.counts import UNREAD, Counts
from airline_sentiment.summary.events import Candidate, Spike, join, take_out, touch
from airline_sentiment.summary.period import runs
from airline_sentiment.summary.series import Series, series_in
from airline_sentiment.summary.windows import Windows, log_fisher_p

# Bonferroni's bound is loose for windows that overlap, and for small counts. `benchmarks.spikes`
# measures the false alarms that this gives.
ERROR_BUDGET = 0.07
MIN_STEPS, MOST_SPIKES = 4, 100
_WIDTHS = {1: (1, 2, 3, 4, 6, 12, 24), 24: (1, 2, 3, 7)}  # By the hours in a step.
_LONGEST_SHORT = {1: 4, 24: 1}
_MIN_COMPLAINTS = 5
_MOST_CANDIDATES = 2_000


def find_spikes(counts: Counts, is_covered: np.ndarray) -> tuple[list[Spike], list[Spike]]:
    """The spikes, largest first, and the rushes: times of many more posts in the usual mix."""
    if counts.period.length < MIN_STEPS or not (series := series_in(counts, is_covered)):
        return [], []
    left = replace(
        counts, posts=counts.posts.astype("f4"), complaints=counts.complaints.astype("f4")
    )
    short, spikes = _LONGEST_SHORT[counts.period.step_hours], list[Spike]()
    candidates, limits = _candidates(counts, series)
    # Short windows go first, since a long one can hold two events.
    for candidate in sorted(candidates, key=lambda it: (it.width > short, it.rank)):
        if len(spikes) < MOST_SPIKES and _stands(candidate, left, limits[candidate.row]):
            join(spikes, take_out(candidate, left), counts)
    rushes = [it for it in _rushes(left, series[0]) if not any(touch(it, s) for s in spikes)]
    return sorted(spikes, key=lambda it: it.usual - it.complaints), rushes


def _candidates(counts: Counts, series: list[Series]) -> tuple[list[Candidate], list[float]]:
    """The clear windows, and the log of the p-value that each row needs."""
    found, tests = [], 1
    widths = [it for it in _WIDTHS[counts.period.step_hours] if 2 * it <= counts.period.length]
    for each in series:
        timeline = each.timeline(counts)
        for width in widths:
            windows = timeline.windows(width)
            tests += (windows.posts >= _MIN_COMPLAINTS).sum()
            rows, starts = np.nonzero(_has_risen(windows, each))
            is_clear = _has_high_odds(windows.at(rows, starts), each)
            rows, starts = rows[is_clear], starts[is_clear]
            log_p = log_fisher_p(*windows.at(rows, starts).table())
            best = np.argsort(log_p)[:_MOST_CANDIDATES]
            for at in best[log_p[best] < np.log(ERROR_BUDGET / tests)]:
                row, start = int(rows[at]), int(starts[at])
                found.append(Candidate(each, row, start, width, windows.at(row, start), log_p[at]))
    # A common topic gets more of the budget, since its spikes are the hardest to see.
    sizes = counts.complaints.sum((0, 1))[:-1] + 1
    limits = np.log(ERROR_BUDGET * np.r_[0.15, 0.85 * sizes / sizes.sum()] / tests).tolist()
    return [it for it in found if it.log_p < limits[it.row]], limits


def _has_risen(windows: Windows, series: Series) -> np.ndarray:
    found = windows.complaints
    return (found >= _MIN_COMPLAINTS) & (found > series.min_rise * windows.usual)


def _has_high_odds(windows: Windows, series: Series) -> np.ndarray:
    a, b, c, d = windows.table()
    return a * d > series.min_odds * b * c


def _stands(candidate: Candidate, left: Counts, limit: float) -> bool:
    """Whether the window is still clear, now that clearer spikes have been taken out."""
    series, steps = candidate.series, np.arange(candidate.start, candidate.start + candidate.width)
    steps = steps[series.is_covered[steps]]
    window = replace(
        candidate.window,
        complaints=left.complaints[steps][:, series.whose, candidate.topics].sum(dtype=float),
        posts=left.posts[steps][:, series.base, :UNREAD].sum(dtype=float),
    )
    # The hours around may have held a spike too, but they take far longer to count again.
    return _is_clear(window, series, limit) and _is_clear(
        series.timeline(left).windows(candidate.width).at(candidate.row, candidate.start),
        series,
        limit,
    )


def _is_clear(window: Windows, series: Series, limit: float) -> bool:
    is_high = _has_risen(window, series) and _has_high_odds(window, series)
    return bool(is_high and log_fisher_p(*window.table()) < limit)


def _rushes(left: Counts, series: Series) -> Iterator[Spike]:
    """These look the same when times are shuffled, so they are noted without an alarm."""
    steps = series.timeline(left).windows(1)
    found, usual = steps.complaints[0], steps.usual[0]
    for start, end in runs((found >= 2 * usual + 2) & (steps.posts_around > 0)):
        total, expected = found[start:end].sum(), usual[start:end].sum()
        if total >= 3 * expected and np.sqrt(total) - np.sqrt(expected + 1) > 2.5:
            yield Spike(
                start, end, series.airline, None, False, round(total), expected, series.whose
            )
