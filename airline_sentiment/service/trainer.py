"""The process that retrains a workspace's model. It prints the old one's figures beside the new."""

import json
import shutil
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from airline_sentiment import load
from airline_sentiment.datasets.dataset import labels_of
from airline_sentiment.errors import UserError
from airline_sentiment.evaluation.head_figures import as_labels, right_rows
from airline_sentiment.inference.heads import BUILT_IN
from airline_sentiment.reports.findings import head_findings
from airline_sentiment.support.console import say
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.finetuning import for_the_network
from airline_sentiment.training.output import MODEL
from airline_sentiment.training.pipeline import open_inputs, train
from airline_sentiment.workspace.export import as_file
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.labels import categories_of
from airline_sentiment.workspace.models import adoptions


def retrain(workspace: Workspace, output: Path) -> dict[str, Any]:
    """Fine-tune, and then learn each of the team's questions. One that fails costs no other."""
    first = latest = adoptions(workspace)[-1]
    name, own = f"retrained {datetime.now():%Y-%m-%d %H.%M}", list(categories_of(workspace))
    remarks, compared = [], []
    if not workspace.ask("SELECT 1 FROM labels LIMIT 1"):
        raise UserError("There are no labels to learn from yet. Label some posts first.")
    with as_file(workspace.path, labelled=True) as file:
        for step, question in enumerate([None, *own]):
            say(f"Learning {question or 'the sentiment, topics and urgency'}.")
            flags = {"source": Path(file), "learn": [question] if question else []}
            config = read_config("finetune", start_from=str(latest), **flags).model_copy(
                update={"name": name}
            )
            try:
                metrics = train(config, run := output.with_name(f"run-{step}"))
            except UserError as error:
                remarks.append(str(error).replace(str(file), "the workspace"))
                continue
            remarks += metrics["remarks"]
            if question:
                remarks.append(f"{question}: {' '.join(head_findings(metrics['heads'][question]))}")
            else:
                compared = _compared(config, first, run / MODEL)
                remarks += _about_tuning(metrics, first)
            latest = run / MODEL
    if load(latest).model.onnx == load(first).model.onnx:
        raise UserError(" ".join(["Nothing was learnt, so the model stays.", *remarks]))
    shutil.copytree(latest, output)
    return {
        "name": name,
        "credit": load(output).manifest.credit,
        "compared": compared,
        "remarks": remarks,
    }


def _about_tuning(metrics: dict[str, Any], first: Path) -> list[str]:
    learnt = metrics["splits"].get("train", {}).get("rows", 0)
    remarks = [f"It learnt from {learnt:,} posts. Label hard rows: the sample is mostly held out."]
    if metrics["calibration"]["threshold"] is None and load(first).manifest.calibration.threshold:
        remarks.append(f"Unlike the model in use: {metrics['calibration']['note']}")
    return remarks


def _compared(config: Config, old: Path, new: Path) -> list[dict[str, Any]]:
    """For each question, how many of the labels that neither model learnt from each gets right."""
    first, dataset = open_inputs(config)
    rows = for_the_network(dataset, first).rows if first else dataset.rows
    rows = rows[rows["part"] != "train"]
    answers, compared = [load(it).predict(rows["text"]) for it in (old, new)], []
    for head in (it for it in load(old).manifest.heads if it.name in BUILT_IN):
        if len(truth := labels_of(rows, head).dropna()):
            right = (
                right_rows(head, truth, as_labels(head, it[head.column])[truth.index].fillna(""))
                for it in answers
            )
            before, after = (int(it.sum()) for it in right)
            compared.append(
                {"question": head.name, "labels": len(truth), "old": before, "new": after}
            )
    return compared


if __name__ == "__main__":
    job = json.loads(sys.argv[1])
    try:
        outcome = retrain(Workspace.open(job["workspace"]), Path(job["output"]))
    except UserError as refusal:
        outcome = {"refusal": {"detail": str(refusal)}}
    json.dump(outcome, sys.stdout)
