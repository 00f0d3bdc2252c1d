"""The app: its routes, its page, and the one shape of its refusals."""

import hashlib
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.requests import ClientDisconnect

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.posts.labels import READABLE_REASONS
from airline_sentiment.reports.page import render
from airline_sentiment.service import limits
from airline_sentiment.service.schemas import Health, first_fault
from airline_sentiment.service.texts import text_routes
from airline_sentiment.service.uploads import file_routes
from airline_sentiment.service.wording import PAGE_LABELS

# The browser itself keeps the page, and the dashboard in its frame, from reaching elsewhere.
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src data:; connect-src 'self'"
)


def create_app(classifier: Classifier) -> FastAPI:
    app = FastAPI(
        title="Airline Sentiment",
        version=version("airline-sentiment"),
        # FastAPI's own pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        exception_handlers={
            RequestValidationError: _refuse_query,
            ClientDisconnect: _say_nothing,
        },
    )
    for routes in (text_routes(classifier), file_routes(classifier.model), _about(classifier)):
        app.include_router(routes)
    return app


def _about(classifier: Classifier) -> APIRouter:
    router, manifest = APIRouter(), classifier.manifest
    state = Health(model=manifest.name, checksum=hashlib.sha256(classifier.model.onnx).hexdigest())
    html = render(
        "service/page.html",
        manifest=manifest,
        reasons=READABLE_REASONS,
        limits=limits,
        option_labels=PAGE_LABELS,
    )

    @router.get("/health")
    async def health() -> Health:
        """The model that answers."""
        return state

    @router.get("/", include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(html, headers={"Content-Security-Policy": _POLICY})

    return router


async def _refuse_query(_: Request, error: RequestValidationError) -> Response:
    return JSONResponse({"detail": f"{first_fault(error.errors())} See /openapi.json."}, 422)


async def _say_nothing(_: Request, __: ClientDisconnect) -> Response:
    return Response(status_code=400)
