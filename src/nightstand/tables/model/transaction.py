"""Builds the next version of a table. After a refusal, the transaction is simply dropped."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any, Final

import msgspec

from nightstand.engine.events import Event
from nightstand.engine.game import HOST, Notice, Seat
from nightstand.engine.inputs import Input, check, run_input
from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.store.changes import Change, StoredInput
from nightstand.tables.model.pinned import shared_pinned_content
from nightstand.tables.model.records import (
    Ending,
    LogEntry,
    Opening,
    Person,
    Room,
    Round,
    Told,
    decode_room,
    encode,
)
from nightstand.tables.model.table import Table
from nightstand.tables.refusals import NotAllowedError

TAIL: Final = 20
LONGEST_TAIL: Final = 80
"""One input's events are sent whole, up to this many."""
OPENING_MS: Final = 1500
PAST_KEPT: Final = 20


class TableTransaction:
    """The changes to one version of a table, which are committed together or not at all."""

    __slots__ = (
        "base",
        "blobs",
        "game",
        "inputs",
        "now",
        "pinned_content",
        "play",
        "room",
        "state",
    )

    def __init__(self, base: Table, now: int) -> None:
        self.base = base
        self.now = max(now, base.play.at) if base.play else now
        self.game = base.game
        self.room = base.room
        """Shared with `base` until `edit_room` is called."""
        self.play = base.play
        self.pinned_content = base.pinned_content
        self.state: Any = None
        """The game's state, once this transaction has its own."""
        self.inputs: list[StoredInput] = []
        self.blobs: dict[str, bytes] = {}

    def edit_room(self) -> Room:
        """The room, copied at first use so that the base version stays as it is."""
        if self.room is self.base.room:
            self.room = decode_room(encode(self.room))
        return self.room

    def begin_round(self, seats: Sequence[Seat], custom_content: Json | None) -> None:
        """Deals a new round, and stores its setup and pinned content."""
        game, room, seed = self.game, self.room, secrets.token_hex(16)
        content = game.content_for(room.options, custom_content)
        pinned_content = encode(game.pinned_content(seats, content))
        digest = blake2b(pinned_content, digest_size=16).hexdigest()
        self.pinned_content = shared_pinned_content(digest, pinned_content)
        self.state = game.setup(room.options, seats, seed, self.pinned_content)
        self.play = Round(
            pinned_content=digest,
            bot_seed=secrets.token_hex(8),
            bots_from=self.now + int(OPENING_MS * room.options["pace"]),
            at=self.now,
        )
        self.blobs[f"material/{digest}"] = pinned_content
        self.blobs[f"round/{room.round}"] = encode(
            Opening(
                game=game.name,
                rules_version=game.rules_version,
                options=room.options,
                seats=list(seats),
                seed=seed,
                pinned_content=digest,
            )
        )

    def leave_round(self) -> None:
        """Stores how the round ended, and returns the table to its lobby."""
        if self.play is None:
            return
        room, outcome = self.edit_room(), self.play.outcome
        self.blobs[f"ending/{room.round}"] = encode(Ending(self.play.inputs, outcome))
        room.past.append(
            {"round": room.round, "game": room.game, "options": room.options, "outcome": outcome}
        )
        del room.past[:-PAST_KEPT]
        room.round += 1
        self.play = self.pinned_content = self.state = None

    def move(self, person: Person, action: Json, key: bytes) -> None:
        """Plays a move for the person's seat, or else as a host."""
        seat = self.room.seat_of(person)
        if seat is not None:
            try:
                return self.move_seat(seat, action, key)
            except BadInputError:
                raise
            except RefusedError:
                if not self._is_host_control(person, action):
                    raise
        elif not self._is_host_control(person, action):
            raise NotAllowedError("no-seat")
        return self.move_seat(HOST, action, key)

    def _is_host_control(self, person: Person, action: Json) -> bool:
        if not person.host or self.play is None:
            return False
        return check(self.game, self.base.state, HOST, action) is None

    def move_seat(self, seat: int, action: Json, key: bytes | None = None) -> None:
        """Plays a move for a seat. `key` identifies a resend."""
        self._run({"kind": "move", "at": self.now, "seat": seat, "action": action}, key)

    def expire(self) -> None:
        """Lets the game's deadline pass."""
        self._run({"kind": "expire", "at": self.now}, None)

    def notify(self, person: Person, notice: Notice) -> None:
        """Passes a notice to the game, if the person is seated in a round under way."""
        seat = self.room.seat_of(person)
        if seat is not None and self.play is not None and self.play.outcome is None:
            self._run({"kind": "notice", "at": self.now, "seat": seat, "notice": notice}, None)

    def _run(self, entry: Input, key: bytes | None) -> None:
        if self.play is None:
            raise RefusedError("not-started")
        if self.state is None:
            self.state = self.game.clone(self.base.state)
            self.play = msgspec.structs.replace(self.play)
        play = self.play
        events: list[Event] = []
        run_input(self.game, self.state, entry, events)
        stored = encode(LogEntry(entry, events))
        key = key or play.inputs.to_bytes(4)
        self.inputs.append(StoredInput(self.room.round, key, play.inputs, stored))
        play.inputs += 1
        play.non_moves += entry["kind"] != "move"
        play.at = self.now
        if events:
            _extend_tail(play, events)

    def finish(self, lease_ms: int) -> tuple[Table, Change, int | None] | None:
        """The new version, what to store and when it is due. None if nothing has changed."""
        base, game, play, state = self.base, self.game, self.play, self.state
        room_changed = self.room is not base.room and self.room != base.room
        if not (room_changed or self.blobs or self.inputs):
            return None
        if play is not None and state is not None:
            outcome = game.outcome(state)
            play.outcome = None if outcome is None else dict(outcome)
            play.deadline = game.deadline(state)
            play.state = msgspec.Raw(encode(game.dump(state)))
        table = Table(
            base.code, base.version + 1, game, self.room, play, self.pinned_content, state
        )
        if not room_changed:
            table.room_json = base.room_json
        due = table.due_at()
        change = Change(
            base.code,
            base.version,
            # The process that commits holds the first lease.
            None if due is None else max(due, self.now) + lease_ms,
            self.now,
            encode(self.room) if room_changed else None,
            None if play is None else encode(play),
            self.inputs,
            self.blobs,
        )
        return table, change, due


def _extend_tail(play: Round, events: list[Event]) -> None:
    tail = play.tail[:]
    for event in events:
        play.events += 1
        if event.hides_history:
            tail.clear()
        public = msgspec.Raw(encode({**event.public, "n": play.events}))
        if event.seat is None or event.secret is None:
            tail.append(Told(public))
        else:
            secret = msgspec.Raw(encode({**event.seen_by(event.seat), "n": play.events}))
            tail.append(Told(public, event.seat, secret))
    play.tail = tail[-min(max(TAIL, len(events)), LONGEST_TAIL) :]
