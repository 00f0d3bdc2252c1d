"""Keras's weights as an ONNX graph around one fused recurrent operator.

The graph takes the same ids as the Keras network, padded at the front, and gives the same answers.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from airline_sentiment.inference.heads import Head
from airline_sentiment.inference.manifest import Architecture

# Keras orders an LSTM's gates i, f, c, o, and ONNX i, o, f, c.
_GATE_ORDER = {"lstm": [0, 3, 1, 2], "gru": [0, 1, 2], "rnn": [0]}
_OPSET, _IR_VERSION = 17, 8
Weights = Mapping[str, Sequence[np.ndarray]]


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, values: Any, name: str | None = None) -> str:
        name = name or f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name

    def add(self, operator: str, *inputs: Any, name: str | None = None, **attributes: Any) -> str:
        """Append an operator and return its output. Inputs are earlier outputs, or values."""
        name = name or f"{operator}_{len(self.nodes)}"
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [name], **attributes))
        return name

    def serialized(self, widths: Mapping[str, int]) -> bytes:
        """With these outputs, and only the operators that they need."""
        needed, nodes = set(widths), []
        for node in reversed(self.nodes):
            if needed.intersection(node.output):
                nodes.append(node)
                needed.update(node.input)
        describe = helper.make_tensor_value_info
        body = helper.make_graph(
            nodes[::-1],
            "airline_sentiment",
            [describe("ids", TensorProto.INT32, ["texts", "length"])],
            [describe(name, TensorProto.FLOAT, ["texts", width]) for name, width in widths.items()],
            self.constants,
        )
        opsets = [helper.make_opsetid("", _OPSET)]
        model = helper.make_model(body, opset_imports=opsets, ir_version=_IR_VERSION)
        return model.SerializeToString()


def export(shape: Architecture, heads: Sequence[Head], weights: Weights) -> bytes:
    graph = _Graph()
    hidden, both, lengths = _trunk(graph, shape, weights)
    for head in heads:
        if head.weighs_words:
            [table] = weights[f"{head.layer}_words"]
            each = graph.add("Gather", table * (np.arange(len(table)) > 0)[:, None], "ids")
            scores = graph.add("Gemm", both, *weights[f"{head.layer}_dense"])
            scores = graph.add("Add", scores, _sum(graph, each, lengths))
        else:
            scores = graph.add("Gemm", hidden, *weights[head.layer])
        graph.add("Softmax" if head.kind == "one_of" else "Sigmoid", scores, name=head.layer)
    return graph.serialized({head.layer: len(head.labels) for head in heads})


def export_features(shape: Architecture, weights: Weights) -> bytes:
    """A graph that gives what a head which weighs words reads of the network."""
    graph = _Graph()
    width = shape.units * (1 + shape.bidirectional) * (1 + (shape.pooling == "max_sum"))
    return graph.serialized({_trunk(graph, shape, weights)[1]: width + shape.hidden})


def _trunk(graph: _Graph, shape: Architecture, weights: Weights) -> tuple[str, str, str]:
    """The last layer before the heads, that joined to the one before it, and the texts' lengths."""
    ids, lengths = _padding_last(graph)
    vectors = graph.add("Gather", graph.constant(weights["embedding"][0], "embedding"), ids)
    features = _recur(graph, shape, weights["recurrent"], vectors, lengths)
    if not shape.hidden:
        return features, features, lengths
    hidden = graph.add("Relu", graph.add("Gemm", features, *weights["hidden"]))
    return hidden, graph.add("Concat", features, hidden, axis=1), lengths


def _padding_last(graph: _Graph) -> tuple[str, str]:
    """ONNX wants time first and padding last: rotate each text, and count its words."""
    ids = graph.add("Transpose", "ids")
    lengths = graph.add("ReduceSum", graph.add("Sign", ids), [0], keepdims=0)
    width = graph.add("Cast", graph.add("Gather", graph.add("Shape", ids), 0), to=TensorProto.INT32)
    steps = graph.add("Unsqueeze", graph.add("Range", np.int32(0), width, np.int32(1)), [1])
    # A negative index counts from the end, where the words are.
    return graph.add("GatherElements", ids, graph.add("Sub", steps, lengths)), lengths


def _recur(
    graph: _Graph, shape: Architecture, weights: Sequence[np.ndarray], vectors: str, lengths: str
) -> str:
    """Run the cell, and pool its outputs into one row of features for each text."""
    stacked = zip(
        *[_direction(shape, *weights[n : n + 3]) for n in range(0, len(weights), 3)], strict=True
    )
    inputs = [
        graph.constant(np.stack(part), name) for name, part in zip("WRB", stacked, strict=True)
    ]
    options: dict[str, Any] = {"linear_before_reset": 1} if shape.cell == "gru" else {}
    graph.nodes.append(
        helper.make_node(
            shape.cell.upper(),
            [vectors, *inputs, lengths],
            ["every_state"] if shape.pooling == "max_sum" else ["", "last_state"],
            hidden_size=shape.units,
            direction="bidirectional" if shape.bidirectional else "forward",
            **options,
        )
    )
    if shape.pooling == "max_sum":
        return _pooled(graph, "every_state", lengths)
    return graph.add("Flatten", graph.add("Transpose", "last_state", perm=[1, 0, 2]))


def _pooled(graph: _Graph, states: str, lengths: str) -> str:
    # Text by text, the maximum is found several times as fast as with time first.
    by_text = graph.add("Reshape", graph.add("Transpose", states, perm=[2, 0, 1, 3]), [0, 0, -1])
    peak = graph.add("Relu", graph.add("ReduceMax", by_text, axes=[1], keepdims=0))
    return graph.add("Concat", peak, _sum(graph, by_text, lengths), axis=1)


def _sum(graph: _Graph, by_text: str, lengths: str) -> str:
    words = graph.add("Max", graph.add("Cast", lengths, to=TensorProto.FLOAT), np.float32(1))
    scale = graph.add("Unsqueeze", graph.add("Sqrt", words), [1])
    return graph.add("Div", graph.add("ReduceSum", by_text, [1], keepdims=0), scale)


def _direction(
    shape: Architecture, kernel: np.ndarray, recurrent: np.ndarray, bias: np.ndarray
) -> list[np.ndarray]:
    order = _GATE_ORDER[shape.cell]

    def reordered(values: np.ndarray) -> np.ndarray:
        gates = np.split(values, len(order), axis=-1)
        return np.concatenate([gates[gate] for gate in order], axis=-1)

    # ONNX has one bias for the input and one for the state. In Keras only the GRU does.
    biases = bias if bias.ndim == 2 else np.stack([bias, np.zeros_like(bias)])
    return [reordered(kernel).T, reordered(recurrent).T, reordered(biases).ravel()]
