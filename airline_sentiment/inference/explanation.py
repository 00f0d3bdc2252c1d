"""Each word's pull on a result: its Shapley value, from a sample of the orders of the words."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from airline_sentiment.inference.reading import Reading
from airline_sentiment.inference.runtime import Network
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.text.words import Ragged

# About a tenth of a second's work. A tweet stays far below it.
_IDS_ASKED, _MOST_PAIRS = 150_000, 32


@dataclass(frozen=True)
class Word:
    """`weight` is how far the word raises the predicted class's log-odds, on average."""

    word: str
    weight: float


@dataclass(frozen=True)
class Explanation:
    """A text, its prediction columns, and its words as typed, the first `words_cut` unread."""

    text: str
    prediction: dict[str, Any]
    words: tuple[Word, ...]
    words_cut: int

    @property
    def sentiment(self) -> str | None:
        """The predicted class, which a blank text lacks."""
        return self.prediction["pred_sentiment"]

    def strongest(self) -> list[int]:
        """The words' places, from the strongest pull toward the result to the strongest against."""
        return sorted(range(len(self.words)), key=lambda place: -self.words[place].weight)

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, **self.prediction, "words": [asdict(w) for w in self.words]}


def explain(
    text: str, prediction: dict[str, Any], reading: Reading, network: Network
) -> Explanation:
    weights = _weights(network, reading, prediction["pred_sentiment"])
    words = tuple(map(Word, reading.typed, weights.tolist()))
    return Explanation(text, prediction, words, reading.words_cut)


def probabilities_so_far(network: Network, reading: Reading) -> dict[int, list[float]]:
    """By the place of each word that is read: the answer had the text ended with that word."""
    places = reading.read_words.tolist()
    answers = _ask(network, [reading.before(place + 1) for place in places])
    return dict(zip(places, answers.tolist(), strict=True))


def _weights(network: Network, reading: Reading, sentiment: str | None) -> np.ndarray:
    """The words are put back one by one, in many orders, so that like ones share the credit."""
    weights, places = np.zeros(len(reading.typed)), reading.read_words
    if sentiment is None or not len(places):
        return weights
    ids, count = reading.ids.values[reading.first_read :], len(places)
    pairs = np.clip(_IDS_ASKED // (count * len(ids)), 2, _MOST_PAIRS)
    turns = np.random.default_rng(0).permuted(np.tile(np.arange(count), (pairs, 1)), axis=1)
    # An order and its reverse err in opposite ways.
    turns = np.vstack([turns, count - 1 - turns])
    is_back = (
        turns[:, None, np.searchsorted(places, reading.owners)] < np.arange(count + 1)[:, None]
    )
    parts = Ragged(
        np.broadcast_to(ids, is_back.shape)[is_back], np.append(0, is_back.sum(2).cumsum())
    )
    odds = _log_odds(network(parts)[0], SENTIMENTS.index(sentiment)).reshape(len(turns), -1)
    weights[places] = np.take_along_axis(np.diff(odds), turns, axis=1).mean(0)
    return weights.round(4) + 0.0  # Adding zero turns -0.0 into 0.0.


def _ask(network: Network, rows: Sequence[np.ndarray]) -> np.ndarray:
    values = np.concatenate([np.zeros(0, np.int32), *rows])
    return network(Ragged(values, np.cumsum([0, *map(len, rows)])))[0]


def _log_odds(probabilities: np.ndarray, chosen: int) -> np.ndarray:
    """These still move when a probability has stuck at 1, because the others' sum is exact."""
    floored = probabilities.astype(np.float64).clip(np.finfo(np.float32).tiny)
    return np.log(floored[:, chosen] / np.delete(floored, chosen, axis=1).sum(axis=1))
