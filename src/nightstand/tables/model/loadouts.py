"""Reading what a seat brings, such as a decklist, as a job and outside the table's lock."""

from typing import Final, NamedTuple

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.jobs import Jobs

NAME_LENGTH: Final = 64
"""Text up to this length, such as a ready deck's name, is read on the spot."""


class _Request(NamedTuple):
    game: type[AnyGame]
    raw: str
    options: Json
    custom_content: Json | None


class LoadoutUnreadError(Exception):
    """A change needs an unread loadout. Call `LoadoutReader.catch_up`, and try again."""


class LoadoutReader:
    """The loadouts that have been read for one change of a lobby."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._read: list[tuple[_Request, Json | RefusedError | None]] = []
        self._wanted: _Request | None = None

    def loadout(
        self, game: AnyGame, raw: str | None, options: Json, custom_content: Json | None
    ) -> Json | None:
        """Calls `game.loadout`, or raises `LoadoutUnreadError` if that would be slow."""
        if raw is None or len(raw) <= NAME_LENGTH:
            return game.loadout(raw, options, custom_content)
        request = _Request(type(game), raw, options, custom_content)
        for earlier, answer in self._read:
            if earlier == request:
                if isinstance(answer, RefusedError):
                    raise answer
                return answer
        self._wanted = request
        raise LoadoutUnreadError

    async def catch_up(self) -> None:
        """Reads the loadout that was last asked for."""
        assert self._wanted is not None
        self._read.append((self._wanted, await self._jobs.run(_read, self._wanted)))


def _read(request: _Request) -> Json | RefusedError | None:
    """A refusal is returned, so that the lobby cannot take a failed job for a bad deck."""
    try:
        return request.game().loadout(request.raw, request.options, request.custom_content)
    except RefusedError as refusal:
        return refusal
