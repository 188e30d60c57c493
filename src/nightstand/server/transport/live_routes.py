"""Which session answers a socket at which path."""

import re
from collections.abc import Callable
from typing import Final, TypeAlias

from nightstand.server.services import Services
from nightstand.server.transport.socket_session import SocketSession, Wire
from nightstand.server.transport.tournament_socket import TournamentSocket

LiveSession: TypeAlias = SocketSession | TournamentSocket

_LIVE_PATH: Final = re.compile(r"/api/(tables|tournaments)/([^/]+)/live")


def live_session(path: str) -> Callable[[Services, Wire, str], LiveSession] | None:
    """What makes this path's session, given a wire and its address. None for any other path."""
    if (route := _LIVE_PATH.fullmatch(path)) is None:
        return None
    kind = SocketSession if route[1] == "tables" else TournamentSocket
    return lambda services, wire, address: kind(services, wire, address, route[2])
