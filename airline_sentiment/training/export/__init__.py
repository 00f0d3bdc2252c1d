"""Keras's weights as an ONNX graph.

The graph takes the same ids as the Keras network, padded at the front, and gives the same answers.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from onnx import TensorProto

from airline_sentiment.inference.heads import Head
from airline_sentiment.inference.manifest import Architecture
from airline_sentiment.training.export.cells import CELLS, with_ones
from airline_sentiment.training.export.graph import Graph

Weights = Mapping[str, Sequence[np.ndarray]]


def export(shape: Architecture, heads: Sequence[Head], weights: Weights) -> bytes:
    graph = Graph()
    hidden, both, root = _trunk(graph, shape, weights)
    for head in heads:
        if head.weighs_words:
            [table] = weights[f"{head.layer}_words"]
            each = graph.add("Gather", table * (np.arange(len(table)) > 0)[:, None], "ids")
            scores = graph.add("Gemm", both, *weights[f"{head.layer}_dense"])
            total = graph.add("ReduceSum", each, [1], keepdims=0)
            scores = graph.add("Add", scores, graph.add("Div", total, root))
        else:
            scores = graph.add("Gemm", hidden, *weights[head.layer])
        graph.add("Softmax" if head.kind == "one_of" else "Sigmoid", scores, name=head.layer)
    return graph.serialized({head.layer: len(head.labels) for head in heads})


def export_features(shape: Architecture, weights: Weights) -> bytes:
    """A graph that gives what a head which weighs words reads of the network."""
    graph = Graph()
    width = shape.units * (1 + shape.bidirectional) * (1 + (shape.pooling == "max_sum"))
    return graph.serialized({_trunk(graph, shape, weights)[1]: width + shape.hidden})


def _trunk(graph: Graph, shape: Architecture, weights: Weights) -> tuple[str, str, str]:
    """The last layer before the heads, that joined to the one before it, and each length's root."""
    lengths = graph.add("ReduceSum", graph.add("Sign", "ids"), [1])
    words = graph.add("Max", graph.add("Cast", lengths, to=TensorProto.FLOAT), np.float32(1))
    root = graph.add("Sqrt", words)
    last = _recur(graph, shape, weights, _steps(graph, lengths, shape.bidirectional))
    features = last["h"]
    if shape.pooling == "max_sum":
        features = graph.add("Concat", last["peak"], graph.add("Div", last["sum"], root), axis=1)
    if not shape.hidden:
        return features, features, root
    hidden = graph.add("Relu", graph.add("Gemm", features, *weights["hidden"]))
    return hidden, graph.add("Concat", features, hidden, axis=1), root


def _steps(graph: Graph, lengths: str, bidirectional: bool) -> str:
    """The ids by step, way and text. The padding comes first in a reversed text too."""
    ways = ["ids"]
    if bidirectional:
        width = graph.add("Gather", graph.add("Shape", "ids"), 1)
        width = graph.add("Cast", width, to=TensorProto.INT32)
        falling = graph.add("Range", width, np.int32(0), np.int32(-1))
        # A negative index counts from the end, where the words are.
        places = graph.add("Sub", falling, graph.add("Add", lengths, np.int32(1)))
        ways.append(graph.add("GatherElements", "ids", places, axis=1))
    stacked = graph.add("Concat", *(graph.add("Unsqueeze", it, [0]) for it in ways), axis=0)
    return graph.add("Transpose", stacked, perm=[2, 0, 1])


def _recur(graph: Graph, shape: Architecture, weights: Weights, steps: str) -> dict[str, str]:
    """Each state after the last word, and any `peak` and `sum` of `h`, in a row for each text."""
    table, cell = with_ones(weights["embedding"][0]), weights["recurrent"]
    step, ways = Graph("step_"), [cell[at : at + 3] for at in range(0, len(cell), 3)]
    vectors = step.add("Gather", graph.constant(table, "embedding"), "step")
    states = CELLS[shape.cell](step, step.add("Concat", vectors, "h", axis=2), ways)
    if shape.pooling == "max_sum":
        states["peak"] = step.add("Max", "peak", states["h"])
        states["sum"] = step.add("Add", "sum", states["h"])
    size = graph.add("Concat", graph.add("Shape", steps, start=1), [shape.units], axis=0)
    last = graph.scan(step, graph.add("ConstantOfShape", size), states, steps)
    return {
        name: graph.add("Flatten", graph.add("Transpose", it, perm=[1, 0, 2]))
        for name, it in last.items()
    }
