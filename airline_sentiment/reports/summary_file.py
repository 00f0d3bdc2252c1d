"""A summary as a file: its dashboard, or its figures as JSON."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.reports.dashboard.wording import models
from airline_sentiment.summary import Summary
from airline_sentiment.summary.change import Change, compared_steps
from airline_sentiment.summary.events import Spike
from airline_sentiment.summary.gaps import Gap
from airline_sentiment.summary.standings import Standing, by_topic
from airline_sentiment.support.atomic import replacing_file
from airline_sentiment.support.notices import Naming, Notice

Figures = dict[str, Any]


def write_summary(summary: Summary, output: Path, naming: Naming) -> list[Notice]:
    """The last notice has the totals."""
    if output.suffix.lower() == ".json":
        content = json.dumps(figures_of(summary), indent=2, ensure_ascii=False) + "\n"
    else:
        content = render_dashboard(summary, naming)
    with replacing_file(output) as draft:
        # A file's name may be no text.
        draft.write_text(content, encoding="utf-8", errors="replace")
    return [
        *summary.notices,
        Notice("model", f"Model: {models(summary)}"),
        Notice("totals", f"Summarized {summary}."),
    ]


def figures_of(summary: Summary) -> Figures:
    counts, overall, share = summary.counts, summary.standings[0], summary.measure.share
    share = share if summary.has_verdict else None
    listed = dict(zip(counts.airlines, summary.standings[1:], strict=False))
    return {
        "tweets": summary.tweets,
        "complaints": overall.complaints.part,
        "unreadable": summary.unreadable,
        "urgent": summary.urgent,
        "set_aside": summary.set_aside,
        "first": summary.first and summary.first.isoformat(),
        "last": summary.last and summary.last.isoformat(),
        "complaint_share": {
            "estimate": share and share.value,
            "low": share and share.low,
            "high": share and share.high,
            "labels": share.labels if share else 0,
            "labels_wanted": share and share.wanted,
        },
        "change": _change(summary, overall.change),
        "topics": dict(zip(counts.topics, overall.topics, strict=False)),
        "airlines": [row | _more(summary, listed.get(row["name"])) for row in summary.airlines],
        "us": None if summary.us is None else _us(summary, summary.us),
        "spikes": [
            _stretch(summary, it)
            | {
                "topic": counts.topic(it.topic),
                "complaints": it.complaints,
                "usual": round(it.usual, 1),
            }
            for it in summary.spikes
        ],
        "gaps": [_stretch(summary, it) for it in summary.gaps],
        "models": summary.models,
        "notices": [
            {key: asdict(notice)[key] for key in ("kind", "statement", "option")}
            for notice in summary.notices
        ],
    }


def _stretch(summary: Summary, stretch: Spike | Gap) -> Figures:
    start, end = (
        summary.counts.period.start_of(it).replace(tzinfo=summary.scope.zone).isoformat()
        for it in (stretch.start, stretch.end)
    )
    return {"airline": summary.counts.airline(stretch.airline), "start": start, "end": end}


def _change(summary: Summary, change: Change | None) -> Figures | None:
    if not (change and summary.has_verdict):
        return None
    period = summary.counts.period
    return {
        "verdict": change.verdict,
        "hours": compared_steps(period) * period.step_hours,
        "complaints": [change.before, change.after],
        "share": [change.share.before.value, change.share.after.value],
    }


def _more(summary: Summary, standing: Standing | None) -> Figures:
    replies = standing.replies if standing else None
    return {
        "change": _change(summary, standing.change if standing else None),
        "answered": replies and replies.answered.value,
        "median_seconds_to_answer": replies and replies.median_seconds,
    }


def _us(summary: Summary, us: int) -> Figures:
    pairs = zip(summary.counts.topics, by_topic(summary.counts, us), strict=True)
    topics = [
        {
            "topic": name,
            "ours": it.after.value,
            "others": it.before.value,
            "direction": it.direction,
        }
        for name, it in pairs
        if it
    ]
    return {"name": summary.counts.airlines[us], "topics": topics}
