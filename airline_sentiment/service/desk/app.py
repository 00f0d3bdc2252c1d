"""The desk's app: its pages, in front of the service's own routes, and its background work."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from airline_sentiment.errors import UserError
from airline_sentiment.posts.labels import READABLE_REASONS
from airline_sentiment.reports.page import render
from airline_sentiment.service import limits
from airline_sentiment.service.app import create_app
from airline_sentiment.service.desk.alerts import Alerts
from airline_sentiment.service.desk.arrivals import Watcher, arrival_routes
from airline_sentiment.service.desk.categories import category_routes
from airline_sentiment.service.desk.inbox import inbox_routes
from airline_sentiment.service.desk.labelling import labelling_routes
from airline_sentiment.service.desk.overview import overview_routes
from airline_sentiment.service.desk.retraining import retraining_routes
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.service.schemas import first_fault
from airline_sentiment.service.wording import NAMINGS
from airline_sentiment.support.console import say
from airline_sentiment.support.notices import Question

_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_AFTER_A_FAILURE = 10


def create_desk(desk: Desk) -> FastAPI:
    async def refuse(request: Request, error: Exception) -> Response:
        status, detail = _refusal(error)
        if request.method != "GET":
            return JSONResponse({"detail": detail}, status, getattr(error, "headers", None))
        return desk.page("refusal", status, detail=detail)

    refused = (UserError, HTTPException, RequestValidationError, ClientDisconnect)
    app = FastAPI(openapi_url=None, exception_handlers=dict.fromkeys(refused, refuse))
    for routes in (
        inbox_routes,
        labelling_routes,
        category_routes,
        retraining_routes,
        overview_routes,
        arrival_routes,
    ):
        app.include_router(routes(desk))
    script = render("desk/desk.js", limits=limits, reasons=READABLE_REASONS)
    app.get("/desk.js")(lambda: Response(script, media_type="text/javascript"))
    app.get("/try")(lambda: desk.page("try", limits=limits))
    service_of = lru_cache(maxsize=1)(create_app)

    async def service(scope: Scope, receive: Receive, send: Send) -> None:
        await service_of(desk.classifier)(scope, receive, send)

    app.mount("/", service)
    return app


@contextmanager
def in_the_background(desk: Desk) -> Iterator[None]:
    settings = desk.settings
    looks = [Watcher(desk, settings.watch).look] if settings.watch else []
    looks += [Alerts(desk, settings.webhook).look] if settings.webhook else []
    threads = [threading.Thread(target=_repeat, args=(look, desk.stopping)) for look in looks]
    try:
        for thread in threads:
            thread.start()
        yield
    finally:
        desk.stopping.set()
        for thread in threads:
            thread.join()


def _repeat(look: Callable[[], None], stopping: threading.Event) -> None:
    while not stopping.wait(_SECONDS_BETWEEN_LOOKS):
        try:
            look()
        except Exception as error:  # A full disk, say, must not end the watch for good.
            is_plain = isinstance(error, UserError | OSError)  # Another's words may quote a post.
            say(f"Error: {error if is_plain else type(error).__name__}")
            stopping.wait(_SECONDS_AFTER_A_FAILURE)


def _refusal(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        return 422, first_fault(error.errors())
    return 422, error.notice.worded(NAMINGS["page"]) if isinstance(error, Question) else str(error)
