"""The routes that take texts as JSON."""

from collections.abc import Callable
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.service import schemas
from airline_sentiment.service.limits import MAX_JSON_BYTES, SMALL_BYTES, Lane, body_within
from airline_sentiment.support.arrays import strings


def text_routes(classifier: Classifier) -> APIRouter:
    router = APIRouter(responses=schemas.refusals(413, 422, 503))
    predictions, explanation = schemas.answer_shapes(classifier.manifest.heads)
    # A small request is mostly Python, which a second thread would only slow down.
    small, large = Lane(threads=1, places=1024), Lane(threads=2, places=64)

    async def answer(request: Request, work: Callable[[Classifier, bytes], Any]) -> Response:
        blocks = body_within(request, MAX_JSON_BYTES, "Send fewer texts at a time.")
        body = b"".join([block async for block in blocks])
        lane = small if len(body) <= SMALL_BYTES else large
        content = await lane.run(lambda: orjson.dumps(work(classifier, body)))
        return Response(content, media_type="application/json")

    @router.post("/predict", **_described(schemas.Texts, predictions))
    async def predict(request: Request) -> Response:
        """The prediction columns for each text."""
        return await answer(request, _predict)

    @router.post("/explain", **_described(schemas.OneText, explanation))
    async def explain(request: Request) -> Response:
        """One text's prediction, and each word's pull on it."""
        return await answer(request, _explain)

    return router


def _predict(classifier: Classifier, body: bytes) -> dict[str, Any]:
    texts = strings(schemas.parse(body, schemas.Texts).texts)
    return {"predictions": classifier.score(texts).to_pylist()}


def _explain(classifier: Classifier, body: bytes) -> dict[str, Any]:
    return classifier.explain(schemas.parse(body, schemas.OneText).text).to_json()


def _described(body: type[schemas.Body], answer: type) -> dict[str, Any]:
    extra = schemas.described_body("application/json", body.model_json_schema())
    return {"response_model": answer, "openapi_extra": extra}
