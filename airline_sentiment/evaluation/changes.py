"""Changes to a sentence that leave its sentiment as it was. Each gives a text and its variant."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from airline_sentiment.datasets.sentences import fill

Words = Mapping[str, Sequence[str]]
Pair = tuple[str, str]

_LONG_WORD = re.compile(r"(?<![@\w'])[A-Za-z]{5,}(?![\w'])")


def _swap(slot: str, pattern: str, words: Words, rng: random.Random) -> Pair:
    """Fill the pattern twice with the same draws, but for the entry of one slot."""
    seed = rng.random()
    first, second = (
        fill(pattern, {**words, slot: [entry]}, random.Random(seed))
        for entry in rng.sample(words[slot], 2)
    )
    return first, second


def _recase(pattern: str, words: Words, rng: random.Random) -> Pair:
    text = fill(pattern, words, rng)
    return text, rng.choice([each for each in (text.upper(), text.lower()) if each != text])


def _change_apostrophes(pattern: str, words: Words, rng: random.Random) -> Pair:
    text = fill(pattern, words, rng)
    return text, text.replace("'", rng.choice(["’", ""]))


def _mistype(pattern: str, words: Words, rng: random.Random) -> Pair:
    """Drop, double or swap one letter inside a word that is long enough to stay readable."""
    text = fill(pattern, words, rng)
    word = rng.choice(list(_LONG_WORD.finditer(text)))
    at = rng.randrange(word.start() + 1, word.end() - 2)
    letter, following = text[at], text[at + 1]
    slips = [following, letter * 2 + following, following + letter]
    slip = rng.choice([each for each in slips if each != letter + following])
    return text, text[:at] + slip + text[at + 2 :]


CHANGES: dict[str, Callable[[str, Words, random.Random], Pair]] = {
    "airline": partial(_swap, "airline"),
    "city": partial(_swap, "city"),
    "number": partial(_swap, "number"),
    "case": _recase,
    "apostrophe": _change_apostrophes,
    "typo": _mistype,
}
