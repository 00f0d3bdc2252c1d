"""Us beside our peers, file to file with start-up: `python -m benchmarks.race`."""

import argparse
import sys
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.reports.palette import ACCENT, CLASS_COLOURS, LINE
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.pipeline import train
from airline_sentiment.training.sources import dataset_of
from airline_sentiment.training.teacher.stages import teach
from airline_sentiment.training.teacher.teaching import TRANSFORMER
from benchmarks.measure import OURS, measure, median, print_header, print_row
from benchmarks.peers import fit_fasttext, fit_tfidf
from benchmarks.tweets import FOLDER, tweet_file

US = "airline-sentiment"
# The slow peers get fewer rows, though still enough to outweigh their start-up.
_FEWER_ROWS = {"Plain Keras": 100_000, "RoBERTa": 5_000}
_CLOSE = (US, "fastText", "fastText, 2 processes")
_OUTPUT = FOLDER / "scored.csv"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=300_000)
    parser.add_argument("--repeats", type=int, default=5, help="for us and fastText, in turns")
    parser.add_argument("--part", default="test", help="the part that accuracy is measured on")
    parser.add_argument("--plot", type=Path, default=Path("docs/images/race.png"))
    args = parser.parse_args()

    dataset = dataset_of(read_config("best"))
    models = {US: Path(), **_fitted_peers(dataset)}
    rows = {name: min(args.rows, _FEWER_ROWS.get(name, args.rows)) for name in models}
    runs = {name: _command(name, model, tweet_file(rows[name])) for name, model in models.items()}
    turns = [[measure(runs[name]) for name in _CLOSE] for _ in range(args.repeats)]
    costs = dict(zip(_CLOSE, map(median, zip(*turns, strict=True)), strict=True))
    costs |= {name: measure(run) for name, run in runs.items() if name not in costs}
    rates = {name: rows[name] / cost.seconds for name, cost in costs.items()}
    accuracies = {name: _accuracy(name, models[name], dataset.part(args.part)) for name in models}

    print_header("Classifier", "Accuracy", "Rows", "Time, memory", "Tweets/s", "Rate ÷ fastText's")
    for name, rate in rates.items():
        speed = f"{rate:,.0f}", f"{rate / rates['fastText']:.3g}"
        print_row(name, f"{accuracies[name]:.3f}", f"{rows[name]:,}", costs[name], *speed)
    _draw(rates, accuracies).savefig(args.plot, dpi=160)


def _fitted_peers(dataset: Dataset) -> dict[str, Path]:
    """RoBERTa and the reference network are reused where earlier runs left them."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    fit_fasttext(dataset.part("train"), FOLDER / "fasttext.bin")
    fit_tfidf(dataset.part("train"), FOLDER / "tfidf.pickle")
    reference, roberta = Path("runs/reference"), Path("runs/best/teacher", TRANSFORMER)
    if not reference.exists():
        train(read_config("reference"), reference)
    if not roberta.exists():
        teach(read_config("best"), dataset, Path("runs/best"), only="finetune")
    return {
        "fastText": FOLDER / "fasttext.bin",
        "fastText, 2 processes": FOLDER / "fasttext.bin",
        "TF-IDF": FOLDER / "tfidf.pickle",
        "Plain Keras": reference / "model",
        "RoBERTa": roberta,
    }


def _command(name: str, model: Path, source: Path) -> list[object]:
    if name == US:
        return [*OURS, "predict", source, "--output", _OUTPUT]
    return [sys.executable, "-m", "benchmarks.peers", name, model, source, _OUTPUT]


def _accuracy(name: str, model: Path, rows: pd.DataFrame) -> float:
    rows[["text", "sentiment"]].to_csv(FOLDER / "labelled.csv", index=False)
    measure(_command(name, model, FOLDER / "labelled.csv"))
    scored = pd.read_csv(_OUTPUT)
    return float((scored["sentiment"] == scored["pred_sentiment"]).mean())


def _draw(rates: dict[str, float], accuracies: dict[str, float]) -> Figure:
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.add_subplot(xscale="log", ylabel="Accuracy", axisbelow=True)
    for name, rate in rates.items():
        point, colour = (
            (rate, accuracies[name]),
            CLASS_COLOURS["negative"] if name == US else ACCENT,
        )
        axes.plot(*point, "D" if name == US else "o", color=colour, markersize=9)
        offset = 0, -18 if name == _CLOSE[-1] else 10
        axes.annotate(name, point, offset, textcoords="offset points", ha="center", color=colour)
    axes.set_xlabel("Tweets a second, file to file with start-up (log scale)")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.margins(0.12, 0.2)
    axes.grid(color=LINE)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


if __name__ == "__main__":
    main()
