"""What every HTTP request passes: rates, limits on its body, security headers, and no 500."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import Callable
from typing import Any, Final, TypeVar

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved_file import MAX_SAVE_BYTES
from nightstand.server.services import Services
from nightstand.server.transport.errors import error_response
from nightstand.server.transport.limits import read_json
from nightstand.tables.refusals import TooLargeError

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; media-src 'self' blob:; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS: Final = (
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(self), geolocation=()"),
)
ROUTES: Final = ("/api/", "/_page/")
MAX_JSON_BYTES: Final = MAX_SAVE_BYTES
"""No route takes more JSON than a saved game, whatever room it has for a picture."""

_body_limits: dict[object, int] = {}


def body_limit(size: int) -> Callable[[Endpoint], Endpoint]:
    """Lets one route take a body of so many bytes. It goes below the route's own decorator."""

    def note(endpoint: Endpoint) -> Endpoint:
        _body_limits[endpoint] = size
        return endpoint

    return note


class RequestMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        services: Services = scope["state"]["services"]
        started = False

        async def send_guarded(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = message["headers"] = [*message.get("headers", ()), *SECURITY_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        # A proxy may pass the sub-path on, or strip it.
        prefix = services.network.prefix
        if prefix and scope["path"].startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix)
        try:
            if scope["path"].startswith(ROUTES):
                headers = Headers(scope=scope)
                address = services.network.caller(scope["client"][0], headers.getlist)
                scope["state"]["address"] = address
                services.limits.requests.spend(address)
                receive = _Body(scope, receive, headers, services).receive
            await self._app(scope, receive, send_guarded)
        except ClientDisconnect:
            pass
        except Exception as error:
            if started:
                raise
            await error_response(error)(scope, receive, send_guarded)


class _Body:
    """Reads the body whole when a route first asks, by which time its limit is known."""

    def __init__(
        self, scope: Scope, receive: Receive, headers: Headers, services: Services
    ) -> None:
        self._scope = scope
        self._receive = receive
        self._settings = services.settings
        self._declared = int(headers.get("content-length", 0))
        self._read = False
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        self._is_json = kind == "application/json" or kind.endswith("+json")
        # `curl -d` calls everything a form. A form on another site names its origin.
        if not self._is_json and scope["path"].startswith("/api/") and "origin" not in headers:
            others = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
            self._is_json = True

    async def receive(self) -> Message:
        if self._read:
            return await self._receive()
        self._read = True
        limit = _body_limits.get(self._scope.get("endpoint"), self._settings.max_body_bytes)
        if self._is_json:
            limit = min(limit, max(MAX_JSON_BYTES, self._settings.max_body_bytes))
        body = bytearray()
        while self._declared <= limit and len(body) <= limit:
            try:
                async with asyncio.timeout(self._settings.stall_seconds):
                    message = await self._receive()
            except TimeoutError:
                raise BadInputError("body-stalled") from None
            if message["type"] != "http.request":
                return message
            body += message.get("body", b"")
            if not message.get("more_body") and len(body) <= limit:
                checked = self._checked(bytes(body))
                if len(checked) > self._settings.max_body_bytes:
                    await asyncio.sleep(0)  # Moves go on between this reading and the route's.
                return {"type": "http.request", "body": checked}
        raise TooLargeError("too-large", kilobytes=limit // 1000)

    def _checked(self, body: bytes) -> bytes:
        if self._is_json and body:
            body = body.removeprefix(BOM_UTF8)
            # A route that takes a file has a job read it.
            if getattr(self._scope.get("route"), "body_field", True):
                read_json(body, self._settings.max_nesting)
        return body
