"""From weights to a model that can be stored, and back."""

import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from airline_sentiment.datasets.split import fingerprint_of
from airline_sentiment.inference.folder import KERAS, Model
from airline_sentiment.text.vocabulary import UNKNOWN, Vocabulary
from airline_sentiment.training.export import export
from airline_sentiment.training.framework import keras
from airline_sentiment.training.network import Weights, build_network, set_weights, weights_of


def assembled(
    outline: Model, weights: Weights, texts: Iterable[str], sources: Mapping[str, str]
) -> Model:
    """`outline` with these weights, which have also learnt from `texts` and `sources`."""
    shape, heads = outline.manifest.architecture, outline.manifest.heads
    network = build_network(shape, len(outline.vocabulary) + 1, heads)
    set_weights(network, weights)
    with tempfile.TemporaryDirectory() as folder:
        network.save(Path(folder, KERAS))
        saved = Path(folder, KERAS).read_bytes()
    binding = "; ".join([outline.manifest.data_licence, *sources.values()]).split("; ")
    listed = [{"name": name, "licence": licence} for name, licence in sources.items()]
    manifest = replace(
        outline.manifest,
        sources=[
            *outline.manifest.sources,
            *(it for it in listed if it not in outline.manifest.sources),
        ],
        parameters=network.count_params(),
        data_licence="; ".join(dict.fromkeys(filter(None, binding))),
    )
    seen = sorted({*map(fingerprint_of, texts), *outline.trained_on.split()})
    return replace(
        outline,
        manifest=manifest,
        trained_on="".join(f"{fingerprint}\n" for fingerprint in seen),
        keras=saved,
        onnx=export(shape, heads, weights),
    )


def weights_in(model: Model, vocabulary: Vocabulary) -> Weights:
    """A model's weights for a longer vocabulary. A new word starts as what it was: unknown."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, KERAS).write_bytes(model.keras)
        weights = weights_of(keras.saving.load_model(Path(folder, KERAS), safe_mode=True))
    for name in (it for it in weights if it == "embedding" or it.endswith("_words")):
        [table] = weights[name]
        unknown = table[1] if UNKNOWN in model.vocabulary else np.zeros_like(table[0])
        weights[name] = [
            np.vstack([table, np.tile(unknown, (len(vocabulary) - len(model.vocabulary), 1))])
        ]
    return weights
