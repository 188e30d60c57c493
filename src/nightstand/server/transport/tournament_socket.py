"""The protocol of `/api/tournaments/{code}/live`, apart from the socket that carries it."""

from collections import deque

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.server.services import Services
from nightstand.server.transport.errors import refused
from nightstand.server.transport.limits import read_json
from nightstand.server.transport.socket_session import (
    BACKLOG,
    CLOSE_BASE,
    SNAPSHOT,
    Hello,
    Wire,
    error_frame,
    refuse_hello,
    shaped,
)
from nightstand.tables.model.records import encode
from nightstand.tables.refusals import UnknownCallerError
from nightstand.tournaments.runtime.session import TournamentSession


class Request(msgspec.Struct):
    """A frame after the first: `ping`; or `quiet` and `follow`, for a phone at its table."""

    type: str


class TournamentSocket:
    """One WebSocket client: checks its token, and sends the tournament whenever it changes.

    After `quiet`, it is sent nothing while its player's match stays open, so that one result
    does not cost a snapshot for each phone in the room.
    """

    def __init__(self, services: Services, wire: Wire, address: str, code: str) -> None:
        self._services = services
        self._wire = wire
        self._address = address
        self._code = code
        self._session: TournamentSession | None = None
        self._early: deque[bytes] = deque(maxlen=BACKLOG)
        self._ended = False
        self._quiet = False
        self._sent = (0, 0)
        """The version and the clock's lag."""
        self._sent_match: int | None = None
        self.spoken = False

    def received(self, frame: bytes) -> None:
        """Answers a frame from the client. Those that follow the token at once wait for it."""
        if not self.spoken:
            self.spoken = True
            self._services.tables.background.start(self._greet(frame))
        elif self._session is None:
            self._early.append(frame)
        elif not self._ended:
            try:
                self._answer(frame)
            except Exception as error:
                self._wire.send(error_frame(None, refused(error)))

    def drained(self) -> None:
        """Carries on once the client has read what was sent."""
        self.changed()

    def ended(self) -> None:
        """Stops watching, once the connection has closed."""
        if not self._ended and self._session is not None:
            self._session.live.watchers.remove(self)
        self._ended = True

    def changed(self) -> None:
        """Sends the latest snapshot, if it is news."""
        session = self._session
        if self._ended or session is None or self._wire.congested:
            return
        latest = session.live.latest
        moment = latest.version, self._services.tables.clock.lag()
        try:
            match = latest.match_at_table(session.player)
            still_playing = match is not None and match == self._sent_match
            if moment != self._sent and not (self._quiet and still_playing):
                self._sent, self._sent_match = moment, match
                self._wire.send(session.view_json(recent=True, opening=SNAPSHOT))
        except UnknownCallerError:
            self._close(401)
        except Exception as error:
            self._wire.send(error_frame(None, refused(error)))

    def gone(self) -> None:
        """Closes the connection, since the tournament was deleted."""
        self._close(404)

    async def _greet(self, frame: bytes) -> None:
        services = self._services
        try:
            token = shaped(read_json(frame, services.settings.max_nesting), Hello).token
            session = await services.tournament_session(self._address, self._code, token)
        except Exception as error:
            self._close(refuse_hello(self._wire, error))
        else:
            if not self._ended:
                self._session = session
                session.live.watchers.append(self)
                # Another process's wake-up may have come while nobody here was watching.
                services.tournaments.changed_elsewhere(session.live.latest.code)
                self.changed()
                while self._early:
                    self.received(self._early.popleft())

    def _answer(self, frame: bytes) -> None:
        services, clock = self._services, self._services.tables.clock
        services.limits.frames.spend(self._address)
        kind = shaped(read_json(frame, services.settings.max_nesting), Request).type
        if kind == "ping":
            self._wire.send(encode({"type": "pong", "now": clock.lag() + clock.now()}))
        elif kind in ("quiet", "follow"):
            self._quiet = kind == "quiet"
            self.changed()
        else:
            raise BadInputError("bad-request", field="type", cause="ping, quiet, follow")

    def _close(self, status: int) -> None:
        self.ended()
        self._wire.close(CLOSE_BASE + status)
