"""Reading what a seat brings, such as a decklist, as a job and outside the table's lock."""

from typing import Final, NamedTuple

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json

NAME_LENGTH: Final = 64
"""Text up to this length, such as a ready deck's name, is read on the spot."""


class LoadoutRequest(NamedTuple):
    """The arguments of one `GameRules.loadout`, in a form that a job can be sent."""

    game: type[AnyGame]
    raw: str
    options: Json
    custom_content: Json | None


class LoadoutUnreadError(Exception):
    """A change needs an unread loadout. Read it in a job, have it remembered, and try again."""

    def __init__(self, request: LoadoutRequest) -> None:
        self.request = request


class LoadoutReader:
    """The loadouts that have been read for one change of a lobby."""

    def __init__(self) -> None:
        self._read: list[tuple[LoadoutRequest, Json | RefusedError | None]] = []

    def loadout(
        self, game: AnyGame, raw: str | None, options: Json, custom_content: Json | None
    ) -> Json | None:
        """Calls `game.loadout`, or raises `LoadoutUnreadError` if that would be slow."""
        if raw is None or len(raw) <= NAME_LENGTH:
            return game.loadout(raw, options, custom_content)
        request = LoadoutRequest(type(game), raw, options, custom_content)
        for earlier, answer in self._read:
            if earlier == request:
                if isinstance(answer, RefusedError):
                    raise answer
                return answer
        raise LoadoutUnreadError(request)

    def remember(self, request: LoadoutRequest, answer: Json | RefusedError | None) -> None:
        """Keeps what `read_loadout` answered, for the next try."""
        self._read.append((request, answer))


def read_loadout(request: LoadoutRequest) -> Json | RefusedError | None:
    """Reads a loadout. A refusal is returned, so that a failed job cannot pass for a bad deck."""
    try:
        return request.game().loadout(request.raw, request.options, request.custom_content)
    except RefusedError as refusal:
        return refusal
