"""What the page must own up to: guesses, rows left out, and sections that have no data."""

from collections.abc import Iterator

from airline_sentiment.reports.page import plural
from airline_sentiment.summary import Summary
from airline_sentiment.summary.period import Dating
from airline_sentiment.summary.spikes import MIN_STEPS
from airline_sentiment.support.notices import Naming, Notice

# Told in the page's footer.
_ROUTINE = ("text_column", "time_column")


def notices_of(summary: Summary) -> list[Notice]:
    columns = " and ".join(map(repr, summary.source.times.columns))
    times = [Notice("time_column", f"The time is in column {columns}.")] if columns else []
    return [*summary.source.notices, *times, *_about_dates(summary.dating)]


def warnings_about(summary: Summary) -> list[Notice]:
    """For the top of the page."""
    return [notice for notice in notices_of(summary) if notice.kind not in _ROUTINE]


def missing_sections(summary: Summary, naming: Naming) -> dict[str, str]:
    """The reason for each section that is left out."""
    if not summary.tallies.sentiments.any():
        sections = ("time", "spikes", "airlines", "reasons", "complaints", "queue")
        return dict.fromkeys(sections, "The file has no tweet with a label.")
    no_complaints = None if summary.complaints else "No tweet is a complaint."
    reasons = {
        "time": _why_no_times(summary, naming, 2),
        "spikes": _why_no_times(summary, naming, MIN_STEPS) or no_complaints,
        "airlines": _why_no_airlines(summary, naming),
        "reasons": no_complaints or _why_no_reasons(summary),
        "complaints": no_complaints,
        "queue": None if summary.queue.tweets else "Every text is too long for the queue.",
    }
    return {section: reason for section, reason in reasons.items() if reason}


def _about_dates(dating: Dating) -> Iterator[Notice]:
    left_out = "counted in the totals, but not over time"
    if dating.first_unreadable:
        row, written = dating.first_unreadable
        statement = (
            f"The time could not be read in {plural(dating.unreadable, 'row')} ({left_out}). The "
            f"first is {written!r}, in row {row:,}."
        )
        remedy = "Write times like 2026-03-10 15:30, or name another column with {}"
        yield Notice("unreadable_time", statement, "time_column", remedy)
    if dating.unclear_zone:
        statement = f"The zone's name is not clear in {plural(dating.unclear_zone, 'row')}."
        remedy = "Those times are right only if {} names that zone"
        yield Notice("unclear_zone", statement, "time_zone", remedy)
    if dating.period and dating.blank:
        yield Notice(
            "blank_time", f"The time is blank in {plural(dating.blank, 'row')} ({left_out})."
        )
    if dating.stray:
        rows = plural(dating.stray, "row")
        yield Notice("stray_time", f"The time lies far from all others in {rows} ({left_out}).")


def _why_no_times(summary: Summary, naming: Naming, steps_needed: int) -> str | None:
    period, columns, option = (
        summary.axes.period,
        summary.source.times.columns,
        naming("time_column"),
    )
    if not columns:
        return f"No column clearly holds the times. Name one with {option}."
    if not summary.tallies.timeline.any():
        return f"No tweet has a readable time in {columns[0]!r}. Name another with {option}."
    if period.length < steps_needed:
        return f"The tweets' times span fewer than {steps_needed} hours, or days if they have none."
    return None


def _why_no_airlines(summary: Summary, naming: Naming) -> str | None:
    if summary.tallies.sentiments[:-1].any():
        return None
    return (
        "No column names an airline, and no handle is addressed often enough to stand in. "
        f"Name a column with {naming('airline_column')}."
    )


def _why_no_reasons(summary: Summary) -> str | None:
    if summary.tallies.reasons[:, :-1].any():
        return None
    if summary.source.was_scored:
        return "The file's complaints have no pred_reason. Score it with a model that gives one."
    return "This model gives no reasons. Train one on a file that has a reason column."
