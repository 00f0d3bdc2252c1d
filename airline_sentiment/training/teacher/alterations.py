"""Altered copies of tweets, which show how the teacher reacts to small changes."""

import random
import re
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline

from airline_sentiment.text.word_tables import emoji_table

_CLAUSE_END = re.compile(r"(?<=[.!?,;])\s+")
_CANDIDATES_PER_COPY = 3


def telling_copies(
    labelled: Sequence[str], texts: Sequence[str], answers: np.ndarray, count: int, seed: int
) -> list[str]:
    """Copies of both kinds of text, in one language, favouring those a bag of words cannot call.

    The teacher's time is scarce, and an obvious complaint teaches little. `answers` are its
    probabilities for `texts`, which the bag of words learns from.
    """
    if not count:
        return []
    rng = random.Random(seed)
    half = count * _CANDIDATES_PER_COPY // 2
    candidates = _altered(labelled or texts, half + 1, rng) + _altered(texts, half, rng)
    candidates = list(dict.fromkeys(candidates))
    bag = make_pipeline(TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", sublinear_tf=True), Ridge())
    second, first = np.sort(bag.fit(texts, answers).predict(candidates))[:, -2:].T
    doubt = (1 - (first - second)).clip(0.15) ** 2
    size = min(count, len(candidates))
    chosen = np.random.default_rng(seed).choice(len(doubt), size, False, doubt / doubt.sum())
    return [candidates[row] for row in chosen]


def emoji_copies(texts: Sequence[str], count: int, seed: int) -> list[str]:
    """Emoji alone or after a few words, one or a flood: real text has too few of either."""
    rng, known = random.Random(seed), emoji_table()
    used = [symbol for text in texts for symbol in text if symbol in known]
    faces = [symbol for symbol, name in known.items() if re.search("face|heart|thumbs", name)]
    copies = []
    for text in rng.choices(texts, k=count):
        handle, rest = _split_handle(text)
        words = " ".join(_some_clauses(rest, rng).split()[:8]) * (rng.random() < 0.5)
        symbol = rng.choice(used if used and rng.random() < 0.5 else faces)
        copies.append(
            f"{handle} {words} {symbol * rng.choice([1, 1, 2, 3, 6, 15, 40, 90])}".strip()
        )
    return copies


def _altered(texts: Sequence[str], count: int, rng: random.Random) -> list[str]:
    pool = [word for text in texts for word in text.split()[1:]] or ["flight"]
    altered = []
    for text in rng.choices(texts, k=count):
        handle, rest = _split_handle(text)
        draw = rng.random()
        if draw < 0.25:
            rest = _some_clauses(rest, rng)
        elif draw < 0.55:
            other = _split_handle(rng.choice(texts))[1]
            rest = f"{_some_clauses(rest, rng)} {_some_clauses(other, rng)}"
        else:
            rest = _noisy(rest, pool, rng)
        altered.append(f"{handle} {rest}".strip() if rng.random() < 0.8 else rest)
    return altered


def _split_handle(text: str) -> tuple[str, str]:
    first, _, rest = text.partition(" ")
    return (first, rest) if first.startswith("@") else ("", text)


def _some_clauses(text: str, rng: random.Random) -> str:
    """A run of the text's clauses or, where it has only one, of its words."""
    parts = _CLAUSE_END.split(text)
    if len(parts) == 1:
        parts = text.split()
    size = rng.randint(max(1, len(parts) // 3), max(1, len(parts) - 1))
    start = rng.randint(0, max(0, len(parts) - size))
    return " ".join(parts[start : start + size])


def _noisy(text: str, pool: Sequence[str], rng: random.Random) -> str:
    kept = [word for word in text.split() if rng.random() > 0.2]
    return " ".join(rng.choice(pool) if rng.random() < 0.1 else word for word in kept)
