"""Run the experiments of docs/how-it-works.md, print their figures and redraw their plots."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
from guide_experiments import Run, gradient_by_distance, lstm, rnn, train_plainly, train_with_adam
from matplotlib.figure import Figure
from typer import Option

from airline_sentiment.command import run
from airline_sentiment.recurrent import Cell
from airline_sentiment.reports.plots import chart, png_of
from airline_sentiment.support.atomic import replacing_file

DISTANCES = (10, 25, 50, 100)
CELLS: dict[str, tuple[Callable[[int], Cell], str, str]] = {
    "RNN, gain 3": (partial(rnn, 3), "#e69f00", ":"),
    "RNN, gain 1": (partial(rnn, 1), "#d55e00", "--"),
    "LSTM, forget bias 1": (partial(lstm, 1), "#56b4e9", "-."),
    "LSTM, forget bias 4": (partial(lstm, 4), "#0072b2", "-"),
    "LSTM, forget bias 0": (partial(lstm, 0), "#8792a2", "-"),
}
TRAINED = ("RNN, gain 1", "LSTM, forget bias 1", "LSTM, forget bias 4")
LIMITS = {"Not clipped": (np.inf, "#d55e00", "--"), "Clipped at 1": (1, "#0072b2", "-")}


def gradients(seeds: range) -> dict[str, Figure]:
    figure, axes = chart("The gradient, by distance", "Steps back", "Size, relative to step 0")
    for name, (make, colour, line) in CELLS.items():
        sizes = np.median([gradient_by_distance(make(seed), 100) for seed in seeds], axis=0)
        axes.semilogy(sizes, line, color=colour, label=name)
        print(f"{name}: gradient", *(f"{sizes[n]:.1e} at {n};" for n in DISTANCES))
    return {"gradients": figure}


def clipping(seeds: range, updates: int) -> dict[str, Figure]:
    losses, loss_axes = chart("An RNN, with and without clipping", "Update", "Median loss")
    spikes, spike_axes = chart("The longest gradient of any run", "Update", "Length, unclipped")
    for name, (limit, colour, line) in LIMITS.items():
        runs = [train_plainly(limit, seed, updates) for seed in seeds]
        norms = np.array([one.norms for one in runs])
        loss_axes.plot(*_median_loss(runs), line, color=colour, label=name)
        spike_axes.semilogy(norms.max(axis=0), color=colour, linewidth=0.8, label=name)
        print(f"{name}: {_tally(runs)}; gradient {np.median(norms):.2f}, up to {norms.max():.0f}")
    return {"clipping": losses, "spikes": spikes}


def memory(seeds: range, updates: int) -> dict[str, Figure]:
    learnt, learnt_axes = chart("Runs that learn to recall", "Steps to remember", "Runs")
    losses, loss_axes = chart("Learning to recall over 50 steps", "Update", "Median loss")
    for place, name in enumerate(TRAINED):
        make, colour, line = CELLS[name]
        runs = {n: [train_with_adam(make(s), n, s, updates) for s in seeds] for n in DISTANCES}
        counts = [sum(one.has_learnt for one in runs[n]) for n in DISTANCES]
        across = np.arange(len(DISTANCES)) + (place - 1) * 0.27
        learnt_axes.bar_label(learnt_axes.bar(across, counts, 0.25, color=colour, label=name))
        loss_axes.plot(*_median_loss(runs[50]), line, color=colour, label=name)
        print(f"{name}:", *(f"at {n}, {_tally(runs[n])};" for n in DISTANCES))
    learnt_axes.set_xticks(range(len(DISTANCES)), map(str, DISTANCES))
    learnt_axes.set_ylim(0, len(seeds) * 1.15)
    learnt_axes.grid(False, axis="x")
    return {"memory": learnt, "learning": losses}


def _median_loss(runs: list[Run], window: int = 10) -> tuple[np.ndarray, np.ndarray]:
    """The median across runs, each averaged over windows of updates."""
    ends = np.arange(window, len(runs[0].losses) + 1, window)
    means = [[one.losses[end - window : end].mean() for end in ends] for one in runs]
    return ends, np.median(means, axis=0)


def _tally(runs: list[Run]) -> str:
    return f"{sum(one.has_learnt for one in runs)} of {len(runs)} learn"


def _save(figure: Figure, path: Path) -> None:
    figure.set_size_inches(5, 4)
    figure.subplots_adjust(bottom=0.28, top=0.9)
    figure.legend(loc="lower center", ncols=2, frameon=False, fontsize=9)
    with replacing_file(path) as draft:
        draft.write_bytes(png_of(figure))


def main(
    output: Path = Path(__file__).parents[1] / "docs/images",
    runs: Annotated[int, Option("--seeds", min=1, help="Runs of each experiment.")] = 10,
    updates: Annotated[int, Option(min=1, help="Batches in each run.")] = 400,
) -> None:
    seeds = range(runs)
    figures = gradients(seeds) | clipping(seeds, updates) | memory(seeds, updates)
    for name, figure in figures.items():
        _save(figure, output / f"guide-{name}.png")


if __name__ == "__main__":
    run(main)
