"""What the page must own up to: guesses, rows left out, and sections that have no data."""

from collections.abc import Iterator

from airline_sentiment.reports.page import plural
from airline_sentiment.summary import Summary
from airline_sentiment.summary.period import Dating
from airline_sentiment.summary.spikes import MIN_STEPS
from airline_sentiment.summary.times import DATE_ORDERS

_READINGS = dict(zip(DATE_ORDERS, ("3 April", "4 March"), strict=True))


def warnings_about(summary: Summary) -> list[str]:
    """For the top of the page, and for the terminal."""
    return [*summary.source.problems, *_about_dates(summary.dating)]


def missing_sections(summary: Summary) -> dict[str, str]:
    """The reason for each section that is left out."""
    if not summary.tallies.sentiments.any():
        sections = ("time", "spikes", "airlines", "reasons", "complaints", "queue")
        return dict.fromkeys(sections, "The file has no tweet with a label.")
    no_complaints = None if summary.complaints else "No tweet is a complaint."
    reasons = {
        "time": _why_no_times(summary, 2),
        "spikes": _why_no_times(summary, MIN_STEPS) or no_complaints,
        "airlines": _why_no_airlines(summary),
        "reasons": no_complaints or _why_no_reasons(summary),
        "complaints": no_complaints,
        "queue": None if summary.queue.tweets else "Every text is too long for the queue.",
    }
    return {section: reason for section, reason in reasons.items() if reason}


def _about_dates(dating: Dating) -> Iterator[str]:
    if dating.is_guess:
        (other,) = set(DATE_ORDERS) - {dating.order}
        yield (
            f"Day and month are ambiguous in this file. A date such as 03/04 was read as "
            f"{_READINGS[dating.order]}. If it means {_READINGS[other]}, use --date-order {other}."
        )
    left_out = "counted in the totals, but not over time"
    if dating.first_unreadable:
        row, written = dating.first_unreadable
        yield (
            f"The time could not be read in {plural(dating.unreadable, 'row')} ({left_out}). The "
            f"first is {written!r}, in row {row:,}. Check --time-column and --date-order."
        )
    if dating.period and dating.blank:
        yield f"The time is blank in {plural(dating.blank, 'row')} ({left_out})."
    if dating.stray:
        yield f"The time lies far from all others in {plural(dating.stray, 'row')} ({left_out})."


def _why_no_times(summary: Summary, steps_needed: int) -> str | None:
    period = summary.axes.period
    if not summary.source.time_columns:
        return "No column has a usual name for a time. Name one with --time-column."
    if not summary.tallies.timeline.any():
        column = summary.source.time_columns[0]
        return f"No tweet has a readable time in {column!r}. Name another with --time-column."
    if period.length < steps_needed:
        return f"The tweets' times span fewer than {steps_needed} hours, or days if they have none."
    return None


def _why_no_airlines(summary: Summary) -> str | None:
    if summary.tallies.sentiments[:-1].any():
        return None
    return (
        "No column names an airline, and no handle is addressed often enough to stand in. "
        "Name a column with --airline-column."
    )


def _why_no_reasons(summary: Summary) -> str | None:
    if summary.tallies.reasons[:, :-1].any():
        return None
    if summary.source.was_scored:
        return "The file's complaints have no pred_reason. Score it with a model that gives one."
    return "This model gives no reasons. Train one on a file that has a reason column."
