"""Made-up tweets that each test one skill: the corpus's held-out hard ones, and small changes."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import cycle, islice
from statistics import fmean
from typing import Any

import pandas as pd
import yaml

from airline_sentiment.datasets.corpus import read_corpus
from airline_sentiment.evaluation.changes import CHANGES

CASES_PER_FAMILY = 100
_EXAMPLES = 3
_DRAWS_PER_CASE = 20
_HARD_KINDS = {
    "negation": "Negation",
    "sarcasm": "Sarcasm, and like words meant sincerely",
    "resolved": "A problem put right, or not",
    "rival": "Comparisons with a rival",
    "hearsay": "Other people's opinions",
    "mixed": "Good and bad in one post",
    "polite": "Polite complaints",
    "question": "Plain questions with alarming words",
    "score": "Scores and stars",
    "emoji": "The verdict in emoji",
    "slang": "Slang",
    "emergency": "Emergencies told calmly",
    "alarm": "Alarming words, used lightly",
}


@dataclass(frozen=True)
class Case:
    """A text with the label that it should get, or with a variant that should get the same one."""

    family: str
    text: str
    expected: str | None = None
    variant: str | None = None

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text,) if self.variant is None else (self.text, self.variant)

    def passes(self, answers: Mapping[str, str]) -> bool:
        if self.variant is not None:
            return answers[self.text] == answers[self.variant]
        return answers[self.text] == self.expected


@cache
def cases() -> tuple[Case, ...]:
    """Every case, the same on each call. A model must never be trained on them."""
    rows = read_corpus().query("part == 'behaviour' and language == 'en'")
    hard = [Case(*it) for it in rows[["kind", "text", "sentiment"]].to_numpy().tolist()]
    return (*hard, *(case for name in _read("invariance") for case in _distinct_cases(name)))


def check_behaviour(predict: Callable[[list[str]], pd.DataFrame]) -> dict[str, Any]:
    """The failure rate of each family, and the means over families."""
    texts = list(dict.fromkeys(text for case in cases() for text in case.texts))
    answers = dict(zip(texts, predict(texts)["pred_sentiment"], strict=True))
    families = {name: _check_family(name, answers) for name in _families()}

    def mean_rate(*kinds: str) -> float:
        return fmean(each["failure_rate"] for each in families.values() if each["kind"] in kinds)

    return {
        "cases": len(cases()),
        "failure_rate": mean_rate("labelled", "invariance"),
        "labelled_failure_rate": mean_rate("labelled"),
        "invariance_failure_rate": mean_rate("invariance"),
        "families": families,
    }


def _check_family(name: str, answers: Mapping[str, str]) -> dict[str, Any]:
    family = _families()[name]
    members = [case for case in cases() if case.family == name]
    failures = [case for case in members if not case.passes(answers)]
    return {
        "title": family["title"],
        "kind": "invariance" if "change" in family else "labelled",
        "cases": len(members),
        "failures": len(failures),
        "failure_rate": len(failures) / len(members),
        "examples": [_example(case, answers) for case in failures[:_EXAMPLES]],
    }


def _example(case: Case, answers: Mapping[str, str]) -> dict[str, str | None]:
    example: dict[str, str | None] = {"text": case.text, "predicted": answers[case.text]}
    if case.variant is None:
        return example | {"expected": case.expected}
    return example | {"variant": case.variant, "variant_predicted": answers[case.variant]}


def _distinct_cases(name: str) -> list[Case]:
    draws = islice(_draw_cases(name), CASES_PER_FAMILY * _DRAWS_PER_CASE)
    distinct: dict[Case, None] = {}
    for case in draws:
        distinct[case] = None
        if len(distinct) == CASES_PER_FAMILY:
            break
    return list(distinct)


def _draw_cases(name: str) -> Iterator[Case]:
    """Go round the family's patterns. Its own seed keeps it the same when another is edited."""
    family, words, rng = _families()[name], _read("words"), random.Random(name)
    for pattern in cycle(family["patterns"]):
        text, variant = CHANGES[family["change"]](pattern, words, rng)
        yield Case(name, text, variant=variant)


def _families() -> dict[str, Any]:
    return {kind: {"title": title} for kind, title in _HARD_KINDS.items()} | _read("invariance")


@cache
def _read(name: str) -> dict[str, Any]:
    path = files("airline_sentiment.evaluation") / "cases" / f"{name}.yaml"
    return yaml.safe_load(path.read_text(encoding="utf-8"))
