"""The inbox's filters, which live in its address."""

from datetime import tzinfo
from typing import Annotated, Literal
from urllib.parse import urlencode

from pydantic import BaseModel, Field

from airline_sentiment.service.desk.holdings import Holdings
from airline_sentiment.service.options import Setting
from airline_sentiment.summary.sources import scope_of
from airline_sentiment.workspace.export import quoted

MOST_PAGES = 200
_MOST_WORDS = 12
_STATES = {"open": "NOT is_answered", "answered": "is_answered", "urgent": "is_urgent"}
_TESTS = {
    "airline": "airline = ?",
    "topic": "contains(subjects, ?)",
    "main_topic": "topic = ?",
    "language": "pred_language = ?",
    "sentiment": "mood = ?",
    "predicted": "is_readable AND pred_sentiment = ?",
}


class Filters(BaseModel):
    """`topic` is any of a post's, and `category` a question and its answer, as `team:bags`.

    `main_topic` and `predicted` go by the model alone, as the overview's figures do.
    """

    q: Setting = ""
    airline: Setting = ""
    topic: Setting = ""
    main_topic: Setting = ""
    language: Setting = ""
    sentiment: Setting = ""
    predicted: Setting = ""
    category: Setting = ""
    state: Literal["", "open", "answered", "urgent"] = ""
    since: Setting = ""
    until: Setting = ""
    page: Annotated[int, Field(ge=1, le=MOST_PAGES)] = 1
    format: Literal["csv", "xlsx", "jsonl", "parquet"] = "csv"

    def address(self, path: str = "/", **changes: object) -> str:
        given = self.model_copy(update=changes).model_dump(exclude_defaults=True)
        return f"{path}?{urlencode(given)}".rstrip("?")

    def condition(self, holdings: Holdings, zone: tzinfo) -> tuple[str, list[str]]:
        """For the view `inbox`, with its values."""
        tests = [(test, value) for name, test in _TESTS.items() if (value := getattr(self, name))]
        tests += [("contains(searched, plain(?))", word) for word in self.q.split()[:_MOST_WORDS]]
        if self.category:
            question, _, answer = self.category.partition(":")
            tests.append(
                (f"contains(concat(';', {_answers(question, holdings)}, ';'), ?)", f";{answer};")
            )
        scope = scope_of(str(zone), self.since, self.until, None)
        plain = ["is_customers", scope.condition, _STATES.get(self.state, "true")]
        return " AND ".join([*plain, *(test for test, _ in tests)]), [it for _, it in tests]


def _answers(question: str, holdings: Holdings) -> str:
    """A person's label, or else the model's answer."""
    columns = [f"label_{at}" for at, name in enumerate(holdings.questions) if name == question]
    columns += [quoted(name) for name in holdings.columns if name == f"pred_{question}"]
    return f"coalesce({', '.join([*columns, 'NULL'])})"
