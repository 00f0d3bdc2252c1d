"""What the network learns from: texts with target probabilities, whatever their source."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from airline_sentiment.datasets.split import key_of
from airline_sentiment.posts.labels import NEGATIVE, SENTIMENTS
from airline_sentiment.training.lessons import TARGETS, draw_lessons, upset_emoji
from airline_sentiment.training.targets import one_hot

REASON_COLUMN_PREFIX = "reason: "
# Among the teacher's many guesses, a row that people labelled counts this many times.
_TRUE_LABEL_COPIES = 2
# Lessons are easy and tidy. At full weight they would pull real tweets toward their style.
_LESSON_WEIGHT = 0.6
# The teacher sees emoji as bytes, and takes a scowl for a smile. This corrects its odds.
_UPSET_EMOJI_ODDS = np.array([10, 1, 0.5], np.float32)


@dataclass(frozen=True)
class Examples:
    """A row of targets sums to the row's weight, so a row of zeros teaches that head nothing."""

    texts: list[str]
    sentiment: np.ndarray
    reason: np.ndarray

    def __add__(self, other: "Examples") -> "Examples":
        return Examples(
            self.texts + other.texts,
            np.vstack([self.sentiment, other.sentiment]),
            np.vstack([self.reason, other.reason]),
        )

    def without(self, keys: Collection[str]) -> "Examples":
        kept = [row for row, text in enumerate(self.texts) if key_of(text) not in keys]
        return Examples([self.texts[row] for row in kept], self.sentiment[kept], self.reason[kept])


def from_labels(rows: pd.DataFrame, reasons: Sequence[str], balance: bool = False) -> Examples:
    sentiment = one_hot(rows["sentiment"], SENTIMENTS)
    if balance:
        sentiment *= len(rows) / (len(SENTIMENTS) * sentiment.sum(0))
    return Examples(rows["text"].tolist(), sentiment, one_hot(rows["reason"], reasons))


def from_lessons(count: int, seed: int, reasons: Sequence[str]) -> Examples:
    lessons = draw_lessons(count, seed)
    sentiment = np.array([TARGETS[label] for label, _ in lessons], np.float32) * _LESSON_WEIGHT
    no_reason = np.zeros((len(lessons), len(reasons)), np.float32)
    return Examples(
        [text for _, text in lessons], sentiment.reshape(-1, len(SENTIMENTS)), no_reason
    )


def with_soft_labels(truth: Examples, soft: pd.DataFrame, reasons: Sequence[str]) -> Examples:
    """All that the teacher labelled, and the true labels averaged with its view of those rows."""
    soft = soft.drop_duplicates("text").set_index("text")
    taught = _from_teacher(soft.drop(truth.texts, errors="ignore"), reasons)
    views = _from_teacher(soft.reindex(truth.texts), reasons)
    blended = Examples(
        truth.texts, _mean(truth.sentiment, views.sentiment), _mean(truth.reason, views.reason)
    )
    return sum([blended] * _TRUE_LABEL_COPIES, taught)


def _from_teacher(soft: pd.DataFrame, reasons: Sequence[str]) -> Examples:
    sentiment = soft[list(SENTIMENTS)].to_numpy(np.float32, copy=True)
    sentiment[soft.index.str.contains("|".join(upset_emoji()))] *= _UPSET_EMOJI_ODDS
    sentiment /= sentiment.sum(1, keepdims=True)
    names = [REASON_COLUMN_PREFIX + name for name in reasons]
    reason = soft.reindex(columns=names, fill_value=0).to_numpy(np.float32)
    # A reason matters as far as the text is a complaint.
    return Examples(soft.index.tolist(), sentiment, reason * sentiment[:, [NEGATIVE]])


def _mean(truth: np.ndarray, view: np.ndarray) -> np.ndarray:
    return np.where(np.isnan(view), truth, (truth + view) / 2)
