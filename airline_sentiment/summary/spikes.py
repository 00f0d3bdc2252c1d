"""The hours or days in which complaints rose well past their usual level.

A window's complaints, to all airlines or to one, are tested as a share of its tweets. Added
complaints and tweets that turn sour both raise that share, and shuffled times do not. A rush of
tweets in the usual mix looks the same when shuffled, so it is noted without an alarm.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from airline_sentiment.summary.windows import Windows, log_fisher_p, series_in

FALSE_ALARM_RATE = 0.04
MIN_STEPS = 4
_WIDTHS = {1: (1, 2, 3, 4, 6, 12, 24), 24: (1, 2, 3, 7)}  # By the hours in a step.
_MIN_COMPLAINTS = 5
# In a large file, a rise can be beyond chance and still too slight to act on.
_MIN_ODDS_RATIO = 2
_MIN_RUSH = 3


@dataclass(frozen=True)
class Surge:
    """The steps from `start` up to `end`. `airline` is a code, or None for all of them."""

    start: int
    end: int
    airline: int | None
    complaints: int
    usual: float


def follows_daily_rhythm(steps: int, step_hours: int) -> bool:
    """Whether every hour has the same hour of another day to be compared with."""
    return step_hours == 1 and steps >= 48


def find_surges(timeline: np.ndarray, step_hours: int) -> tuple[list[Surge], list[Surge]]:
    """The spikes and the rushes, clearest first, in counts by step, airline and sentiment."""
    if len(timeline) < MIN_STEPS:
        return [], []
    windows = _windows(timeline, step_hours)
    spikes = _distinct(_significant(windows))
    rushes = _distinct(rush for each in windows for rush in _rushes(each))
    return spikes, [rush for rush in rushes if not any(_touch(rush, spike) for spike in spikes)]


def _windows(timeline: np.ndarray, step_hours: int) -> list[Windows]:
    series = series_in(timeline)
    cycle = 24 if follows_daily_rhythm(len(timeline), step_hours) else 1
    widths = [width for width in _WIDTHS[step_hours] if 2 * width <= len(timeline)]
    return [Windows.over(series, width, cycle) for width in widths]


def _significant(windows: list[Windows]) -> Iterator[tuple[float, Surge]]:
    """Bonferroni's correction, with half of the false alarms kept for the few busy windows.

    That is fair because the number of tweets, which picks them, says nothing about their labels.
    """
    series = len(windows[0].series)
    busy = sum(int(_is_busy(each).sum()) for each in windows)
    tested = sum(int((each.tweets[0] >= _MIN_COMPLAINTS).sum()) for each in windows)
    for each in windows:
        places = np.nonzero(_is_well_above_usual(each))
        log_p = log_fisher_p(*(cell[places] for cell in each.table()))
        tests = series * np.where(_is_busy(each), busy, tested)[places[1]]
        passed = log_p < np.log(FALSE_ALARM_RATE / 2 / tests)
        yield from _surges(each, places[0][passed], places[1][passed])


def _is_well_above_usual(windows: Windows) -> np.ndarray:
    a, b, c, d = windows.table()
    min_rise = np.array([[series.min_rise] for series in windows.series])
    has_risen = (a >= _MIN_COMPLAINTS) & (a > min_rise * windows.usual_complaints)
    return has_risen & (a * d > _MIN_ODDS_RATIO * b * c)


def _is_busy(windows: Windows) -> np.ndarray:
    tweets, usual = windows.tweets[0], windows.usual_tweets[0]
    beyond_chance = np.sqrt(tweets) - np.sqrt(usual + 1) > 2  # Four standard deviations.
    return beyond_chance & (tweets >= 1.5 * usual) & (windows.neighbours > 0)


def _rushes(windows: Windows) -> Iterator[tuple[float, Surge]]:
    complaints, usual = windows.complaints[0], windows.usual_complaints[0]
    is_large = complaints >= np.maximum(_MIN_RUSH * usual, 2 * _MIN_COMPLAINTS)
    starts = np.flatnonzero(_is_busy(windows) & is_large)
    return _surges(windows, np.zeros_like(starts), starts)


def _surges(
    windows: Windows, series: np.ndarray, starts: np.ndarray
) -> Iterator[tuple[float, Surge]]:
    """Ranked by Poisson's likelihood ratio, which fits an event more tightly than its p-value."""
    usual = windows.usual_complaints
    found, expected = windows.complaints[series, starts], usual[series, starts] + 0.5
    ranks = found - expected - found * np.log(found / expected)
    for place in np.argsort(ranks)[:500]:  # Far more than a page lists.
        row, start = int(series[place]), int(starts[place])
        counts = int(windows.complaints[row, start]), float(usual[row, start])
        yield (
            ranks[place],
            Surge(start, start + windows.width, windows.series[row].airline, *counts),
        )


def _distinct(ranked: Iterable[tuple[float, Surge]]) -> list[Surge]:
    """One surge for each event: its clearest window, with those that continue it."""
    kept: list[Surge] = []
    for _, surge in sorted(ranked, key=lambda entry: entry[0]):
        touched = [place for place, other in enumerate(kept) if _touch(surge, other)]
        if not touched:
            kept.append(surge)
        elif len(touched) == 1:
            kept[touched[0]] = _continued(kept[touched[0]], surge)
    return kept


def _touch(one: Surge, other: Surge) -> bool:
    airlines = {one.airline, other.airline}
    shares_tweets = len(airlines) == 1 or None in airlines
    return shares_tweets and one.start <= other.end and other.start <= one.end


def _continued(surge: Surge, more: Surge) -> Surge:
    if surge.airline != more.airline or not (more.start == surge.end or more.end == surge.start):
        return surge
    longer = replace(surge, start=min(surge.start, more.start), end=max(surge.end, more.end))
    return replace(
        longer, complaints=surge.complaints + more.complaints, usual=surge.usual + more.usual
    )
