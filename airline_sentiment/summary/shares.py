"""A share, how sure it is, and whether it differs from another."""

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

import numpy as np

from airline_sentiment.posts.labels import NEGATIVE, SENTIMENTS

_SMALLEST_CHANGE = 0.01


@dataclass(frozen=True)
class Share:
    part: float
    whole: float

    @classmethod
    def of_complaints(cls, counts: np.ndarray) -> "Share":
        """From counts whose last axis starts with the sentiments."""
        return cls(int(counts[..., NEGATIVE].sum()), int(counts[..., : len(SENTIMENTS)].sum()))

    @property
    def value(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    def interval(self, comparisons: int = 1) -> tuple[float, float]:
        """Wilson's 95% interval, widened to hold for that many shares at once."""
        z = z_for(comparisons)
        centre = (self.part + z**2 / 2) / (self.whole + z**2)
        reach = z * sqrt(self.part * (1 - self.value) + z**2 / 4) / (self.whole + z**2)
        return max(centre - reach, 0), min(centre + reach, 1)


@dataclass(frozen=True)
class Difference:
    """`direction` is 1 if `after` is clearly higher, -1 if lower, and 0 if it may be chance."""

    before: Share
    after: Share
    direction: int

    @property
    def size(self) -> float:
        return self.after.value - self.before.value


def z_for(comparisons: int) -> float:
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def compare(before: Share, after: Share, comparisons: int = 1) -> Difference | None:
    """By Newcombe's interval for the difference of two shares."""
    if not (before.whole and after.whole):
        return None
    lower, higher = sorted((before, after), key=lambda share: share.value)
    gap = higher.value - lower.value
    noise = hypot(
        lower.interval(comparisons)[1] - lower.value, higher.value - higher.interval(comparisons)[0]
    )
    is_clear = gap > max(noise, _SMALLEST_CHANGE)
    return Difference(before, after, is_clear * (1 if higher is after else -1))
