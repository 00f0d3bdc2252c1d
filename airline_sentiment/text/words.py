"""A column of texts held as words, so that work on a word is done once however often it occurs."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import from_numpy, strings, to_numpy


@dataclass(frozen=True)
class Ragged:
    """Rows of unequal length: row `n` is `values[offsets[n]:offsets[n + 1]]`."""

    values: np.ndarray
    offsets: np.ndarray

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def lengths(self) -> np.ndarray:
        return np.diff(self.offsets)

    def keep(self, wanted: np.ndarray) -> "Ragged":
        return Ragged(self.values[wanted], _running_total(wanted)[self.offsets])

    def sums(self, weights: np.ndarray) -> np.ndarray:
        """For each row, the sum of `weights[value]` over its values."""
        return np.diff(_running_total(weights.take(self.values))[self.offsets])

    def expand(self, parts: "Ragged") -> "Ragged":
        """Put row `value` of `parts` in the place of each value."""
        sizes = parts.lengths.take(self.values)
        starts = _running_total(sizes)
        shifts = np.repeat(parts.offsets.take(self.values) - starts[:-1], sizes)
        shifts += np.arange(starts[-1], dtype=np.int32)
        return Ragged(parts.values.take(shifts), starts[self.offsets])


@dataclass(frozen=True)
class Words:
    """Each text's words, as positions in the column of the `distinct` ones."""

    distinct: pa.StringArray
    codes: Ragged

    @classmethod
    def split(cls, texts: pa.StringArray) -> "Words":
        lists = pc.ascii_split_whitespace(texts)
        encoded = pc.dictionary_encode(lists.values)
        codes = Ragged(to_numpy(encoded.indices), to_numpy(lists.offsets))
        return cls(encoded.dictionary, codes)

    def rewrite(self, change: Callable[[pa.StringArray], pa.StringArray]) -> "Words":
        """Change the distinct words. Each may become several, or none."""
        changed = change(self.distinct)
        if changed is self.distinct or b" " not in bytes(changed.buffers()[2] or b""):
            return Words(changed, self.codes)
        return self.expand(Words.split(changed))

    def expand(self, parts: "Words") -> "Words":
        """Put text `n` of `parts` in the place of distinct word `n`."""
        return Words(parts.distinct, self.codes.expand(parts.without_blanks().codes))

    def without_blanks(self) -> "Words":
        """Splitting leaves an empty word wherever a text opens or ends with a space."""
        is_word = to_numpy(pc.binary_length(self.distinct)) > 0
        return Words(self.distinct, self.codes.keep(is_word.take(self.codes.values)))

    def to_lists(self) -> list[list[str]]:
        words = self.distinct.take(from_numpy(self.codes.values)).to_pylist()
        return [words[start:end] for start, end in pairwise(self.codes.offsets.tolist())]

    def counts(self) -> Counter[str]:
        """How often each word occurs, in the order of first appearance."""
        return Counter(self.distinct.take(from_numpy(self.codes.values)).to_pylist())


def rewrite_where(
    column: pa.StringArray,
    wanted: pa.BooleanArray,
    change: Callable[[pa.StringArray], pa.StringArray],
) -> pa.StringArray:
    """Change the wanted entries alone, and hand back the same column if there are none."""
    if not wanted.true_count:
        return column
    return pc.replace_with_mask(column, wanted, change(column.filter(wanted)))


def each(change: Callable[[str], str]) -> Callable[[pa.StringArray], pa.StringArray]:
    return lambda column: strings([change(word) for word in column.to_pylist()])


def _running_total(amounts: np.ndarray) -> np.ndarray:
    totals = np.zeros(len(amounts) + 1, np.int32)
    np.cumsum(amounts, out=totals[1:])
    return totals
