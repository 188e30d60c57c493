"""The protocol of `/api/tables/{code}/live`, apart from the socket that carries it."""

from collections import deque
from typing import Annotated, Any, Final, Protocol, TypeVar

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.server.routes.bodies import ID_LENGTH
from nightstand.server.services import Services
from nightstand.server.transport.errors import Refused, refused
from nightstand.server.transport.limits import read_json
from nightstand.tables.model.records import encode
from nightstand.tables.refusals import NotFoundError, UnknownCallerError
from nightstand.tables.runtime.session import TableSession

Shape = TypeVar("Shape")

CLOSE_BASE: Final = 4000
"""A close code is this plus the status that HTTP would have given."""
BACKLOG: Final = 16
SNAPSHOT: Final = b'{"type":"snapshot",'


class Wire(Protocol):
    """The connection under a `SocketSession`."""

    congested: bool
    """The other end is not reading as fast as we write."""

    def send(self, *texts: bytes) -> None:
        """Sends each text as a frame."""

    def close(self, code: int) -> None:
        """Closes the connection with this code."""

    def hold_reading(self, held: bool) -> None:
        """Stops or resumes reading, so that unanswered frames cannot pile up."""


class Hello(msgspec.Struct):
    """A client's first frame, with its token."""

    token: str | None


class Move(msgspec.Struct):
    """A frame that plays a move."""

    id: Annotated[str, msgspec.Meta(max_length=ID_LENGTH)]
    action: dict[str, Any]


class SocketSession:
    """One WebSocket client: checks its token, applies its moves, sends its snapshots.

    Frames are answered in order. A slow reader is sent the latest snapshot, not each one.
    """

    __slots__ = (
        "_address",
        "_busy",
        "_code",
        "_ended",
        "_inbox",
        "_sent_lag",
        "_sent_version",
        "_services",
        "_session",
        "_wire",
    )

    def __init__(self, services: Services, wire: Wire, address: str, code: str) -> None:
        self._services = services
        self._wire = wire
        self._address = address
        self._code = code
        self._session: TableSession | None = None
        self._inbox: deque[bytes] = deque()
        self._busy = False
        self._ended = False
        self._sent_version = 0
        self._sent_lag = 0

    @property
    def spoken(self) -> bool:
        """Whether the client has sent its first frame."""
        return self._session is not None or self._busy

    def received(self, frame: bytes) -> None:
        """Queues a frame from the client."""
        self._inbox.append(frame)
        if len(self._inbox) >= BACKLOG:
            self._wire.hold_reading(True)
        self._work_soon()

    def drained(self) -> None:
        """Carries on once the client has read what was sent."""
        self._work_soon()
        self.table_changed()

    def ended(self) -> None:
        """Stops watching the table, once the connection has closed."""
        if not self._ended and self._session is not None:
            self._session.live.watchers.remove(self)
        self._ended = True
        self._inbox.clear()

    def table_changed(self) -> None:
        """Sends the new snapshot."""
        # While a move of its own is under way, the snapshot leaves with the answer.
        if not self._busy:
            self._send()

    def table_gone(self) -> None:
        """Closes the connection, since the table was deleted."""
        self._close(404)

    def _work_soon(self) -> None:
        if self._inbox and not self._busy and not self._ended:
            self._busy = True
            self._services.tables.background.start(self._work())

    async def _work(self) -> None:
        try:
            while self._inbox and not self._wire.congested:
                frame = self._inbox.popleft()
                if self._session is None:
                    await self._greet(frame)
                else:
                    await self._answer(self._session, frame)
        finally:
            self._busy = False
            self._wire.hold_reading(len(self._inbox) >= BACKLOG)

    async def _greet(self, frame: bytes) -> None:
        services = self._services
        try:
            token = shaped(read_json(frame, services.settings.max_nesting), Hello).token
            session = await services.session(self._address, self._code, token, by_socket=True)
        except Exception as error:
            self._close(refuse_hello(self._wire, error))
        else:
            if not self._ended:
                self._session = session
                session.live.watchers.append(self)
                # Another process's wake-up may have come while nobody here was watching.
                services.tables.changed_elsewhere(session.live.table.code)
                self._send()

    async def _answer(self, session: TableSession, frame: bytes) -> None:
        services, move_id = self._services, None
        try:
            message = read_json(frame, services.settings.max_nesting)
            if isinstance(message, dict) and isinstance(message.get("id"), str):
                move_id = message["id"][: 2 * ID_LENGTH]
            services.limits.frames.spend(self._address)
            if session.record_heartbeat(by_socket=True):
                await session.come_back()
            if isinstance(message, dict) and message.get("type") == "ping":
                clock = session.live.clock
                answer = {"type": "pong", "now": clock.lag() + clock.now()}
            else:
                move = shaped(message, Move)
                if not await session.move(move.id, move.action):
                    self._sent_version = 0
                answer = {"type": "ack", "id": move.id, "version": session.live.table.version}
            self._send(encode(answer))
        except Exception as error:
            self._send(error_frame(move_id, refused(error)))

    def _send(self, *answer: bytes) -> None:
        session = self._session
        if self._ended or session is None:
            return
        table, lag = session.live.table, session.live.clock.lag()
        # A deadline is sent in epoch time, so an outage or a jump of the clock outdates it.
        outdated = lag != self._sent_lag and table.play and table.play.deadline is not None
        if (table.version > self._sent_version or outdated) and not self._wire.congested:
            try:
                answer += (session.snapshot_json(SNAPSHOT),)
            except UnknownCallerError:
                self._wire.send(*answer)
                self._close(401)
                return
            except Exception as error:
                answer += (error_frame(None, refused(error)),)
            self._sent_version, self._sent_lag = table.version, lag
        if answer:
            self._wire.send(*answer)

    def _close(self, status: int) -> None:
        self.ended()
        self._wire.close(CLOSE_BASE + status)


def shaped(message: object, shape: type[Shape]) -> Shape:
    """The frame in this shape. Raises `BadInputError` if it has another."""
    try:
        return msgspec.convert(message, shape)
    except msgspec.ValidationError as error:
        raise BadInputError("bad-request", field="frame", cause=str(error)[:200]) from None


def error_frame(move_id: str | None, answer: Refused) -> bytes:
    """A refusal, as a frame."""
    frame = {"type": "error", "id": move_id, "status": answer.status, **answer.body}
    if answer.retry_after is not None:
        frame["retry_after"] = answer.retry_after
    return encode(frame)


def refuse_hello(wire: Wire, error: Exception) -> int:
    """The status to close with, after a failed first frame. An unusual cause is also sent."""
    if isinstance(error, BadInputError):
        return 401
    answer = refused(error)
    if not isinstance(error, NotFoundError | UnknownCallerError):
        wire.send(error_frame(None, answer))
    return answer.status
