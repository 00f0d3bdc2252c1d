"""Altered copies of training tweets, which show how the teacher reacts to small changes."""

import random
import re
from collections.abc import Sequence

_CLAUSE_END = re.compile(r"(?<=[.!?,;])\s+")


def altered_copies(texts: Sequence[str], copies: int, seed: int) -> list[str]:
    rng = random.Random(seed)
    pool = [word for text in texts for word in text.split()[1:]] or ["flight"]
    altered = []
    for text in list(texts) * copies:
        handle, rest = _split_handle(text)
        draw = rng.random()
        if draw < 0.35:
            rest = _some_clauses(rest, rng)
        elif draw < 0.6:
            other = _split_handle(rng.choice(texts))[1]
            rest = f"{_some_clauses(rest, rng)} {_some_clauses(other, rng)}"
        else:
            rest = _noisy(rest, pool, rng)
        altered.append(f"{handle} {rest}".strip())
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
