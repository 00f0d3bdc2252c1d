"""From gradients to better weights."""

from collections.abc import Sequence

import numpy as np

_MEAN_DECAY, _SQUARE_DECAY, _EPSILON = 0.9, 0.999, 1e-8


def norm(gradients: Sequence[np.ndarray]) -> float:
    """The length of all the gradients as one vector."""
    return float(np.sqrt(sum(np.sum(part**2) for part in gradients)))


def clip(gradients: Sequence[np.ndarray], limit: float) -> list[np.ndarray]:
    """Shorten a gradient that is longer than `limit`, and keep its direction."""
    excess = max(1.0, norm(gradients) / limit)
    return [part / excess for part in gradients]


class Adam:
    """Moves each weight by its gradient's running mean, over the root of its running square."""

    def __init__(self, weights: Sequence[np.ndarray], rate: float) -> None:
        self._rate = rate
        self._updates = 0
        self._slots = [(part, np.zeros_like(part), np.zeros_like(part)) for part in weights]

    def update(self, gradients: Sequence[np.ndarray]) -> None:
        """Change the weights in place."""
        self._updates += 1
        # Both averages start at zero, and would be too small at first without this.
        warm_up = np.sqrt(1 - _SQUARE_DECAY**self._updates) / (1 - _MEAN_DECAY**self._updates)
        for (weights, mean, square), gradient in zip(self._slots, gradients, strict=True):
            mean += (1 - _MEAN_DECAY) * (gradient - mean)
            square += (1 - _SQUARE_DECAY) * (gradient**2 - square)
            weights -= self._rate * warm_up * mean / (np.sqrt(square) + _EPSILON)
