"""The pattern filler, and the lesson grammar that it reads."""

from __future__ import annotations

import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import pytest
import yaml

from airline_sentiment.datasets.sentences import fill
from airline_sentiment.training import lessons

LESSONS = Path(lessons.__file__).parent
WORDS = yaml.safe_load((LESSONS / "words.yaml").read_text(encoding="utf-8"))
FAMILIES = yaml.safe_load((LESSONS / "patterns.yaml").read_text(encoding="utf-8"))
PATTERNS = [p for family in FAMILIES.values() for group in family.values() for p in group]
ENTRIES = [entry for entries in WORDS.values() for entry in entries]

# Stems of the words that only the held-out checks may use.
RESERVED = re.compile(
    r"splendid|marvel|stellar|delight|terrific|courte|admir|phenomen|ador[eai]|cherish|applau"
    r"|atroci|dismal|abysmal|appal|shodd|horrid|lous[yi]|deplor|loath|detest|\bresent|portug"
    r"|norw|turquoise|season|transatlantic|rectang|tulsa|lisbon|boise|nairobi|osaka|omaha",
    re.IGNORECASE,
)


def outcomes(pattern: str, words: Mapping[str, Sequence[str]] | None = None) -> set[str]:
    return {fill(pattern, words or {}, random.Random(seed)) for seed in range(100)}


def test_choices_may_be_empty_or_nested() -> None:
    assert outcomes("go [up|[far|near] off|] now") == {
        "go up now",
        "go far off now",
        "go near off now",
        "go now",
    }


def test_entries_may_hold_slots_and_choices() -> None:
    words = {"thing": ["[my|the] {noun}"], "noun": ["seat"]}
    assert outcomes("[{thing}|it]", words) == {"my seat", "the seat", "it"}


def test_a_slot_repeats_an_entry_only_when_it_must() -> None:
    assert outcomes("{x} {x}", {"x": ["up", "down"]}) == {"up down", "down up"}
    assert outcomes("{x} {x}", {"x": ["up"]}) == {"up up"}


@pytest.mark.parametrize(
    ("pattern", "sentence"),
    [
        ("a old plane and an new one", "an old plane and a new one"),
        ("A hour. A 8 hour wait", "An hour. An 8 hour wait"),
        ("an useful, an European, an one-way", "a useful, a European, a one-way"),
        ("a unimpressed man in an uniform", "an unimpressed man in a uniform"),
        ("gate A is open", "gate A is open"),
        ("  well ,  fine  . ", "well, fine."),
        ("fine :) :[ :|", "fine :) :[ :|"),
    ],
)
def test_articles_and_spaces(pattern: str, sentence: str) -> None:
    assert outcomes(pattern) == {sentence}


def test_the_seed_decides_the_sentence() -> None:
    first, second = ([fill(p, WORDS, random.Random(7)) for p in PATTERNS[:50]] for _ in range(2))
    assert first == second


def test_bad_slots_are_refused() -> None:
    with pytest.raises(KeyError, match="missing"):
        outcomes("{missing}")
    with pytest.raises(ValueError, match="no entries"):
        outcomes("{x}", {"x": []})
    with pytest.raises(ValueError, match="nest"):
        outcomes("{x}", {"x": ["{x}"]})


def test_the_grammar_is_well_formed() -> None:
    assert all(isinstance(text, str) for text in [*WORDS, *ENTRIES, *PATTERNS])
    for family in FAMILIES.values():
        assert set(family) <= {"negative", "neutral", "positive", "not_negative"}
    assert set(re.findall(r"\{(\w+)\}", " ".join(PATTERNS + ENTRIES))) == set(WORDS)


def test_every_pattern_fills_completely() -> None:
    rng = random.Random(0)
    for pattern in PATTERNS:
        sentence = fill(pattern, WORDS, rng)
        assert sentence, pattern
        assert not re.search(r"[{}|]|(?<!:)[\[\]]", sentence), pattern


def test_no_word_has_two_polarities() -> None:
    for slots in (
        ["core_pos more_pos", "core_neg more_neg", "nationality colour kind"],
        ["verb_pos", "verb_neg", "verb_neu"],
    ):
        pos, neg, neu = ({w for slot in group.split() for w in WORDS[slot]} for group in slots)
        assert not (pos & neg or pos & neu or neg & neu)


def test_reserved_words_stay_out_of_the_lessons() -> None:
    assert [text for text in PATTERNS + ENTRIES if RESERVED.search(text)] == []
