"""The one interface through which tables, bots, replays and the simulator reach the rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, Literal, TypeAlias, TypeVar

import msgspec

from nightstand.engine.capabilities import Capabilities
from nightstand.engine.events import Sink
from nightstand.engine.options import CommonOptions, complete_options
from nightstand.engine.refusal import BadInputError, Refusal
from nightstand.engine.schemas import Json

State = TypeVar("State")
Move = TypeVar("Move")

HOST: Final = -1
"""Stands in for a seat when a host acts. It has controls, and never actions."""

Notice: TypeAlias = Literal["away", "back", "bot", "person"]
"""A seat's phone fell silent or woke, or a bot or a person took the seat over."""


class Seat(msgspec.Struct, frozen=True):
    """Who plays in one seat of a round."""

    name: str = ""
    bot: str | None = None
    loadout: Json | None = msgspec.field(default=None, name="kit")
    """What the seat brings, as `GameRules.loadout` returned it: a deck, an animal."""


@dataclass(frozen=True, slots=True)
class BotTurn:
    """All that a bot is given."""

    seat: int
    view: Any
    actions: Sequence[Json]
    controls: Sequence[Json]
    events: Sequence[Mapping[str, Any]]
    seed: str


Bot: TypeAlias = Callable[[BotTurn], Json]
"""Returns a listed action or control, with `text` added where the move takes one."""


class GameRules(ABC, Generic[State, Move]):
    """Rules with no state of their own. A `Move` is the game's small private form of an action."""

    name: str
    rules_version: int
    min_seats: int
    max_seats: int
    options_record: type[CommonOptions]
    capabilities: Capabilities = Capabilities()
    bot_levels: tuple[str, ...] = ("random", "normal")
    bots_read_events: bool = False
    """Whether `BotTurn.events` is filled, which costs a read of the round's log."""

    def warm_up(self) -> None:
        """Loads what a move would hold up every table for. A server calls it once, in a thread."""

    def options(self, raw: Mapping[str, Any]) -> Json:
        """Checks the options and fills in the defaults."""
        return complete_options(self.options_record, raw)

    def rematch_options(self, options: Json, finished: State) -> Json:
        """The options that the next round of the same game starts from."""
        return options

    def loadout(self, raw: str | None, options: Json, custom_content: Json | None) -> Json | None:
        """Reads what a seat brings, or gives the default. Its `label` is all that others see."""
        if raw is not None:
            raise BadInputError("nothing-to-bring")
        return None

    def pinned_content(self, seats: Sequence[Seat], custom_content: Json | None) -> Json:
        """The definitions that this round uses, stored once beside it and pinned in its save.

        `custom_content` is the table's own card set or picture pack.
        """
        return custom_content or {}

    def public_pinned_content(
        self, pinned_content: Json, events: Sequence[Mapping[str, Any]]
    ) -> Json:
        """The part of `pinned content` that these public events have shown to everyone."""
        return {}

    @abstractmethod
    def setup(
        self, options: Json, seats: Sequence[Seat], seed: str, pinned_content: Json
    ) -> State: ...

    @abstractmethod
    def actions(self, state: State, seat: int) -> Sequence[Move]:
        """Moves that carry the game forward. Whichever are picked, the game ends."""

    @abstractmethod
    def controls(self, state: State, seat: int) -> Sequence[Move]:
        """The other things open to this seat, or to `HOST`."""

    @abstractmethod
    def encode(self, state: State, seat: int, move: Move) -> Json:
        """A listed move as JSON: a `type`, handles, and the string `mark` of its decision."""

    def explain(self, state: State, seat: int, action: Mapping[str, Any]) -> Refusal:
        """Why an action that is not listed is refused. The action may hold any JSON at all."""
        return Refusal("not-open")

    def with_text(self, state: State, move: Move, text: str) -> Move:
        """Attaches a player's words to a listed move. Raises `BadInputError` if they are unfit."""
        return move

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
        """Plays a listed move, in place."""

    def deadline(self, state: State) -> int | None:
        """When `expire` is due, in ms of play time: the clock of each `now_ms`."""
        return None

    def expire(self, state: State, now_ms: int, sink: Sink) -> None:
        """Lets the deadline pass. Afterwards it is later, or gone."""
        raise NotImplementedError

    @abstractmethod
    def notify(self, state: State, seat: int, notice: Notice, now_ms: int, sink: Sink) -> None:
        """Takes news from the table. While it waits on an away seat, `HOST` gets a `skip`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Mapping[str, Any]:
        """What this seat may see; with None, what everyone may."""

    @abstractmethod
    def outcome(self, state: State) -> Mapping[str, Any] | None: ...

    @abstractmethod
    def clone(self, state: State) -> State: ...

    @abstractmethod
    def dump(self, state: State) -> Json:
        """Plain JSON with a `format` number, without the pinned content."""

    @abstractmethod
    def load(self, dumped: Json, pinned_content: Json) -> State: ...

    @abstractmethod
    def bot_due(self, state: State, seat: int) -> int | None:
        """When a bot in this seat makes its next move, in play time; None while it has none."""

    @abstractmethod
    def bot(self, level: str) -> Bot:
        """Any of `bot_levels` but `random`, which the engine plays itself."""

    def bot_view(self, state: State, seat: int) -> Any:
        """What a bot is shown: no more than `view`, in any form that pickles."""
        return self.view(state, seat)

    def random_playout(self, state: State, seed: str) -> int | None:
        """A faster way to finish with `random` in every seat. Returns the decisions made."""
        return None

    def figures(self, state: State) -> dict[str, int]:
        """Numbers about a finished game, for the simulator."""
        return {}


AnyGame: TypeAlias = GameRules[Any, Any]
