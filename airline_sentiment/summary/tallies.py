"""Counts by time, airline, sentiment and reason, from which every figure is drawn."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.summary.names import Names
from airline_sentiment.summary.period import Dating, Period
from airline_sentiment.summary.spool import NO_LABEL, Rows
from airline_sentiment.support.arrays import to_numpy

# A handle with fewer tweets than this is likelier a friend's than an airline's.
_MIN_TWEETS_TO_A_HANDLE = 3
_MIN_SHARE_TO_A_HANDLE = 0.002


@dataclass(frozen=True)
class Axes:
    """Gives each row its place in the counts. The last place on each axis is for the rest."""

    airlines: Names
    reasons: Names
    period: Period

    @classmethod
    def of(cls, rows: Rows, dating: Dating) -> "Axes":
        enough = max(_MIN_TWEETS_TO_A_HANDLE, _MIN_SHARE_TO_A_HANDLE * rows.count)
        airlines = Names.commonest(
            rows.column("airline"), lambda name, tweets: name[0] != "@" or tweets >= enough
        )
        reasons = Names.commonest(rows.column("pred_reason"))
        return cls(airlines, reasons, dating.period or Period(0, 1, 0))

    def steps(self, batch: pa.RecordBatch) -> np.ndarray:
        return self.period.steps_of(to_numpy(batch["minute"]))


@dataclass(frozen=True)
class Tallies:
    sentiments: np.ndarray  # By airline and sentiment.
    timeline: np.ndarray  # By step, airline and sentiment, of the tweets in the period.
    reasons: np.ndarray  # Complaints, by airline and reason.
    unlabelled: int
    for_review: int


def tally(rows: Rows, axes: Axes) -> Tallies:
    airlines = len(axes.airlines.listed) + 1
    counts = np.zeros((axes.period.length + 1, airlines, NO_LABEL + 1), np.int64)
    reasons = np.zeros((airlines, len(axes.reasons.listed) + 1), np.int64)
    for_review = 0
    for batch in rows.batches("label", "airline", "pred_reason", "pred_review", "minute"):
        label, airline = to_numpy(batch["label"]), axes.airlines.codes(batch["airline"])
        np.add.at(counts, (axes.steps(batch), airline, label), 1)
        reason = axes.reasons.codes(batch["pred_reason"])
        np.add.at(reasons, (airline[label == NEGATIVE], reason[label == NEGATIVE]), 1)
        for_review += int(to_numpy(batch["pred_review"])[label != NO_LABEL].sum())
    labelled, unlabelled = counts[..., :NO_LABEL], int(counts[..., NO_LABEL].sum())
    return Tallies(labelled.sum(0), labelled[:-1], reasons, unlabelled, for_review)
