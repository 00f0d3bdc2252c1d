"""The whole job of `summarize`: from a file of tweets to its dashboard, or its figures as JSON."""

import json
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.reports.dashboard.notes import notices_of
from airline_sentiment.summary import Summary, summarize_table
from airline_sentiment.summary.shares import Share
from airline_sentiment.support.atomic import refuse_to_replace, replacing_file
from airline_sentiment.support.notices import Naming, Notice
from airline_sentiment.tables import open_table


def summarize_file(
    source: str | Path,
    output: Path,
    classifier: Classifier,
    naming: Naming,
    *,
    name: str | None = None,
    encoding: str | None = None,
    **options: str | None,
) -> list[Notice]:
    """`options` are for `summarize_table`. The last notice has the totals."""
    refuse_to_replace(source, output)
    title = name or ("Standard input" if str(source) == "-" else Path(source).name)
    with open_table(source, encoding=encoding, name=name) as file:
        summary = summarize_table(file, classifier, name=title, **options)
    if output.suffix.lower() == ".json":
        content = json.dumps(figures_of(summary), indent=2, ensure_ascii=False) + "\n"
    else:
        content = render_dashboard(summary, naming)
    with replacing_file(output) as draft:
        draft.write_text(
            content, encoding="utf-8", errors="replace"
        )  # A file's name may be no text.
    credit = "the file's own columns" if summary.source.was_scored else classifier.manifest.credit
    return [
        *notices_of(summary),
        Notice("model", f"Model: {credit}"),
        Notice("totals", f"Summarized {summary}."),
    ]


def figures_of(summary: Summary) -> dict[str, Any]:
    counts, names = summary.tallies.sentiments, summary.axes.airlines.listed
    share, period = Share.of_complaints(counts), summary.axes.period
    low, high = share.interval() if share.whole else (None, None)

    def spelt(moment: datetime | None) -> str | None:
        return moment and moment.replace(tzinfo=summary.source.times.zone).isoformat()  # type: ignore[return-value]

    return {
        "tweets": share.whole,
        "complaints": share.part,
        "first": spelt(summary.dating.first),
        "last": spelt(summary.dating.last),
        "complaint_share": {
            "estimate": share.value if share.whole else None,
            "low": low,
            "high": high,
        },
        "airlines": [
            {"name": name, "tweets": own.whole, "complaints": own.part}
            for name, own in zip(names, map(Share.of_complaints, counts), strict=False)
        ],
        "spikes": [
            {
                "airline": None if surge.airline is None else names[surge.airline],
                "start": spelt(period.start_of(surge.start)),
                "end": spelt(period.start_of(surge.end)),
            }
            for surge in [*(spike.surge for spike in summary.spikes), *summary.lesser_spikes]
        ],
        "notices": [
            {key: asdict(notice)[key] for key in ("kind", "statement", "option")}
            for notice in notices_of(summary)
        ],
    }
