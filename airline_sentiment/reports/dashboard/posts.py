"""The posts that the page shows, filters and saves, within a bound on size."""

from datetime import datetime
from itertools import accumulate
from typing import Any

from jinja2.utils import htmlsafe_json_dumps

from airline_sentiment.posts.labels import READABLE_REASONS, READABLE_TOPICS
from airline_sentiment.reports.dashboard.wording import as_posted, excerpt
from airline_sentiment.summary import Summary
from airline_sentiment.tables import FORMULA
from airline_sentiment.workspace.keys import spelt
from airline_sentiment.workspace.record import PREDICTIONS
from airline_sentiment.workspace.sql import Row

QUEUE_COLUMNS = (
    *("text", "sentiment", "reason", "review_sample", "airline", "time", "row"),
    *("id", "author", "link", "reply_to", "post_key", *PREDICTIONS.names),
)
# Escaped, a character can take twelve bytes, so a number of rows is no bound.
_COMPLAINT_BYTES = 1_500_000
_QUEUE_BYTES = 2_500_000
_SHOWN = ("text", "posted", "airline", "time", "id", "author", "link", "place", "topic")
_SHOWN_ANSWERS = ("pred_sentiment", "pred_urgent")


def lists_for_script(summary: Summary) -> dict[str, Any]:
    counts, quotes = summary.counts, summary.quotes
    first = [entry(post | {"text": excerpt(post["text"] or "")}, summary) for post in quotes.first]
    first = _first_within(_COMPLAINT_BYTES, first)
    first.sort(
        key=lambda it: ("pred_urgent" in it and it["pred_urgent"], it.get("time", "")), reverse=True
    )
    shown = (*_SHOWN, *_SHOWN_ANSWERS)
    reasons = dict.fromkeys(filter(None, (post["pred_reason"] for post in quotes.queue)))
    return {
        "complaints": [{name: it[name] for name in shown if name in it} for it in first],
        "queue": _first_within(_QUEUE_BYTES, [entry(post, summary) for post in quotes.queue]),
        "airlines": counts.airlines,
        "us": counts.airline(summary.us),
        "topics": [[name, READABLE_TOPICS.get(name, name)] for name in counts.topics],
        "totals": counts.complaints.sum(0).tolist(),
        "reasons": list(({it: it for it in reasons} | READABLE_REASONS).items()),
        "columns": QUEUE_COLUMNS,
        "formula": FORMULA,
    }


def entry(post: Row, summary: Summary) -> Row:
    made = {name: post.get(name) for name in (*QUEUE_COLUMNS, "topic")}
    if post.get("review_sample"):  # Whoever labels the sample must not see the model's answer.
        made |= dict.fromkeys([*PREDICTIONS.names, "topic"])
    made |= {"post_key": spelt(post["key"]), "place": f"{post['source']}, row {post['row']:,}"}
    if post["second"] is not None:
        moment = datetime.fromtimestamp(post["second"], summary.scope.zone)
        bare = " 00:00" if summary.counts.period.step_hours > 1 else ""
        made["time"] = f"{moment:%Y-%m-%d %H:%M}".removesuffix(bare)
        made["offset"] = f"{moment:%z}" if " " in str(made["time"]) else None
    if (posted := as_posted(post["text"] or "")) != post["text"]:
        made["posted"] = posted
    return {name: value for name, value in made.items() if value is not None}


def _first_within(budget: int, entries: list[Row]) -> list[Row]:
    sizes = accumulate(len(htmlsafe_json_dumps(entry)) for entry in entries)
    return entries[: sum(size <= budget for size in sizes)]
