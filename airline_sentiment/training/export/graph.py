"""Building an ONNX graph one operator at a time."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

_OPSET, _IR_VERSION = 17, 8


class Graph:
    """A loop's body is a graph too, with a `prefix` that keeps its names apart."""

    def __init__(self, prefix: str = "") -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._names = (f"{prefix}value_{number}" for number in count())

    def constant(self, values: Any, name: str | None = None) -> str:
        name = name or next(self._names)
        self.constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name

    def add(self, operator: str, *inputs: Any, name: str | None = None, **attributes: Any) -> str:
        """Append an operator and return its output. Inputs are earlier outputs, or values."""
        name = name or next(self._names)
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [name], **attributes))
        return name

    def scan(
        self, body: "Graph", start: str, states: Mapping[str, str], steps: str
    ) -> dict[str, str]:
        """Run `body` on each `step` of ids. `states` gives each one's name before and after."""
        describe, shape = helper.make_tensor_value_info, ["ways", "texts", "units"]
        before, after = (
            [describe(name, TensorProto.FLOAT, shape) for name in names]
            for names in (states, states.values())
        )
        step = describe("step", TensorProto.INT32, shape[:2])
        loop = helper.make_graph(body.nodes, "step", [*before, step], after, body.constants)
        last = {name: next(self._names) for name in states}
        inputs: Sequence[str] = [*[start] * len(states), steps]
        self.nodes.append(
            helper.make_node("Scan", inputs, list(last.values()), body=loop, num_scan_inputs=1)
        )
        return last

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
