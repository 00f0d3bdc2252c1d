"""What stands before the desk, since it holds personal data."""

import ipaddress
import secrets
import socket
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from airline_sentiment.service.limits import MAX_JSON_BYTES

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; "
    "img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# These neither read nor change the workspace, and limit their own bodies.
_OPEN = ("/health", "/predict", "/explain", "/files/predict", "/files/summarize", "/openapi.json")


class Guard:
    """`address` is the one listened on, and `names` are the further hosts that the desk goes by."""

    def __init__(self, app: ASGIApp, address: str, given: str, names: Collection[str]) -> None:
        is_local = ipaddress.ip_address(address).is_loopback
        machine = [] if is_local else [socket.gethostname(), f"{socket.gethostname()}.local"]
        own = ("localhost", "127.0.0.1", "::1", address, given, *machine)
        self._app, self._hosts = (
            app,
            {it.lower() for it in own} | set(filter(None, map(_hostname, names))),
        )
        # A name of its own means that a proxy brings others to it.
        self.secret = None if is_local and not names else secrets.token_urlsafe(24)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "http":
            await (self._instead(Request(scope)) or self._app)(scope, receive, with_headers)

    def _instead(self, request: Request) -> Response | None:
        headers, path = request.headers, request.scope["path"]
        host, (local_address, port) = headers.get("host", ""), request.scope["server"]
        if not host or _hostname(host) not in {*self._hosts, local_address}:
            return _refusal(
                400, "The desk does not go by that name. Start it with --allow-host NAME."
            )
        is_write = request.method not in ("GET", "HEAD")
        if is_write and _is_cross_site(request, host):
            return _refusal(403, "The desk takes no changes from other sites.")
        if path in _OPEN:
            return None
        cookie = f"airline-sentiment-{port}"
        if self.secret and self._is_secret(request.query_params.get("secret")) and not is_write:
            entry = RedirectResponse("/", 303)
            entry.set_cookie(cookie, self.secret, httponly=True, samesite="lax")
            return entry
        shown = (
            request.cookies.get(cookie),
            headers.get("authorization", "").removeprefix("Bearer "),
        )
        if self.secret and not any(map(self._is_secret, shown)):
            return _refusal(
                401, "Open the address with the secret that `serve` printed at its start."
            )
        is_large = (
            "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_JSON_BYTES
        )
        if is_large and path != "/arrivals":
            return _refusal(413, f"Send under {MAX_JSON_BYTES >> 20} MB, with a Content-Length.")
        return None

    def _is_secret(self, shown: str | None) -> bool:
        return secrets.compare_digest((shown or "").encode(), str(self.secret).encode())


def _is_cross_site(request: Request, host: str) -> bool:
    """Every browser sends one of these headers. Other programs send neither."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    return request.headers.get("origin", f"://{host}").partition("://")[2].lower() != host.lower()


def _hostname(host: str) -> str | None:
    try:
        return None if "@" in host else urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _refusal(status: int, detail: str) -> Response:
    return JSONResponse({"detail": detail}, status)
