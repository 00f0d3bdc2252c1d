"""The evaluation report: one page for manager and statistician, and its plots as PNG."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from airline_sentiment.datasets.split import key_of
from airline_sentiment.evaluation.parts import is_right
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.reports import plots
from airline_sentiment.reports.findings import (
    BASELINE_NAMES,
    findings,
    head_findings,
    written_warning,
)
from airline_sentiment.reports.page import render

_PART_NAMES = {
    "train": "training part",
    "validation": "validation part",
    "test": "test part",
    "all": "labelled file",
}
_CURVES = ("loss", "accuracy")
_MISTAKES_SHOWN = 10
_CLEANINGS_SHOWN = 5
_CLEANING_CANDIDATES = 500


def write_report(
    folder: Path, metrics: dict[str, Any], scored: pd.DataFrame, classifier: Classifier
) -> None:
    """Write `report.html` and its plots into an existing folder."""
    images = {name: _save(figure, folder / f"{name}.png") for name, figure in _figures(metrics)}
    rows = scored[scored["part"] == metrics["headline"]]
    headline = metrics["splits"].get(metrics["headline"])  # None without sentiment labels.
    page = render(
        "evaluation/report.html",
        metrics=metrics,
        headline=headline,
        part_names=_PART_NAMES,
        baseline_names=BASELINE_NAMES,
        findings=findings(metrics) if headline else {},
        head_findings={name: head_findings(head) for name, head in metrics["heads"].items()},
        written_warning=written_warning,
        images=images,
        mistakes=_confident_mistakes(rows.dropna(subset="sentiment")),
        cleanings=_cleanings(rows, classifier),
    )
    (folder / "report.html").write_text(page, encoding="utf-8", errors="replace")


def _figures(metrics: dict[str, Any]) -> Iterator[tuple[str, Figure]]:
    for part, split in metrics["splits"].items():
        yield f"confusion_{part}", plots.confusion_heatmap(split["confusion"], _PART_NAMES[part])
    if history := metrics.get("history"):
        for curve in _CURVES:
            train, validation = history[curve], history.get(f"val_{curve}", [])
            yield f"learning_{curve}", plots.learning_curve(curve, train, validation)
    if headline := metrics["splits"].get(metrics["headline"]):
        yield "reliability", plots.reliability_diagram(headline["reliability"])
        yield "coverage", plots.coverage_curve(headline, metrics["calibration"]["target"])


def _save(figure: Figure, path: Path) -> str:
    """Write the plot, and return its address in the page."""
    png = plots.png_of(figure)
    path.write_bytes(png)
    return plots.address_of(png)


def _confident_mistakes(rows: pd.DataFrame) -> list[dict]:
    wrong = rows[~is_right(rows)].sort_values("pred_confidence", ascending=False, kind="stable")
    distinct = wrong[~wrong["text"].map(key_of).duplicated()]
    return distinct.head(_MISTAKES_SHOWN).to_dict("records")


def _cleanings(rows: pd.DataFrame, classifier: Classifier) -> list[dict]:
    """The tweets with the most kinds of symbol, since those give cleaning the most to do."""
    candidates = rows["text"].head(_CLEANING_CANDIDATES).unique()
    texts = sorted(candidates, key=_kinds_of_symbol, reverse=True)[:_CLEANINGS_SHOWN]
    return [
        {"text": text, "words": [(word, word in classifier.vocabulary) for word in words]}
        for text, words in zip(texts, classifier.clean(texts), strict=True)
    ]


def _kinds_of_symbol(text: str) -> int:
    return sum(not character.isalnum() for character in set(text))
