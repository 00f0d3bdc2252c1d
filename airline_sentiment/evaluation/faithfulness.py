"""Whether an explanation's strongest words are the ones that the answer rests on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from airline_sentiment.errors import UserError
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.explanation import Explanation
from airline_sentiment.support.arrays import strings

WORDS_DELETED = 3


@dataclass(frozen=True)
class Faithfulness:
    """The mean fall in the predicted class's probability, for each way of choosing the words."""

    rows: int
    strongest: float
    random: float

    @property
    def ratio(self) -> float | None:
        return self.strongest / self.random if self.random > 0 else None


def faithfulness(
    classifier: Classifier, texts: Iterable[str], draws: int = 5, seed: int = 0
) -> Faithfulness:
    """Delete each text's three strongest words, and then three at random, `draws` times over.

    Texts that the deletion would leave empty are not counted.
    """
    long_enough = [text for text in texts if len(text.split()) > WORDS_DELETED]
    explanations = [found for found in map(classifier.explain, long_enough) if found.sentiment]
    if not explanations:
        raise UserError(f"No text has more than {WORDS_DELETED} words. Give longer texts.")
    rng = np.random.default_rng(seed)
    strongest = _mean_fall(classifier, explanations, [e.strongest() for e in explanations])
    shuffles = (
        [rng.permutation(len(e.words)).tolist() for e in explanations] for _ in range(draws)
    )
    random = np.mean([_mean_fall(classifier, explanations, orders) for orders in shuffles])
    return Faithfulness(len(explanations), strongest, float(random))


def _mean_fall(
    classifier: Classifier, explanations: Sequence[Explanation], orders: Sequence[list[int]]
) -> float:
    """The shortened texts are scored afresh, so that nothing is taken on the explanation's word."""
    shortened = [
        " ".join(explanation.words[place].word for place in sorted(order[WORDS_DELETED:]))
        for explanation, order in zip(explanations, orders, strict=True)
    ]
    falls = [
        before.prediction["pred_confidence"] - after[f"pred_{before.sentiment}"]
        for before, after in zip(
            explanations, classifier.score(strings(shortened)).to_pylist(), strict=True
        )
        if after["pred_sentiment"]  # What is left may be invisible, and so blank.
    ]
    return float(np.mean(falls))
