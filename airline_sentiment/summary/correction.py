"""The share of complaints, corrected for the model's errors by people's labels.

The method is PPI++ (Angelopoulos, Duchi and Zrnic, 2023).
"""

from dataclasses import dataclass
from math import ceil, sqrt

import numpy as np

from airline_sentiment.summary.shares import Share, z_for

FEWEST_LABELS = 20
SETTLED_WITHIN = 0.03


@dataclass(frozen=True)
class Guesses:
    """Sums, over all readable posts, of the model's probability that each is a complaint."""

    posts: int
    total: float
    squares: float
    complaints: int


@dataclass(frozen=True)
class Estimate:
    """With no `labels` it is the model's count. `wanted` labels would settle it."""

    value: float
    low: float
    high: float
    labels: int
    wanted: int


def estimate_share(everyone: Guesses, truth: np.ndarray, guesses: np.ndarray) -> Estimate | None:
    """`truth` and `guesses` are those of a random sample of the posts."""
    if not everyone.posts:
        return None
    if (labels := len(truth)) < min(FEWEST_LABELS, everyone.posts):
        count = Share(everyone.complaints, everyone.posts)
        # The model's own doubt, but no less than its errors on held-out tweets amount to.
        noise = max((everyone.total - everyone.squares) / everyone.posts, 0.1)
        return Estimate(count.value, *count.interval(), 0, _wanted(noise, everyone.posts))
    if (others := everyone.posts - labels) < 2:
        own = Share(truth.sum(), labels)
        return Estimate(own.value, *own.interval(), labels, labels)
    mean = (everyone.total - guesses.sum()) / others
    spread = max((everyone.squares - guesses @ guesses) / others - mean**2, 0)
    pooled = (everyone.squares - everyone.total**2 / everyone.posts) / (everyone.posts - 1)
    together = np.cov(truth, guesses, bias=True)[0, 1]
    trust = np.clip(together / ((1 + labels / others) * max(pooled, 1e-12)), 0, 1)
    errors = truth - trust * guesses
    # A sample without a single disagreement does not prove that there are none.
    noise = max(errors.var(), 1 / labels)
    value = trust * mean + errors.mean()
    reach = z_for(1) * sqrt(trust**2 * spread / others + noise / labels)
    ends = np.clip([value, value - reach, value + reach], 0, 1).tolist()
    return Estimate(ends[0], ends[1], ends[2], labels, _wanted(noise, everyone.posts))


def _wanted(noise: float, posts: int) -> int:
    return min(50 * ceil(noise * (z_for(1) / SETTLED_WITHIN) ** 2 / 50), posts)
