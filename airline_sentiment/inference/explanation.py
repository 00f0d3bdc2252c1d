"""Each word's pull on a result, found by asking the network again without that word."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from airline_sentiment.inference.reading import Reading
from airline_sentiment.inference.runtime import Network
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.text.words import Ragged


@dataclass(frozen=True)
class Word:
    """`weight` is how far the predicted class's log-odds fall when the word is deleted."""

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
    weights = np.zeros(len(reading.typed))
    if sentiment is not None:
        places = reading.read_words
        answers = _ask(network, [reading.ids.values, *map(reading.without, places)])
        whole, *without = _log_odds(answers, SENTIMENTS.index(sentiment))
        weights[places] = whole - np.array(without)
    return weights.round(4) + 0.0  # Adding zero turns -0.0 into 0.0.


def _ask(network: Network, rows: Sequence[np.ndarray]) -> np.ndarray:
    values = np.concatenate([np.zeros(0, np.int32), *rows])
    return network(Ragged(values, np.cumsum([0, *map(len, rows)])))[0]


def _log_odds(probabilities: np.ndarray, chosen: int) -> np.ndarray:
    """These still move when a probability has stuck at 1, because the others' sum is exact."""
    floored = probabilities.astype(np.float64).clip(np.finfo(np.float32).tiny)
    return np.log(floored[:, chosen] / np.delete(floored, chosen, axis=1).sum(axis=1))
