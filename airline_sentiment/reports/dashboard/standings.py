"""The rows of the dashboard's tables: the airlines side by side, and the reasons."""

from dataclasses import dataclass

from airline_sentiment.summary import Summary
from airline_sentiment.summary.shares import Change, Share, compare, compared_steps, latest_change
from airline_sentiment.summary.spikes import Surge

OTHERS = "Other or none"
# "Can't Tell" may be the commonest reason, but it answers nobody's "about what?".
_NO_CLEAR_REASON = "Can't Tell"


@dataclass(frozen=True)
class AirlineRow:
    name: str
    sentiments: list[int]
    complaints: Share
    change: Change | None
    against_the_rest: Change | None
    reasons: list[int]  # By reason's code.
    leading_reason: str | None
    spike: Surge | None  # Its clearest.


@dataclass(frozen=True)
class ReasonRow:
    code: int
    name: str
    share: Share
    phrases: list[str]
    wrong: Share | None  # On the model's validation tweets that it gave this reason.


def overall_row(summary: Summary) -> AirlineRow:
    return _row(summary, "All", slice(None), comparisons=1)


def airline_rows(summary: Summary) -> list[AirlineRow]:
    """The highest share of complaints first, and the unlisted ones together at the end."""
    names = [*summary.axes.airlines.listed, OTHERS]
    *listed, others = (
        _row(summary, name, slice(code, code + 1), max(len(names) - 1, 1))
        for code, name in enumerate(names)
    )
    rows = [*sorted(listed, key=lambda row: -row.complaints.value), others]
    return [row for row in rows if row.complaints.whole]


def worst_airline(rows: list[AirlineRow]) -> AirlineRow | None:
    """The one whose complaints have clearly risen most, or else spiked, or else stand out."""
    named = [row for row in rows if row.name != OTHERS]
    return max((row for row in named if any(_worries(row))), key=_worries, default=None)


def _worries(row: AirlineRow) -> tuple[float, float, float]:
    trend, lead = (
        change.size if change and change.direction > 0 else 0
        for change in (row.change, row.against_the_rest)
    )
    return trend, row.spike.complaints - row.spike.usual if row.spike else 0, lead


def reason_rows(summary: Summary) -> list[ReasonRow]:
    counts = summary.tallies.reasons.sum(0).tolist()
    checked = summary.source.model.validation.get("reasons", {})
    wrong = {name: Share(it["called"] - it["right"], it["called"]) for name, it in checked.items()}
    return [
        ReasonRow(code, name, Share(counts[code], sum(counts)), phrases, wrong.get(name))
        for code, (name, phrases) in enumerate(
            zip(summary.axes.reasons.listed, summary.phrases, strict=True)
        )
        if counts[code]
    ]


def _row(summary: Summary, name: str, airlines: slice, comparisons: int) -> AirlineRow:
    tallies, steps = summary.tallies, compared_steps(summary.axes.period)
    sentiments = tallies.sentiments[airlines].sum(0)
    own = Share.of_complaints(sentiments)
    rest = Share.of_complaints(tallies.sentiments.sum(0) - sentiments)
    change = latest_change(tallies.timeline[:, airlines], steps, comparisons)
    reasons = tallies.reasons[airlines].sum(0).tolist()
    leading = _leading(summary.axes.reasons.listed, reasons)
    against = compare(rest, own, comparisons)
    spike = next((it.surge for it in summary.spikes if it.surge.airline == airlines.start), None)
    return AirlineRow(name, sentiments.tolist(), own, change, against, reasons, leading, spike)


def _leading(names: list[str], counts: list[int]) -> str | None:
    found = {name: count for name, count in zip(names, counts, strict=False) if count}
    return max(found, key=lambda name: (name != _NO_CLEAR_REASON, found[name]), default=None)
