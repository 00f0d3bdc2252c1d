"""Train variants of the default model under the same teachers, and plot what each one trades.

The test part is not scored. A finished variant is kept under runs/designs/, and not repeated.
"""

import time
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from matplotlib.figure import Figure
from typer import Argument

from airline_sentiment import Classifier, load
from airline_sentiment.command import run
from airline_sentiment.datasets.corpus import read_corpus
from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.inference.folder import write_model
from airline_sentiment.reports.palette import ACCENT, LINE
from airline_sentiment.support.arrays import strings
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import config_fields, read_config, validated
from airline_sentiment.training.model_building import learn
from airline_sentiment.training.pipeline import prepare
from airline_sentiment.training.sources import dataset_of

RUNS, PLOT = Path("runs"), Path("docs/images/designs.png")
SHIPPED = "32, 2 × 32; corpus × 0.45"
MIXES: dict[str, dict[str, Any]] = {
    f"corpus × {it}": {"corpus": {"weight": it}} for it in (0.15, 1.5)
} | {"no pattern sentences": {"lessons": 0}}
SIZES = {
    f"{width}, 2 × {units}": {"network": {"embedding": width, "units": units}}
    for width, units in ((24, 24), (32, 48))
}
# Far fewer than the shipped model has, so every variant is a little worse than it could be.
EPOCHS = 2
DESIGNS: dict[str, dict[str, Any]] = {SHIPPED: {}, **MIXES, **SIZES}


def variant(changes: dict[str, Any]) -> Config:
    fields = config_fields(read_config("best"))
    for key, value in (changes | {"fitting": {"epochs": EPOCHS}}).items():
        fields[key] = fields[key] | value if isinstance(value, dict) else value
    return validated(fields, "a variant")


def trained(name: str, dataset: Dataset) -> Classifier:
    folder, config = RUNS / "designs" / name, variant(DESIGNS[name])
    if not folder.exists():
        model, _ = learn(config, dataset, prepare(config, dataset, None, RUNS / "best"))
        folder.parent.mkdir(exist_ok=True)
        write_model(model, folder)
    return load(folder)


def figures(classifier: Classifier, real: pd.DataFrame) -> dict[str, float]:
    def accuracy(rows: pd.DataFrame) -> float:
        return (classifier.predict(rows["text"])["pred_sentiment"] == rows["sentiment"]).mean()

    texts, seconds = strings(real["text"].tolist()), []
    for _ in range(15):
        start = time.process_time()
        classifier.score(texts)
        seconds.append(time.process_time() - start)
    hard = read_corpus().query("part == 'validation' and kind != 'inbox'")
    return {"real": accuracy(real), "hard": accuracy(hard), "speed": len(texts) / min(seconds)}


def draw(table: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    panels = [
        (MIXES, "hard", "Accuracy on hard written messages", "The mix of sources"),
        (SIZES, "speed", "Tweets a second, in memory, on one core", "The network's size"),
    ]
    for axes, (names, column, label, title) in zip(
        figure.subplots(1, 2, sharey=True), panels, strict=True
    ):
        shown = table.filter([SHIPPED, *names], axis=0)
        for name, x, y in zip(shown.index, shown[column], shown["real"], strict=True):
            axes.plot(x, y, "D" if name == SHIPPED else "o", color=ACCENT)
            lift = -15 if name == SHIPPED else 7
            axes.annotate(name, (x, y), (0, lift), textcoords="offset points", ha="center")
        axes.set(title=title, xlabel=label, axisbelow=True)
        axes.margins(0.2, 0.3)
        axes.grid(color=LINE)
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].set_ylabel("Accuracy on the 2015 validation part")
    return figure


def main(names: Annotated[list[str] | None, Argument(metavar="[DESIGN]...")] = None) -> None:
    """By default all, and then the plot is drawn."""
    dataset = dataset_of(read_config("best"))
    models = {name: trained(name, dataset) for name in names or DESIGNS}
    real = dataset.part("validation")
    table = pd.DataFrame({name: figures(it, real) for name, it in models.items()}).T
    print(table.round(4).to_string())
    if not names:
        draw(table).savefig(PLOT, dpi=160)


if __name__ == "__main__":
    run(main)
