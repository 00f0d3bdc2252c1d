"""The complaints to read: the surest ones, those behind each spike, and a sample of each reason."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from airline_sentiment.posts.fields import shortened
from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.summary.shortlist import Shortlist, Tweet, confidence_of
from airline_sentiment.summary.spikes import Surge
from airline_sentiment.summary.spool import Rows
from airline_sentiment.summary.tallies import Axes, Tallies
from airline_sentiment.support.arrays import from_numpy, to_numpy

SUREST = 300
SUREST_PER_AIRLINE = 30
SAMPLED_PER_REASON = 600
SAMPLED_CHARACTERS = 320
EXAMPLES = 3


@dataclass(frozen=True)
class Spike:
    """`reason` is the one that grew most, and `with_reason` counts its complaints."""

    surge: Surge
    reason: str | None
    with_reason: int
    examples: list[Tweet]


def surest_complaints(rows: Rows, axes: Axes) -> list[Tweet]:
    """Each airline has some, however small it is beside the others."""
    overall = Shortlist(SUREST)
    by_airline = [Shortlist(SUREST_PER_AIRLINE) for _ in axes.airlines.listed]
    for batch in rows.batches():
        is_complaint, ranks = _is_complaint(batch), -confidence_of(batch)
        airlines = axes.airlines.codes(batch["airline"])
        overall.offer(batch, is_complaint, ranks)
        for code, shortlist in enumerate(by_airline):
            shortlist.offer(batch, is_complaint & (airlines == code), ranks)
    tweets = {tweet["row"]: tweet for each in (overall, *by_airline) for tweet in each.tweets()}
    return sorted(tweets.values(), key=lambda it: (-(it["pred_confidence"] or 0), it["row"]))


def texts_by_reason(rows: Rows, axes: Axes) -> list[list[str]]:
    samples = [Shortlist(SAMPLED_PER_REASON) for _ in axes.reasons.listed]
    for batch in rows.batches("text", "label", "lot", "pred_reason"):
        is_complaint, reasons = _is_complaint(batch), axes.reasons.codes(batch["pred_reason"])
        openings = pa.record_batch({"text": shortened(batch["text"], SAMPLED_CHARACTERS)})
        for code, sample in enumerate(samples):
            sample.offer(openings, is_complaint & (reasons == code), to_numpy(batch["lot"]))
    return [[tweet["text"] for tweet in sample.tweets()] for sample in samples]


def explain_spikes(
    rows: Rows, axes: Axes, tallies: Tallies, surges: Sequence[Surge]
) -> list[Spike]:
    codes = range(len(axes.reasons.listed) + 1)
    counts = np.zeros((len(surges), len(codes)), int)
    examples = [[Shortlist(EXAMPLES) for _ in codes] for _ in surges]
    for place, batch in _complaints_during(rows, axes, surges):
        reasons, ranks = axes.reasons.codes(batch["pred_reason"]), -confidence_of(batch)
        counts[place] += np.bincount(reasons, minlength=len(codes))
        for code in codes:
            examples[place][code].offer(batch, reasons == code, ranks)
    spikes = []
    for surge, found, shortlists in zip(surges, counts, examples, strict=True):
        code = _leading_reason(surge, found, tallies.reasons)
        reason = [*axes.reasons.listed, None][code]
        spikes.append(Spike(surge, reason, int(found[code]), shortlists[code].tweets()))
    return spikes


def _complaints_during(
    rows: Rows, axes: Axes, surges: Sequence[Surge]
) -> Iterator[tuple[int, pa.RecordBatch]]:
    for batch in rows.batches() if surges else ():
        steps, airlines = axes.steps(batch), axes.airlines.codes(batch["airline"])
        for place, surge in enumerate(surges):
            wanted = _is_complaint(batch) & (steps >= surge.start) & (steps < surge.end)
            if surge.airline is not None:
                wanted &= airlines == surge.airline
            if wanted.any():
                yield place, batch.filter(from_numpy(wanted))


def _leading_reason(surge: Surge, found: np.ndarray, reasons: np.ndarray) -> int:
    mix = reasons.sum(0) if surge.airline is None else reasons[surge.airline]
    return int(np.argmax(found - surge.usual * mix / mix.sum()))


def _is_complaint(batch: pa.RecordBatch) -> np.ndarray:
    return to_numpy(batch["label"]) == NEGATIVE
