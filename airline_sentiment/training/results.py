"""What `train` and `evaluate` both leave: the scored rows, their figures and the report."""

import json
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from airline_sentiment.datasets.dataset import SET_ASIDE, Dataset, open_dataset
from airline_sentiment.datasets.questions import label_column
from airline_sentiment.datasets.settings import Data
from airline_sentiment.errors import UserError
from airline_sentiment.evaluation.metrics import measure
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.reports.findings import head_findings, written_warning
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.support.console import printable
from airline_sentiment.tables import write_table
from airline_sentiment.training.output import METRICS, PREDICTIONS, check_output

Metrics = dict[str, Any]


def evaluate_file(data: Data, classifier: Classifier, output: Path) -> Metrics:
    """Report on a labelled file, less the rows that the model was trained on."""
    check_output("evaluate", output, data.source)
    dataset = open_dataset(data, classifier.manifest.heads, classifier.manifest.spellings, False)
    dataset = dataset.without_known(classifier.known, "The model was trained on the text")
    dataset.describe()
    if dataset.rows.empty:
        raise UserError(f"The model was trained on every row of {dataset.name}. Use other tweets.")
    with replacing_entries(output) as draft:
        return write_results(draft, dataset, score(dataset, classifier), classifier)


def score(dataset: Dataset, classifier: Classifier) -> pd.DataFrame:
    return dataset.table.join(classifier.predict(dataset.table["text"]))


def write_results(
    folder: Path,
    dataset: Dataset,
    scored: pd.DataFrame,
    classifier: Classifier,
    heads: Metrics | None = None,
    **more: object,
) -> Metrics:
    """`heads` has the figures of those that were measured as they were learnt."""
    from airline_sentiment.reports.evaluation_page import write_report

    used = scored[scored["part"] != SET_ASIDE]
    metrics: Metrics = measure(used, classifier) | dataset.summary() | more
    metrics["heads"] |= heads or {}
    text = json.dumps(metrics, indent=2, ensure_ascii=False, allow_nan=False)
    (folder / METRICS).write_text(text + "\n", encoding="utf-8")
    write_report(folder, metrics, used, classifier)
    usual = ["part", "text", "sentiment", "reason", "airline"]
    named = {label_column(it.name): it.name for it in dataset.asked}
    more_labels = {key: name for key, name in named.items() if key in scored and key not in usual}
    # With these, the file can reproduce every figure of the report.
    rest = ["agreement", "review_sample", *scored.filter(regex="^baseline_")]
    columns = scored.rename(columns={"sampled": "review_sample"})
    columns = columns[[*usual, *more_labels, *classifier.schema.names, *rest]]
    columns = columns.rename(
        columns={key: name for key, name in more_labels.items() if name not in usual}
    )
    with write_table(folder / PREDICTIONS) as writer:
        for batch in pa.Table.from_pandas(columns, preserve_index=False).to_batches():
            writer.write(batch)
    return metrics


def summary_of(metrics: Metrics, output: Path) -> str:
    lines = _about_sentiment(metrics) if metrics["splits"] else []
    for name, figures in metrics["heads"].items():
        lines.append(f"pred_{name}: {' '.join(head_findings(figures))}")
    lines += metrics.get("remarks", [])
    if metrics["data"]["written_rows"]:
        lines.append(written_warning(metrics["data"]))
    lines.append(f"Model: {metrics['model']['credit']}")
    return "\n".join([*map(printable, lines), f"Report: {output / 'report.html'}"])


def _about_sentiment(metrics: Metrics) -> list[str]:
    lines = [f"{'part':<12}{'rows':>8}{'accuracy':>10}{'macro-F1':>10}"]
    for name, part in metrics["splits"].items():
        lines.append(
            f"{name:<12}{part['rows']:>8,}{part['accuracy']:>10.4f}{part['macro_f1']:>10.4f}"
        )
    answered = metrics["splits"][metrics["headline"]]["answered"]
    if not answered["rows"]:
        return [*lines, metrics["calibration"]["note"]]
    share, accuracy = answered["share"], answered["accuracy"]
    return [*lines, f"Not sent to review: {share:.1%}, of which {accuracy:.1%} right."]
