"""One step of each recurrent cell, for all the texts of a batch and both ways of reading them.

ONNX Runtime's own recurrent operators apply their gates text by text, which is a third slower.

A word's vector ends in a 1, which carries the bias. Padding is all zeros, so the state stays at
zero until the first word, and needs no mask.
"""

from collections.abc import Sequence

import numpy as np

from airline_sentiment.training.export.graph import Graph

# For each way of reading: the input's kernel, the state's, and the bias.
Ways = Sequence[Sequence[np.ndarray]]


def with_ones(embedding: np.ndarray) -> np.ndarray:
    table = np.hstack([embedding, np.ones_like(embedding[:, :1])])
    table[0] = 0
    return table


def lstm(step: Graph, inputs: str, ways: Ways) -> dict[str, str]:
    i, f, g, o = _sums(step, inputs, [(W, b, U) for W, U, b in ways], 4)
    kept = step.add("Mul", step.add("Sigmoid", f), "c")
    c = step.add("Add", kept, step.add("Mul", step.add("Sigmoid", i), step.add("Tanh", g)))
    return {"h": step.add("Mul", step.add("Sigmoid", o), step.add("Tanh", c)), "c": c}


def gru(step: Graph, inputs: str, ways: Ways) -> dict[str, str]:
    x_z, x_r, x_g = _sums(step, inputs, [(W, b[0], 0 * U) for W, U, b in ways], 3)
    h_z, h_r, h_g = _sums(step, inputs, [(0 * W, b[1], U) for W, U, b in ways], 3)
    z, r = (step.add("Sigmoid", step.add("Add", *it)) for it in ((x_z, h_z), (x_r, h_r)))
    g = step.add("Tanh", step.add("Add", x_g, step.add("Mul", r, h_g)))
    return {"h": step.add("Add", g, step.add("Mul", z, step.add("Sub", "h", g)))}


def rnn(step: Graph, inputs: str, ways: Ways) -> dict[str, str]:
    return {"h": step.add("Tanh", *_sums(step, inputs, [(W, b, U) for W, U, b in ways], 1))}


CELLS = {"lstm": lstm, "gru": gru, "rnn": rnn}


def _sums(step: Graph, inputs: str, ways: Ways, gates: int) -> list[str]:
    """`inputs` are the word's vector, its 1 and the state, and `ways` has weights in that order."""
    weights = np.stack([np.vstack(way) for way in ways])
    return [step.add("MatMul", inputs, gate) for gate in np.split(weights, gates, axis=2)]
