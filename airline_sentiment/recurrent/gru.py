"""The GRU, in which one gate chooses between the old state and a new one."""

from typing import ClassVar

import numpy as np

from airline_sentiment.recurrent.activations import sigmoid, sigmoid_slope, tanh, tanh_slope
from airline_sentiment.recurrent.cell import Cell, StepGradients, Values


class GRU(Cell):
    """Keras's form, which resets after the product with U and so has a bias for each product.

    z, r = σ(x W + h U)      g = tanh(x W + r·(h U))
    h' = z·h + (1 − z)·g
    """

    GATES: ClassVar = {"z": "update gate", "r": "reset gate", "g": "candidate"}
    BIAS_ROWS = (2,)

    def advance(self, x: np.ndarray, before: Values) -> Values:
        x_z, x_r, x_g = self.by_gate(x @ self.W + self.b[0])
        h_z, h_r, h_g = self.by_gate(before["h"] @ self.U + self.b[1])
        z, r = sigmoid(x_z + h_z), sigmoid(x_r + h_r)
        g = tanh(x_g + r * h_g)
        h = z * before["h"] + (1 - z) * g
        return {"z": z, "r": r, "g": g, "h_g": h_g, "h": h}

    def retreat(self, before: Values, now: Values, d_now: Values) -> StepGradients:
        z, r, g, d_h = now["z"], now["r"], now["g"], d_now["h"]
        d_z_sum = d_h * (before["h"] - g) * sigmoid_slope(z)
        d_g_sum = d_h * (1 - z) * tanh_slope(g)
        d_r_sum = d_g_sum * now["h_g"] * sigmoid_slope(r)
        d_xW = np.hstack([d_z_sum, d_r_sum, d_g_sum])
        d_hU = np.hstack([d_z_sum, d_r_sum, d_g_sum * r])
        return StepGradients(d_xW, d_hU, {"h": d_h * z + d_hU @ self.U.T})
