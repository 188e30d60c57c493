"""A game played with no table, on a clock that jumps to whatever is due next."""

from collections.abc import Mapping, Sequence
from copy import copy
from hashlib import blake2b
from typing import Any

from nightstand.engine.events import Event
from nightstand.engine.game import AnyGame, Bot, Seat
from nightstand.engine.inputs import Input, run_input
from nightstand.engine.saved import SavedGame, save
from nightstand.engine.schemas import Json
from nightstand.engine.turns import bot_turn, next_due


def bot_seed_of(seed: str) -> str:
    """The bots' seed for a deal. It is one-way, so that a bot cannot work the deal out."""
    return blake2b(seed.encode(), digest_size=8, person=b"bots").hexdigest()


class Match:
    """One round in memory, for simulations, tests and the Python API.

    With `record`, it keeps its inputs and events, and can be saved.
    """

    def __init__(
        self,
        game: AnyGame,
        seats: Sequence[Seat],
        seed: str,
        options: Mapping[str, Any] | None = None,
        *,
        pinned_content: Json | None = None,
        record: bool = True,
    ) -> None:
        self.game = game
        self.options = game.options(options or {})
        self.seats = [
            Seat(seat.name, seat.bot, seat.loadout or game.loadout(None, self.options, None))
            for seat in seats
        ]
        if pinned_content is None:
            pinned_content = game.pinned_content(self.seats, game.content_for(self.options, None))
        self.pinned_content = pinned_content
        self._record = record or game.bots_read_events
        self.deal(seed)

    def deal(self, seed: str) -> None:
        """Starts afresh with the same seats and options."""
        self.seed = seed
        self.state = self.game.setup(self.options, self.seats, seed, self.pinned_content)
        self.now = 0
        self.decisions = 0
        self.inputs: list[Input] = []
        self.events: list[Event] = []
        self.bot_seed = bot_seed_of(seed)

    @property
    def outcome(self) -> Mapping[str, Any] | None:
        """How the round ended, or None while it goes on."""
        return self.game.outcome(self.state)

    def clone(self) -> "Match":
        """A copy that plays on independently."""
        twin = copy(self)
        twin.state = self.game.clone(self.state)
        twin.inputs, twin.events = self.inputs.copy(), self.events.copy()
        return twin

    def run(self, entry: Input) -> None:
        """Applies one input, and moves the clock to its time."""
        run_input(self.game, self.state, entry, self.events if self._record else None)
        self.now = entry["at"]
        self.decisions += entry["kind"] == "move"
        if self._record:
            self.inputs.append(entry)

    def play(self, seat: int, action: Json) -> None:
        """Plays a listed action or control now. Raises `RefusedError` for any other."""
        self.run({"kind": "move", "at": self.now, "seat": seat, "action": action})

    def step(self, bots: Sequence[Bot | None]) -> bool:
        """Lets the next bot move or the deadline pass. False when neither is due."""
        game, state = self.game, self.state
        seated = {seat: bot for seat, bot in enumerate(bots) if bot is not None}
        due = next_due(game, state, seated, game.deadline(state), self.now)
        if due is None:
            return False
        self.now = max(due.at, self.now)
        if due.seat is None:
            self.run({"kind": "expire", "at": self.now})
            return True
        seat, bot = due.seat, seated[due.seat]
        seed = f"{self.bot_seed}:{self.decisions}"
        self.play(seat, bot(bot_turn(game, state, seat, bot, self.events, seed)))
        return True

    def finish(self, bots: Sequence[Bot | None]) -> None:
        """Plays to the end with these bots, one for each seat."""
        if not self._record:
            made = self.game.bot_playout(self.state, bots, self.bot_seed, self.decisions)
            self.decisions = made or self.decisions
        while self.outcome is None:
            if not self.step(bots):
                raise RuntimeError(f"{self.game.name} is stuck: no bot and no deadline is due")

    def saved(self) -> SavedGame:
        """The round so far as a saved game, secrets included."""
        return save(
            self.game,
            options=self.options,
            seats=self.seats,
            seed=self.seed,
            pinned_content=self.pinned_content,
            inputs=self.inputs,
            events=self.events,
            outcome=self.outcome,
        )
