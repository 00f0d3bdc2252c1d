"""The share of complaints, how sure it is, and whether it has changed."""

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

import numpy as np

from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.summary.period import Period

# Whole days, then whole weeks, so that both sides hold the same hours and weekdays.
_COMPARED_DAYS = (364, 91, 28, 7, 3, 2, 1)
_SMALLEST_CHANGE = 0.01


@dataclass(frozen=True)
class Share:
    part: int
    whole: int

    @classmethod
    def of_complaints(cls, counts: np.ndarray) -> "Share":
        """From counts whose last axis is the sentiment."""
        return cls(int(counts[..., NEGATIVE].sum()), int(counts.sum()))

    @property
    def value(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    def interval(self, comparisons: int = 1) -> tuple[float, float]:
        """Wilson's 95% interval, widened to hold for that many shares at once."""
        z = NormalDist().inv_cdf(1 - 0.025 / comparisons)
        centre = (self.part + z**2 / 2) / (self.whole + z**2)
        reach = z * sqrt(self.part * (1 - self.value) + z**2 / 4) / (self.whole + z**2)
        return max(centre - reach, 0), min(centre + reach, 1)


@dataclass(frozen=True)
class Change:
    """`direction` is 1 for a rise and -1 for a fall. It is 0 where chance could explain it."""

    before: Share
    after: Share
    direction: int

    @property
    def size(self) -> float:
        return self.after.value - self.before.value


def compare(before: Share, after: Share, comparisons: int = 1) -> Change | None:
    """By Newcombe's interval for the difference of two shares."""
    if not (before.whole and after.whole):
        return None
    lower, higher = sorted((before, after), key=lambda share: share.value)
    gap = higher.value - lower.value
    noise = hypot(
        lower.interval(comparisons)[1] - lower.value, higher.value - higher.interval(comparisons)[0]
    )
    is_clear = gap > max(noise, _SMALLEST_CHANGE)
    return Change(before, after, is_clear * (1 if higher is after else -1))


def compared_steps(period: Period) -> int:
    """How many of the last steps to set against as many before them."""
    per_day = 24 // period.step_hours
    # The first day of an export often starts a few quiet hours late.
    fitting = [days for days in _COMPARED_DAYS if 2 * days * per_day <= period.length + per_day / 3]
    return fitting[0] * per_day if fitting else period.length // 2


def latest_change(timeline: np.ndarray, steps: int, comparisons: int = 1) -> Change | None:
    before, after = timeline[-2 * steps : -steps], timeline[-steps:]
    return compare(Share.of_complaints(before), Share.of_complaints(after), comparisons)
