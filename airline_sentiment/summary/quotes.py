"""The posts to read: urgent ones, examples of each airline, topic and spike, and those to label."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

import numpy as np
import pyarrow as pa

from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.summary.counts import UNREAD, Counts
from airline_sentiment.summary.events import Spike
from airline_sentiment.summary.phrases import marking_phrases
from airline_sentiment.support.arrays import from_numpy
from airline_sentiment.workspace.sql import Database, Row, keep, rows_of

URGENT, SUREST, OF_EACH_KIND, EXAMPLES = 100, 200, 5, 3
HARD_ROWS = SAMPLED_ROWS = 400
# A longer text is fetched with one character more, which tells that it was cut.
MAX_QUEUED_CHARACTERS = 4_000
QUOTED = f"""key, epoch(time) AS second, left(text, {MAX_QUEUED_CHARACTERS + 1}) AS text,
    id, author, link, reply_to, airline, topic, source, row, COLUMNS('^pred_')"""
_FOR_PHRASES, _PHRASE_CHARACTERS = 400, 320
_IS_COMPLAINT = f"sentiment = {NEGATIVE}"
# The last term settles ties, so that the same posts always give the same page.
_PRESSING = "is_urgent::INT + confidence + key / 1e26"


@dataclass(frozen=True)
class Quotes:
    """`first` starts with a complaint of each airline and topic, so that it can be cut short."""

    first: list[Row]
    of_spikes: list[list[Row]]
    phrases: list[list[str]]  # By topic.
    queue: list[Row]
    too_long: int


def quote(
    database: Database, counts: Counts, spikes: Sequence[Spike], drawn: list[Row], us: int | None
) -> Quotes:
    """Chosen from the table `facts`, and then fetched in one pass over the texts."""

    def top(rank: str, size: int, condition: str, groups: str = "()") -> list[list[int]]:
        query = f"SELECT max_by(key, {rank}, {size}) FROM facts WHERE {condition} GROUP BY {groups}"
        order = "" if groups == "()" else f" ORDER BY {groups}"
        return [keys or [] for (keys,) in database.sql(query + order).fetchall()]

    ours = "true" if us is None else f"airline = {us}"
    kinds = top(_PRESSING, 2 * OF_EACH_KIND, _IS_COMPLAINT, "airline, topic")
    latest = "coalesce(epoch(time), 0) + key / 1e19"
    [urgent] = top(latest, URGENT, f"{ours} AND is_urgent AND sentiment != {UNREAD}")
    [surest] = top("confidence + key / 1e26", SUREST, f"{ours} AND {_IS_COMPLAINT}")
    [hardest] = top("key / 1e26 - confidence", 2 * HARD_ROWS, "is_hard AND confidence > 0")
    topics = top("key", _FOR_PHRASES, f"{_IS_COMPLAINT} AND topic < {len(counts.topics)}", "topic")
    during = [top("confidence + key / 1e26", 10 * EXAMPLES, _during(it))[0] for it in spikes]
    posts = _fetch(database, chain(urgent, surest, hardest, *kinds, *topics, *during))

    def distinct(keys: list[int]) -> list[Row]:
        return list({posts[key]["text"]: posts[key] for key in reversed(keys)}.values())[::-1]

    each = [distinct(keys)[:OF_EACH_KIND] for keys in kinds]
    first = chain(
        _in_turn(it[:1] for it in each), map(posts.get, urgent), _in_turn(each), distinct(surest)
    )
    texts = [[(posts[key]["text"] or "")[:_PHRASE_CHARACTERS] for key in keys] for keys in topics]
    return Quotes(
        list({post["key"]: post for post in first if post}.values()),
        [distinct(keys)[:EXAMPLES] for keys in during],
        marking_phrases(texts),
        *_queue(drawn[:SAMPLED_ROWS], distinct(hardest)),
    )


def _during(spike: Spike) -> str:
    topic = "" if spike.topic is None else f" AND topic = {spike.topic}"
    steps = f"step >= {spike.start} AND step < {spike.end}"
    return f"{_IS_COMPLAINT} AND {steps} AND airline IN {spike.whose}{topic}"


def _fetch(database: Database, keys: Iterable[int]) -> dict[int, Row]:
    keep(database, "wanted", pa.table({"key": from_numpy(np.fromiter(set(keys), np.int64))}))
    rows = rows_of(database, f"SELECT {QUOTED} FROM customers SEMI JOIN wanted USING (key)")
    return {row["key"]: row for row in rows}


def _queue(sample: list[Row], hardest: list[Row]) -> tuple[list[Row], int]:
    """Hard and sampled rows take turns, so any first part of the queue holds a fair sample too."""
    # A hard row that was drawn belongs to the sample, which would be too easy without it.
    drawn = {post["text"] for post in sample}
    hard = [post | {"review_sample": False} for post in hardest if post["text"] not in drawn]
    queue = _in_turn([hard[:HARD_ROWS], [post | {"review_sample": True} for post in sample]])
    fitting = [post for post in queue if len(post["text"] or "") <= MAX_QUEUED_CHARACTERS]
    return fitting, len(queue) - len(fitting)


def _in_turn(lists: Iterable[list[Row]]) -> list[Row]:
    return list(filter(None, chain.from_iterable(zip_longest(*lists))))
