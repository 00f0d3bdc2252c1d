"""The page of a search: its trials, and which settings mattered."""

from collections.abc import Mapping, Sequence
from typing import Any

from airline_sentiment.reports import plots
from airline_sentiment.reports.findings import written_warning
from airline_sentiment.reports.page import render


def render_tuning(
    name: str,
    trials: Sequence[Mapping[str, Any]],
    importances: Mapping[str, float],
    **facts: object,
) -> str:
    return render(
        "tuning.html",
        name=name,
        trials=trials,
        best=next(trial for trial in trials if trial["is_best"]),
        importances=importances,
        written_warning=written_warning,
        **facts,
        progress=plots.address_of(plots.png_of(plots.search_progress(trials))),
    )
