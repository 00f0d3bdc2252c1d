"""What all the desk's pages share."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from fastapi import HTTPException
from fastapi.responses import HTMLResponse

from airline_sentiment import load
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.posts.times import zone_named
from airline_sentiment.reports.dashboard import wording
from airline_sentiment.reports.page import render
from airline_sentiment.service.desk.holdings import Holdings
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.keys import key_spelt, spelt
from airline_sentiment.workspace.models import adoptions, keep_to, model_for
from airline_sentiment.workspace.record import Scorer
from airline_sentiment.workspace.sql import connected

_loaded = lru_cache(maxsize=2)(lambda folder: Scorer(load(folder)))


@dataclass(frozen=True)
class Settings:
    """Each is the flag of `serve` that has its name."""

    workspace: Path
    model: Path | None = None
    watch: Path | None = None
    webhook: str | None = None
    time_zone: str | None = None
    allow_host: list[str] = field(default_factory=list)


class Desk:
    def __init__(self, settings: Settings, workspace: Workspace, holdings: Holdings) -> None:
        self.settings, self.workspace, self.holdings = settings, workspace, holdings
        self.zone = zone_named(settings.time_zone)
        self.stopping = threading.Event()

    @property
    def scorer(self) -> Scorer:
        """The model in use, which another process may change."""
        return _loaded(adoptions(self.workspace)[-1])

    @property
    def classifier(self) -> Classifier:
        return self.scorer.classifier

    def key_of(self, post: str) -> int:
        key = key_spelt(post)
        if key is None or not self.holdings.has(key):
            raise HTTPException(404, "There is no such post. It may have been removed.")
        return key

    def page(self, name: str, status: int = 200, /, **context: object) -> HTMLResponse:
        shared = {"page": name, "desk": self, "wording": wording, "spelt": spelt}
        html = render(f"desk/{name}.html", **shared | context)
        return HTMLResponse(html.encode(errors="replace"), status)


@contextmanager
def opened(settings: Settings) -> Iterator[Desk]:
    zone_named(settings.time_zone)
    model = model_for(settings.workspace, settings.model)
    _loaded(model)  # A faulty model is refused before any folder is made.
    workspace = Workspace.open(settings.workspace, create=True)
    keep_to(workspace, model)
    with ExitStack() as stack:
        database = stack.enter_context(connected(stack.enter_context(workspace.scratch()), "2GB"))
        desk = Desk(
            settings, workspace, stack.enter_context(closing(Holdings(workspace, database)))
        )
        with desk.holdings.current():
            stack.callback(desk.stopping.set)
        yield desk
