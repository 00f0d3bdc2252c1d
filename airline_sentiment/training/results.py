"""What `train` and `evaluate` both leave: the scored rows, their figures and the report."""

import json
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from airline_sentiment.datasets.dataset import SET_ASIDE, Dataset, open_dataset
from airline_sentiment.datasets.settings import Data
from airline_sentiment.errors import UserError
from airline_sentiment.evaluation.metrics import measure
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.columns import SCHEMA
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.tables import write_table
from airline_sentiment.training.output import METRICS, PREDICTIONS, check_output

Metrics = dict[str, Any]


def evaluate_file(data: Data, classifier: Classifier, output: Path) -> Metrics:
    """Report on a labelled file, less the rows that the model was trained on."""
    check_output("evaluate", output, data.source)
    dataset = open_dataset(data, classifier.manifest.spellings)
    known = classifier.model.trained_on.split()
    dataset = dataset.without_known(known, "The model was trained on the text")
    dataset.describe()
    if dataset.rows.empty:
        raise UserError(f"The model was trained on every row of {dataset.name}. Use other tweets.")
    with replacing_entries(output) as draft:
        return write_results(draft, dataset, score(dataset, classifier), classifier)


def score(dataset: Dataset, classifier: Classifier) -> pd.DataFrame:
    return dataset.table.join(classifier.predict(dataset.table["text"]))


def write_results(
    folder: Path, dataset: Dataset, scored: pd.DataFrame, classifier: Classifier, **more: object
) -> Metrics:
    from airline_sentiment.reports.evaluation_page import write_report

    used = scored[scored["part"] != SET_ASIDE]
    metrics = measure(used, classifier) | dataset.summary() | more
    text = json.dumps(metrics, indent=2, ensure_ascii=False, allow_nan=False)
    (folder / METRICS).write_text(text + "\n", encoding="utf-8")
    write_report(folder, metrics, used, classifier)
    columns = scored[["part", "text", "sentiment", "reason", "airline", *SCHEMA.names]]
    with write_table(folder / PREDICTIONS) as writer:
        for batch in pa.Table.from_pandas(columns, preserve_index=False).to_batches():
            writer.write(batch)
    return metrics


def summary_of(metrics: Metrics, output: Path) -> str:
    lines = [f"{'part':<12}{'rows':>8}{'accuracy':>10}{'macro-F1':>10}"]
    for name, part in metrics["splits"].items():
        lines.append(
            f"{name:<12}{part['rows']:>8,}{part['accuracy']:>10.4f}{part['macro_f1']:>10.4f}"
        )
    if metrics["data"]["is_sample"]:
        lines.append("The sample is model-written: these figures show the path, and are no result.")
    answered = metrics["splits"][metrics["headline"]]["answered"]
    if answered["rows"]:
        share, accuracy = answered["share"], answered["accuracy"]
        lines.append(f"Not sent to review: {share:.1%}, of which {accuracy:.1%} right.")
    else:
        lines.append(metrics["calibration"]["note"])
    return "\n".join([*lines, f"Report: {output / 'report.html'}"])
