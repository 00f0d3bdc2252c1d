"""What the network learns from: texts with targets for each head, whatever their source."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from airline_sentiment.datasets.dataset import labels_of
from airline_sentiment.datasets.split import key_of
from airline_sentiment.evaluation.behaviour import cases
from airline_sentiment.inference.heads import Head
from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.training.lessons import TARGETS, draw_lessons
from airline_sentiment.training.targets import as_targets, targets_of, width_of

# Among the teacher's many guesses, a row that people labelled counts this many times.
_TRUE_LABEL_COPIES = 2
_TEACHERS_SHARE = 0.4
# Lessons are easy and tidy. At full weight they would pull real tweets toward their style.
_LESSON_WEIGHT = 0.6


@dataclass(frozen=True)
class Examples:
    """`targets` has an array for each head, in their order. The first is the sentiment's."""

    texts: list[str]
    targets: list[np.ndarray]

    def __add__(self, other: "Examples") -> "Examples":
        pairs = zip(self.targets, other.targets, strict=True)
        return Examples(self.texts + other.texts, [np.vstack(pair) for pair in pairs])

    def __mul__(self, weight: float) -> "Examples":
        return Examples(self.texts, [targets * np.float32(weight) for targets in self.targets])

    def without(self, keys: Collection[str]) -> "Examples":
        kept = [row for row, text in enumerate(self.texts) if key_of(text) not in keys]
        return Examples([self.texts[row] for row in kept], [it[kept] for it in self.targets])

    def filled_from(self, other: "Examples", share: float = 0.0) -> "Examples":
        """With another view of the same texts: whole where a label is missing, else this share."""
        blended = []
        for own, view in zip(self.targets, other.targets, strict=True):
            both = own * (1 - share) + view * share
            blended.append(
                np.select(
                    [~own.any(1, keepdims=True), view.any(1, keepdims=True)], [view, both], own
                )
            )
        return Examples(self.texts, blended)


def from_labels(rows: pd.DataFrame, heads: Sequence[Head], balance: bool = False) -> Examples:
    targets = [targets_of(head, labels_of(rows, head)) for head in heads]
    if balance:
        counts = targets[0].sum(0)
        targets[0] *= counts.mean() / counts.clip(1)
    return Examples(rows["text"].tolist(), targets)


def from_answers(
    texts: list[str], heads: Sequence[Head], answers: Mapping[str, np.ndarray]
) -> Examples:
    """From another model's probabilities, by head. A reason counts as far as it is a complaint."""
    targets = []
    for head in heads:
        given = answers.get(head.name, np.full((len(texts), len(head.labels)), np.nan))
        weight = answers["sentiment"][:, [NEGATIVE]] if head.asked_of == "complaints" else 1
        targets.append(as_targets(head, given * weight))
    return Examples(texts, targets)


def from_lessons(count: int, seed: int, heads: Sequence[Head]) -> Examples:
    lessons = draw_lessons(count, seed)
    targets = [np.zeros((len(lessons), width_of(head)), np.float32) for head in heads]
    targets[0] += (
        np.reshape([TARGETS[label] for label, _ in lessons], targets[0].shape) * _LESSON_WEIGHT
    )
    checks = {key_of(text) for case in cases() for text in case.texts} if count else set()
    return Examples([text for _, text in lessons], targets).without(checks)


def with_soft_labels(truth: Examples, soft: pd.DataFrame, heads: Sequence[Head]) -> Examples:
    """True labels, averaged with the teachers' view of those rows. `soft` is indexed by text."""
    blended = truth.filled_from(from_teacher(soft.reindex(truth.texts), heads), _TEACHERS_SHARE)
    return sum([blended] * (_TRUE_LABEL_COPIES - 1), blended)


def soft_columns(head: Head) -> list[str]:
    return head.labels if head.name == "sentiment" else [f"{head.name}: {it}" for it in head.labels]


def from_teacher(soft: pd.DataFrame, heads: Sequence[Head]) -> Examples:
    answers = {it.name: soft.reindex(columns=soft_columns(it)).to_numpy(np.float32) for it in heads}
    return from_answers(soft.index.tolist(), heads, answers)
