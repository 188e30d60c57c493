"""Passes the page's requests to the server's application, and its frames to a `SocketSession`."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Final
from urllib.parse import unquote

from starlette.types import ASGIApp, Message

from nightstand.jobs import Runner
from nightstand.pocket.browser import Exchange, Port
from nightstand.pocket.database import open_device_database
from nightstand.server.app import create_app
from nightstand.server.services import Services, running_on
from nightstand.server.settings import Settings
from nightstand.server.transport.live_routes import LiveSession, live_session
from nightstand.server.transport.network import Network
from nightstand.tables.registry import GameRegistry

SETTINGS: Final = Settings(rate_limits="off", poll_seconds=3600)
"""There is one household, and no other process."""
ADDRESS: Final = "127.0.0.1"


@cache
def application() -> ASGIApp:
    """The server's routes. Each request brings the services."""
    return create_app(None)


class _Wire:
    """A port never backs up."""

    congested = False

    def __init__(self, port: Port) -> None:
        self._port = port

    def send(self, *texts: bytes) -> None:
        for text in texts:
            self._port.send(text.decode())

    def close(self, code: int) -> None:
        self._port.close(code)

    def hold_reading(self, held: bool) -> None:
        pass


class Socket:
    """Python's end of a live socket."""

    def __init__(self, session: LiveSession) -> None:
        self._session = session

    def receive(self, text: str) -> None:
        """Takes a frame from the page."""
        self._session.received(text.encode(errors="replace"))

    def end(self) -> None:
        """The page has closed it."""
        self._session.ended()


class Host:
    """What uvicorn is to a server."""

    def __init__(self, services: Services) -> None:
        self.services = services

    async def answer(self, exchange: Exchange) -> None:
        """Returns once the whole answer has been written."""
        path, _, query = exchange.path.partition("?")
        headers = [*json.loads(exchange.headers), ("content-length", str(exchange.size))]
        unread: int | None = exchange.size

        async def receive() -> Message:
            nonlocal unread
            if unread is None:
                await exchange.abandoned()
                return {"type": "http.disconnect"}
            part = (await exchange.read()).to_bytes() if unread else b""
            unread = unread - len(part) or None
            return {"type": "http.request", "body": part, "more_body": unread is not None}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                pairs = [[part.decode("latin-1") for part in pair] for pair in message["headers"]]
                exchange.begin(message["status"], json.dumps(pairs))
            elif message.get("body"):
                exchange.write(bytes(message["body"]))

        scope = {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "http_version": "1.1",
            "scheme": "http",
            "method": exchange.method,
            "path": f"/{unquote(path)}",
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), text.encode("latin-1")) for name, text in headers],
            "client": (ADDRESS, 0),
            "state": {"services": self.services},
        }
        await application()(scope, receive, send)

    def connect(self, path: str, port: Port) -> Socket:
        """Opens the live socket at this relative address."""
        route = live_session(f"/{unquote(path)}")
        if route is None:
            raise ValueError(f"no socket at {path}")
        return Socket(route(self.services, _Wire(port), ADDRESS))


@asynccontextmanager
async def hosting(file: Path, runner: Runner) -> AsyncIterator[Host]:
    """Serves the tables and shelves in this database."""
    network = Network(SETTINGS, "localhost", 80)
    database = open_device_database(file)
    async with running_on(database, runner, GameRegistry(), SETTINGS, network) as services:
        yield Host(services)
