"""The questions that a team names for itself, and their answers."""

import re
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from airline_sentiment.datasets.questions import MOST_LABELS, check_own_name
from airline_sentiment.posts.labels import (
    MISSING_SPELLINGS,
    plain_spelling,
)
from airline_sentiment.posts.roles import name_weight, named
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.workspace.export import TAKEN_NAMES
from airline_sentiment.workspace.labels import categories_of

_MOST_QUESTIONS = 10


class Categories(BaseModel):
    question: Annotated[str, Field(max_length=40)]
    values: Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=MOST_LABELS)]


def category_routes(desk: Desk) -> APIRouter:
    router = APIRouter()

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
