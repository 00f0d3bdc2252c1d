"""Running the app on uvicorn, with a log that never quotes a request."""

import asyncio
import logging
import os
import socket
import traceback
from contextlib import suppress
from typing import TYPE_CHECKING

import uvicorn
from starlette.types import ASGIApp

from airline_sentiment.errors import UserError
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.service.app import create_app
from airline_sentiment.support.console import say

if TYPE_CHECKING:
    from airline_sentiment.service.desk.state import Settings

SECONDS_TO_FINISH = 3


def serve(classifier: Classifier, host: str, port: int) -> None:
    with _listening(host, port) as listener:
        greeting = f"Serving the model {classifier.manifest.credit} at {_url(listener)}"
        _run(create_app(classifier), listener, greeting)


def serve_desk(settings: "Settings", host: str, port: int) -> None:
    from airline_sentiment.service.desk.app import create_desk, in_the_background
    from airline_sentiment.service.desk.guard import Guard
    from airline_sentiment.service.desk.state import opened

    with _listening(host, port) as listener, opened(settings) as desk, in_the_background(desk):
        guard = Guard(create_desk(desk), listener.getsockname()[0], host, settings.allow_host)
        url = _url(listener) + (f"/?secret={guard.secret}" if guard.secret else "")
        model = desk.classifier.manifest.credit
        _run(guard, listener, f"Serving the desk, with the model {model}, at {url}")


def _run(app: ASGIApp, listener: socket.socket, greeting: str) -> None:
    """Answer until Ctrl-C, which is the ordinary way to stop."""
    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        lifespan="off",
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    logging.getLogger("uvicorn.error").addFilter(_without_users_text)
    with suppress(KeyboardInterrupt):
        say(f"{greeting} (Ctrl-C stops it)")
        uvicorn.Server(config).run([listener])
    say("Stopped.")


def _listening(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UserError(f"There is no port {port}. Give --port a number from 0 to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        code = error.errno or 0  # Those of a failed look-up are negative.
        cause = os.strerror(code) if code > 0 else "The name is not known"
        raise UserError(
            f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host."
        ) from error
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _without_users_text(record: logging.LogRecord) -> bool:
    """Log where a failure happened but not its message, which may hold a tweet."""
    error = record.exc_info[1] if record.exc_info else None
    if error is not None:
        frames = "".join(traceback.format_tb(error.__traceback__))
        record.msg, record.args, record.exc_info = f"{type(error).__name__} at\n{frames}", (), None
    return not isinstance(error, asyncio.CancelledError)  # A request cut short by Ctrl-C.
