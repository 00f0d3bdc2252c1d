"""Turn a sentence pattern such as ``[the|my] {thing} was [so|] {good}`` into a sentence."""

from __future__ import annotations

import random
import re
from collections.abc import Mapping, Sequence

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{(\w+)\}")
# A capital counts only at the start of a sentence, so that "gate A is open" is left alone.
_ARTICLE = re.compile(r"((?<!\S)a|^A|(?<=[.!?] )A)n? (?=(\w+))")
_VOWEL_SOUND = re.compile(
    r"(?!eu|one$|once|uk|uni(?![mn])|u[rst][aeiou]|us$)[aeiou]|hour|honest|hono|heir|8|1[18]$",
    re.IGNORECASE,
)
_MAX_DEPTH = 20


def fill(pattern: str, words: Mapping[str, Sequence[str]], rng: random.Random) -> str:
    """Draw one sentence from ``pattern``, with a/an and white space put right.

    ``[a|b|]`` becomes one of its alternatives, and ``{slot}`` an entry of ``words[slot]``. Both
    may nest. A slot repeats an entry within a sentence only when it has no other left. A bracket
    without a partner is plain text, as in an emoticon.

    Raises ``KeyError`` for an unknown slot, and ``ValueError`` for an empty or endless one.
    """
    used: dict[str, set[str]] = {}

    def draw(slot: str) -> str:
        entries, seen = words[slot], used.setdefault(slot, set())
        if not entries:
            raise ValueError(f"slot {slot!r} has no entries")
        entry = rng.choice([e for e in entries if e not in seen] or entries)
        seen.add(entry)
        return entry

    def expand(text: str, depth: int) -> str:
        if depth > _MAX_DEPTH:
            raise ValueError(f"slots nest more than {_MAX_DEPTH} deep in {pattern!r}")
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda m: rng.choice(m[1].split("|")), text)
        return _SLOT.sub(lambda m: expand(draw(m[1]), depth + 1), text)

    text = " ".join(expand(pattern, 0).split())
    text = re.sub(r" (?=[,.!?]+(?: |$))", "", text)
    return _ARTICLE.sub(lambda m: m[1] + ("n " if _VOWEL_SOUND.match(m[2]) else " "), text)
