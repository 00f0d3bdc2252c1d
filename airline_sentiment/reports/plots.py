"""The evaluation report's plots. They draw figures and class names, and never a user's text."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.reports.palette import ACCENT, CLASS_COLOURS, INK, LINE, MUTED

_CONTRAST = CLASS_COLOURS["negative"]
_SHADES = LinearSegmentedColormap.from_list("shades", ["#f1f4fa", ACCENT])


def png_of(figure: Figure) -> bytes:
    buffer = BytesIO()
    figure.savefig(buffer, format="png", dpi=180)
    return buffer.getvalue()


def address_of(png: bytes) -> str:
    """An address that holds the picture's bytes, so that a page can travel alone."""
    return f"data:image/png;base64,{b64encode(png).decode()}"


def search_progress(trials: Sequence[Any]) -> Figure:
    figure, axes = chart("Accuracy by trial", "Trial", "Validation accuracy")
    number, accuracy, is_pruned = _columns(trials, "number", "accuracy", "is_pruned")
    best = np.fmax.accumulate(np.where(is_pruned, np.nan, accuracy))
    axes.step(number, best, where="post", color=_CONTRAST, label="Best so far")
    axes.plot(number[~is_pruned], accuracy[~is_pruned], "o", color=ACCENT, label="Finished")
    axes.plot(number[is_pruned], accuracy[is_pruned], "x", color=MUTED, label="Pruned")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(_percent)
    axes.legend(frameon=False, labelcolor=INK, fontsize=9)
    return figure


def learning_curve(name: str, train: Sequence[float], validation: Sequence[float]) -> Figure:
    figure, axes = chart(f"{name.capitalize()} by epoch", "Epoch", name.capitalize())
    curves = (("Training", train, ACCENT, "o-"), ("Validation", validation, _CONTRAST, "s--"))
    for label, values, colour, style in curves:
        if values:
            axes.plot(range(1, len(values) + 1), values, style, color=colour, ms=4, label=label)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.legend(frameon=False, labelcolor=INK)
    return figure


def confusion_heatmap(confusion: Sequence[Sequence[int]], rows_name: str) -> Figure:
    """Shaded by the share of each true class, so that a large class does not drown the others."""
    figure, axes = chart(f"Confusion matrix, {rows_name}", "True class", "Predicted class")
    counts = np.array(confusion)
    shares = counts / np.maximum(counts.sum(axis=0), 1)
    axes.pcolormesh(shares, cmap=_SHADES, vmin=0, vmax=1, edgecolors="white", linewidth=2)
    for (row, column), share in np.ndenumerate(shares):
        style: dict[str, Any] = {"ha": "center", "color": "white" if share > 0.6 else INK}
        axes.text(column + 0.5, row + 0.5, f"{counts[row, column]:,}", size=13, **style)
        axes.text(column + 0.5, row + 0.72, f"{share:.0%}", size=9, **style)
    centres = np.arange(len(SENTIMENTS)) + 0.5
    axes.set_xticks(centres, SENTIMENTS)
    axes.set_yticks(centres, SENTIMENTS, rotation=90, va="center")
    axes.invert_yaxis()
    axes.grid(False)
    return figure


def reliability_diagram(bins: Sequence[dict[str, Any]]) -> Figure:
    figure, axes = chart("Reliability", "Stated confidence", "Accuracy")
    confidence, accuracy, rows = _columns(bins, "confidence", "accuracy", "rows")
    axes.plot([0.3, 1], [0.3, 1], "--", color=MUTED, linewidth=1, label="Perfect calibration")
    axes.plot(confidence, accuracy, color=ACCENT, label="This model")
    axes.scatter(confidence, accuracy, s=12 + 300 * rows / rows.sum(), color=ACCENT, zorder=3)
    return _finish_shares(figure, axes)


def coverage_curve(split: dict[str, Any], target: float) -> Figure:
    figure, axes = chart("Accuracy against the share answered", "Share answered", "Accuracy")
    share, accuracy = _columns(split["coverage"], "share", "accuracy")
    axes.axhline(target, linestyle="--", color=MUTED, linewidth=1, label="Target")
    axes.plot(share, accuracy, ".-", color=ACCENT, ms=2, label="Most confident first")
    answered = split["answered"]
    if answered["rows"]:
        point = (answered["share"], answered["accuracy"])
        axes.plot(*point, "D", color=_CONTRAST, label="Not sent to review")
    axes.set_xlim(0, 1.03)
    return _finish_shares(figure, axes)


def chart(title: str, across: str, up: str) -> tuple[Figure, Axes]:
    # A bare Figure needs no display, and leaves pyplot's state in a user's notebook alone.
    figure = Figure(figsize=(5, 3.5))
    figure.subplots_adjust(left=0.16, right=0.97, bottom=0.14, top=0.89)
    axes = figure.add_subplot()
    axes.set_title(title, loc="left", color=INK, size=11, weight="bold", pad=10)
    axes.set_xlabel(across, color=MUTED)
    axes.set_ylabel(up, color=MUTED)
    axes.tick_params(length=0, labelcolor=MUTED, labelsize=9, pad=5)
    axes.spines[:].set_visible(False)
    axes.grid(color=LINE)
    axes.set_axisbelow(True)
    return figure, axes


def _finish_shares(figure: Figure, axes: Axes) -> Figure:
    axes.xaxis.set_major_formatter(_percent)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_percent)
    axes.legend(frameon=False, labelcolor=INK, fontsize=9)
    return figure


def _percent(share: float, _position: float) -> str:
    return f"{100 * share:g}%"


def _columns(records: Sequence[dict[str, Any]], *keys: str) -> list[np.ndarray]:
    return [np.array([record[key] for record in records]) for key in keys]
