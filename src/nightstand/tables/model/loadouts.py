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
    extras: Json | None


class KitUnreadError(Exception):
    """A change needs a kit that is still to be read. Call `KitReader.catch_up`, and try again."""


class KitReader:
    """The kits that have been read for one change of a lobby."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._read: list[tuple[_Request, Json | RefusedError | None]] = []
        self._wanted: _Request | None = None

    def kit(
        self, game: AnyGame, raw: str | None, options: Json, extras: Json | None
    ) -> Json | None:
        """What `game.kit` returns or raises. Raises `KitUnreadError` if that would be slow."""
        if raw is None or len(raw) <= NAME_LENGTH:
            return game.kit(raw, options, extras)
        request = _Request(type(game), raw, options, extras)
        for earlier, answer in self._read:
            if earlier == request:
                if isinstance(answer, RefusedError):
                    raise answer
                return answer
        self._wanted = request
        raise KitUnreadError

    async def catch_up(self) -> None:
        """Reads the kit that was last asked for."""
        assert self._wanted is not None
        self._read.append((self._wanted, await self._jobs.run(_read, self._wanted)))


def _read(request: _Request) -> Json | RefusedError | None:
    """A refusal is returned, so that the lobby cannot take a failed job for a bad deck."""
    try:
        return request.game().kit(request.raw, request.options, request.extras)
    except RefusedError as refusal:
        return refusal
