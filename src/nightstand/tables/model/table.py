"""One version of a table. It never changes: a `TableTransaction` makes the next."""

from typing import Any, Literal

import msgspec

from nightstand.engine.game import AnyGame
from nightstand.engine.schemas import Json
from nightstand.tables.model.records import Room, Round


class Table:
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
        """Loaded at first use, so that a host can still end a round whose state is broken."""
        if self._state is None and self.play is not None:
            self._state = self.game.load(
                msgspec.json.decode(self.play.state), self.pinned_content or {}
            )
        return self._state

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        if self.play is None:
            return "lobby"
        return "playing" if self.play.outcome is None else "over"

    def overdue(self, now: int) -> bool:
        play = self.play
        return play is not None and play.deadline is not None and play.deadline <= now

    def next_bot(self) -> tuple[int, int, str] | None:
        """When the next bot moves, its seat and its level."""
        if self.play is None or self.play.outcome is not None:
            return None
        first = None
        for person in self.room.people:
            if person.bot is not None:
                seat = self.room.seats.index(person.id)
                due = self.game.bot_due(self.state, seat)
                if due is not None and (first is None or (due, seat) < first[:2]):
                    first = due, seat, person.bot
        return first and (max(first[0], self.play.bots_from), first[1], first[2])

    def due_at(self) -> int | None:
        """When the table next moves by itself."""
        bot = self.next_bot()
        deadline = self.play.deadline if self.play else None
        if bot is None:
            return deadline
        return bot[0] if deadline is None else min(deadline, bot[0])
