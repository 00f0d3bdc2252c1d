"""From an open file to everything that its dashboard shows."""

from dataclasses import dataclass

from airline_sentiment.errors import NeedsFlag
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.manifest import Manifest
from airline_sentiment.summary.airlines import find_airline_column
from airline_sentiment.summary.complaints import (
    Spike,
    explain_spikes,
    surest_complaints,
    texts_by_reason,
)
from airline_sentiment.summary.period import Dating, settle_dates
from airline_sentiment.summary.phrases import marking_phrases
from airline_sentiment.summary.queue import Queue, review_queue
from airline_sentiment.summary.rows import Rows, scored_rows
from airline_sentiment.summary.scored import is_scored
from airline_sentiment.summary.shares import Share
from airline_sentiment.summary.shortlist import Tweet
from airline_sentiment.summary.spikes import Surge, find_surges
from airline_sentiment.summary.tallies import Axes, Tallies, tally
from airline_sentiment.summary.times import DATE_ORDERS, TimeColumns
from airline_sentiment.tables import TableReader

EXPLAINED_SPIKES = 5


@dataclass(frozen=True)
class Source:
    """The file, and how it was read. If it `was_scored`, another model may have done that."""

    name: str
    model: Manifest
    was_scored: bool
    time_columns: list[str]
    time_zone: str
    airline_column: str | None
    problems: list[str]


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
    reader: TableReader,
    classifier: Classifier,
    *,
    name: str,
    time_column: str | None = None,
    airline_column: str | None = None,
    date_order: str | None = None,
    time_zone: str | None = None,
) -> Summary:
    """Read the file once, and score it unless it has prediction columns. `name` titles the page."""
    if date_order not in (None, *DATE_ORDERS):
        message = f"--date-order is {' or '.join(DATE_ORDERS)}, not {date_order!r}."
        raise NeedsFlag(message, "--date-order", DATE_ORDERS)
    times = TimeColumns(reader.columns, time_column, time_zone)
    airline = find_airline_column(reader.columns, airline_column)
    with scored_rows(reader, classifier, times, airline) as rows:
        scored, problems = is_scored(reader.columns), list(reader.problems)
        model = classifier.manifest
        source = Source(name, model, scored, times.names, times.zone, airline, problems)
        return _summarize(rows, source, settle_dates(rows, date_order))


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
