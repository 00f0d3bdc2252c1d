"""The plain RNN, which rewrites its whole state at every step."""

from typing import ClassVar

import numpy as np

from airline_sentiment.recurrent.activations import tanh, tanh_slope
from airline_sentiment.recurrent.cell import Cell, StepGradients, Values


class RNN(Cell):
    """h' = tanh(x W + h U + b)"""

    GATES: ClassVar = {}

    def advance(self, x: np.ndarray, before: Values) -> Values:
        return {"h": tanh(x @ self.W + before["h"] @ self.U + self.b)}

    def retreat(self, before: Values, now: Values, d_now: Values) -> StepGradients:
        d_sum = d_now["h"] * tanh_slope(now["h"])
        # The only way back is through the slope and U, at every step: hence fading or exploding.
        return StepGradients(d_sum, d_sum, {"h": d_sum @ self.U.T})
