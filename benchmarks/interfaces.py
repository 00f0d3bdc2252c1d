"""Time and peak memory of each command and interface: `python -m benchmarks.interfaces`."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from airline_sentiment.datasets.dataset import open_dataset
from airline_sentiment.datasets.settings import Data
from airline_sentiment.inference.folder import KERAS, SHIPPED
from benchmarks.measure import OURS, Cost, measure, print_header, print_row
from benchmarks.tweets import FOLDER, distinct_tweets, tweet_file

_TWEET = "@airline two hours on the tarmac and not one word from the crew"
_PYTHON = """
import sys, pandas as pd, airline_sentiment
read = {"csv": pd.read_csv, "parquet": pd.read_parquet,
        "xlsx": lambda path: pd.read_excel(path, engine="calamine"),
        "jsonl": lambda path: pd.read_json(path, lines=True)}[sys.argv[1].split(".")[-1]]
airline_sentiment.load().predict(read(sys.argv[1])["text"])
"""
_KERAS = f"""
import keras, numpy
keras.saving.load_model({str(SHIPPED / KERAS)!r}).predict(numpy.ones((1, 12), "int32"))
"""
_SPARK = """
import os, sys
from pyspark.sql import SparkSession
from airline_sentiment.spark import predict
os.environ["PYSPARK_PYTHON"] = sys.executable
settings = {"spark.driver.bindAddress": "127.0.0.1", "spark.driver.host": "127.0.0.1",
            "spark.ui.enabled": "false"}
spark = SparkSession.builder.master("local[*]").config(map=settings).getOrCreate()
predict(spark.read.parquet(sys.argv[1])).write.mode("overwrite").parquet(sys.argv[2])
# The JVM is a child. Waiting for it puts its memory on this process's record.
jvm = spark.sparkContext._gateway.proc
spark.stop(); jvm.stdin.close(); jvm.wait()
"""


def main() -> None:
    tables = {"start": _start_up, "scoring": _scoring, "labelled": _labelled, "xlsx": _xlsx}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of: {', '.join(tables)} (default: all)")
    for name in parser.parse_args().tables or tables:
        tables[name]()


def _start_up() -> None:
    commands: dict[str, list[object]] = {
        "`--help`": [*OURS, "predict", "--help"],
        "`predict --text`": [*OURS, "predict", "--text", _TWEET],
        "`explain`": [*OURS, "explain", _TWEET],
        "`explain --output`": [*OURS, "explain", _TWEET, "--output", FOLDER / "explained.html"],
        "Import Keras and predict": [sys.executable, "-c", _KERAS],
    }
    print_header("One text", "Time, memory")
    for name, command in commands.items():
        print_row(name, measure(command, repeats=5))


def _scoring() -> None:
    sizes = (1, 1_000, 100_000, 1_000_000)
    print_header("Rows", *(f"{size:,}" for size in sizes))
    for suffix in ("csv", "jsonl", "parquet", "xlsx"):
        files = [tweet_file(size, suffix) for size in sizes]
        _row(f"`predict`, {suffix}", [_predict(file) for file in files])
        _row(f"Python, {suffix}", [[sys.executable, "-c", _PYTHON, file] for file in files])
    page = FOLDER / "dashboard.html"
    _row("`summarize`", [[*OURS, "summarize", tweet_file(n), "--output", page] for n in sizes])
    files, scored = [tweet_file(size, "parquet") for size in sizes], FOLDER / "spark"
    _row("Spark, local", [[sys.executable, "-c", _SPARK, file, scored] for file in files])


def _xlsx() -> None:
    print_header("From CSV", "To CSV", "To xlsx", "Ratio")
    for rows in (100_000, 1_000_000):
        command = [*OURS, "predict", tweet_file(rows), "--output"]
        plain, book = (measure([*command, FOLDER / f"scored.{it}"]) for it in ("csv", "xlsx"))
        print_row(f"{rows:,} rows", plain, book, f"{book.seconds / plain.seconds:.1f}")


def _labelled() -> None:
    sizes = (1_000, 10_000, 100_000)
    print_header("Labelled rows", *(f"{size:,}" for size in sizes))
    files, output = [_labelled_file(size) for size in sizes], FOLDER / "run"
    jobs: dict[str, list[object]] = {
        "`evaluate`": ["evaluate"],
        "`train`, quickstart": ["train", "--config", "quickstart", "--data"],
        "`train --learn`": ["train", "--config", "finetune", "--learn", "team", "--data"],
        "`tune`, one trial": ["tune", "--config", "quickstart", "--trials", 1, "--data"],
    }
    for name, job in jobs.items():
        costs = []
        for file in files:
            shutil.rmtree(output, ignore_errors=True)
            costs.append(measure([*OURS, *job, file, "--output", output]))
        print_row(name, *costs)


def _labelled_file(rows: int) -> Path:
    """The labels are drawn at random: only the time that they take is of interest."""
    labels = open_dataset(Data()).rows[["sentiment", "reason"]]
    drawn: pd.DataFrame = labels.sample(rows, replace=True, random_state=1)
    path = FOLDER / f"labelled_{rows}.csv"
    FOLDER.mkdir(parents=True, exist_ok=True)
    drawn.assign(team=drawn["reason"], text=distinct_tweets(rows, seed=1)).to_csv(path, index=False)
    return path


def _predict(file: Path) -> list[object]:
    return [*OURS, "predict", file, "--output", FOLDER / f"scored{file.suffix}"]


def _row(name: str, commands: Sequence[Sequence[object]]) -> None:
    costs: list[Cost] = [measure(command) for command in commands]
    print_row(name, *costs)


if __name__ == "__main__":
    main()
