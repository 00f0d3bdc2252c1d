"""Customers' posts, counted by time, airline, sentiment and topic. Every figure starts here."""

from dataclasses import dataclass
from datetime import tzinfo

import numpy as np
import pyarrow as pa

from airline_sentiment.posts.labels import NEGATIVE, SENTIMENTS
from airline_sentiment.posts.times import local_hours
from airline_sentiment.summary.period import Period
from airline_sentiment.support.arrays import from_numpy, strings
from airline_sentiment.workspace.sql import Database, keep

MOST_AIRLINES, MOST_TOPICS = 24, 24
UNREAD = len(SENTIMENTS)
# Clocks differ from UTC by whole quarters of an hour.
_QUARTER = "epoch_ms(time) // 900000"
_FACTS = f"""
    CREATE TABLE facts AS
    SELECT key, time, coalesce(step, $steps)::INTEGER AS step,
        coalesce(airlines.code, $airlines)::TINYINT AS airline,
        coalesce(topics.code, $topics)::TINYINT AS topic,
        CASE WHEN NOT is_readable THEN {UNREAD} WHEN pred_sentiment = 'negative' THEN 0
            WHEN pred_sentiment = 'neutral' THEN 1 ELSE 2 END::TINYINT AS sentiment,
        coalesce(pred_confidence, 0)::FLOAT AS confidence,
        coalesce(pred_urgent, false) AS is_urgent, coalesce(pred_review, false) AS is_hard
    FROM customers LEFT JOIN steps ON quarter = {_QUARTER}
    LEFT JOIN airlines ON airline = airlines.name LEFT JOIN topics ON topic = topics.name"""


@dataclass(frozen=True)
class Counts:
    """The last place on each axis is for the rest: no step, other airlines, unread, no topic."""

    period: Period
    airlines: list[str]
    topics: list[str]
    posts: np.ndarray  # By step, airline and sentiment.
    complaints: np.ndarray  # By step, airline and topic.

    def airline(self, code: int | None) -> str | None:
        return None if code is None else [*self.airlines, None][code]

    def topic(self, code: int | None) -> str | None:
        return None if code is None else [*self.topics, None][code]


def count(database: Database, zone: tzinfo, airlines: list[str]) -> Counts:
    """From the view `customers`, by way of the table `facts`, which has a row of codes for each."""
    period = _define_steps(database, zone)
    commonest = database.sql(
        f"""SELECT topic FROM customers WHERE topic IS NOT NULL AND is_readable
        AND pred_sentiment = 'negative' GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {MOST_TOPICS}"""
    )
    topics = [name for (name,) in commonest.fetchall()]
    for table, names in (("airlines", airlines), ("topics", topics)):
        codes = from_numpy(np.arange(len(names)))
        keep(database, table, pa.table({"name": strings(names), "code": codes}))
    sizes = {"steps": period.length, "airlines": len(airlines), "topics": len(topics)}
    database.execute(_FACTS, sizes)
    shape = period.length + 1, len(airlines) + 1
    posts = _cube(database, "sentiment", "true", (*shape, UNREAD + 1))
    complaints = _cube(database, "topic", f"sentiment = {NEGATIVE}", (*shape, len(topics) + 1))
    return Counts(period, airlines, topics, posts, complaints)


def _define_steps(database: Database, zone: tzinfo) -> Period:
    found = database.sql(
        f"""SELECT {_QUARTER} AS quarter, count(*) AS posts FROM customers
        WHERE time IS NOT NULL GROUP BY 1"""
    ).fetchnumpy()
    quarters = np.asarray(found["quarter"])
    hours = local_hours(quarters * 900, zone)
    order = np.argsort(hours)
    period = Period.over(hours[order], np.asarray(found["posts"])[order])
    steps = {"quarter": from_numpy(quarters), "step": from_numpy(period.steps_of(hours))}
    keep(database, "steps", pa.table(steps))
    return period


def _cube(database: Database, axis: str, condition: str, shape: tuple[int, ...]) -> np.ndarray:
    query = f"SELECT step, airline, {axis}, count(*) FROM facts WHERE {condition} GROUP BY ALL"
    *places, counts = map(np.asarray, database.sql(query).fetchnumpy().values())
    cube = np.zeros(shape, np.int32)
    cube[tuple(places)] = counts
    return cube
