"""The exported network, on ONNX Runtime."""

import os

import numpy as np

from airline_sentiment.text.padding import like_lengths
from airline_sentiment.text.words import Ragged

# Unless told otherwise before it loads, ONNX Runtime reports on its use to its makers.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

# A batch of this many words keeps the gates in the processor's cache.
WORDS_PER_BATCH = 12_000


class Network:
    """Runs on the calling thread alone: whole chunks in parallel beat threads inside a batch."""

    def __init__(self, graph: bytes, length: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # It would plan, and keep, memory for every batch shape.
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._widths = [output.shape[1] for output in self._session.get_outputs()]
        self._length = length

    def __call__(self, ids: Ragged) -> list[np.ndarray]:
        """Each text's probabilities, in an array for each of the network's heads."""
        heads = [np.empty((len(ids), width), np.float32) for width in self._widths]
        for rows, batch in like_lengths(ids, self._length, WORDS_PER_BATCH):
            for head, values in zip(heads, self._session.run(None, {"ids": batch}), strict=True):
                head[rows] = values
        return heads
