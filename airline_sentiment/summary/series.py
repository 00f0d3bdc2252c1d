"""The complaints that are searched for spikes, each with the posts that they are a share of."""

from dataclasses import dataclass

import numpy as np

from airline_sentiment.summary.counts import UNREAD, Counts
from airline_sentiment.summary.windows import Timeline

# An airline that was collected for less of the time than this is not pooled with the others.
_STEADY = 0.8


@dataclass(frozen=True)
class Series:
    """The complaints to the airlines `whose`, among the posts to those of `base`."""

    airline: int | None
    whose: list[int]
    base: list[int]
    is_covered: np.ndarray
    min_rise: float  # The least multiple of the usual number that counts.
    # In a large file, a rise can be beyond chance and still too slight to act on.
    min_odds: float = 2

    def timeline(self, counts: Counts) -> Timeline:
        """Its first row has all complaints, and the others each topic's."""
        by_topic = counts.complaints[:-1, self.whose].sum(1).T
        posts = counts.posts[:-1, self.base, :UNREAD].sum((1, 2))
        rows = np.vstack([by_topic.sum(0), by_topic[:-1]])
        has_rhythm = follows_daily_rhythm(int(self.is_covered.sum()), counts.period.step_hours)
        return Timeline(rows, posts, self.is_covered, counts.period.per_day, has_rhythm)


def follows_daily_rhythm(steps: int, step_hours: int) -> bool:
    """Whether most hours have the same hour of two other days to be compared with."""
    return step_hours == 1 and steps >= 60


def series_in(counts: Counts, is_covered: np.ndarray) -> list[Series]:
    """Any of all airlines together comes first. Then each one's, among its own posts and all."""
    present = np.flatnonzero(counts.posts[:-1, :, :UNREAD].any((0, 2)))
    lengths = is_covered[:, present].sum(0)
    steady = present[lengths >= _STEADY * is_covered[:, present].any(1).sum()].tolist()
    is_pooled = np.asarray(is_covered[:, steady].all(1))
    is_one_named = len(steady) == 1 and steady[0] < len(counts.airlines)
    series = [Series(None, steady, steady, is_pooled, 1.25)] if steady and not is_one_named else []
    for code in present[present < len(counts.airlines)].tolist():
        # Too few days leave the daily rhythm in the comparison, and it can double a topic's odds.
        is_brief = code not in steady and not follows_daily_rhythm(is_covered[:, code].sum(), 1)
        series.append(Series(code, [code], [code], is_covered[:, code], 1.25, 3 if is_brief else 2))
        if code in steady and len(steady) > 1:
            # This share also rises when the other airlines fall quiet, which is no news.
            series.append(Series(code, [code], steady, is_pooled, 1.5))
    return series
