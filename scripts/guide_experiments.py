"""The experiments of docs/how-it-works.md, on the NumPy cells. Each is seeded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from airline_sentiment.recurrent import LSTM, RNN, Adam, Cell, clip, norm
from airline_sentiment.recurrent.activations import sigmoid

INPUTS, UNITS, BATCH = 2, 16, 32


def rnn(gain: float, seed: int) -> Cell:
    """At a gain of 1, multiplying by U leaves a vector's length about as it was."""
    return RNN.random(INPUTS, UNITS, gain / np.sqrt(UNITS), seed)


def lstm(forget_bias: float, seed: int) -> Cell:
    """A high forget bias starts the gate open, so that the memory lasts from the outset."""
    cell = LSTM.random(INPUTS, UNITS, 1 / np.sqrt(UNITS), seed)
    cell.by_gate(cell.b)[1][:] = forget_bias
    return cell


def recall_task(distance: int, rows: int, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    """A sign, marked by the second input, and then `distance` unmarked signs to be ignored."""
    inputs = np.zeros((rows, distance + 1, INPUTS))
    inputs[:, :, 0] = rng.choice([-1, 1], (rows, distance + 1))
    inputs[:, 0, 1] = 1
    return inputs, inputs[:, 0, 0] > 0


def gradient_by_distance(cell: Cell, distance: int) -> np.ndarray:
    """How much the last output depends on the input 0, 1, 2… steps before, with the first as 1."""
    inputs, _ = recall_task(distance, BATCH, np.random.default_rng(0))
    d_h = np.zeros((BATCH, distance + 1, UNITS))
    d_h[:, -1] = 1
    d_inputs = cell.backward(cell.forward(inputs), d_h).inputs
    sizes = np.median(np.linalg.norm(d_inputs, axis=2), axis=0)[::-1]
    return sizes / sizes[0]


@dataclass
class Recaller:
    """A cell, and a logistic regression on its last output that names the first sign."""

    cell: Cell
    distance: int
    seed: int

    def __post_init__(self) -> None:
        self._rng = np.random.default_rng(self.seed)
        self._readout = self._rng.normal(size=UNITS) / np.sqrt(UNITS)
        self.weights = [*self.cell.weights, self._readout]

    def accuracy(self) -> float:
        inputs, truth = recall_task(self.distance, 1000, self._rng)
        last = self.cell.forward(inputs).steps[-1]["h"]
        return float(np.mean((last @ self._readout > 0) == truth))

    def batches(self, count: int) -> Iterator[tuple[float, list[np.ndarray]]]:
        """The cross-entropy of each new batch, and its gradients."""
        for _ in range(count):
            inputs, truth = recall_task(self.distance, BATCH, self._rng)
            trace = self.cell.forward(inputs)
            last = trace.steps[-1]["h"]
            logits = last @ self._readout
            d_logits = (sigmoid(logits) - truth) / BATCH
            d_h = np.zeros((*inputs.shape[:2], UNITS))
            d_h[:, -1] = np.outer(d_logits, self._readout)
            loss = np.mean(np.logaddexp(0, logits) - truth * logits)
            yield loss, [*self.cell.backward(trace, d_h).weights, d_logits @ last]


@dataclass(frozen=True)
class Run:
    """Each update's loss and gradient length, before clipping, and the accuracy at the end."""

    losses: np.ndarray
    norms: np.ndarray
    accuracy: float

    @property
    def has_learnt(self) -> bool:
        return self.accuracy >= 0.95


def train_with_adam(cell: Cell, distance: int, seed: int, updates: int) -> Run:
    model = Recaller(cell, distance, seed)
    return _train(model, Adam(model.weights, rate=0.01).update, 1, updates)


def train_plainly(
    limit: float, seed: int, updates: int, distance: int = 20, rate: float = 0.2
) -> Run:
    """Plain gradient descent on an RNN. Adam would hide a spike, as it rescales every step."""
    model = Recaller(rnn(1, seed), distance, seed)

    def descend(gradients: list[np.ndarray]) -> None:
        for weights, gradient in zip(model.weights, gradients, strict=True):
            weights -= rate * gradient

    return _train(model, descend, limit, updates)


def _train(
    model: Recaller, update: Callable[[list[np.ndarray]], None], limit: float, updates: int
) -> Run:
    history = []
    for loss, gradients in model.batches(updates):
        history.append((loss, norm(gradients)))
        update(clip(gradients, limit))
    losses, norms = np.transpose(history)
    return Run(losses, norms, model.accuracy())
