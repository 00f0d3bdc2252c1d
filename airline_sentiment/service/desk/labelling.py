"""Labelling, one post at a time. Each choice is on the disk before the page shows it as made."""

import re
import time
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from airline_sentiment.datasets.questions import MOST_LABELS, check_own_name
from airline_sentiment.posts.labels import (
    MISSING_SPELLINGS,
    READABLE_TOPICS,
    SENTIMENTS,
    plain_spelling,
)
from airline_sentiment.posts.roles import name_weight, named
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.summary.sample import draw, measure, sample_labels
from airline_sentiment.workspace.export import TAKEN_NAMES
from airline_sentiment.workspace.keys import spelt
from airline_sentiment.workspace.labels import Kind, Label, categories_of, save_labels
from airline_sentiment.workspace.sql import Database, rows_of

# For this long, a post that one person has been offered is offered to nobody else.
_HELD_SECONDS = 600
_DRAWN_AHEAD = 1000
_MOST_QUESTIONS = 10
_HARDEST = """SELECT key FROM inbox WHERE is_customers AND is_readable AND pred_review
    AND label_0 IS NULL ORDER BY pred_confidence, key LIMIT ?"""


@dataclass(frozen=True)
class Question:
    """`options` are each a value, its wording and its key. Up to `most` may be chosen."""

    name: str
    title: str
    options: list[tuple[str, str, str]]
    most: int = 1


class Choice(BaseModel):
    """No values take the label away."""

    post: str
    kind: Kind
    question: str
    values: Annotated[list[str], Field(max_length=3)]


class Categories(BaseModel):
    question: Annotated[str, Field(max_length=40)]
    values: Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=MOST_LABELS)]


def questions_of(desk: Desk) -> list[Question]:
    topics = [
        (*it, key) for it, key in zip(READABLE_TOPICS.items(), "abcdefghijklmnopqrs", strict=True)
    ]
    keys = iter("4567890")
    return [
        Question(
            "sentiment",
            "Sentiment",
            [(it, it.title(), str(n)) for n, it in enumerate(SENTIMENTS, 1)],
        ),
        Question(
            "urgent",
            "Should someone act within the hour?",
            [("true", "Urgent", "u"), ("false", "Not urgent", "x")],
        ),
        *(
            Question(name, name, [(it, it, next(keys, "")) for it in values])
            for name, values in categories_of(desk.workspace).items()
        ),
        Question(
            "topics", "Topics: up to three, the main one first", [*topics, ("none", "None", "z")], 3
        ),
    ]


def labeller_of(desk: Desk, key: int, kind: Kind) -> dict[str, object]:
    """The random sample shows no label that was given beside the model's answer."""
    saved = desk.workspace.ask("SELECT question, value, kind FROM labels WHERE post = ?", [key])
    chosen = {
        name: value.split(";") for name, value, was in saved if kind != "sample" or was == kind
    }
    questions = [it for it in questions_of(desk) if not _is_blind(desk, key, it.name, kind)]
    return {"post": spelt(key), "kind": kind, "questions": questions, "chosen": chosen}


def _is_blind(desk: Desk, key: int, question: str, kind: Kind) -> bool:
    """Whether this would overwrite the random sample's sentiment from outside it."""
    query = "SELECT 1 FROM labels WHERE post = ? AND question = 'sentiment' AND kind = 'sample'"
    return question == "sentiment" and kind != "sample" and bool(desk.workspace.ask(query, [key]))


class _Offers:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._held: dict[int, float] = {}
        self._drawn_for: object = None
        self.drawn: list[int] = []

    def draw(self, database: Database) -> list[int]:
        desk = self._desk
        size = _DRAWN_AHEAD * (2 + len(sample_labels(desk.workspace)) // _DRAWN_AHEAD)
        if (state := (desk.holdings.segments, desk.scorer.checksum, size)) != self._drawn_for:
            self.drawn = [row["key"] for row in draw(database, size, desk.classifier.known)]
            self._drawn_for = state
        return self.drawn

    def next(self, kind: Kind) -> int | None:
        """One that is held comes up again only when there is no other."""
        with self._desk.holdings.current() as database:
            now = time.monotonic()
            self._held = {key: until for key, until in self._held.items() if until > now}
            if kind == "sample":
                labelled = sample_labels(self._desk.workspace)
                keys = [key for key in self.draw(database) if key not in labelled]
            else:
                keys = [
                    it for (it,) in database.execute(_HARDEST, [len(self._held) + 1]).fetchall()
                ]
            if (key := min(keys, key=lambda it: self._held.get(it, 0), default=None)) is not None:
                self._held[key] = now + _HELD_SECONDS
            return key


def labelling_routes(desk: Desk) -> APIRouter:
    router, offers = APIRouter(), _Offers(desk)

    @router.get("/label")
    def label(kind: Literal["sample", "hard"] = "sample", post: str = "") -> Response:
        key = desk.key_of(post) if post else offers.next(kind)
        if key is not None and not post:
            return RedirectResponse(f"/label?kind={kind}&post={spelt(key)}", 303)
        with desk.holdings.current() as database:
            figures = measure(
                database, desk.workspace, offers.draw(database), desk.classifier.known
            )
            shown = rows_of(database, f"FROM posts WHERE key = {-1 if key is None else key}")
        done = desk.workspace.ask(
            "SELECT kind, count(*) FROM labels WHERE question = 'sentiment' GROUP BY 1"
        )
        return desk.page(
            "label",
            kind=kind,
            post=next(iter(shown), None),
            labeller=key is not None and labeller_of(desk, key, kind),
            measure=figures,
            done=dict(done),
        )

    @router.post("/labels")
    def save(choice: Choice) -> Choice:
        key, question = (
            desk.key_of(choice.post),
            {it.name: it for it in questions_of(desk)}.get(choice.question),
        )
        allowed = {value for value, *_ in question.options} if question else set()
        if not (question and len(choice.values) <= question.most and allowed >= set(choice.values)):
            raise HTTPException(
                422, "That is none of this question's answers. Load the page again."
            )
        if _is_blind(desk, key, question.name, kind := choice.kind):
            raise HTTPException(409, "This post is in the random sample. Change its label there.")
        if kind == "sample" and key not in offers.drawn:
            with desk.holdings.current() as database:
                kind = kind if key in offers.draw(database) else "correction"
        with desk.workspace.decisions() as decisions:
            if choice.values:
                save_labels(decisions, [Label(key, question.name, ";".join(choice.values), kind)])
            else:
                decisions.execute(
                    "DELETE FROM labels WHERE post = ? AND question = ?", [key, question.name]
                )
        return choice

    @router.post("/categories")
    def name_categories(typed: Categories) -> Categories:
        checked = _checked(typed, categories_of(desk.workspace))
        with desk.workspace.decisions() as decisions:
            rows = [(checked.question, value) for value in checked.values]
            decisions.executemany("INSERT OR IGNORE INTO categories VALUES (?, ?)", rows)
        return checked

    return router


def _checked(typed: Categories, known: dict[str, list[str]]) -> Categories:
    """In the spellings that the team has used already."""
    question = next(iter(named(known, [typed.question])), " ".join(typed.question.split()))
    check_own_name(question)
    is_taken = (
        named(TAKEN_NAMES, [question])
        or name_weight(question, None)
        or question.startswith("pred_")
    )
    if is_taken or not re.fullmatch(r"\w[\w -]*", question):
        raise HTTPException(422, "That name is taken, or is not plain words. Try one such as team.")
    spellings = {
        plain_spelling(it): it.strip() for it in reversed([*known.get(question, []), *typed.values])
    }
    values = [it for key, it in reversed(spellings.items()) if key]
    if any(";" in it or plain_spelling(it) in MISSING_SPELLINGS for it in values):
        raise HTTPException(422, "A category may hold no semicolon, and not be none or n/a.")
    if not 2 <= len(values) <= MOST_LABELS or len({*known, question}) > _MOST_QUESTIONS:
        limits = f"2 to {MOST_LABELS} categories for each of up to {_MOST_QUESTIONS} questions"
        raise HTTPException(422, f"Name {limits}.")
    return Categories(question=question, values=values)
