"""What the model reads of each word that a user typed."""

import re
from dataclasses import dataclass

import numpy as np

from airline_sentiment.inference.folder import Model
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.patterns import remove_tags
from airline_sentiment.text.words import Ragged

_BRACKETED = re.compile(r"<[^<>]*>")


@dataclass(frozen=True)
class Reading:
    """Row `n` of `cleaned` and of `ids` comes from `typed[n]`. The network reads `length` ids."""

    typed: list[str]
    cleaned: list[list[str]]
    ids: Ragged
    length: int

    @property
    def first_read(self) -> int:
        """The place of the first id that the network reads: it cuts a long text at the front."""
        return max(0, len(self.ids.values) - self.length)

    @property
    def read_words(self) -> np.ndarray:
        """The places of the typed words that reach the network."""
        return np.flatnonzero((self.ids.lengths > 0) & (self.ids.offsets[1:] > self.first_read))

    @property
    def words_cut(self) -> int:
        """How many typed words come before the part of a long text that the network reads."""
        return int(self.read_words[0]) if self.first_read else 0

    @property
    def owners(self) -> np.ndarray:
        """For each id that the network reads, the place of its typed word."""
        return np.repeat(np.arange(len(self.typed)), self.ids.lengths)[self.first_read :]

    def before(self, word: int) -> np.ndarray:
        """The ids that the network would read had the text stopped short of this word."""
        return self.ids.values[: self.ids.offsets[word]][-self.length :]


def read(model: Model, text: str) -> Reading:
    """Cleaning treats each word alone, so the words' ids in a row are the text's ids."""
    untagged = _blank_tags(text) if "html" in model.cleaner.steps else text
    cleaned = model.cleaner(strings(untagged.split()))
    ids = model.vocabulary.encode(cleaned).ids
    return Reading(text.split(), cleaned.to_lists(), ids, model.manifest.length)


def _blank_tags(text: str) -> str:
    """Only a tag can span words. Cleaning takes U+200B for a space, while `split` does not."""
    spanning = [found for found in _BRACKETED.findall(text) if len(found.split()) > 1]
    remains = remove_tags(strings(spanning)).to_pylist()
    tags = {found for found, left in zip(spanning, remains, strict=True) if left.isspace()}
    return _BRACKETED.sub(lambda m: re.sub(r"\S", "\u200b", m[0]) if m[0] in tags else m[0], text)
