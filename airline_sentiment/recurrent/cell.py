"""What the three cells share: their weights, and the walk through time in both directions.

A cell itself supplies one step forward (`advance`) and the same step backward (`retreat`).
Throughout, `d_name` is the gradient of the loss with respect to `name`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

import numpy as np

# A step's state and gates, by their letters in the formulas.
Values = dict[str, np.ndarray]


@dataclass(frozen=True)
class Trace:
    """A forward pass. `trace["h"]`, like any other letter, is shaped (batch, time, units)."""

    inputs: np.ndarray
    steps: list[Values]  # The starting state, and then every step.

    def __getitem__(self, letter: str) -> np.ndarray:
        values = [step[letter] for step in self.steps[1:]]
        batch, units = self.steps[0]["h"].shape
        return np.reshape(values, (len(values), batch, units)).swapaxes(0, 1)


class StepGradients(NamedTuple):
    """Those of one step's `x @ W`, of its `h @ U`, and of the state that it began with."""

    d_xW: np.ndarray
    d_hU: np.ndarray
    d_before: Values


class Gradients(NamedTuple):
    weights: list[np.ndarray]
    inputs: np.ndarray


class Cell(ABC):
    """Weights are laid out as in Keras, so `LSTM(*layer.get_weights())` is that layer.

    `W` is (inputs, gates × units), `U` is (units, gates × units), and `b` holds the biases.
    """

    # Letters and their names. The gates are in the order of their columns in the weights.
    GATES: ClassVar[dict[str, str]]
    STATE: ClassVar[dict[str, str]] = {"h": "hidden state"}
    BIAS_ROWS: ClassVar[tuple[int, ...]] = ()

    def __init__(self, W: np.ndarray, U: np.ndarray, b: np.ndarray) -> None:
        self.W, self.U, self.b = self.weights = [np.array(part, float) for part in (W, U, b)]
        self.units = len(self.U)
        self.reset()

    @classmethod
    def random(cls, inputs: int, units: int, scale: float = 0.01, seed: int = 0) -> Self:
        """Weights of normal noise times `scale`, and biases of zero."""
        width = max(len(cls.GATES), 1) * units
        W, U = np.split(np.random.default_rng(seed).normal(size=(inputs + units, width)), [inputs])
        return cls(W * scale, U * scale, np.zeros((*cls.BIAS_ROWS, width)))

    @abstractmethod
    def advance(self, x: np.ndarray, before: Values) -> Values:
        """The new state, and the gates that led to it."""

    @abstractmethod
    def retreat(self, before: Values, now: Values, d_now: Values) -> StepGradients:
        """The chain rule, through one `advance`."""

    def reset(self) -> None:
        """Forget what `step` has seen."""
        self.state = self._zeros()

    def step(self, x: np.ndarray) -> tuple[np.ndarray, ...]:
        """Read one input, keep the new state, and return it: `(h,)`, or an LSTM's `(h, C)`."""
        self.state = self.advance(np.asarray(x), self.state)
        return tuple(self.state[letter] for letter in self.STATE)

    def forward(self, inputs: np.ndarray) -> Trace:
        """Read sequences shaped (batch, time, inputs), each from a state of zero."""
        steps = [self._zeros(len(inputs))]
        for x in inputs.swapaxes(0, 1):
            steps.append(self.advance(x, steps[-1]))
        return Trace(inputs, steps)

    def backward(self, trace: Trace, d_h: np.ndarray) -> Gradients:
        """Backpropagation through time, given the loss's own gradient for each `trace["h"]`."""
        d_W, d_U, d_b = d_weights = [np.zeros_like(part) for part in self.weights]
        d_inputs = np.zeros(trace.inputs.shape)
        d_state = self._zeros(len(d_h))
        for t in reversed(range(d_h.shape[1])):
            before, now = trace.steps[t : t + 2]
            d_state["h"] = d_state["h"] + d_h[:, t]
            d_xW, d_hU, d_state = self.retreat(before, now, d_state)
            d_W += trace.inputs[:, t].T @ d_xW
            d_U += before["h"].T @ d_hU
            # Where there are two rows of biases, one joins each product.
            d_b += [d_xW.sum(0), d_hU.sum(0)] if self.BIAS_ROWS else d_xW.sum(0)
            d_inputs[:, t] = d_xW @ self.W.T
        return Gradients(d_weights, d_inputs)

    def by_gate(self, columns: np.ndarray) -> list[np.ndarray]:
        """Each gate's share of the columns, as a view."""
        return [columns[..., n : n + self.units] for n in range(0, columns.shape[-1], self.units)]

    def _zeros(self, *batch: int) -> Values:
        return {letter: np.zeros((*batch, self.units)) for letter in self.STATE}
