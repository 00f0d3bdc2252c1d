"""The airlines side by side, and the one story that the top of the page tells."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.summary.change import Change, compared_steps, latest_change
from airline_sentiment.summary.counts import Counts
from airline_sentiment.summary.events import Spike
from airline_sentiment.summary.shares import Difference, Share, compare
from airline_sentiment.workspace.sql import Database

_REPLIES = f"""
    SELECT airline, count(answers.key), count(*),
        median(epoch(answered_at) - epoch(time)) FILTER (answered_at >= time)
    FROM facts LEFT JOIN answers USING (key)
    WHERE sentiment = {NEGATIVE} GROUP BY airline HAVING count(answers.key) > 0"""


@dataclass(frozen=True)
class Replies:
    answered: Share
    median_seconds: float | None


@dataclass(frozen=True)
class Standing:
    """`code` is None for all airlines together."""

    code: int | None
    sentiments: list[int]
    complaints: Share
    topics: list[int]
    change: Change | None
    against_the_rest: Difference | None
    replies: Replies | None


@dataclass(frozen=True)
class Focus:
    """What to look at first. The topic and its count are of that same airline and time."""

    why: Literal["rise", "spike", "level", "none"]
    airline: int | None
    steps: tuple[int, int] | None
    topic: int | None
    complaints: int


def standings_of(database: Database, counts: Counts, is_covered: np.ndarray) -> list[Standing]:
    """All together, then each airline by its code, and then the unlisted ones."""
    found = database.sql(_REPLIES).fetchall()
    replies = {code: Replies(Share(done, asked), wait) for code, done, asked, wait in found}
    posts, topics = counts.posts.sum(0), counts.complaints.sum(0)

    def standing(code: int | None) -> Standing:
        own = slice(None) if code is None else slice(code, code + 1)
        comparisons = 1 if code is None else max(len(counts.airlines), 1)
        sentiments = posts[own].sum(0)
        share, rest = (
            Share.of_complaints(sentiments),
            Share.of_complaints(posts.sum(0) - sentiments),
        )
        return Standing(
            code,
            sentiments.tolist(),
            share,
            topics[own].sum(0).tolist(),
            latest_change(counts, is_covered, own, comparisons),
            compare(rest, share, comparisons),
            replies.get(code),
        )

    return [standing(code) for code in (None, *range(len(posts)))]


def by_topic(counts: Counts, airline: int) -> list[Difference | None]:
    """Each topic's complaints as a share of posts: the other airlines', and then this one's."""
    posts, topics = counts.posts.sum(0)[:-1], counts.complaints.sum(0)[:-1, :-1]
    own, everyone = Share.of_complaints(posts[airline]).whole, Share.of_complaints(posts).whole
    return [
        compare(Share(all_of - ours, everyone - own), Share(ours, own), len(counts.topics))
        for ours, all_of in zip(topics[airline].tolist(), topics.sum(0).tolist(), strict=True)
    ]


def focus_of(
    counts: Counts, standings: list[Standing], spikes: list[Spike], us: int | None
) -> Focus:
    """A rise, or else a spike, or else a high level: ours if we are named, or anyone's."""
    overall, *named, _ = standings
    subject, named = (overall, named) if us is None else (named[us], [named[us]])
    for group in (named, [subject]):
        risen = [(it.code, it.change) for it in group if it.change and it.change.verdict == "worse"]
        if risen:
            code, change = max(
                risen,
                key=lambda it: (
                    it[1].after - it[1].before + it[1].share.size * it[1].share.after.whole
                ),
            )
            before, after = change.topics
            topic, length = _leading(after - before), counts.period.length
            steps = length - compared_steps(counts.period), length
            return Focus("rise", code, steps, topic, 0 if topic is None else int(after[topic]))
    for spike in (it for it in spikes if us is None or it.airline == us):
        found = counts.complaints[spike.start : spike.end, spike.whose].sum((0, 1))
        count = 0 if spike.topic is None else int(found[spike.topic])
        return Focus("spike", spike.airline, (spike.start, spike.end), spike.topic, count)
    leads = [(gap.size, it) for it in named if (gap := it.against_the_rest) and gap.direction > 0]
    subject = max(leads, key=lambda it: it[0])[1] if leads else subject
    topic = _leading(np.array(subject.topics))
    count = 0 if topic is None else subject.topics[topic]
    return Focus("level" if leads else "none", subject.code, None, topic, count)


def _leading(by_topic: np.ndarray) -> int | None:
    """No clear topic may be the commonest, but it answers nobody's "about what?"."""
    return int(by_topic[:-1].argmax()) if by_topic[:-1].max(initial=0) > 0 else None
