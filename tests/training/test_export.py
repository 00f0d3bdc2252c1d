from dataclasses import replace

import numpy as np
import onnx
import pytest

from airline_sentiment.inference.heads import BUILT_IN, Head
from airline_sentiment.inference.manifest import Architecture
from airline_sentiment.inference.runtime import onnxruntime

HEADS = [
    *(replace(head, labels=head.labels or ["a", "b"]) for head in BUILT_IN.values()),
    Head("Our team/queue", "one_of", ["a", "b", "c"], weighs_words=True),
    Head("tags", "any_of", ["a", "b"], weighs_words=True),
]


@pytest.mark.parametrize("cell", ["lstm", "gru", "rnn"])
@pytest.mark.parametrize(
    ("bidirectional", "pooling", "hidden"),
    [(False, "last", 0), (False, "max_sum", 0), (True, "last", 5), (True, "max_sum", 5)],
)
def test_onnx_equals_keras_whatever_else_is_in_the_batch(cell, bidirectional, pooling, hidden):
    from airline_sentiment.training.export import export
    from airline_sentiment.training.network import build_network, weights_of

    rng = np.random.default_rng(0)
    shape = Architecture(cell, 6, 7, bidirectional, pooling, hidden)
    network = build_network(shape, 20, HEADS)
    network.set_weights([rng.normal(0, 0.5, each.shape) for each in network.get_weights()])
    graph = export(shape, HEADS, weights_of(network))
    onnx.checker.check_model(graph, full_check=True)
    session = onnxruntime.InferenceSession(graph)

    lengths = [0, 1, 4, 9, 0, 2]
    ids = np.int32([np.pad(rng.integers(1, 20, n), (9 - n, 0)) for n in lengths])
    expected = np.hstack(network(ids))
    np.testing.assert_allclose(np.hstack(session.run(None, {"ids": ids})), expected, atol=1e-5)
    for row, length in enumerate(lengths):
        alone = session.run(None, {"ids": ids[[row], -max(length, 1) :]})
        np.testing.assert_allclose(np.hstack(alone)[0], expected[row], atol=1e-5)


def test_the_reference_network_has_the_studys_parameters():
    from airline_sentiment.training.config_file import read_config
    from airline_sentiment.training.network import build_network

    config = read_config("reference")
    network = build_network(config.network.architecture, config.tokenizer.num_words, config.asked)
    assert network.count_params() == 329_475
