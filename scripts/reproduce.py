"""Reproduce the documented figures: `python scripts/reproduce.py [SECTION ...]`.

Runs are kept under runs/, and a finished one is read rather than repeated.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from sklearn.metrics import f1_score
from typer import Argument

from airline_sentiment import UserError, load
from airline_sentiment.command import run
from airline_sentiment.datasets.dataset import split_dataset
from airline_sentiment.datasets.settings import Data
from airline_sentiment.datasets.split import part_of
from airline_sentiment.evaluation.faithfulness import faithfulness
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.output import BEST_CONFIG, METRICS
from airline_sentiment.training.pipeline import train
from airline_sentiment.training.results import evaluate_file

RUNS = Path("runs")
SEEDS = (1, 2, 3)
TRIALS = 20
TEAMS = {
    **dict.fromkeys(["Late Flight", "Cancelled Flight"], "Operations"),
    **dict.fromkeys(["Lost Luggage", "Damaged Luggage"], "Bags"),
    **dict.fromkeys(["Bad Flight", "Flight Attendant Complaints"], "On board"),
    "Customer Service Issue": "Care",
    "Flight Booking Problems": "Sales",
}


def reference() -> None:
    """The recipe with three network seeds, with and without stop-word removal."""
    recipe = read_config("reference")
    kept = [step for step in recipe.cleaning if step != "stop_words"]
    for name, cleaning in (("reference", recipe.cleaning), ("reference-all-words", kept)):
        tests = _seeded(recipe.model_copy(update={"cleaning": cleaning}), name)
        for baseline, figures in tests[0]["baselines"].items():
            print(f"  {baseline}: {figures['accuracy']:.4f}, macro-F1 {figures['macro_f1']:.4f}")


def tuning() -> None:
    from airline_sentiment.training.tuning.search import tune

    start = time.perf_counter()
    best = tune(read_config("reference"), TRIALS, RUNS / "tuning")
    print(
        f"tuning: {best.params}, validation {best.value:.4f}, {time.perf_counter() - start:.0f} s"
    )
    _seeded(read_config(RUNS / "tuning" / BEST_CONFIG), "reference-tuned")


def shipped() -> None:
    """Both models on the test part, and how faithful their explanations are there."""
    rows = split_dataset(Data()).part("test")
    data = Data(source=_saved(rows, "test_part.csv"))
    for classifier in (load(), load("open")):
        metrics = evaluate_file(data, classifier, RUNS / f"shipped-{classifier.manifest.name}")
        keys = (
            "rows",
            "accuracy",
            "accuracy_ci95",
            "macro_f1",
            "calibration_error",
            "answered",
            "reason",
            "classes",
            "breakdowns",
        )
        print(f"{classifier.manifest.name}:", {key: metrics["splits"]["all"][key] for key in keys})
        # `evaluate` leaves out wordings, such as a bare thanks, that the corpus happens to have.
        given = classifier.predict(rows["text"])["pred_sentiment"]
        accuracy, f1 = (
            (given == rows["sentiment"]).mean(),
            f1_score(rows["sentiment"], given, average="macro"),
        )
        print(f"  on all {len(rows):,} rows: accuracy {accuracy:.4f}, macro-F1 {f1:.4f}")
        print("  behaviour:", {k: v for k, v in metrics["behaviour"].items() if k != "families"})
        found = faithfulness(classifier, rows["text"])
        print(f"  {found}, ratio {found.ratio:.1f}")


def finetuning() -> None:
    """A few hundred tweets that the shipped model never learnt from play a user's own rows."""
    rows = split_dataset(Data()).part("validation")
    is_own = rows["text"].map(lambda text: part_of(text, seed=0, train=0.2)) == "train"
    own = {"source": _saved(rows[is_own], "own_rows.csv"), "split": {"seed": 1}}
    others = rows[~is_own]
    models: dict[str, Path | None] = {"shipped": None}
    for name in ("quickstart", "finetune"):
        models[name] = RUNS / f"own-{name}"
        _trained(read_config(name, start_from=None, **own), RUNS / f"own-{name}")
    print(f"finetuning: {is_own.sum()} own rows, scored on {len(others):,} others")
    for name, folder in models.items():
        right = load(folder).predict(others["text"])["pred_sentiment"] == others["sentiment"]
        print(f"  {name}: {right.mean():.4f}")


def learning() -> None:
    """300 complaints of the validation part play a team's file, with five categories."""
    rows = split_dataset(Data()).part("validation")
    rows = rows.assign(team=rows["reason"].map(TEAMS)).dropna(subset="team")
    accuracies, path = [], RUNS / "teams.csv"
    RUNS.mkdir(exist_ok=True)
    for seed in range(5):
        own = rows.sample(300, random_state=seed)
        own[["text", "team"]].to_csv(path, index=False)
        flags = [
            "--config",
            "finetune",
            "--data",
            str(path),
            "--learn",
            "team",
            "--output",
            str(RUNS / "teams"),
        ]
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "airline_sentiment.train", *flags],
            check=True,
            capture_output=True,
        )
        seconds, others = time.perf_counter() - start, rows[~rows["text"].isin(own["text"])]
        after, before = (load(it).predict(others["text"]) for it in (RUNS / "teams", None))
        accuracies.append((after["pred_team"] == others["team"]).mean())
        kept = (after["pred_sentiment"] == before["pred_sentiment"]).mean()
        baseline = json.loads((RUNS / "teams" / METRICS).read_bytes())["heads"]["team"]["baseline"]
        print(
            f"  {accuracies[-1]:.4f} of {len(others):,} others, in {seconds:.0f} s; sentiments "
            f"unchanged {kept:.1%}; TF-IDF, cross-validated, {baseline['accuracy']:.4f}"
        )
    print(f"learning: {statistics.mean(accuracies):.4f} ± {statistics.stdev(accuracies):.4f}")


def benchmarks() -> None:
    for benchmark in ("race", "interfaces", "service", "spikes", "workspace"):
        subprocess.run([sys.executable, "-m", f"benchmarks.{benchmark}"], check=True)


def _seeded(config: Config, name: str) -> list[dict[str, Any]]:
    tests = []
    for seed in SEEDS:
        folder = RUNS / (name if seed == config.seed else f"{name}-{seed}")
        tests.append(_trained(config.model_copy(update={"seed": seed}), folder)["splits"]["test"])
    print(f"{name}, on the test part:")
    for key in ("accuracy", "macro_f1"):
        values = [test[key] for test in tests]
        spread = f"{statistics.mean(values):.4f} ± {statistics.stdev(values):.4f}"
        print(f"  {key}: {spread} ({', '.join(f'{value:.4f}' for value in values)})")
    return tests


def _trained(config: Config, folder: Path) -> dict[str, Any]:
    if (folder / METRICS).exists():
        return json.loads((folder / METRICS).read_text(encoding="utf-8"))
    return train(config, folder)


def _saved(rows: pd.DataFrame, name: str) -> Path:
    RUNS.mkdir(exist_ok=True)
    rows[["text", "sentiment", "reason", "airline", "agreement"]].to_csv(RUNS / name, index=False)
    return (RUNS / name).absolute()


def main(names: Annotated[list[str] | None, Argument(metavar="[SECTION]...")] = None) -> None:
    """Any of reference, tuning, shipped, finetuning, learning and benchmarks. By default, all."""
    sections = {
        each.__name__: each
        for each in (reference, tuning, shipped, finetuning, learning, benchmarks)
    }
    for name in names or sections:
        if name not in sections:
            raise UserError(f"There is no section '{name}'. Choose from: {', '.join(sections)}.")
        sections[name]()


if __name__ == "__main__":
    run(main)
