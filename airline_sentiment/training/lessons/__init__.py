"""Model-written text that teaches what real tweets show too seldom: negation, sarcasm and more."""

import random
from itertools import cycle, islice
from pathlib import Path

import yaml

from airline_sentiment.datasets.sentences import fill

TARGETS = {
    "negative": (0.96, 0.03, 0.01),
    "neutral": (0.03, 0.94, 0.03),
    "positive": (0.01, 0.03, 0.96),
    "not_negative": (0.02, 0.49, 0.49),
}
_FOLDER = Path(__file__).parent
_WRITTEN_SHARE = 0.12


def draw_lessons(count: int, seed: int) -> list[tuple[str, str]]:
    """Pairs of a label and a text: some written whole, and the rest from each family in turn."""
    if not count:
        return []
    rng = random.Random(seed)
    words, families = (yaml.safe_load(_read(f"{name}.yaml")) for name in ("words", "patterns"))
    written = [line.split("\t") for line in _read("written.tsv").splitlines()[1:]]
    rng.shuffle(written)
    lessons = [(label, text) for label, text in islice(cycle(written), int(count * _WRITTEN_SHARE))]
    for family in islice(cycle(families.values()), count - len(lessons)):
        # A label with few patterns gets fewer sentences, or they would be learnt by heart.
        [label] = rng.choices(list(family), [len(patterns) ** 0.5 for patterns in family.values()])
        lessons.append((label, fill(rng.choice(family[label]), words, rng)))
    return lessons


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")
