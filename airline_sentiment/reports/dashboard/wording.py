"""Dates, lengths of time and tweets, as a reader would have them."""

from datetime import datetime, timedelta

from airline_sentiment.summary import Summary
from airline_sentiment.summary.change import compared_steps
from airline_sentiment.summary.period import Period
from airline_sentiment.support.notices import plural

MAX_SHOWN_CHARACTERS = 600


def day(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y}"


def stretch(start: datetime, end: datetime) -> str:
    """Such as `Wed 11 Mar 2026, 17:00–21:00`. The `end` itself is not part of it."""
    last = end - timedelta(minutes=1)
    is_one_day = start.date() == last.date()
    if start.hour == end.hour == 0:
        return f"{start:%a} {day(start)}" if is_one_day else f"{day(start)} to {day(last)}"
    if is_one_day:
        return f"{start:%a} {day(start)}, {start:%H}:00–{last.hour + 1:02}:00"
    return f"{start:%a} {day(start)}, {start:%H}:00 to {end:%a} {day(end)}, {end:%H}:00"


def steps(period: Period, start: int, end: int) -> str:
    return stretch(period.start_of(start), period.start_of(end))


def days_covered(period: Period) -> str:
    first, last = day(period.start_of(0)), day(period.start_of(period.length - 1))
    return f"on {first}" if first == last else f"from {first} to {last}"


def duration(hours: int) -> str:
    """To follow `per` or `the last`: `day`, `3 hours`, `4 weeks`."""
    units = {"week": 168, "day": 24, "hour": 1}
    unit, size = next((unit, size) for unit, size in units.items() if hours % size == 0)
    return unit if hours == size else plural(hours // size, unit)


def compared(period: Period) -> str:
    return duration(compared_steps(period) * period.step_hours)


def points(change: float) -> str:
    rounded = round(100 * change)
    return f"{rounded:+} pt".replace("-", "−") if rounded else "0 pt"


def short(count: int) -> str:
    """For above a narrow bar."""
    size, unit = next(it for it in ((10**6, "M"), (1000, "k"), (0, "")) if count >= 0.9995 * it[0])
    return f"{count / (size or 1):.3g}{unit}"


def wait(seconds: float | None) -> str:
    if seconds is None:
        return "–"
    units = ((86_400, "days"), (3_600, "hours"), (0, "min"))
    size, unit = next(it for it in units if seconds >= 2 * it[0])
    return f"{seconds / (size or 60):.0f} {unit}"


def models(summary: Summary) -> str:
    return "; ".join(it or "the file's own columns" for it in summary.models) or "none"


def airline(summary: Summary, code: int | None) -> str:
    return "All airlines" if code is None else summary.counts.airline(code) or "Other or none"


def as_posted(text: str) -> str:
    """Undo the three escapes that Twitter's exports add. The page still shows it as text."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def excerpt(text: str) -> str:
    return text if len(text) <= MAX_SHOWN_CHARACTERS else f"{text[:MAX_SHOWN_CHARACTERS]}…"
