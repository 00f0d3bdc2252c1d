"""The commonest names in a column, however many it holds and however they are typed."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import strings, to_numpy
from airline_sentiment.text.patterns import replace

MAX_NAMES = 12
_MAX_CANDIDATES = 2_000


@dataclass(frozen=True)
class Names:
    """The `listed` names, commonest first. All others share the code after theirs."""

    listed: list[str]

    @classmethod
    def commonest(
        cls, columns: Iterable[pa.StringArray], admit: Callable[[str, int], bool] | None = None
    ) -> "Names":
        spellings = Counter[str]()
        for column in columns:
            spellings.update(_most_common(column))
            spellings = Counter(dict(spellings.most_common(_MAX_CANDIDATES)))
        totals, usual = Counter[str](), dict[str, str]()
        keys = _keys(strings(list(spellings))).to_pylist()
        for key, (spelling, count) in zip(keys, spellings.items(), strict=True):
            totals[usual.setdefault(key, spelling)] += count if key else 0
        ranked = [
            n for n, count in totals.most_common() if count and (not admit or admit(n, count))
        ]
        return cls(ranked[:MAX_NAMES])

    def codes(self, column: pa.StringArray) -> np.ndarray:
        encoded = pc.dictionary_encode(column, null_encoding="encode")
        places = pc.index_in(_keys(encoded.dictionary), _keys(strings(self.listed)))
        return numbers_or(places, len(self.listed))[to_numpy(encoded.indices)]


def numbers_or(column: pa.Array, missing: float) -> np.ndarray:
    """A column of numbers, with `missing` for each null."""
    values = to_numpy(column.drop_null())
    filled = np.full(len(column), missing, values.dtype)
    filled[to_numpy(column.is_valid())] = values
    return filled


def _most_common(column: pa.StringArray) -> dict[str, int]:
    names, counts = pc.value_counts(column.drop_null()).flatten()
    top = pc.array_sort_indices(counts, order="descending")[:_MAX_CANDIDATES]
    return dict(zip(names.take(top).to_pylist(), counts.take(top).to_pylist(), strict=True))


def _keys(names: pa.StringArray) -> pa.StringArray:
    """What is left to tell names apart, so that @QuillonAir is Quillon Air."""
    return replace(pc.utf8_lower(names), r"[@\s_.\x{a0}-]", "")
