"""uvicorn's HTTP, with the limits that it lacks: on the size of a request's head, and its time."""

import asyncio
from http import HTTPStatus
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from nightstand.server.transport.errors import refused
from nightstand.tables.model.records import encode
from nightstand.tables.refusals import TooLargeError

HEAD_BYTES: Final = 65_536
DISCARD_PAUSE_SECONDS: Final = 0.002
"""Between large pieces of a body that was refused, so that a fast sender holds up nobody."""


class Http(HttpToolsProtocol):
    """An HTTP connection that is closed if a request's headers are too large or too slow."""

    _head_bytes: int | None = 0
    """How many bytes have come of a request whose headers are still incomplete."""
    _alarm: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._set_alarm()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_alarm()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is None and self.cycle and self.cycle.response_complete:
            # uvicorn's own idle timer stops at the first byte, also of a body that was refused.
            self._set_alarm()
            if len(data) >= HEAD_BYTES:
                self.flow.pause_reading()
                self.loop.call_later(DISCARD_PAUSE_SECONDS, self._read_on)
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES:
                self._refuse_head()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0
        self._set_alarm()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_alarm()
        super().on_headers_complete()

    def _read_on(self) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()

    def _set_alarm(self) -> None:
        self._stop_alarm()
        self._alarm = self.loop.call_later(self.config.timeout_keep_alive, self.transport.close)

    def _stop_alarm(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()

    def _refuse_head(self) -> None:
        answer = refused(TooLargeError("too-large", kilobytes=HEAD_BYTES // 1000))
        body = encode(answer.body)
        self.transport.write(
            f"HTTP/1.1 {answer.status} {HTTPStatus(answer.status).phrase}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
            "connection: close\r\n\r\n".encode()
            + body
        )
        self.transport.close()
