"""One version of a table. It never changes: a `TableTransaction` makes the next."""

from hashlib import blake2b
from typing import Any, Literal

import msgspec

from nightstand.engine.game import AnyGame
from nightstand.engine.schemas import Json
from nightstand.engine.turns import Due, next_due
from nightstand.tables.model.records import Room, Round


class Table:
    """A table at one version: its room, and its round if one has started."""

    __slots__ = ("_state", "code", "game", "pinned_content", "play", "room", "room_json", "version")

    def __init__(
        self,
        code: str,
        version: int,
        game: AnyGame,
        room: Room,
        play: Round | None = None,
        pinned_content: Json | None = None,
        state: Any = None,
    ) -> None:
        self.code = code
        self.version = version
        self.game = game
        self.room = room
        self.play = play
        self.pinned_content = pinned_content
        self._state = state
        self.room_json: bytes | None = None
        """The room's part of every snapshot, kept for as long as the room stays the same."""

    @property
    def state(self) -> Any:
        """The game's state. It is loaded late, so that a round with a broken one can be ended."""
        if self._state is None and self.play is not None:
            self._state = self.game.load(
                msgspec.json.decode(self.play.state), self.pinned_content or {}
            )
        return self._state

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        """Whether the table is in its lobby, in play, or showing a finished round."""
        if self.play is None:
            return "lobby"
        return "playing" if self.play.outcome is None else "over"

    @property
    def round_id(self) -> str | None:
        """Names the round under way for good, even after another table has been given the code."""
        if self.play is None:
            return None
        name = f"{self.code} {self.room.round} {self.play.bot_seed}"
        return blake2b(name.encode(), digest_size=12).hexdigest()

    def overdue(self, now: int) -> bool:
        """Whether the game's deadline has passed."""
        play = self.play
        return play is not None and play.deadline is not None and play.deadline <= now

    def bots(self) -> dict[int, str]:
        """Each bot's level, by its seat."""
        room = self.room
        return {room.seats.index(each.id): each.bot for each in room.people if each.bot is not None}

    def next_due(self) -> Due | None:
        """The bot's move or the deadline that comes next, if any."""
        play = self.play
        if play is None or play.outcome is not None:
            return None
        bots = self.bots()
        # With no bot the state stays unloaded.
        state = self.state if bots else None
        return next_due(self.game, state, bots, play.deadline, play.bots_from)

    def due_at(self) -> int | None:
        """When the table next moves by itself."""
        due = self.next_due()
        return None if due is None else due.at
