"""Files that arrive: dropped on a page, or written into a folder that is watched."""

import asyncio
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import psutil
from fastapi import APIRouter, Query, Request, Response

from airline_sentiment.errors import UserError
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.service.jobs import outcome_until
from airline_sentiment.service.limits import Places
from airline_sentiment.service.options import PostOptions
from airline_sentiment.service.uploads import receive
from airline_sentiment.workspace.files import files_in, is_export

# A writer that we cannot see, as on a network share, is waited for. Longer, if it is in mid-line.
_QUIET_SECONDS, _MID_LINE_SECONDS = 2, 15
_BY_LINES = (".csv", ".tsv", ".jsonl", ".ndjson")


def arrival_routes(desk: Desk) -> APIRouter:
    router, places = APIRouter(), Places(8)

    @router.get("/arrivals")
    def page() -> Response:
        latest = "SELECT name, outcome, is_added, time FROM arrivals ORDER BY rowid DESC LIMIT 50"
        alerts = (
            "SELECT count(*) - count(due), count(due), max(tries * (due IS NOT NULL)) FROM alerts"
        )
        arrivals = [
            (*it, datetime.fromtimestamp(when, desk.zone))
            for *it, when in desk.workspace.ask(latest)
        ]
        return desk.page("arrivals", arrivals=arrivals, alerts=desk.workspace.ask(alerts)[0])

    @router.post("/arrivals")
    async def upload(request: Request, options: Annotated[PostOptions, Query()]) -> dict[str, Any]:
        with places.take(), desk.workspace.scratch() as scratch:
            source = scratch / "upload" / options.file_name()
            await receive(request, source)
            return await asyncio.to_thread(add, desk, source, options.settings())

    return router


def add(
    desk: Desk, source: Path, options: dict[str, Any], stamp: str | None = None
) -> dict[str, Any]:
    """The worker's outcome, which is also noted for the page."""
    job: dict[str, Any] = {"command": "add", "source": str(source), "output": "-", "wording": "api"}
    job |= {"workspace": str(desk.workspace.path), "time_zone": desk.settings.time_zone} | options
    with desk.workspace.scratch() as scratch:
        outcome = outcome_until("worker", job, scratch, desk.stopping)
    refusal = outcome.get("refusal")
    # A question's examples are left out: they quote posts, which `remove` would not find here.
    *notices, totals = outcome.pop("statements", [""])
    told = (
        refusal.get("statement") or refusal["detail"] if refusal else "\n".join([totals, *notices])
    )
    if not desk.stopping.is_set():
        name = str(source) if stamp else source.name
        values = [name.encode(errors="replace").decode(), stamp, told, not refusal, time.time()]
        desk.workspace.ask("INSERT INTO arrivals VALUES (?, ?, ?, ?, ?)", values)
    return outcome


class Watcher:
    """Adds each export in a folder once it is whole, and again whenever it has changed."""

    def __init__(self, desk: Desk, folder: Path) -> None:
        self._desk, self._folder = desk, folder.resolve()
        if not self._folder.is_dir() or self._folder.is_relative_to(desk.workspace.path.resolve()):
            raise UserError(
                f"Cannot watch {folder}. Name a folder that exists, outside the workspace."
            )
        self._seen: dict[Path, tuple[str, float]] = {}
        # A file that failed gets another try at each start.
        self._done = set(desk.workspace.ask("SELECT name, stamp FROM arrivals WHERE is_added"))

    def look(self) -> None:
        for path, stamp in self._settled():
            if not (self._desk.stopping.is_set() or _is_being_written(path)):
                add(self._desk, path, {"wording": "page"}, stamp)
                self._done.add((str(path), stamp))

    def _settled(self) -> Iterator[tuple[Path, str]]:
        for path in filter(is_export, files_in(self._folder)):
            with suppress(FileNotFoundError):
                state = path.stat()
                stamp = f"{state.st_size} {state.st_mtime_ns}"
                if self._seen.get(path, [None])[0] != stamp:
                    self._seen[path] = stamp, time.monotonic()
                is_due = state.st_size and (str(path), stamp) not in self._done
                if is_due and time.monotonic() - self._seen[path][1] >= _patience(path):
                    yield path, stamp


def _patience(path: Path) -> int:
    with suppress(OSError), path.open("rb") as file:
        file.seek(-min(2, path.stat().st_size), os.SEEK_END)
        if path.suffix.lower() in _BY_LINES and b"\n" not in file.read():
            return _MID_LINE_SECONDS
    return _QUIET_SECONDS


def _is_being_written(path: Path) -> bool:
    """Only Linux tells how a file is open. Elsewhere any use counts."""
    held = (
        it
        for process in psutil.process_iter(["open_files"])
        for it in process.info["open_files"] or ()
    )
    return any(it.path == str(path) and getattr(it, "mode", "w") != "r" for it in held)
