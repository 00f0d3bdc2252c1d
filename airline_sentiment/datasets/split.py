"""A row's part depends on its text alone, so a repeated tweet never lands on both sides."""

import hashlib
import re

PARTS = ("train", "validation", "test")

_NOT_WORDING = re.compile(r"https?://\S+|@\w+|\W")


def key_of(text: str) -> str:
    """The wording of a text: what its copies share, whatever their links and handles."""
    return _NOT_WORDING.sub("", text.lower()) or text


def draw_of(text: str, seed: int) -> float:
    digest = hashlib.sha256(f"{seed}:{key_of(text)}".encode()).digest()
    return int.from_bytes(digest[:4], "big") / 2**32


def part_of(text: str, seed: int, train: float = 0.6, validation: float = 0.2) -> str:
    draw = draw_of(text, seed)
    if draw < train:
        return "train"
    return "validation" if draw < train + validation else "test"


def fingerprint_of(text: str) -> str:
    """Lets a model recognise a text that it was trained on without storing the text."""
    return hashlib.sha256(key_of(text).encode()).hexdigest()[:16]
