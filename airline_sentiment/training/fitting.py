"""Fitting the network with Adam."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from airline_sentiment.console import progress_bar, say
from airline_sentiment.errors import UserError
from airline_sentiment.text.padding import pad
from airline_sentiment.text.words import Ragged
from airline_sentiment.training.config import Fitting
from airline_sentiment.training.framework import keras, tf

REASON_WEIGHT = 0.3
History = dict[str, list[float]]
OnEpoch = Callable[[History], None]


class Batches:
    """Rows of ids with their targets, one array for each of the network's heads."""

    def __init__(self, ids: Ragged, targets: Sequence[np.ndarray], length: int) -> None:
        self.ids, self.targets = ids, targets
        self.lengths = ids.lengths.clip(1, length)

    def in_order(self, size: int) -> list[np.ndarray]:
        return _cut(np.argsort(self.lengths, kind="stable"), size)

    def shuffled(self, settings: Fitting, rng: np.random.Generator) -> list[np.ndarray]:
        noise = rng.random(len(self.lengths))
        order = np.argsort(self.lengths + 3 * noise if settings.like_lengths else noise)
        batches = _cut(order, settings.batch_size)
        return [batches[n] for n in rng.permutation(len(batches))]

    def take(self, rows: np.ndarray) -> tuple[np.ndarray, tuple[np.ndarray, ...]]:
        ids = pad(self.ids, self.lengths[rows].max(), rows)
        return ids, tuple(head[rows] for head in self.targets)

    def dataset(self, batches: Callable[[], Iterator[Any]]) -> "tf.data.Dataset":
        heads = tuple(tf.TensorSpec((None, head.shape[1])) for head in self.targets)
        signature = (tf.TensorSpec((None, None), tf.int32), heads)
        return tf.data.Dataset.from_generator(batches, output_signature=signature).repeat()


def fit(
    network: keras.Model,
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
    checks = validation.in_order(512)
    steps = -(-len(train.lengths) // settings.batch_size)

    def epoch() -> Iterator[Any]:
        for ids, targets in map(train.take, train.shuffled(settings, rng)):
            is_hidden = (rng.random(ids.shape) < settings.word_dropout) & (ids > 0)
            yield np.where(is_hidden, unknown_id, ids) if unknown_id else ids, targets

    _compile(network, settings, steps)
    progress = _Progress("sentiment_" if len(network.outputs) > 1 else "", on_epoch)
    network.fit(
        train.dataset(epoch),
        validation_data=validation.dataset(lambda: map(validation.take, checks)),
        epochs=settings.epochs,
        steps_per_epoch=steps,
        validation_steps=len(checks),
        callbacks=[progress, *_early_stopping(settings, progress.prefix)],
        shuffle=False,
        verbose=0,
    )
    return progress.history


def _compile(network: keras.Model, settings: Fitting, steps: int) -> None:
    rate: Any = settings.learning_rate
    if settings.decay:
        rate = keras.optimizers.schedules.PolynomialDecay(rate, steps * settings.epochs, 0)
    heads = len(network.outputs)
    network.compile(
        keras.optimizers.Adam(rate, global_clipnorm=settings.clip_norm),
        ["categorical_crossentropy"] * heads,
        loss_weights=[1, REASON_WEIGHT][:heads],
        metrics=[["accuracy"], []][:heads],
        jit_compile=False,
    )


def _early_stopping(settings: Fitting, prefix: str) -> list[keras.callbacks.Callback]:
    if settings.patience is None:
        return []
    stop = keras.callbacks.EarlyStopping(
        f"val_{prefix}loss", patience=settings.patience, mode="min", restore_best_weights=True
    )
    return [stop]


class _Progress(keras.callbacks.Callback):
    """Keras's own bar would write to standard output, which is for results."""

    def __init__(self, prefix: str, on_epoch: OnEpoch | None) -> None:
        super().__init__()
        self.prefix, self.on_epoch = prefix, on_epoch
        self.history: History = {"loss": [], "accuracy": [], "val_loss": [], "val_accuracy": []}

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self.title = f"Epoch {epoch + 1}/{self.params['epochs']}"
        self.bar = progress_bar(self.title, self.params["steps"])

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self.bar.update()

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        self.bar.close()
        if not np.isfinite(logs["loss"]):
            raise UserError(
                "Training diverged. Lower fitting.learning_rate, or set fitting.clip_norm."
            )
        for part in ("", "val_"):
            for name in ("loss", "accuracy"):
                self.history[part + name].append(float(logs[part + self.prefix + name]))
        loss, accuracy, val_loss, val_accuracy = (values[-1] for values in self.history.values())
        say(
            f"{self.title}: loss {loss:.4f}, accuracy {accuracy:.4f}; "
            f"on validation {val_loss:.4f}, {val_accuracy:.4f}"
        )
        if self.on_epoch:
            self.on_epoch(self.history)


def _cut(order: np.ndarray, size: int) -> list[np.ndarray]:
    return [order[start : start + size] for start in range(0, len(order), size)]
