"""Labelling, one post at a time. Each choice is on the disk before the page shows it as made."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from airline_sentiment.posts.labels import (
    READABLE_TOPICS,
    SENTIMENTS,
)
from airline_sentiment.service.desk.offers import Offers
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.summary.sample import measure
from airline_sentiment.workspace.keys import spelt
from airline_sentiment.workspace.labels import Kind, Label, categories_of, save_labels
from airline_sentiment.workspace.sql import rows_of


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


def labelling_routes(desk: Desk) -> APIRouter:
    router, offers = APIRouter(), Offers(desk)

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

    return router
