"""The routes that take a file as their body, and answer with what a command makes of it."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse, JSONResponse, StreamingResponse

from airline_sentiment.inference.folder import Model, write_model
from airline_sentiment.service import schemas
from airline_sentiment.service.jobs import run_job
from airline_sentiment.service.limits import MAX_FILE_BYTES, MAX_FILE_SECONDS, Places, body_within
from airline_sentiment.service.options import (
    Options,
    PageOptions,
    PredictOptions,
    Question,
    SummarizeOptions,
)

_REMEDY = "Split the file, or use the `predict` and `summarize` commands, which have no limit."
# Proxies refuse an answer whose headers pass 4 KB.
_MAX_MESSAGES_BYTES, _MAX_QUESTION_BYTES = 2700, 1000


def file_routes(model: Model) -> APIRouter:
    router = APIRouter(prefix="/files", responses=schemas.refusals(408, 413, 503))
    counter = _Counter(model)
    scratch = Depends(counter.folder)

    @router.post("/predict", **_described("application/octet-stream"))
    async def predict_file(
        request: Request, options: Annotated[PredictOptions, Query()], folder: Path = scratch
    ) -> Response:
        """The file's rows and columns, and the prediction columns."""
        return await counter.answer(
            "predict", request, options, folder / f"scored.{options.format}"
        )

    @router.post("/summarize", **_described("text/html"))
    async def summarize_file(
        request: Request, options: Annotated[SummarizeOptions, Query()], folder: Path = scratch
    ) -> Response:
        """The file's dashboard, as one page."""
        return await counter.answer("summarize", request, options, folder / "dashboard.html")

    @router.post("/both", include_in_schema=False)
    async def for_the_page(
        request: Request, options: Annotated[PageOptions, Query()], folder: Path = scratch
    ) -> Response:
        """A form of three parts: what is `told`, the `scored` file and any `dashboard`."""
        scored = folder / f"scored.{options.format}"
        outcome = await counter.outcome("both", request, options, scored)
        (folder / "told").write_text(json.dumps(outcome))
        parts = {"told": folder / "told", "scored": scored, "dashboard": folder / "dashboard.html"}
        boundary = secrets.token_hex(16)
        form = _as_form({name: it for name, it in parts.items() if it.exists()}, boundary)
        return StreamingResponse(form, media_type=f"multipart/form-data; boundary={boundary}")

    return router


class _Counter:
    """Takes in a few files at a time, and works on fewer."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._places = Places(8)
        self._turn = asyncio.Semaphore(2)

    async def folder(self) -> AsyncIterator[Path]:
        """A private folder, which goes once the answer is sent or the request fails."""
        with self._places.take(), TemporaryDirectory(prefix="airline-sentiment-") as folder:
            yield Path(folder)

    async def outcome(
        self, command: str, request: Request, options: Options, output: Path
    ) -> dict[str, Any]:
        source = output.parent / "upload" / options.file_name()
        job = {"command": command, "source": str(source), "output": str(output)}
        try:
            async with asyncio.timeout(MAX_FILE_SECONDS):
                await receive(request, source)
                return await self._run(job | options.settings(), output.parent, request)
        except TimeoutError:
            raise HTTPException(408, f"The file took too long. {_REMEDY}") from None

    async def answer(
        self, command: str, request: Request, options: Options, output: Path
    ) -> Response:
        outcome = await self.outcome(command, request, options, output)
        if refusal := outcome.get("refusal"):
            return JSONResponse(Question(**refusal).model_dump(), 422)
        headers = {"X-Messages": _header(outcome["messages"])}
        if (question := outcome["question"]) and len(json.dumps(question)) <= _MAX_QUESTION_BYTES:
            headers["X-Question"] = json.dumps(question)
        return FileResponse(output, filename=output.name, headers=headers)

    async def _run(self, job: dict[str, Any], folder: Path, request: Request) -> dict[str, Any]:
        # The model in memory answers, since its folder may have been trained anew by now.
        async with self._turn:
            await asyncio.to_thread(write_model, self._model, folder / "model")
            return await run_job(job | {"model": str(folder / "model")}, folder, request)


async def receive(request: Request, source: Path) -> None:
    source.parent.mkdir()
    with source.open("wb") as file:
        async for block in body_within(request, MAX_FILE_BYTES, _REMEDY):
            file.write(block)


def _as_form(parts: dict[str, Path], boundary: str) -> Iterator[bytes]:
    for name, path in parts.items():
        disposition = f'Content-Disposition: form-data; name="{name}"; filename="{name}"'
        yield f"--{boundary}\r\n{disposition}\r\n\r\n".encode()
        with path.open("rb") as file:
            yield from iter(partial(file.read, 2**20), b"")
        yield b"\r\n"
    yield f"--{boundary}--\r\n".encode()


def _header(messages: list[str]) -> str:
    """JSON is ASCII on one line. The last message, which has the totals, is the last to go."""
    while len(json.dumps(messages)) > _MAX_MESSAGES_BYTES:
        del messages[max(len(messages) - 2, 0)]
    return json.dumps(messages)


def _described(media_type: str) -> dict[str, Any]:
    binary = {"type": "string", "format": "binary"}
    messages = {"description": "The command's messages, in JSON", "schema": {"type": "string"}}
    doubt = {"description": "A guess to confirm, shaped like a 422", "schema": {"type": "string"}}
    headers = {"X-Messages": messages, "X-Question": doubt}
    answer = {"content": {media_type: {"schema": binary}}, "headers": headers}
    return {
        "response_class": FileResponse,
        "responses": {200: answer, 422: {"model": Question}},
        "openapi_extra": schemas.described_body("application/octet-stream", binary),
    }
