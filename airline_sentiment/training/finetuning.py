"""What a file can teach a model that exists already, and making sure that it does no harm."""

from dataclasses import replace

import pandas as pd

from airline_sentiment.datasets.dataset import SMALLEST_CLASS, Dataset, labels_of
from airline_sentiment.datasets.questions import each_label
from airline_sentiment.evaluation.head_figures import as_labels, right_rows
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import Model
from airline_sentiment.inference.heads import BUILT_IN, Head


def heads_to_add(model: Model | None, dataset: Dataset) -> list[Head]:
    """A team's own heads, and those for which the rows have labels that the model lacks."""
    heads = []
    for head in dataset.asked:
        labels = set(each_label(head, labels_of(dataset.rows, head)))
        is_new = model is not None and not labels <= set(model.manifest.labels(head.name))
        if head.name not in BUILT_IN or is_new:
            heads.append(head)
    return heads


def for_the_network(dataset: Dataset, first: Model) -> Dataset:
    """Less the labels that get a head of their own, and the checks that the model has seen."""
    columns = [it.name for it in heads_to_add(first, dataset) if it.name in BUILT_IN]
    table = dataset.table.assign(**dict.fromkeys(columns, pd.Series(dtype="str")))
    seen = first.trained_on.split()
    return replace(dataset, table=table).without_known(
        seen, "The first model was trained on the text"
    )


def why_not_to_tune(dataset: Dataset) -> str | None:
    """Tuning on one side's tweets alone would teach the model to take every tweet for that."""
    if small := dataset.small_classes:
        return f"the file has under {SMALLEST_CLASS} usable texts that are {' or '.join(small)}"
    if dataset.part("validation")["sentiment"].isna().all():
        return "no labelled row that is new to the model is left to check a change by"
    return None


def how_it_is_worse(tuned: Model, first: Model, dataset: Dataset) -> str | None:
    """The first head that gets fewer held-out rows right than before, with its figures."""
    rows = dataset.rows[dataset.rows["part"] != "train"]
    scored = [Classifier(model).predict(rows["text"]) for model in (tuned, first)]
    for head in first.manifest.heads:
        truth, *answers = (
            labels_of(rows, head),
            *(as_labels(head, it[head.column]) for it in scored),
        )
        judged = truth.notna() & answers[0].notna() & answers[1].notna()
        # The report gives the sentiment's accuracy for each part, so neither may fall.
        parts = rows["part"] if head.name == "sentiment" else pd.Series("held-out", rows.index)
        for part, labels in truth[judged].groupby(parts):
            now, before = (right_rows(head, labels, it[labels.index]).sum() for it in answers)
            if now < before:
                return (
                    f"tuning got the {head.name} of {now:,} of {len(labels):,} {part} rows right, "
                    f"and the first model {before:,}"
                )
    return None
