"""Stretches in which nothing was collected, though plenty usually is."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from airline_sentiment.summary.counts import Counts
from airline_sentiment.summary.period import Period, runs

_POSTS_MISSED = 25
_STRAYS = 2
_DAYS_EACH_WAY = 3


@dataclass(frozen=True)
class Gap:
    """The steps from `start` up to `end`. `airline` is a code, or None for all of them."""

    start: int
    end: int
    airline: int | None


def find_gaps(counts: Counts) -> tuple[list[Gap], np.ndarray]:
    """The gaps, and whether each step and airline lies outside them."""
    posts, period = counts.posts[:-1].sum(2), counts.period
    is_open = ~_is_missing(posts.sum(1), np.ones(period.length, bool), period)
    gaps = [Gap(*run, None) for run in runs(~is_open)]
    is_covered = np.tile(is_open[:, None], posts.shape[1])
    for airline, own in enumerate(posts.T):
        is_missing = _is_missing(own, is_open, period)
        is_covered[is_missing, airline] = False
        gaps += [Gap(*run, airline) for run in runs(is_missing) if airline < len(counts.airlines)]
    return sorted(gaps, key=lambda it: it.start), is_covered


def _is_missing(posts: np.ndarray, is_open: np.ndarray, period: Period) -> np.ndarray:
    is_missing = np.zeros(len(posts), bool)
    if posts.any():
        expected = _usual(posts, period) * is_open
        for start, end in runs(posts == 0):
            # The hour that the clocks skip in spring is no gap.
            is_long = (end - start) * period.step_hours > 1
            is_missing[start:end] = is_long and expected[start:end].sum() >= _POSTS_MISSED
        # A stray post, such as the start of a thread, does not end a gap.
        for start, end in runs(~is_missing):
            is_missing[start:end] = is_missing.any() and posts[start:end].sum() <= _STRAYS
    return is_missing


def _usual(posts: np.ndarray, period: Period) -> np.ndarray:
    """By step: the nearest days' posts, on the quieter side, spread over their hours."""
    offset = period.first_hour % 24 // period.step_hours
    days = np.pad(posts, (offset, -(offset + len(posts)) % period.per_day)).reshape(
        -1, period.per_day
    )
    totals = days.sum(1)
    is_slight = (totals > 0) & (totals <= _STRAYS)
    are_strays = is_slight.sum() <= _DAYS_EACH_WAY and totals.sum() > 50 * totals[is_slight].sum()
    active = np.flatnonzero(totals > _STRAYS * are_strays)
    padded = np.pad(totals[active], _DAYS_EACH_WAY - 1, "symmetric")
    medians = np.median(sliding_window_view(padded, _DAYS_EACH_WAY), axis=1)
    rates = np.minimum(medians[: len(active)], medians[_DAYS_EACH_WAY - 1 :])
    usual = np.outer(np.interp(np.arange(len(days)), active, rates), days.sum(0) / totals.sum())
    return usual.ravel()[offset : offset + len(posts)]
