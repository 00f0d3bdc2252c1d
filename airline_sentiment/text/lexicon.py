"""Mending words with the training text's own word counts."""

import math
import re
from functools import cached_property
from itertools import islice, product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, strings, to_numpy

STRETCHED = "|".join(letter * 3 for letter in "abcdefghijklmnopqrstuvwxyz")
MAX_TYPO_LENGTH = 14

_RUN = re.compile(r"([a-z])\1{2,}")
_MAX_RUNS = 5
_MAX_HASHTAG_LENGTH = 60
_MAX_PART_LENGTH = 15
_TYPO_TARGETS = 5000
# In a hashtag, a rare word this short is likelier to be a scrap of some longer, unknown one.
_SHORT, _COMMON_SHARE = 3, 1e-4


class Lexicon:
    def __init__(self, counts: dict[str, int]) -> None:
        """`counts` runs from the most frequent word to the least."""
        self.counts = counts
        self._total = sum(counts.values()) or 1

    def shorten(self, word: str) -> str:
        """`whyyyy` is `why` and `cooool` is `cool`: the likeliest word that the runs allow."""
        parts = _RUN.split(word, _MAX_RUNS)
        choices = [(part, part * 2) if n % 2 else (part,) for n, part in enumerate(parts)]
        return max(map("".join, product(*choices)), key=lambda c: self.counts.get(c, 0))

    def split_hashtag(self, hashtag: str) -> str:
        """The likeliest known words that spell the whole tag, or else the tag as one word."""
        tag = hashtag[1:]
        if len(tag) > _MAX_HASHTAG_LENGTH:
            return tag
        best = {0: (0.0, "")}
        for start in range(len(tag)):
            if start not in best:
                continue
            cost_so_far, words = best[start]
            for end in range(start + 1, min(len(tag), start + _MAX_PART_LENGTH) + 1):
                part = tag[start:end]
                share = self.counts.get(part, 0) / self._total
                if share > (_COMMON_SHARE if len(part) < _SHORT else 0):
                    option = (cost_so_far - math.log(share), f"{words} {part}")
                    best[end] = min(option, best.get(end, option))
        return best[len(tag)][1] if len(tag) in best else tag

    def correct(self, words: pa.StringArray) -> pa.StringArray:
        """Replace each unknown word that is one slip of the finger from a common one."""
        listed = words.to_pylist()
        unknown = np.flatnonzero([word not in self.counts for word in listed])
        if not len(unknown):
            return words
        targets, keys, key_owners = self._typo_index
        variants, owners = _with_deletions(words.take(from_numpy(unknown)))
        found = pc.index_in(variants, keys)
        pairs = zip(
            key_owners[to_numpy(found.drop_null())].tolist(),
            unknown[owners[to_numpy(found.is_valid())]].tolist(),
            strict=True,
        )
        # The most frequent target comes last, and so wins.
        fixes = {
            row: targets[rank]
            for rank, row in sorted(pairs, reverse=True)
            if _is_slip(listed[row], targets[rank])
        }
        is_fixed = np.zeros(len(words), bool)
        is_fixed[list(fixes)] = True
        fixed = strings([fixes[row] for row in sorted(fixes)])
        return pc.replace_with_mask(words, from_numpy(is_fixed), fixed)

    @cached_property
    def _typo_index(self) -> tuple[list[str], pa.StringArray, np.ndarray]:
        """Words that differ by one slip share a spelling once each may lose a letter."""
        common = islice(self.counts, _TYPO_TARGETS)
        targets = [word for word in common if len(word) > _SHORT and word.isascii()]
        keys, owners = _with_deletions(strings(targets))
        order = np.argsort(owners, kind="stable")
        return targets, keys.take(from_numpy(order)), owners[order]


def _with_deletions(words: pa.StringArray) -> tuple[pa.StringArray, np.ndarray]:
    """The words whole and less each letter in turn, and the row that each came from."""
    lengths = to_numpy(pc.binary_length(words))
    variants, owners = [words], [np.arange(len(words))]
    for place in range(min(lengths.max(initial=0), MAX_TYPO_LENGTH)):
        rows = np.flatnonzero(lengths > place)
        variants.append(pc.binary_replace_slice(words.take(from_numpy(rows)), place, place + 1, ""))
        owners.append(rows)
    return pa.concat_arrays(variants), np.concatenate(owners)


def _is_slip(typed: str, meant: str) -> bool:
    """Letters swapped or doubled always count; others only where a name is unlikely to match."""
    if set(typed) == set(meant):
        return True
    return typed[0] == meant[0] and len(meant) >= (7 if len(typed) == len(meant) else 5)
