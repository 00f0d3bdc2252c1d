"""Every stretch of a few hours or days, set against the same stretch on the days around it."""

from dataclasses import dataclass

import numpy as np
from scipy.special import betaln

from airline_sentiment.posts.labels import NEGATIVE

NEIGHBOURS_EACH_WAY = 14


@dataclass(frozen=True)
class Series:
    """Complaints by step, and the tweets that they are a share of."""

    airline: int | None
    complaints: np.ndarray
    tweets: np.ndarray
    # The least multiple of the usual number of complaints that counts as a rise.
    min_rise: float


def series_in(timeline: np.ndarray) -> list[Series]:
    """All complaints first. Then each airline's, among its own tweets and among everyone's."""
    complaints, tweets = timeline[..., NEGATIVE].T, timeline.sum(2).T
    everyone = tweets.sum(0)
    series = [Series(None, complaints.sum(0), everyone, 1)]
    for code, own in enumerate(tweets[:-1]):
        if 0 < own.sum() < everyone.sum():
            series.append(Series(code, complaints[code], own, 1))
            # This share also rises when the other airlines fall quiet, which is no news.
            series.append(Series(code, complaints[code], everyone, 1.5))
    return series


@dataclass(frozen=True)
class Windows:
    """All windows of one width. The arrays run by series, then by start."""

    series: list[Series]
    width: int
    complaints: np.ndarray
    tweets: np.ndarray
    complaints_around: np.ndarray
    tweets_around: np.ndarray
    neighbours: np.ndarray

    @classmethod
    def over(cls, series: list[Series], width: int, cycle: int) -> "Windows":
        """A window's neighbours lie whole cycles away, and do not overlap it."""
        complaints = _moving_sums(np.stack([each.complaints for each in series]), width)
        tweets = _moving_sums(np.stack([each.tweets for each in series]), width)
        stride = -(-width // cycle) * cycle
        around = [
            _around(counts, stride) for counts in (complaints, tweets, np.ones_like(tweets[0]))
        ]
        return cls(series, width, complaints, tweets, *around)

    @property
    def usual_complaints(self) -> np.ndarray:
        return self.complaints_around / np.maximum(self.neighbours, 1)

    @property
    def usual_tweets(self) -> np.ndarray:
        return self.tweets_around / np.maximum(self.neighbours, 1)

    def table(self) -> list[np.ndarray]:
        """Complaints and other tweets in each window, then the same around it."""
        others_around = self.tweets_around - self.complaints_around
        return [
            self.complaints,
            self.tweets - self.complaints,
            self.complaints_around,
            others_around,
        ]


def log_fisher_p(a: np.ndarray, b: np.ndarray, c: np.ndarray, d: np.ndarray) -> np.ndarray:
    """Fisher's one-sided test of tables with `a * d > b * c`, a little on the safe side.

    The tail's terms fall ever faster, so a geometric series bounds them. Summing them instead
    takes minutes on a large file.
    """
    first_term = _log_choose(a, b) + _log_choose(c, d) - _log_choose(a + c, b + d)
    return first_term - np.log1p(-b * c / ((a + 1) * (d + 1)))


def _log_choose(taken: np.ndarray, left: np.ndarray) -> np.ndarray:
    return -np.log(taken + left + 1) - betaln(taken + 1, left + 1)


def _moving_sums(counts: np.ndarray, width: int) -> np.ndarray:
    totals = np.insert(counts.cumsum(-1, float), 0, 0, axis=-1)
    return totals[..., width:] - totals[..., :-width]


def _around(counts: np.ndarray, stride: int) -> np.ndarray:
    sums = np.zeros_like(counts)
    for shift in range(stride, min(stride * NEIGHBOURS_EACH_WAY + 1, counts.shape[-1]), stride):
        sums[..., shift:] += counts[..., :-shift]
        sums[..., :-shift] += counts[..., shift:]
    return sums
