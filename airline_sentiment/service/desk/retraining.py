"""Retraining on the team's labels, in another process, and changing the model in use."""

import json
import shutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Response

from airline_sentiment.errors import UserError
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.service.jobs import outcome_until
from airline_sentiment.workspace.models import MODELS, adopt, adoptions, go_back

_CANDIDATE, _COMPARISON = f"{MODELS}/candidate", "comparison.json"


class _Retraining:
    """One task at a time. `progress` is the last that its process said."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._lock = desk, threading.Lock()
        self._candidate = desk.workspace.path / _CANDIDATE
        self.task = self.progress = self.failure = ""

    @property
    def comparison(self) -> dict[str, Any] | None:
        path = self._candidate / _COMPARISON
        return json.loads(path.read_bytes()) if path.exists() else None

    def start(self, action: str) -> None:
        if not self._lock.acquire(blocking=False):
            raise HTTPException(409, "Another task is still running. Wait for it to end.")
        title, work = {
            "train": ("Retraining", self._train),
            "adopt": ("Scoring every post with the new model", self._adopt),
            "discard": ("Discarding the new model", self._discard),
            "back": ("Scoring every post with the earlier model", self._go_back),
            "rescore": ("Scoring every post again", self._rescore),
        }[action]
        self.task, self.progress, self.failure = title, "Starting.", ""
        threading.Thread(target=self._run, args=[work]).start()

    def _run(self, work: Callable[[], None]) -> None:
        try:
            with self._desk.workspace.explaining():
                work()
        except UserError as error:
            self.failure = str(error)
        finally:
            self.task = ""
            self._lock.release()

    def _train(self) -> None:
        with self._desk.workspace.scratch() as scratch:
            made = scratch / "candidate"
            job = {"workspace": str(self._desk.workspace.path), "output": str(made)}
            comparison = self._outcome("trainer", job, scratch)
            (made / _COMPARISON).write_text(json.dumps(comparison))
            self._discard()
            self._candidate.parent.mkdir(exist_ok=True)
            made.rename(self._candidate)

    def _adopt(self) -> None:
        if not self.comparison:
            raise UserError("There is no new model to adopt. Retrain first.")
        adopt(self._desk.workspace, self._candidate)
        self._discard()
        self._rescore()

    def _discard(self) -> None:
        (self._candidate / _COMPARISON).unlink(missing_ok=True)
        shutil.rmtree(self._candidate, ignore_errors=True)

    def _go_back(self) -> None:
        """The model that is left becomes the candidate, so that this too can be undone."""
        *earlier, left = adoptions(self._desk.workspace)
        if earlier:
            self._discard()
            shutil.copytree(left, self._candidate)
            credit, remark = self._desk.classifier.manifest.credit, "You went back from this model."
            comparison = {"credit": credit, "compared": [], "remarks": [remark]}
            (self._candidate / _COMPARISON).write_text(json.dumps(comparison))
            go_back(self._desk.workspace)
        self._rescore()

    def _rescore(self) -> None:
        with self._desk.workspace.scratch() as scratch:
            job = {"command": "rescore", "source": str(self._desk.workspace.path)}
            self._outcome("worker", job | {"output": "-", "wording": "page"}, scratch)

    def _outcome(self, module: str, job: dict[str, str], scratch: Path) -> dict[str, Any]:
        def show(line: str) -> None:
            self.progress = line

        outcome = outcome_until(module, job, scratch, self._desk.stopping, show)
        if "refusal" in outcome:
            raise UserError(outcome["refusal"]["detail"])
        return outcome


def retraining_routes(desk: Desk) -> APIRouter:
    router, retraining = APIRouter(), _Retraining(desk)

    @router.get("/retrain")
    def page() -> Response:
        task = retraining.task
        with desk.holdings.current() as database:
            query = "SELECT count(*) FROM stored WHERE model_checksum != ?"
            [(stale,)] = database.execute(query, [desk.scorer.checksum]).fetchall()
        return desk.page(
            "retrain",
            task=task,
            retraining=retraining,
            labels=desk.workspace.ask(
                "SELECT question, count(*) FROM labels GROUP BY 1 ORDER BY 2 DESC"
            ),
            can_go_back=len(adoptions(desk.workspace)) > 1,
            stale=stale,
        )

    @router.get("/retrain/progress")
    def progress() -> dict[str, str]:
        return {"task": retraining.task, "progress": retraining.progress}

    @router.post("/retrain/{action}")
    def act(action: Literal["train", "adopt", "discard", "back", "rescore"]) -> dict[str, str]:
        retraining.start(action)
        return progress()

    return router
