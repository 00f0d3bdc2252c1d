"""Words to ids, by the rules of Keras's Tokenizer."""

from collections.abc import Iterable, Sequence
from itertools import count, repeat
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from airline_sentiment.support.arrays import to_numpy
from airline_sentiment.text.patterns import LETTER, SAYS_NOTHING, SCORE_MARKS, matching
from airline_sentiment.text.words import Ragged, Words

# Cleaning sets symbols apart, so no word can be spelt like this.
UNKNOWN = "<unknown>"
_DROPPED, _NEVER_SEEN = 0, -1


class Encoded(NamedTuple):
    ids: Ragged
    is_unknown: np.ndarray  # Too few of its words are known for an answer to stand.
    has_words: np.ndarray  # It has more than handles, links, numbers and emoji.


class Vocabulary:
    """`words[n]` has id `n + 1`, and 0 is padding.

    Other words are dropped or, if `UNKNOWN` is one of the words, get its id. The `dropped` words
    are English that the training text used and the vocabulary had no room for.
    """

    def __init__(self, words: Sequence[str], dropped: Sequence[str] = ()) -> None:
        self.words = list(words)
        self.dropped = list(dropped)
        self._ids = dict.fromkeys(dropped, _DROPPED) | dict(zip(words, count(1)))

    @classmethod
    def fit(
        cls, words: Words, num_words: int | None, min_count: int = 1, unknown_id: bool = False
    ) -> "Vocabulary":
        """Ids go by falling count, ties by first appearance, and stay below `num_words`."""
        counts = words.counts()
        ranked = [word for word, times in counts.most_common() if times >= min_count]
        ranked = [UNKNOWN, *ranked] if unknown_id else ranked
        cut = len(ranked) if num_words is None else num_words - 1
        return cls(ranked[:cut], [word for word in ranked[cut:] if counts[word] > 1])

    def extended(self, words: Iterable[str]) -> "Vocabulary":
        """The same ids for the same words, and new ones after them."""
        known = dict.fromkeys([*self.words, *words])
        return Vocabulary(list(known), [word for word in self.dropped if word not in known])

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return self._ids.get(word, _DROPPED) > 0

    def encode(self, words: Words) -> Encoded:
        listed = words.distinct.to_pylist()
        known = np.fromiter(map(self._ids.get, listed, repeat(_NEVER_SEEN)), np.int32, len(listed))
        table = np.where(known > 0, known, np.int32(self._ids.get(UNKNOWN, 0)))
        ids = Ragged(table.take(words.codes.values), words.codes.offsets)
        if UNKNOWN not in self:
            ids = ids.keep(ids.values > 0)
        is_telling = ~to_numpy(matching(words.distinct, SAYS_NOTHING))
        knows_none = words.codes.sums((known > 0) & is_telling) == 0
        is_word = to_numpy(matching(words.distinct, f"^[{LETTER}]")) & is_telling
        is_foreign = _mostly_foreign(words, known == _NEVER_SEEN, is_word)
        is_score = np.isin(known, [self._ids[it] for it in SCORE_MARKS if it in self._ids])
        return Encoded(ids, knows_none | is_foreign, words.codes.sums(is_word & ~is_score) > 0)


def _mostly_foreign(words: Words, is_new: np.ndarray, is_word: np.ndarray) -> np.ndarray:
    """Words weigh by their bytes: short ones are shared between languages, and Chinese has no gaps.

    One new word beside known ones is usually a name, so it has to outweigh them by far.
    """
    size = to_numpy(pc.binary_length(words.distinct)) * is_word
    new, total = words.codes.sums(size * is_new), words.codes.sums(size)
    return new > total * np.where(words.codes.sums(is_new & is_word) > 1, 0.4, 0.75)
