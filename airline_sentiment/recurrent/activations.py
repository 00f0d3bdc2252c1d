"""The squashing functions. A slope takes the function's output, which the forward pass has kept."""

import numpy as np
from numpy import tanh

__all__ = ["sigmoid", "sigmoid_slope", "softmax", "tanh", "tanh_slope"]


def sigmoid(x: np.ndarray) -> np.ndarray:
    """1 / (1 + exp(-x)), in a form that cannot overflow."""
    return (1 + tanh(x / 2)) / 2


def sigmoid_slope(y: np.ndarray) -> np.ndarray:
    return y * (1 - y)


def tanh_slope(y: np.ndarray) -> np.ndarray:
    return 1 - y**2


def softmax(x: np.ndarray) -> np.ndarray:
    powers = np.exp(x - x.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
