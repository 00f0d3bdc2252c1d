"""What the page must own up to: guesses, rows left out, and sections that have no data."""

from airline_sentiment.summary import Summary
from airline_sentiment.summary.spikes import MIN_STEPS
from airline_sentiment.support.notices import Naming

# These are told in the page's footer, and all other notices at its top.
ROUTINE = ("text_column", "time_column", "airline_column", "no_zone", "unused_labels")
SECTIONS = {
    "time": "Over time",
    "spikes": "Spikes",
    "us": "Us and the rest",
    "airlines": "Airlines",
    "topics": "Topics",
    "complaints": "Answer first",
    "queue": "Review queue",
}


def missing_sections(summary: Summary, naming: Naming) -> dict[str, str]:
    """The reason for each section that is left out."""
    overall, counts = summary.standings[0], summary.counts
    if not overall.complaints.whole:
        return dict.fromkeys(SECTIONS, "There is no customer's post that the model can read.")
    no_complaints = None if overall.complaints.part else "No post is a complaint."
    no_topics = "The complaints have no topic or reason. Score them with a model that gives one."
    no_airlines = (
        "No column names an airline, and no post addresses one that we know. Name a column with "
        f"{naming('airline_column')}, or your own airline's handle with {naming('airline')}."
    )
    reasons = {
        "time": _why_no_times(summary, naming, 2),
        "spikes": _why_no_times(summary, naming, MIN_STEPS) or no_complaints,
        "us": None if len(counts.airlines) > 1 else "No other airline has posts.",
        "airlines": None if counts.airlines else no_airlines,
        "topics": no_complaints or (None if counts.topics else no_topics),
        "complaints": None if summary.quotes.first else no_complaints,
        "queue": None if summary.quotes.queue else "Every text is too long, or known to the model.",
    }
    return {section: reason for section, reason in reasons.items() if reason}


def _why_no_times(summary: Summary, naming: Naming, steps_needed: int) -> str | None:
    if not summary.first:
        return f"No post has a readable time. Name the column with {naming('time_column')}."
    if summary.counts.period.length < steps_needed:
        return f"The posts' times span fewer than {steps_needed} hours, or days if they have none."
    return None
