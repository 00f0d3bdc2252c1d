"""The workspace's dashboard, where each figure leads to its posts."""

import threading
from functools import lru_cache, partial

from fastapi import APIRouter, Response

from airline_sentiment.reports.dashboard import context_of
from airline_sentiment.service.desk.filters import Filters
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.service.wording import NAMINGS
from airline_sentiment.summary.build import Scope, Summary, summarize_workspace
from airline_sentiment.summary.sample import sample_labels
from airline_sentiment.summary.sources import scope_of


def summary_of(desk: Desk, scope: Scope) -> Summary:
    workspace = desk.workspace
    return summarize_workspace(
        workspace, workspace.airlines(), scope, desk.classifier.known, workspace.path.name
    )


def overview_routes(desk: Desk) -> APIRouter:
    router, turn = APIRouter(), threading.Lock()
    remembered = lru_cache(maxsize=4)(lambda scope, state: summary_of(desk, scope))

    @router.get("/overview")
    def overview(airline: str = "", since: str = "", until: str = "") -> Response:
        scope = scope_of(desk.settings.time_zone, since, until, airline)
        with desk.holdings.current():
            state = (
                tuple(desk.holdings.segments or ()),
                tuple(sample_labels(desk.workspace).items()),
            )
        with turn:
            summary = remembered(scope, state)
        link = partial(_link, summary, Filters(since=since, until=until))
        context = context_of(summary, NAMINGS["page"], without=["complaints", "queue"])
        return desk.page(
            "overview",
            **context,
            link=link,
            given=Filters(airline=airline, since=since, until=until),
        )

    return router


def _link(
    summary: Summary,
    dates: Filters,
    *,
    airline: int | None = None,
    topic: int | None = None,
    steps: tuple[int, int] | None = None,
    sentiment: str | None = "negative",
) -> str:
    counts = summary.counts
    given = {
        "airline": counts.airline(airline),
        "main_topic": counts.topic(topic),
        "predicted": sentiment,
    }
    for name, step in zip(("since", "until"), steps or (), strict=False):
        given[name] = counts.period.start_of(step).isoformat(timespec="minutes")
    return dates.address(**{name: value for name, value in given.items() if value})
