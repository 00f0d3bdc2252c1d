"""From an open file to everything that its dashboard shows."""

from dataclasses import dataclass

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.manifest import Manifest
from airline_sentiment.posts.date_order import check_date_order, settle_order
from airline_sentiment.posts.dates import DATE_ORDERS
from airline_sentiment.posts.reader import PostReader
from airline_sentiment.posts.roles import find_column
from airline_sentiment.posts.time_columns import time_columns
from airline_sentiment.posts.times import Times, zone_named
from airline_sentiment.summary.complaints import (
    Spike,
    explain_spikes,
    surest_complaints,
    texts_by_reason,
)
from airline_sentiment.summary.period import Dating, dating_of
from airline_sentiment.summary.phrases import marking_phrases
from airline_sentiment.summary.queue import Queue, review_queue
from airline_sentiment.summary.shares import Share
from airline_sentiment.summary.shortlist import Tweet
from airline_sentiment.summary.spikes import Surge, find_surges
from airline_sentiment.summary.spool import Rows, scored_rows
from airline_sentiment.summary.stored_predictions import is_scored
from airline_sentiment.summary.tallies import Axes, Tallies, tally
from airline_sentiment.support.notices import Notice
from airline_sentiment.tables import TableFile

EXPLAINED_SPIKES = 5


@dataclass(frozen=True)
class Source:
    """The file, and how it was read. If it `was_scored`, another model may have done that."""

    name: str
    model: Manifest
    was_scored: bool
    times: Times
    airline_column: str | None
    notices: list[Notice]


@dataclass(frozen=True)
class Summary:
    source: Source
    dating: Dating
    axes: Axes
    tallies: Tallies
    spikes: list[Spike]
    lesser_spikes: list[Surge]
    rushes: list[Surge]
    phrases: list[list[str]]  # By reason.
    complaints: list[Tweet]
    queue: Queue

    def __str__(self) -> str:
        complaints = Share.of_complaints(self.tallies.sentiments)
        spikes = len(self.spikes) + len(self.lesser_spikes)
        return f"tweets: {complaints.whole:,}, complaints: {complaints.part:,}, spikes: {spikes}"


def summarize_table(
    file: TableFile,
    classifier: Classifier,
    *,
    name: str,
    text_column: str | None = None,
    sheet: str | None = None,
    time_column: str | None = None,
    airline_column: str | None = None,
    date_order: str | None = None,
    time_zone: str | None = None,
) -> Summary:
    """Read the file once, and score it unless it has prediction columns. `name` titles the page."""
    check_date_order(date_order)
    zone, reader = zone_named(time_zone), PostReader(file, text_column, sheet)
    times = Times(time_columns(reader.sheet, time_column, reader.notices), zone)
    airline = find_column(reader.sheet, "airline", airline_column, "airline_column")
    with scored_rows(reader, classifier, times, airline) as rows:
        order = date_order or settle_order(
            rows.batches("written_time", *DATE_ORDERS), reader.notices
        )
        rows.settle(order, times)
        scored, notices = is_scored(reader.columns), list(reader.notices)
        source = Source(name, classifier.manifest, scored, times, airline, notices)
        return _summarize(rows, source, dating_of(rows, order, zone))


def _summarize(rows: Rows, source: Source, dating: Dating) -> Summary:
    axes = Axes.of(rows, dating)
    tallies = tally(rows, axes)
    spikes, rushes = find_surges(tallies.timeline, axes.period.step_hours)
    return Summary(
        source,
        dating,
        axes,
        tallies,
        spikes=explain_spikes(rows, axes, tallies, spikes[:EXPLAINED_SPIKES]),
        lesser_spikes=spikes[EXPLAINED_SPIKES:],
        rushes=rushes,
        phrases=marking_phrases(texts_by_reason(rows, axes)),
        complaints=surest_complaints(rows, axes),
        queue=review_queue(rows),
    )
