"""The model's own weights run through the NumPy cells, which show what ONNX Runtime hides."""

from dataclasses import dataclass
from io import BytesIO
from zipfile import ZipFile

import h5py
import numpy as np

from airline_sentiment.inference.folder import Model
from airline_sentiment.recurrent import CELLS, Trace
from airline_sentiment.recurrent.activations import softmax

_DIRECTIONS = ["/forward_layer", "/backward_layer"]


@dataclass(frozen=True)
class Pass:
    """One text's way through the network. The second trace, if any, read it from the end."""

    traces: list[Trace]
    probabilities: np.ndarray


class NumpyNetwork:
    """Reads the Keras file with h5py alone, which takes a fraction of `onnx`'s time to import."""

    def __init__(self, model: Model) -> None:
        self.shape = shape = model.manifest.architecture
        self._length = model.manifest.length
        with h5py.File(BytesIO(ZipFile(BytesIO(model.keras)).read("model.weights.h5"))) as file:
            # Keras files a layer under the name of its class, and notes its own name there.
            layers = {it["vars"].attrs["name"]: it for it in file["layers"].values()}
            [self.embedding] = _weights(layers["embedding"])
            ways = _DIRECTIONS if shape.bidirectional else [""]
            self.cells = [
                CELLS[shape.cell](*_weights(layers["recurrent"][f".{way}/cell"])) for way in ways
            ]
            self._hidden = [_weights(layers["hidden"])] if shape.hidden else []
            self._head = _weights(layers["sentiment"])

    def __call__(self, ids: np.ndarray) -> Pass:
        """Run one text's ids, without padding."""
        vectors = self.embedding[ids[-self._length :]][None]
        orders = (vectors, vectors[:, ::-1])
        traces = [cell.forward(inputs) for cell, inputs in zip(self.cells, orders, strict=False)]
        features = self._pool(traces)
        for kernel, bias in self._hidden:
            features = np.maximum(features @ kernel + bias, 0)
        kernel, bias = self._head
        return Pass(traces, softmax(features @ kernel + bias))

    def _pool(self, traces: list[Trace]) -> np.ndarray:
        if self.shape.pooling == "last":
            return np.concatenate([trace.steps[-1]["h"][0] for trace in traces])
        states = np.hstack([trace["h"][0] for trace in traces])
        total = states.sum(axis=0) / np.sqrt(max(len(states), 1))
        return np.concatenate([states.max(axis=0, initial=0), total])


def _weights(layer: h5py.Group) -> list[np.ndarray]:
    variables = layer["vars"]
    return [variables[str(place)][()] for place in range(len(variables))]
