"""The Keras network: Embedding → Dropout → LSTM → an output for each head."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from airline_sentiment.inference.heads import Head
from airline_sentiment.inference.manifest import Architecture
from airline_sentiment.training.framework import keras

Weights = dict[str, list[np.ndarray]]

_CELLS = {"lstm": keras.layers.LSTM, "gru": keras.layers.GRU, "rnn": keras.layers.SimpleRNN}
# How often a word has to do without what was learnt about it alone, as an unseen word must.
_OWN_VECTOR_DROPOUT = 0.3


class GuidedEmbedding(keras.layers.Embedding):
    """A word's vector is a projection of the teacher's fixed one, plus a correction of its own.

    The projection is shared, so words that training never meets still land near their kin.
    """

    def __init__(self, guides: np.ndarray, width: int) -> None:
        super().__init__(len(guides), width, "zeros", mask_zero=True, name="embedding")
        self.guides = keras.ops.convert_to_tensor(guides, "float32")
        self.projection = self.add_weight(shape=(guides.shape[1], width), name="projection")
        self.forget = keras.layers.Dropout(_OWN_VECTOR_DROPOUT, noise_shape=(None, None, 1))

    def call(self, ids: Any, training: bool = False) -> Any:
        own = self.forget(super().call(ids), training=training)
        return own + keras.ops.take(self.guides, ids, axis=0) @ self.projection

    def table(self) -> np.ndarray:
        return (self.embeddings + self.guides @ self.projection).numpy()


def build_network(
    shape: Architecture,
    ids: int,
    heads: Sequence[Head],
    dropout: float = 0.0,
    guides: np.ndarray | None = None,
) -> keras.Model:
    """Padding is masked, so a text's answer is the same however much of it comes first."""
    inputs = keras.Input((None,), dtype="int32", name="ids")
    if guides is None:
        embedding = keras.layers.Embedding(ids, shape.embedding, mask_zero=True, name="embedding")
    else:
        embedding = GuidedEmbedding(guides, shape.embedding)
    features = _recurrent(shape)(keras.layers.Dropout(dropout)(embedding(inputs)))
    if shape.pooling == "max_sum":
        features = _pooled(features, inputs)
    hidden = (
        keras.layers.Dense(shape.hidden, "relu", name="hidden")(features)
        if shape.hidden
        else features
    )
    outputs = [_output(head, inputs, ids, features, hidden) for head in heads]
    return keras.Model(inputs, outputs if len(heads) > 1 else outputs[0], name="airline_sentiment")


def _output(head: Head, inputs: Any, ids: int, features: Any, hidden: Any) -> Any:
    width, activation = len(head.labels), "softmax" if head.kind == "one_of" else "sigmoid"
    if not head.weighs_words:
        return keras.layers.Dense(width, activation, name=head.layer)(hidden)
    both = features if hidden is features else keras.ops.concatenate([features, hidden], axis=1)
    each = keras.layers.Embedding(ids, width, "zeros", name=f"{head.layer}_words")(inputs)
    is_word = keras.ops.expand_dims(keras.ops.cast(keras.ops.sign(inputs), "float32"), 2)
    scores = keras.layers.Dense(width, name=f"{head.layer}_dense")(both)
    return keras.layers.Activation(activation, name=head.layer)(
        scores + _sum(each * is_word, inputs)
    )


def weights_of(network: keras.Model) -> Weights:
    """The weights by layer, with a guided embedding folded into a plain table."""
    return {
        layer.name: [layer.table()] if isinstance(layer, GuidedEmbedding) else layer.get_weights()
        for layer in network.layers
        if layer.weights
    }


def set_weights(network: keras.Model, weights: Weights) -> None:
    for name, values in weights.items():
        network.get_layer(name).set_weights(values)


def _recurrent(shape: Architecture) -> keras.layers.Layer:
    cell = _CELLS[shape.cell](
        shape.units,
        return_sequences=shape.pooling == "max_sum",
        name=shape.cell if shape.bidirectional else "recurrent",
        # A GPU's fused kernel cannot mask padding at the front.
        **({} if shape.cell == "rnn" else {"use_cudnn": False}),
    )
    return keras.layers.Bidirectional(cell, name="recurrent") if shape.bidirectional else cell


def _pooled(states: Any, ids: Any) -> Any:
    """Each unit's peak, which one strong word sets, and its sum, to which every word adds.

    Padded steps put out 0, so with a floor of 0 under the peak their number is irrelevant.
    """
    peak = keras.ops.relu(keras.ops.max(states, axis=1))
    return keras.ops.concatenate([peak, _sum(states, ids)], axis=1)


def _sum(steps: Any, ids: Any) -> Any:
    """Over the root of the length, so that long texts neither swamp short ones nor fade."""
    ops = keras.ops
    words = ops.sum(ops.cast(ops.sign(ids), "float32"), axis=1, keepdims=True)
    return ops.sum(steps, axis=1) / ops.sqrt(ops.maximum(words, 1.0))
