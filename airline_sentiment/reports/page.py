"""Render a page that needs no network and no other file.

A page extends `base.html` and fills its blocks `title`, `kind`, `lead`, `nav`, `content`, `footer`,
`style` and `script`. `parts.html` has the macros that pages share.
"""

from collections.abc import Iterable
from functools import cache

import jinja2

from airline_sentiment.posts.labels import LANGUAGES, READABLE_REASONS, READABLE_TOPICS, SENTIMENTS
from airline_sentiment.reports import palette
from airline_sentiment.support.notices import plural

UNDEFINED = "–"


def render(template: str, **context: object) -> str:
    """Fill a file of `templates/`. Whatever the context holds is escaped, and so stays text."""
    return _environment().get_template(template).render(context)


def percent(share: float | None, digits: int = 1) -> str:
    return UNDEFINED if share is None else f"{share:.{digits}%}"


def chance(probability: float, digits: int = 1) -> str:
    """Rounding must not claim a certainty that no model has."""
    return percent(min(probability, 1 - 10 ** -(digits + 2)), digits)


def decimal(value: float | None, digits: int = 4) -> str:
    return UNDEFINED if value is None else f"{value:.{digits}f}"


def thousands(count: int | None) -> str:
    return UNDEFINED if count is None else f"{count:,}"


def readable_reason(reason: str) -> str:
    return READABLE_REASONS.get(reason, reason)


def readable_topic(topic: str | None) -> str:
    return READABLE_TOPICS.get(topic, topic) if topic else "No clear topic"


def readable_language(code: str) -> str:
    return LANGUAGES.get(code, [code])[0].capitalize()


def pairs(firsts: Iterable[object], seconds: Iterable[object]) -> list[tuple[object, object]]:
    return list(zip(firsts, seconds, strict=True))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("airline_sentiment.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(palette=palette, sentiments=SENTIMENTS)
    readers = readable_reason, readable_topic, readable_language
    for formatter in (percent, chance, decimal, thousands, plural, pairs, *readers):
        environment.filters[formatter.__name__] = formatter
    return environment
