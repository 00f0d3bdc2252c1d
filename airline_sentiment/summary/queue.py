"""The review queue: the rows that the model found hardest, and a random sample of all rows."""

from dataclasses import dataclass
from itertools import chain, zip_longest

import pyarrow.compute as pc

from airline_sentiment.summary.shortlist import Shortlist, Tweet, confidence_of
from airline_sentiment.summary.spool import MAX_KEPT_CHARACTERS, NO_LABEL, Rows
from airline_sentiment.support.arrays import to_numpy

HARD_ROWS = 400
SAMPLED_ROWS = 400


@dataclass(frozen=True)
class Queue:
    """Hard and sampled rows take turns, so any first part of the queue holds a fair sample too."""

    tweets: list[Tweet]
    too_long: int


def review_queue(rows: Rows) -> Queue:
    sample, hardest = Shortlist(SAMPLED_ROWS, distinct=False), Shortlist(HARD_ROWS + SAMPLED_ROWS)
    too_long = 0
    for batch in rows.batches():
        has_label = to_numpy(batch["label"]) != NO_LABEL
        fits = to_numpy(pc.utf8_length(batch["text"])) <= MAX_KEPT_CHARACTERS
        too_long += int((has_label & ~fits).sum())
        sample.offer(batch, has_label & fits, to_numpy(batch["lot"]))
        is_hard = has_label & fits & to_numpy(batch["pred_review"])
        hardest.offer(batch, is_hard, confidence_of(batch))
    return Queue(_in_turn(sample.tweets(), hardest.tweets()), too_long)


def _in_turn(sample: list[Tweet], hardest: list[Tweet]) -> list[Tweet]:
    # A hard row that was drawn belongs to the sample, which would be too easy without it.
    drawn = {tweet["text"] for tweet in sample}
    hard = [tweet | {"review_sample": False} for tweet in hardest if tweet["text"] not in drawn]
    marked = [tweet | {"review_sample": True} for tweet in sample]
    return list(filter(None, chain.from_iterable(zip_longest(hard[:HARD_ROWS], marked))))
