"""A job's notices in the words of whoever asked: a program, or a person at the page."""

from typing import Any

from airline_sentiment.support.notices import Naming, Notice, as_keyword

PAGE_LABELS = {
    "text_column": "Text column",
    "sheet": "Sheet",
    "time_column": "Time column",
    "airline_column": "Airline column",
    "label_column": "Label column",
    "airline": "Our airline",
    "since": "First day",
    "until": "Last day",
    "encoding": "Encoding",
    "date_order": "Date order",
    "time_zone": "Time zone",
    "verbatim": "Cells as they are",
}
NAMINGS: dict[str, Naming] = {
    "api": as_keyword,
    "page": lambda option: f"the setting “{PAGE_LABELS[option]}”",
}
_MAX_CHOICES = 40


def as_question(notice: Notice, naming: Naming) -> dict[str, Any]:
    choices = notice.choices[:_MAX_CHOICES]
    return {
        "detail": notice.worded(naming),
        "kind": notice.kind,
        "statement": notice.statement,
        "option": notice.option,
        "choices": [choice.value for choice in choices],
        "examples": [
            " · ".join([*(f"Sheet {name}" for name in choice.sheets), *choice.samples])
            for choice in choices
        ],
    }
