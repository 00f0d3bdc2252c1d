"""From a curriculum to a calibrated model. Only the training and validation parts get here."""

from dataclasses import replace

import numpy as np
import pandas as pd

from airline_sentiment.datasets.dataset import Dataset, labels_of
from airline_sentiment.evaluation.calibration import FEWEST_LABELS, calibrate, calibrate_labels
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import Model
from airline_sentiment.inference.heads import Head
from airline_sentiment.inference.runtime import Network
from airline_sentiment.posts.labels import OTHER_LANGUAGE
from airline_sentiment.text.vocabulary import UNKNOWN
from airline_sentiment.training.assembly import assembled, weights_in
from airline_sentiment.training.config import Config
from airline_sentiment.training.curriculum import Curriculum
from airline_sentiment.training.epochs import Batches, History, OnEpoch, fit
from airline_sentiment.training.examples import Examples, from_labels
from airline_sentiment.training.export import export
from airline_sentiment.training.framework import seed_everything
from airline_sentiment.training.network import build_network, set_weights, weights_of
from airline_sentiment.training.sources import sources_of
from airline_sentiment.training.targets import marks_of


def learn(
    config: Config,
    dataset: Dataset,
    curriculum: Curriculum,
    first: Model | None = None,
    on_epoch: OnEpoch | None = None,
) -> tuple[Model, History]:
    """Fit and calibrate. `first` is a model to start from, and `on_epoch` may raise to stop."""
    outline, own = curriculum.outline, dataset.part("validation")
    validation = pd.concat([own, dataset.further("validation")], ignore_index=True)
    shape, heads, ids = (
        outline.manifest.architecture,
        outline.manifest.heads,
        len(outline.vocabulary) + 1,
    )
    inherited = weights_in(first, outline.vocabulary) if first else {}
    seed_everything(config.seed)
    network = build_network(shape, ids, heads, config.network.dropout, curriculum.guides)
    set_weights(network, inherited)
    checks = _batches(from_labels(validation, heads), outline)
    history = fit(
        network,
        heads,
        _batches(curriculum.examples, outline),
        checks,
        config.fitting,
        seed=config.seed,
        unknown_id=int(UNKNOWN in outline.vocabulary),
        on_epoch=on_epoch,
    )
    weights = weights_of(network)
    outputs = Network(export(shape, heads, weights), outline.manifest.length)(checks.ids)
    heads = [
        calibrated(*pair, validation, config.target_accuracy)
        for pair in zip(heads, outputs, strict=True)
    ]
    weights["sentiment"] = [it / heads[0].calibration.temperature for it in weights["sentiment"]]
    model = assembled(
        replace(outline, manifest=replace(outline.manifest, heads=heads)),
        weights,
        curriculum.real_texts,
        sources_of(config, dataset),
    )
    return replace(model, manifest=replace(model.manifest, validation=_record(model, own))), history


def calibrated(head: Head, probabilities: np.ndarray, rows: pd.DataFrame, target: float) -> Head:
    """The head, fitted to its answers on held-out rows. One that they hardly label is kept."""
    labels = labels_of(rows, head)
    is_labelled = labels.notna().to_numpy()
    marks, probabilities = marks_of(head, labels)[is_labelled], probabilities[is_labelled]
    if head.name == "sentiment":
        logits = np.log(probabilities.clip(1e-30))
        return replace(head, calibration=calibrate(logits, marks.argmax(1), target))
    if head.name == "language" and OTHER_LANGUAGE in head.labels:
        # Few rows teach it, so it seldom comes out likeliest even where it is right.
        other = head.labels.index(OTHER_LANGUAGE)
        if marks[:, other].sum() >= FEWEST_LABELS:
            return replace(
                head, calibration=calibrate_labels(probabilities[:, other], marks[:, other] > 0, 1)
            )
    if head.kind == "one_of" or not is_labelled.any():
        return head
    if head.calibration.threshold and (marks > 0).sum() < FEWEST_LABELS:
        return head
    if head.kind == "any_of":
        return replace(head, calibration=calibrate_labels(probabilities, marks > 0, 1))
    sources = rows[is_labelled].reindex(columns=["source"]).groupby("source").indices.values()
    # To miss a yes, such as an urgent post, costs far more than a false alarm.
    return replace(head, calibration=calibrate_labels(probabilities, marks > 0, 4, sources))


def _batches(examples: Examples, outline: Model) -> Batches:
    return Batches(outline.ids_of(examples.texts), examples.targets, outline.manifest.length)


def _record(model: Model, rows: pd.DataFrame) -> dict[str, object]:
    given = Classifier(model).predict(rows["text"])["pred_sentiment"]
    return {"rows": len(rows), "accuracy": float((rows["sentiment"] == given).mean())}
