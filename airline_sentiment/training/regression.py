"""Fitting one head on a finished network, whose other answers therefore cannot change.

It is a logistic regression on the network's features, on the words, and on the topics that those
words have in the corpus. All of that is linear, so it folds into one layer and one table of words.
"""

from dataclasses import dataclass

import numpy as np
import scipy.sparse as sparse
from scipy.special import expit, softmax
from sklearn.linear_model import LogisticRegression

from airline_sentiment.datasets.corpus import read_corpus
from airline_sentiment.inference.folder import Model
from airline_sentiment.inference.heads import BUILT_IN, Head
from airline_sentiment.inference.runtime import Network
from airline_sentiment.text.words import Ragged
from airline_sentiment.training.export import Weights, export_features
from airline_sentiment.training.targets import marks_of

# scikit-learn's C, the weight of single words, and the power of their rarity: from a subject with
# noisy labels, to categories that hang on a word or two.
Setting = tuple[float, float, float]
SETTINGS = ((0.35, 0.35, 1), (1.5, 0.7, 1), (1.0, 8.0, 0))
# The length that each group of features is scaled to.
_NETWORK_SIZE, _TOPIC_SIZE = 1.3, 1.4
_DOUBTFUL_USES = 5
_NEVER = -30.0


@dataclass(frozen=True)
class Features:
    network: np.ndarray
    words: sparse.csr_array  # Counts by id, over the root of the text's length.
    topics: np.ndarray  # By id.

    @classmethod
    def of(cls, texts: list[str], model: Model, weights: Weights) -> "Features":
        ids, graph = _ids(texts, model), export_features(model.manifest.architecture, weights)
        [network] = Network(graph, model.manifest.length)(ids)
        return cls(network, _counts(ids, model), _topics_by_word(model))

    def take(self, rows: np.ndarray) -> "Features":
        return Features(self.network[rows], self.words[rows], self.topics)


@dataclass(frozen=True)
class Regression:
    kernel: np.ndarray
    bias: np.ndarray
    table: np.ndarray

    @classmethod
    def fit(
        cls,
        head: Head,
        features: Features,
        marks: np.ndarray,
        weights: np.ndarray,
        setting: Setting,
    ) -> "Regression":
        strength, word_size, power = setting
        uses = np.bincount(features.words.indices, minlength=len(features.topics))
        rarity = word_size * np.log((1 + len(marks)) / (1 + uses)) ** power * (uses > 0)
        dense = [features.network, features.words @ features.topics]
        scales = [
            size / _length(it) for it, size in zip(dense, (_NETWORK_SIZE, _TOPIC_SIZE), strict=True)
        ]
        scaled = np.hstack([it * scale for it, scale in zip(dense, scales, strict=True)])
        used, centre = np.flatnonzero(uses), scaled.mean(0)
        inputs = sparse.hstack(
            [sparse.csr_array(scaled - centre), (features.words * rarity).tocsc()[:, used]], "csr"
        )
        slopes, bias = _solved(head, inputs, marks, weights, strength)
        of_network, of_topics, of_words = np.split(slopes, np.cumsum([it.shape[1] for it in dense]))
        table = features.topics @ of_topics * scales[1]
        table[used] += of_words * rarity[used, None]
        parts = of_network * scales[0], bias - centre @ slopes[: len(centre)], table
        return cls(*(part.astype(np.float32) for part in parts))

    def probabilities(self, head: Head, features: Features) -> np.ndarray:
        scores = features.network @ self.kernel + features.words @ self.table + self.bias
        return softmax(scores, axis=1) if head.kind == "one_of" else expit(scores)


def _solved(
    head: Head, inputs: sparse.csr_array, marks: np.ndarray, weights: np.ndarray, strength: float
) -> tuple[np.ndarray, np.ndarray]:
    """A column of slopes and a bias for each label. One that these rows lack is never given."""
    slopes, bias = np.zeros((inputs.shape[1], marks.shape[1])), np.full(marks.shape[1], _NEVER)
    solver = LogisticRegression(C=strength, max_iter=300)
    if head.kind == "one_of":
        present = np.flatnonzero(marks.any(0))
        bias[present] = 0
        if len(present) > 1:
            solver.fit(inputs, marks.argmax(1), weights)
            # For two classes scikit-learn has one column, the second's against the first.
            fitted = present[-len(solver.intercept_) :]
            slopes[:, fitted], bias[fitted] = solver.coef_.T, solver.intercept_
        return slopes, bias
    for label, has_it in enumerate(marks.T > 0):
        if has_it.all():
            bias[label] = -_NEVER
        elif has_it.any():
            solver.fit(inputs, has_it, weights)
            slopes[:, label], bias[label] = solver.coef_[0], solver.intercept_[0]
    return slopes, bias


def _topics_by_word(model: Model) -> np.ndarray:
    """How much likelier than usual each topic is in a message with the word, damped if rare."""
    corpus = read_corpus().query("part == 'train'")
    has_word = (_counts(_ids(corpus["text"].tolist(), model), model) > 0).astype(np.float32)
    has_topic = marks_of(BUILT_IN["topics"], corpus["topics"])
    return (has_word.T @ (has_topic - has_topic.mean(0))) / (
        has_word.sum(0)[:, None] + _DOUBTFUL_USES
    )


def _ids(texts: list[str], model: Model) -> Ragged:
    ids = model.ids_of(texts)
    from_the_end = np.repeat(ids.offsets[1:], ids.lengths) - np.arange(len(ids.values))
    return ids.keep(from_the_end <= model.manifest.length)


def _counts(ids: Ragged, model: Model) -> sparse.csr_array:
    each = np.repeat(ids.lengths.clip(1) ** -0.5, ids.lengths)
    counts = sparse.csr_array(
        (each, ids.values, ids.offsets), (len(ids), len(model.vocabulary) + 1), copy=True
    )
    counts.sum_duplicates()
    return counts


def _length(columns: np.ndarray) -> float:
    return float(np.sqrt(columns.var(0).sum())) or 1.0
