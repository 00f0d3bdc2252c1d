"""The LSTM, whose memory changes only as far as its gates allow."""

from typing import ClassVar

import numpy as np

from airline_sentiment.recurrent.activations import sigmoid, sigmoid_slope, tanh, tanh_slope
from airline_sentiment.recurrent.cell import Cell, StepGradients, Values


class LSTM(Cell):
    """Each gate has its own columns of the sum x W + h U + b.

    i, f, o = σ(sum)      g = tanh(sum)
    C' = f·C + i·g        h' = o·tanh(C')
    """

    GATES: ClassVar = {"i": "input gate", "f": "forget gate", "g": "candidate", "o": "output gate"}
    STATE: ClassVar = Cell.STATE | {"C": "memory"}

    def advance(self, x: np.ndarray, before: Values) -> Values:
        i, f, g, o = self.by_gate(x @ self.W + before["h"] @ self.U + self.b)
        i, f, g, o = sigmoid(i), sigmoid(f), tanh(g), sigmoid(o)
        C = f * before["C"] + i * g
        h = o * tanh(C)
        return {"i": i, "f": f, "g": g, "o": o, "C": C, "h": h}

    def retreat(self, before: Values, now: Values, d_now: Values) -> StepGradients:
        i, f, g, o, tanh_C = now["i"], now["f"], now["g"], now["o"], tanh(now["C"])
        d_C = d_now["C"] + d_now["h"] * o * tanh_slope(tanh_C)
        d_sum = np.hstack(
            [
                d_C * g * sigmoid_slope(i),
                d_C * before["C"] * sigmoid_slope(f),
                d_C * i * tanh_slope(g),
                d_now["h"] * tanh_C * sigmoid_slope(o),
            ]
        )
        # The memory's way back passes no weight and no slope, only the forget gate.
        return StepGradients(d_sum, d_sum, {"h": d_sum @ self.U.T, "C": d_C * f})
