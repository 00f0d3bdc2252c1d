"""Fitting the network with Adam."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from airline_sentiment.errors import UserError
from airline_sentiment.inference.heads import Head
from airline_sentiment.support.console import say, track
from airline_sentiment.text.padding import pad
from airline_sentiment.text.words import Ragged
from airline_sentiment.training.config import Fitting
from airline_sentiment.training.framework import keras, tf
from airline_sentiment.training.targets import LOSS_WEIGHTS, width_of

History = dict[str, list[float]]
OnEpoch = Callable[[History], None]
Batch = tuple[np.ndarray, tuple[np.ndarray, ...]]


class Batches:
    """Rows of ids with their targets, one array for each of the network's heads."""

    def __init__(self, ids: Ragged, targets: Sequence[np.ndarray], length: int) -> None:
        self.ids, self.targets = ids, targets
        self.lengths = ids.lengths.clip(1, length)

    def in_order(self) -> Iterator[Batch]:
        """Batches of one size, because Keras averages a head's loss by batch."""
        order = np.argsort(self.lengths, kind="stable")
        return map(self._take, np.array_split(order, -(-len(order) // 512)))

    def shuffled(
        self, settings: Fitting, unknown_id: int, rng: np.random.Generator, title: str
    ) -> Iterator[Batch]:
        """One epoch. Some words are hidden, where there is an id for the unknown to hide behind."""
        noise = rng.random(len(self.lengths))
        order = np.argsort(self.lengths + 3 * noise if settings.like_lengths else noise)
        batches = np.split(order, range(settings.batch_size, len(order), settings.batch_size))
        for number in track(rng.permutation(len(batches)).tolist(), title):
            ids, targets = self._take(batches[number])
            is_hidden = (rng.random(ids.shape) < settings.word_dropout) & (ids > 0)
            yield np.where(is_hidden, unknown_id, ids) if unknown_id else ids, targets

    def _take(self, rows: np.ndarray) -> Batch:
        ids = pad(self.ids, self.lengths[rows].max(), rows)
        return ids, tuple(head[rows] for head in self.targets)


def fit(
    network: keras.Model,
    heads: Sequence[Head],
    train: Batches,
    validation: Batches,
    settings: Fitting,
    *,
    seed: int,
    unknown_id: int,
    on_epoch: OnEpoch | None = None,
) -> History:
    """Fit, and return the sentiment's loss and accuracy by epoch."""
    rng = np.random.default_rng(seed)
    _compile(network, heads, settings, -(-len(train.lengths) // settings.batch_size))
    learn, check = (_runner(network, heads, it) for it in (network.train_step, network.test_step))
    history: History = {"loss": [], "accuracy": [], "val_loss": [], "val_accuracy": []}
    for epoch in range(1, settings.epochs + 1):
        title = f"Epoch {epoch}/{settings.epochs}"
        batches = train.shuffled(settings, unknown_id, rng, title)
        _record(history, title, [*learn(batches), *check(validation.in_order())])
        if on_epoch:
            on_epoch(history)
        epochs_since_best = epoch - 1 - int(np.argmin(history["val_loss"]))
        if not epochs_since_best:
            best = network.get_weights()
        elif epochs_since_best == settings.patience:
            break
    if settings.patience:
        network.set_weights(best)
    return history


def _compile(network: keras.Model, heads: Sequence[Head], settings: Fitting, steps: int) -> None:
    rate: Any = settings.learning_rate
    if settings.decay:
        rate = keras.optimizers.schedules.PolynomialDecay(rate, steps * settings.epochs, 0)
    network.compile(
        keras.optimizers.Adam(rate, global_clipnorm=settings.clip_norm),
        ["categorical_crossentropy" if it.kind == "one_of" else _yes_and_no_loss for it in heads],
        loss_weights=[LOSS_WEIGHTS.get(it.name, LOSS_WEIGHTS["topics"]) for it in heads],
        weighted_metrics=[["accuracy"], *[[]] * (len(heads) - 1)],
    )


def _yes_and_no_loss(targets: Any, probabilities: Any) -> Any:
    yes, no = keras.ops.split(targets, 2, axis=1)
    weights = yes + no
    each = keras.ops.binary_crossentropy(keras.ops.divide_no_nan(yes, weights), probabilities)
    return keras.ops.sum(weights * each, axis=1)


def _runner(
    network: keras.Model, heads: Sequence[Head], step: Callable[[Any], Any]
) -> Callable[[Iterable[Batch]], list[float]]:
    """Keras's own step, over batches of any width, giving their loss and accuracy.

    `Model.fit` would feed it through `tf.data`, which can deadlock as it drops a Python generator.
    """
    targets = tuple(tf.TensorSpec((None, width_of(head))) for head in heads)

    @tf.function(input_signature=[tf.TensorSpec((None, None), tf.int32), targets])
    def traced(ids: Any, wanted: Any) -> None:
        # A row without a label has no loss already. This keeps it out of the accuracy too.
        step((ids, wanted, tuple(tf.sign(tf.reduce_sum(it, 1)) for it in wanted)))

    prefix = "sentiment_" if len(heads) > 1 else ""

    def run(batches: Iterable[Batch]) -> list[float]:
        network.reset_metrics()
        for batch in batches:
            traced(*batch)
        totals = network.get_metrics_result()
        return [float(totals[prefix + name]) for name in ("loss", "accuracy")]

    return run


def _record(history: History, title: str, figures: list[float]) -> None:
    if not np.isfinite(figures).all():
        raise UserError("Training diverged. Lower fitting.learning_rate, or set fitting.clip_norm.")
    for values, figure in zip(history.values(), figures, strict=True):
        values.append(figure)
    say("{}: loss {:.4f}, accuracy {:.4f}; on validation {:.4f}, {:.4f}".format(title, *figures))
