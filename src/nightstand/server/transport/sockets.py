"""The WebSocket under a `SocketSession`: uvicorn's `ws` protocol, on the `websockets` library.

Through ASGI, each socket would need two tasks and a queue, a snapshot could not be written the
moment its move is on disk, and a peer that has stopped reading could not be told from a slow one.
"""

import asyncio
from typing import Any, Final, cast
from urllib.parse import unquote

from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from nightstand.engine.refusal import RefusedError
from nightstand.server.services import Services
from nightstand.server.transport.errors import refused
from nightstand.server.transport.live_routes import LiveSession, live_session
from nightstand.tables.model.records import encode
from nightstand.tables.refusals import NotAllowedError, NotFoundError

CLOSE_SECONDS: Final = 2


class Socket(asyncio.Protocol):
    """One WebSocket connection, as an asyncio protocol. It implements `Wire`."""

    _transport: asyncio.Transport
    _alarm: asyncio.TimerHandle

    def __init__(self, server_state: ServerState, app_state: dict[str, Any], **_: Any) -> None:
        self._services: Services = app_state["services"]
        self._connections: set[Any] = server_state.connections
        self._codec = ServerProtocol(max_size=self._services.settings.max_body_bytes)
        self._session: LiveSession | None = None
        self._address = ""
        self._fragments = bytearray()
        self._held = False
        self._silent = False
        self.congested = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)
        self._set_alarm()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._alarm.cancel()
        if self._session is not None:
            self._session.ended()
            self._session = None
            self._services.limits.close_socket(self._address)

    def data_received(self, data: bytes) -> None:
        self._silent = False
        self._codec.receive_data(data)
        for event in self._codec.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                self._shake_hands(event)
        self._flush()

    def _shake_hands(self, request: Request) -> None:
        services, header = self._services, request.headers.get_all
        peer = (self._transport.get_extra_info("peername") or ("",))[0]
        path = unquote(request.path.partition("?")[0])
        route = live_session(path) or live_session(path.removeprefix(services.network.prefix))
        self._address = services.network.caller(peer, header)
        try:
            services.limits.requests.spend(self._address)
            if route is None:
                raise NotFoundError("no-such-route")
            if not services.network.allows_origin(peer, header):
                raise NotAllowedError("other-site")
            services.limits.open_socket(self._address)
        except RefusedError as error:
            answer = refused(error)
            response = self._codec.reject(answer.status, encode(answer.body).decode())
            del response.headers["Content-Type"]
            response.headers["Content-Type"] = "application/json"
            if answer.retry_after is not None:
                response.headers["Retry-After"] = str(answer.retry_after)
        else:
            self._session = route(services, self, self._address)
            response = self._codec.accept(request)
        self._codec.send_response(response)

    def _take(self, frame: Frame) -> None:
        if self._session is None or frame.opcode > Opcode.BINARY:
            return
        if frame.fin:
            self._session.received(b"".join((self._fragments, frame.data)))
            self._fragments.clear()
        else:
            self._fragments += frame.data

    def send(self, *texts: bytes) -> None:
        if self._codec.state is State.OPEN:
            for text in texts:
                self._codec.send_text(text)
            self._flush()

    def close(self, code: int) -> None:
        if self._codec.state is State.OPEN:
            self._codec.send_close(code)
            self._flush()
            self.hold_reading(False)
            self._alarm.cancel()
            self._alarm = asyncio.get_running_loop().call_later(
                CLOSE_SECONDS, self._transport.abort
            )

    def _flush(self) -> None:
        chunks = self._codec.data_to_send()
        if chunks and not self._transport.is_closing():
            self._transport.write(b"".join(chunks))
            if not chunks[-1]:
                self._transport.close()

    def pause_writing(self) -> None:
        # Reading stops too, or the answers to a peer's pings would pile up.
        self.congested = True
        self._read_if_free()

    def resume_writing(self) -> None:
        self.congested = False
        self._read_if_free()
        if self._session is not None:
            self._session.drained()

    def hold_reading(self, held: bool) -> None:
        if held != self._held:
            self._held = held
            self._read_if_free()

    def _read_if_free(self) -> None:
        if self._transport.is_closing():
            return
        if self._held or self.congested:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()

    def _set_alarm(self) -> None:
        seconds = self._services.settings.stall_seconds / 2
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._check_alive)

    def _check_alive(self) -> None:
        if self._silent or self._codec.state is not State.OPEN:
            self._transport.abort()
        elif self._session is not None and not self._session.spoken:
            self.close(4401)
        else:
            self._silent = True
            self._codec.send_ping(b"")
            self._flush()
            self._set_alarm()

    def shutdown(self) -> None:
        """Called by uvicorn as the server stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.abort()
