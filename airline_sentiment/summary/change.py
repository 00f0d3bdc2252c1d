"""The latest days against as many before: the number of complaints, and their share."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.summary.counts import UNREAD, Counts
from airline_sentiment.summary.period import Period
from airline_sentiment.summary.shares import Difference, Share, compare, z_for

# Whole days, then whole weeks, so that both sides hold the same hours and weekdays.
_COMPARED_DAYS = (364, 91, 28, 7, 3, 2, 1)
# Volumes vary from week to week by more than chance alone would have them.
_SMALLEST_RATIO = 1.25


@dataclass(frozen=True)
class Change:
    """`before` and `after` count complaints, and `direction` is theirs: 1, -1, or 0 if unclear."""

    share: Difference
    before: int
    after: int
    direction: int
    topics: np.ndarray  # Before and after, by topic.

    @property
    def verdict(self) -> str:
        directions = {self.share.direction, self.direction} - {0}
        if len(directions) != 1:
            return "mixed" if directions else "unchanged"
        return "worse" if 1 in directions else "better"


def compared_steps(period: Period) -> int:
    """How many of the last steps to set against as many before them."""
    per_day = period.per_day
    # The first day of an export often starts a few quiet hours late.
    fitting = [days for days in _COMPARED_DAYS if 2 * days * per_day <= period.length + per_day / 3]
    return fitting[0] * per_day if fitting else period.length // 2


def latest_change(
    counts: Counts, is_covered: np.ndarray, airlines: slice, comparisons: int = 1
) -> Change | None:
    """An airline's hour counts only where it was collected on both sides."""
    steps, length = compared_steps(counts.period), counts.period.length
    later = np.arange(max(length - steps, steps), length)
    is_paired = (is_covered[later, airlines] & is_covered[later - steps, airlines])[..., None]
    posts, topics = (
        np.array([(cube[side, airlines] * is_paired).sum(0) for side in (later - steps, later)])
        for cube in (counts.posts, counts.complaints)
    )
    complaints = posts[..., NEGATIVE]
    if not (share := _at_one_mix(complaints, posts[..., :UNREAD].sum(2), comparisons)):
        return None
    before, after = complaints.sum(1).tolist()
    is_clear = abs(after - before) > z_for(10 * comparisons) * sqrt(before + after)
    is_large = max(before, after) >= _SMALLEST_RATIO * min(before, after)
    direction = (is_clear and is_large) * (1 if after > before else -1)
    return Change(share, before, after, direction, topics.sum(1))


def _at_one_mix(complaints: np.ndarray, posts: np.ndarray, comparisons: int) -> Difference | None:
    """Both sides' shares with the airlines weighted alike, by Mantel and Haenszel's weights."""
    is_on_both = posts.all(0)
    if not is_on_both.any():
        return None
    complaints, posts = complaints[:, is_on_both], posts[:, is_on_both].astype(float)
    weights = posts.prod(0) / posts.sum(0)
    weights /= weights.sum()
    shares, sizes = (complaints / posts @ weights).clip(0, 1), 1 / (1 / posts @ weights**2)
    before, after = map(Share, (shares * sizes).tolist(), sizes.tolist())
    return compare(before, after, comparisons)
