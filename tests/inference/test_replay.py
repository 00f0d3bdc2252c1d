"""The NumPy pass, held to the classifier for every shape of network."""

import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

from airline_sentiment import Classifier
from airline_sentiment.inference.heads import Head
from airline_sentiment.inference.manifest import Architecture
from airline_sentiment.inference.reading import read
from airline_sentiment.inference.replay import NumpyNetwork
from airline_sentiment.reports.explanation_page import explanation_page

TEXTS = ["@Zipwren thanks for losing my bag!!", "@Zipwren", "late again, great crew " * 200]
COLUMNS = ["pred_negative", "pred_neutral", "pred_positive"]


def assert_same_answers(classifier):
    network = NumpyNetwork(classifier.model)
    found = [network(read(classifier.model, text).ids.values).probabilities for text in TEXTS]
    assert_allclose(found, classifier.predict(TEXTS)[COLUMNS], atol=1e-5)


def untrained(model, shape, reasons, file):
    from airline_sentiment.training.export import export
    from airline_sentiment.training.network import build_network, weights_of

    heads = [model.manifest.heads[0], Head("own", "one_of", reasons, weighs_words=True)][
        : 1 + bool(reasons)
    ]
    network = build_network(shape, len(model.vocabulary) + 1, heads)
    rng = np.random.default_rng(0)
    network.set_weights([rng.normal(0, 0.4, part.shape) for part in network.get_weights()])
    network.save(file)
    manifest = replace(model.manifest, architecture=shape, heads=heads)
    onnx = export(shape, heads, weights_of(network))
    return Classifier(replace(model, manifest=manifest, keras=file.read_bytes(), onnx=onnx))


@pytest.mark.parametrize(
    ("cell", "bidirectional", "pooling", "hidden"),
    list(product(["lstm", "gru", "rnn"], [False, True], ["last", "max_sum"], [0, 6])),
)
def test_every_architecture(classifier, tmp_path, cell, bidirectional, pooling, hidden):
    shape = Architecture(cell, 5, 4, bidirectional, pooling, hidden)
    # Three reasons make the two heads the same size, so that a mix-up would not simply crash.
    reasons = [] if cell == "gru" else ["a", "b", "c"]
    other = untrained(classifier.model, shape, reasons, tmp_path / "model.keras")
    assert_same_answers(other)
    maps = {"lstm": 6, "gru": 4, "rnn": 1}[cell] * (1 + bidirectional)
    assert explanation_page(other, other.explain(TEXTS[0])).count("<img") == maps


def test_the_stored_models(classifier, shipped):
    assert_same_answers(classifier)
    assert_same_answers(shipped)


def test_each_direction_is_drawn_in_the_order_of_the_text(classifier, tmp_path):
    shape = Architecture("rnn", 5, 4, True, "max_sum", 0)
    other = untrained(classifier.model, shape, [], tmp_path / "model.keras")

    def rows(text):
        page = explanation_page(other, other.explain(text))
        return np.reshape(re.findall(r"<span>(\d\.\d\d)</span>", page), (2, -1)).tolist()

    forward, backward = rows("great crew late")
    assert forward[:1] == rows("great")[0]
    assert backward[-1:] == rows("late")[1]
