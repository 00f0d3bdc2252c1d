"""The inbox: every customer's post, the most pressing first, and each post with its thread."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel

from airline_sentiment.inference.heads import BUILT_IN
from airline_sentiment.service.desk.filters import MOST_PAGES, Filters
from airline_sentiment.service.desk.labelling import labeller_of
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.service.limits import MAX_CHARACTERS
from airline_sentiment.workspace.export import exported_columns, write_query
from airline_sentiment.workspace.labels import categories_of
from airline_sentiment.workspace.sql import Database, Row, rows_of
from airline_sentiment.workspace.views import IS_PARENT, IS_UNLINKED_REPLY

PER_PAGE, _LONGEST_THREAD = 40, 30
# In one number: how pressing, then how old, and then the key, which keeps pages from overlapping.
_RANK = """
    (CASE WHEN is_answered THEN 2 WHEN is_urgent THEN 0
        WHEN mood = 'negative' THEN 1 ELSE 2 END::BIGINT << 60)
    + (epoch_ms(coalesce(time, added)) // 1000 << 28) + (key >> 35)"""
_TOTALS = """count(*), count(*) FILTER (NOT is_answered AND is_urgent),
    count(*) FILTER (NOT is_answered AND mood = 'negative')"""
_FITTING_CELLS = """(SELECT * REPLACE (
    if(length(text) > 16000, text[:16000] || ' [cut: the CSV has it whole]', text) AS text
) FROM inbox)"""


class Mark(BaseModel):
    post: str
    answered: bool


def inbox_routes(desk: Desk) -> APIRouter:
    router, holdings = APIRouter(), desk.holdings

    def scratch() -> Iterator[Path]:
        with desk.workspace.scratch() as folder:
            yield folder

    folder_of_request = Depends(scratch)

    @router.get("/")
    def inbox(filters: Annotated[Filters, Query()]) -> Response:
        with holdings.current() as database:
            condition, values = filters.condition(holdings, desk.zone)
            query = f"""SELECT {_TOTALS}, min_by(key, {_RANK}, {filters.page * PER_PAGE})
                FROM inbox WHERE {condition}"""
            [(*totals, keys)] = database.execute(query, values).fetchall()
            filters.page = min(filters.page, max(-(-totals[0] // PER_PAGE), 1))
            posts = _fetch(database, (keys or [])[(filters.page - 1) * PER_PAGE :])
        return desk.page(
            "inbox",
            filters=filters,
            posts=posts,
            totals=totals,
            per_page=PER_PAGE,
            pages=min(-(-totals[0] // PER_PAGE), MOST_PAGES),
            categories=_categories(desk),
        )

    @router.get("/download")
    def download(
        filters: Annotated[Filters, Query()], folder: Path = folder_of_request
    ) -> Response:
        path = folder / f"posts.{filters.format}"
        with holdings.current() as database:
            condition, values = filters.condition(holdings, desk.zone)
            columns = f"{exported_columns(holdings.questions)}, is_answered AS answered"
            rows = _FITTING_CELLS if filters.format == "xlsx" else "inbox"
            query = f"""SELECT {columns}, COLUMNS('^pred_'), model FROM {rows}
                WHERE {condition} ORDER BY {_RANK}"""
            # A connection of its own, with the posts as they are now, lets pages go on meanwhile.
            own = database.cursor()
            own.execute("BEGIN; SELECT key FROM stored LIMIT 1").fetchall()
        with own:
            write_query(own, query, values, path, bom=True)
        return FileResponse(path, filename=path.name)

    @router.get("/posts/{post}")
    def one_post(post: str) -> Response:
        key = desk.key_of(post)
        with holdings.current() as database:
            thread = _fetch(database, _thread(database, key))
        [shown] = (it for it in thread if it["key"] == key)
        thread.sort(key=lambda it: (it["time"] or it["added"], it["row"]))
        return desk.page(
            "post",
            post=shown,
            thread=thread,
            explanation=desk.classifier.explain((shown["text"] or "")[:MAX_CHARACTERS]),
            labeller=labeller_of(desk, key, "correction"),
        )

    @router.post("/answered")
    def mark(mark: Mark) -> Mark:
        key = desk.key_of(mark.post)
        if mark.answered:
            desk.workspace.ask("REPLACE INTO answered VALUES (?, ?)", [key, time.time()])
        else:
            desk.workspace.ask("DELETE FROM answered WHERE post = ?", [key])
        return mark

    return router


def _fetch(database: Database, keys: list[int]) -> list[Row]:
    listed = ", ".join(map(str, [-1, *keys]))
    rows = rows_of(database, f"SELECT * EXCLUDE (searched) FROM inbox WHERE key IN ({listed})")
    return sorted(rows, key=lambda row: keys.index(row["key"]))


def _thread(database: Database, key: int) -> list[int]:
    """The post, all that it replies to, and all that replies to it."""
    thread = [key]
    for known, sought, tests in (
        ("child", "parent", [IS_PARENT]),
        ("parent", "child", [IS_PARENT, IS_UNLINKED_REPLY]),
    ):
        latest = [key]
        while latest and len(thread) < _LONGEST_THREAD:
            start = f"(FROM spelt WHERE key IN ({', '.join(map(str, latest))})) {known}"
            joins = (
                f"SELECT {sought}.key FROM {start} JOIN spelt {sought} ON {it}" for it in tests
            )
            found = database.sql(f"{' UNION '.join(joins)} LIMIT {_LONGEST_THREAD}").fetchall()
            latest = [it for (it,) in found if it not in thread]
            thread += latest
    return thread


def _categories(desk: Desk) -> list[tuple[str, str]]:
    """The team's own, and those that the model has learnt elsewhere."""
    heads = {it.name: it.labels for it in desk.classifier.manifest.heads if it.name not in BUILT_IN}
    named = categories_of(desk.workspace)
    pairs = [
        (name, it) for each in (named, heads) for name, values in each.items() for it in values
    ]
    return [(f"{name}:{value}", f"{name}: {value}") for name, value in dict.fromkeys(pairs)]
