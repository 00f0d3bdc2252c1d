"""The lists of tweets that the page's script shows, filters and saves, within a bound on size."""

from itertools import accumulate
from typing import Any

from jinja2.utils import htmlsafe_json_dumps

from airline_sentiment.inference.columns import SCHEMA
from airline_sentiment.posts.times import NO_TIME
from airline_sentiment.reports.dashboard.wording import as_posted, excerpt
from airline_sentiment.reports.page import readable_reason
from airline_sentiment.summary import Summary
from airline_sentiment.summary.period import moment
from airline_sentiment.summary.shortlist import Tweet
from airline_sentiment.support.arrays import strings
from airline_sentiment.tables import FORMULA

QUEUE_COLUMNS = (
    *("text", "sentiment", "reason", "review_sample", "airline", "time", "row"),
    *("id", "author", "link", "reply_to"),
)
# Escaped, a character can take twelve bytes, so a number of rows is no bound.
_COMPLAINT_BYTES = 1_000_000
_QUEUE_BYTES = 3_000_000


def lists_for_script(summary: Summary) -> dict[str, Any]:
    complaints = [tweet | {"text": excerpt(tweet["text"])} for tweet in summary.complaints]
    reasons = dict.fromkeys([*summary.source.model.labels("reason"), *summary.axes.reasons.listed])
    return {
        "complaints": _first_within(_COMPLAINT_BYTES, _entries(summary, complaints)),
        "queue": _first_within(_QUEUE_BYTES, _entries(summary, summary.queue.tweets)),
        "reasons": [[name, readable_reason(name)] for name in reasons],
        "columns": [*QUEUE_COLUMNS, *SCHEMA.names],
        "formula": FORMULA,
    }


def _entries(summary: Summary, tweets: list[Tweet]) -> list[Tweet]:
    names = summary.axes.airlines
    codes = names.codes(strings([tweet["airline"] for tweet in tweets]))
    return [
        _entry(tweet, [*names.listed, tweet["airline"]][code], summary)
        for tweet, code in zip(tweets, codes, strict=True)
    ]


def _entry(tweet: Tweet, airline: str | None, summary: Summary) -> Tweet:
    entry = {name: tweet.get(name) for name in (*QUEUE_COLUMNS, *SCHEMA.names)}
    if (minute := tweet["minute"]) != NO_TIME:
        entry["time"] = f"{moment(minute):%Y-%m-%d %H:%M}".removesuffix(
            " 00:00" if summary.axes.period.step_hours > 1 else ""
        )
    if (posted := as_posted(tweet["text"])) != tweet["text"]:
        entry["posted"] = posted
    entry["airline"] = airline or None
    return {name: value for name, value in entry.items() if value is not None}


def _first_within(budget: int, entries: list[Tweet]) -> list[Tweet]:
    sizes = accumulate(len(htmlsafe_json_dumps(entry)) for entry in entries)
    return entries[: sum(size <= budget for size in sizes)]
