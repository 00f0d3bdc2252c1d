"""From windows that are clearly high to spikes, each with its own start, end and topic."""

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from airline_sentiment.summary.counts import Counts
from airline_sentiment.summary.series import Series
from airline_sentiment.summary.windows import Windows

# A spike ends where its excess falls to this share of its mean, and to what chance allows.
_EDGE = 0.5
_PRIOR_POSTS = 300


@dataclass(frozen=True)
class Spike:
    """The steps from `start` up to `end`. `airline` is a code, or None for all of them.

    The counts are of `topic` alone if it `is_of_topic`. Else that is the one that grew most.
    """

    start: int
    end: int
    airline: int | None
    topic: int | None
    is_of_topic: bool
    complaints: int
    usual: float
    whose: list[int]  # The airlines counted: of all, only those that were collected throughout.


@dataclass(frozen=True)
class Candidate:
    series: Series
    row: int  # 0 for all complaints, or else 1 more than the topic's code.
    start: int
    width: int
    window: Windows
    log_p: float

    @property
    def rank(self) -> float:
        """Of two that are about as clear, the one that names its airline or topic says more."""
        return self.log_p * (1.4 if self.row else 1) * (1 if self.series.airline is None else 1.2)

    @property
    def topics(self) -> slice:
        return slice(self.row - 1, self.row) if self.row else slice(None)


def take_out(candidate: Candidate, left: Counts) -> Spike:
    """The window's spike, whose excess is subtracted from `left`."""
    series, row = candidate.series, candidate.row
    steps = series.timeline(left).windows(1)
    start, end = _extent(candidate, steps)
    found = steps.complaints[:, start:end].sum(1)
    usual = steps.usual[:, start:end].sum(1)
    cells = slice(start, end), series.whose, candidate.topics
    excess = left.complaints[cells] * max(1 - usual[row] / max(found[row], 1), 0.1)
    left.complaints[cells] -= excess
    left.posts[start:end, series.whose, 0] -= excess.sum(2)
    growth = found[1:] - usual[1:]
    leads = len(growth) and growth.max() >= (found[0] - usual[0]) / 4
    topic = row - 1 if row else int(growth.argmax()) if leads else None
    return Spike(
        start, end, series.airline, topic, row > 0, round(found[row]), usual[row], series.whose
    )


def _extent(candidate: Candidate, steps: Windows) -> tuple[int, int]:
    """The run of steps, around the window's clearest part, that keeps up its excess."""
    row, share = candidate.row, steps.complaints[candidate.row].sum() / steps.posts.sum()
    # Each hour's own usual share, drawn toward the overall one where it has few posts to go by.
    shares = (steps.complaints_around[row] + _PRIOR_POSTS * share) / (
        steps.posts_around + _PRIOR_POSTS
    )
    expected = shares * steps.posts
    excess = steps.complaints[row] - expected
    spans = combinations(range(candidate.start, candidate.start + candidate.width + 1), 2)
    start, end = max(
        spans,
        key=lambda it: (
            excess[slice(*it)].sum() / np.sqrt(expected[slice(*it)].sum() + it[1] - it[0])
        ),
    )
    peak = start + int(excess[start:end].argmax())
    edge = np.minimum(_EDGE * max(excess[start:end].mean(), 1), 2.5 + 3 * np.sqrt(expected))
    # However large another event is, it cannot pay for a long lull before it.
    sums = np.append(0, np.minimum(excess - edge, edge / 2).cumsum())
    return int(sums[: peak + 1].argmin()), peak + 1 + int(sums[peak + 1 :].argmax())


def join(spikes: list[Spike], new: Spike, counts: Counts) -> None:
    """More of a spike that is known lengthens it, unless it is a long swell around a sharp one."""
    for place, old in enumerate(spikes):
        if old.airline == new.airline and touch(old, new):
            is_short = new.end - new.start <= max(2 * (old.end - old.start), 4)
            if is_short and (old.topic == new.topic or not new.is_of_topic):
                start, end = min(old.start, new.start), max(old.end, new.end)
                is_of_topic = old.is_of_topic and new.is_of_topic
                both = _recounted(
                    replace(old, start=start, end=end, is_of_topic=is_of_topic), counts
                )
                excess = sum(it.complaints - it.usual for it in (old, new))
                spikes[place] = replace(both, usual=max(both.complaints - excess, new.usual))
            if old.topic == new.topic or spikes[place] is not old:
                return
    spikes.append(_recounted(new, counts))


def touch(one: Spike, other: Spike) -> bool:
    return one.start <= other.end and other.start <= one.end


def _recounted(spike: Spike, counts: Counts) -> Spike:
    """With all its posts, though an earlier spike has taken some of them out."""
    found = counts.complaints[spike.start : spike.end, spike.whose].sum((0, 1))
    return replace(spike, complaints=int(found[spike.topic] if spike.is_of_topic else found.sum()))
