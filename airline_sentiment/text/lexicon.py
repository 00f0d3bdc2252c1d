"""Mending words with the training text's own word counts."""

import math
import re
from functools import cached_property, lru_cache
from itertools import accumulate, islice, product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import from_numpy, strings
from airline_sentiment.text.patterns import matching

STRETCHED = "|".join(letter * 3 for letter in "abcdefghijklmnopqrstuvwxyz")
_MAX_TYPO_LENGTH = 13  # So many letters fit one 64-bit number.
CORRECTABLE = f"^[a-z]{{4,{_MAX_TYPO_LENGTH}}}$"
_STEM, _LONGEST_KIN = 5, 16
HAS_KIN = f"^[a-z]{{{_STEM + 1},}}$"

_RUN = re.compile(r"([a-z])\1{2,}")
_MAX_RUNS = 5
_MAX_HASHTAG_LENGTH = 60
_MAX_PART_LENGTH = 15
_TYPO_TARGETS = 5000
_SLOT_BITS = 19
# In a hashtag, a rare word this short is likelier to be a scrap of some longer, unknown one.
_SHORT, _COMMON_SHARE = 3, 1e-4


class Lexicon:
    def __init__(self, counts: dict[str, int]) -> None:
        """`counts` runs from the most frequent word to the least."""
        self.counts = counts
        self._total = sum(counts.values()) or 1
        # Popular tags recur in every chunk of a file, while new ones never stop coming.
        self.split_hashtag = lru_cache(50_000)(self._split_hashtag)

    def shorten(self, word: str) -> str:
        """`whyyyy` is `why` and `cooool` is `cool`: the likeliest word that the runs allow."""
        parts = _RUN.split(word, _MAX_RUNS)
        choices = [(part, part * 2) if n % 2 else (part,) for n, part in enumerate(parts)]
        return max(map("".join, product(*choices)), key=lambda c: self.counts.get(c, 0))

    def _split_hashtag(self, hashtag: str) -> str:
        """The likeliest known words that spell the whole tag, or else the tag as one word."""
        tag = hashtag[1:]
        if len(tag) > _MAX_HASHTAG_LENGTH:
            return tag
        best = {0: (0.0, "")}
        for start in range(len(tag)):
            if start not in best:
                continue
            cost_so_far, words = best[start]
            parts = accumulate(tag[start : start + _MAX_PART_LENGTH])
            for part in filter(self.counts.__contains__, parts):
                share, end = self.counts[part] / self._total, start + len(part)
                if share > (_COMMON_SHARE if len(part) < _SHORT else 0):
                    option = (cost_so_far - math.log(share), f"{words} {part}")
                    best[end] = min(option, best.get(end, option))
        return best[len(tag)][1] if len(tag) in best else tag

    def lacks(self, words: pa.StringArray) -> pa.BooleanArray:
        is_known = np.fromiter(map(self.counts.__contains__, words.to_pylist()), bool, len(words))
        return from_numpy(~is_known)

    def correct(self, unknown: pa.StringArray) -> pa.StringArray:
        """Replace each word that is one slip of the finger from a common one."""
        return _replaced(unknown, self._fixes(unknown.to_pylist()))

    def kin(self, words: pa.StringArray) -> pa.StringArray:
        """Replace each word by the known one that starts most like it, if one does."""
        return _replaced(words, self._relatives(words.to_pylist()))

    def _relatives(self, unknown: list[str]) -> dict[int, str]:
        known, stems = self._in_order
        typed = np.array(unknown, known.dtype)
        own = _stems(typed)
        rows = np.flatnonzero(stems.take(np.searchsorted(stems, own), mode="clip") == own)
        typed = typed[rows]
        beside = known[(np.searchsorted(known, typed) - [[1], [0]]).clip(0, len(known) - 1)]
        letters, others = (
            it.view(np.uint8).reshape(*it.shape, _LONGEST_KIN) for it in (typed, beside)
        )
        shared = ((letters == others) & (others > 0)).cumprod(2).sum(2)
        # What the known word has beyond the shared part must be no more than an ending.
        shared *= (shared >= _STEM) & ((others > 0).sum(2) - shared <= 3)
        found = np.flatnonzero(shared.any(0))
        nearest = beside[shared.argmax(0)[found], found].astype(str)
        return dict(zip(rows[found].tolist(), nearest.tolist(), strict=True))

    @cached_property
    def _in_order(self) -> tuple[np.ndarray, np.ndarray]:
        words = strings(list(self.counts))
        words = words.filter(matching(words, f"^[ -~]{{{_STEM},{_LONGEST_KIN}}}$"))
        known = np.array(words.sort().to_pylist() or [""], f"S{_LONGEST_KIN}")
        return known, _stems(known)

    def _fixes(self, typed: list[str]) -> dict[int, str]:
        """By rising position in `typed`, the commonest word that each may stand for."""
        targets, keys, ranks, is_taken = self._typo_index
        variants, rows = _with_deletions(typed)
        hopeful = np.flatnonzero(is_taken.take(_slots(variants)))
        variants, rows = variants[hopeful], rows[hopeful]
        places = np.searchsorted(keys, variants)
        is_found = keys.take(places, mode="clip") == variants
        fixes: dict[int, str] = {}
        pairs = zip(rows[is_found].tolist(), ranks[places[is_found]].tolist(), strict=True)
        for row, rank in sorted(pairs):
            if row not in fixes and _is_slip(typed[row], targets[rank]):
                fixes[row] = targets[rank]
        return fixes

    @cached_property
    def _typo_index(self) -> tuple[list[str], np.ndarray, np.ndarray, np.ndarray]:
        """Words that differ by one slip share a spelling once each may lose a letter."""
        common = islice(self.counts, _TYPO_TARGETS)
        targets = list(filter(re.compile(CORRECTABLE).match, common)) or [""]
        keys, ranks = _with_deletions(targets)
        order = np.lexsort((ranks, keys))
        is_taken = np.zeros(2**_SLOT_BITS, bool)
        is_taken[_slots(keys)] = True
        return targets, keys[order], ranks[order], is_taken


def _slots(keys: np.ndarray) -> np.ndarray:
    """Fibonacci hashing. An empty slot rules a key out far sooner than a search does."""
    mixed = keys.view(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    return (mixed >> np.uint64(64 - _SLOT_BITS)).view(np.int64)


def _replaced(words: pa.StringArray, fixes: dict[int, str]) -> pa.StringArray:
    if not fixes:
        return words
    is_fixed = np.zeros(len(words), bool)
    is_fixed[list(fixes)] = True
    return pc.replace_with_mask(words, from_numpy(is_fixed), strings(list(fixes.values())))


def _stems(words: np.ndarray) -> np.ndarray:
    """Each word's first letters as one number, which sorts as they do."""
    return words.astype(f"S{_STEM}").astype("S8").view(">u8").astype(np.uint64)


def _with_deletions(words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """The words whole and less each letter in turn, as numbers in base 27, and the row of each."""
    digits = np.array(words, f"S{_MAX_TYPO_LENGTH}").view(np.uint8).reshape(len(words), -1) & 31
    rows, places = np.nonzero(digits)
    powers = 27 ** np.arange(_MAX_TYPO_LENGTH + 1, dtype=np.int64)
    whole = digits @ powers[:-1]
    below, above = whole[rows] % powers[places], whole[rows] // powers[places + 1]
    shortened = below + above * powers[places]
    return np.concatenate([whole, shortened]), np.concatenate([np.arange(len(words)), rows])


def _is_slip(typed: str, meant: str) -> bool:
    """Letters swapped or doubled always count; others only where a name is unlikely to match."""
    is_same_start = typed[0] == meant[0]
    if len(typed) != len(meant):
        return set(typed) == set(meant) or (is_same_start and len(meant) >= 5)
    changed = sum(map(str.__ne__, typed, meant))
    is_swap = changed == 2 and set(typed) == set(meant)
    return is_swap or (changed == 1 and is_same_start and len(meant) >= 7)
