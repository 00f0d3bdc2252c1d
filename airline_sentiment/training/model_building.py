"""From prepared examples to a calibrated model. Only the training and validation parts get here."""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from airline_sentiment.datasets import public_data
from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.datasets.split import fingerprint_of
from airline_sentiment.evaluation.calibration import calibrate
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import KERAS, Model
from airline_sentiment.inference.manifest import Calibration, Manifest
from airline_sentiment.inference.runtime import Network
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.vocabulary import UNKNOWN
from airline_sentiment.training.config import Config
from airline_sentiment.training.curriculum import Preparation
from airline_sentiment.training.epochs import Batches, History, OnEpoch, fit
from airline_sentiment.training.examples import Examples, from_labels
from airline_sentiment.training.export import export
from airline_sentiment.training.framework import keras, seed_everything
from airline_sentiment.training.network import Weights, build_network, set_weights, weights_of


def learn(
    config: Config,
    dataset: Dataset,
    prepared: Preparation,
    first: Model | None = None,
    on_epoch: OnEpoch | None = None,
) -> tuple[Model, History]:
    """Fit and calibrate. `first` is a model to start from, and `on_epoch` may raise to stop."""
    seed_everything(config.seed)
    network = _network(prepared, config.network.dropout, prepared.guides)
    if first:
        set_weights(network, _inherited(first, prepared))
    validation = dataset.part("validation")
    checks = _batches(from_labels(validation, prepared.reasons), prepared)
    history = fit(
        network,
        _batches(prepared.examples, prepared),
        checks,
        config.fitting,
        seed=config.seed,
        unknown_id=int(UNKNOWN in prepared.vocabulary),
        on_epoch=on_epoch,
    )
    weights = weights_of(network)
    calibration = _calibrated(weights, prepared, checks, config.target_accuracy)
    weights["sentiment"] = [values / calibration.temperature for values in weights["sentiment"]]
    model = _assemble(config, dataset, prepared, first, weights, calibration)
    manifest = replace(model.manifest, validation=_record(model, validation))
    return replace(model, manifest=manifest), history


def _network(
    prepared: Preparation, dropout: float, guides: np.ndarray | None = None
) -> keras.Model:
    ids = len(prepared.vocabulary) + 1
    return build_network(prepared.architecture, ids, len(prepared.reasons), dropout, guides)


def _batches(examples: Examples, prepared: Preparation) -> Batches:
    ids, _ = prepared.vocabulary.encode(prepared.cleaner(strings(examples.texts)))
    targets = [examples.sentiment, examples.reason] if prepared.reasons else [examples.sentiment]
    return Batches(ids, targets, prepared.length)


def _inherited(first: Model, prepared: Preparation) -> Weights:
    """The first model's weights. A new word starts as what it was to that model: unknown."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, KERAS).write_bytes(first.keras)
        weights = weights_of(keras.saving.load_model(Path(folder, KERAS), safe_mode=True))
    [table] = weights["embedding"]
    unknown = table[1] if UNKNOWN in first.vocabulary else np.zeros_like(table[0])
    new_rows = np.tile(unknown, (len(prepared.vocabulary) - len(first.vocabulary), 1))
    known, head = first.manifest.reasons, weights.pop("reason", None)
    if head and prepared.reasons[: len(known)] == known:
        added = (0, len(prepared.reasons) - len(known))
        weights["reason"] = [np.pad(head[0], ((0, 0), added)), np.pad(head[1], added)]
    return weights | {"embedding": [np.vstack([table, new_rows])]}


def _calibrated(
    weights: Weights, prepared: Preparation, checks: Batches, target: float
) -> Calibration:
    probabilities = Network(export(prepared.architecture, weights), prepared.length)(checks.ids)[0]
    return calibrate(np.log(probabilities.clip(1e-30)), checks.targets[0].argmax(1), target)


def _assemble(
    config: Config,
    dataset: Dataset,
    prepared: Preparation,
    first: Model | None,
    weights: Weights,
    calibration: Calibration,
) -> Model:
    network = _network(prepared, config.network.dropout)
    set_weights(network, weights)
    with tempfile.TemporaryDirectory() as folder:
        network.save(Path(folder, KERAS))
        saved = Path(folder, KERAS).read_bytes()
    manifest = Manifest(
        name=config.name,
        labels=list(SENTIMENTS),
        spellings=dataset.spellings,
        reasons=prepared.reasons,
        cleaning=prepared.cleaner.steps,
        length=prepared.length,
        words_seen=prepared.words_seen,
        architecture=prepared.architecture,
        parameters=network.count_params(),
        calibration=calibration,
        data_licence=_licence(config, dataset, first),
        validation={},
    )
    seen = {*map(fingerprint_of, prepared.real_texts), *(first.trained_on.split() if first else ())}
    trained_on = "".join(f"{fingerprint}\n" for fingerprint in sorted(seen))
    graph = export(prepared.architecture, weights)
    return Model(manifest, prepared.cleaner, prepared.vocabulary, trained_on, saved, graph)


def _licence(config: Config, dataset: Dataset, first: Model | None) -> str:
    """Every licence that binds the weights."""
    licences = first.manifest.data_licence.split("; ") if first else []
    if config.teacher and config.teacher.unlabelled == "public":
        licences.append(public_data.LICENCE)
    return "; ".join(dict.fromkeys([*licences, dataset.licence]))


def _record(model: Model, rows: pd.DataFrame) -> dict[str, object]:
    """How often the model was right on validation, for pages to show beside its answers."""
    scored = rows.join(Classifier(model).predict(rows["text"]))
    # Any reason is wrong for a tweet that is no complaint. One with none given says nothing.
    judged = scored[scored["reason"].notna() | (scored["sentiment"] != "negative")]
    verdicts = (judged["reason"] == judged["pred_reason"]).groupby(judged["pred_reason"])
    has_reasons = rows["reason"].notna().any()
    return {
        "rows": len(rows),
        "accuracy": float((scored["sentiment"] == scored["pred_sentiment"]).mean()),
        "reasons": {
            name: {"called": len(right), "right": int(right.sum())}
            for name, right in verdicts
            if has_reasons
        },
    }
