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
    """All that a bot is given to choose a move: its seat's view, moves and events."""

    seat: int
    view: Any
    actions: Sequence[Json]
    controls: Sequence[Json]
    events: Sequence[Mapping[str, Any]]
    seed: str


Bot: TypeAlias = Callable[[BotTurn], Json]
"""Returns a listed action or control, with `text` added where the move takes one."""


class GameRules(ABC, Generic[State, Move]):
    """One game's rules. They keep no state: each method is given the round's `State`.

    A `Move` is the game's small private form of an action, which `encode` turns into JSON.
    """

    name: str
    rules_version: int
    min_seats: int
    max_seats: int
    options_record: type[CommonOptions]
    capabilities: Capabilities = Capabilities()
    bot_levels: tuple[str, ...] = ("random", "normal")
    bots_read_events: bool = False
    """Whether `BotTurn.events` is filled, which costs a read of the round's log."""
    saves_public_views: bool = False
    """Whether the file of a round that was cut short holds each view that a watcher had."""

    def under_rules(self, version: int) -> "GameRules[State, Move] | None":
        """The game as it was played under this `rules_version`. None if it no longer can be."""
        return self if version == self.rules_version else None

    def warm_up(self) -> None:
        """Loads slow data ahead of time, so that no first move blocks the event loop."""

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

    def content_for(self, options: Json, custom_content: Json | None) -> Json | None:
        """What `pinned_content` is given. An option may put the game's own content in its place."""
        return custom_content

    def pinned_content(self, seats: Sequence[Seat], custom_content: Json | None) -> Json:
        """The definitions that this round uses, stored once beside it and pinned in its save.

        `custom_content` is the table's own card set or picture pack.
        """
        return custom_content or {}

    def public_pinned_content(
        self, pinned_content: Json, events: Sequence[Mapping[str, Any]]
    ) -> Json:
        """The part of `pinned_content` that these public events have shown to everyone."""
        return {}

    @abstractmethod
    def setup(self, options: Json, seats: Sequence[Seat], seed: str, pinned_content: Json) -> State:
        """Deals a new round. Equal arguments give an equal state."""

    @abstractmethod
    def actions(self, state: State, seat: int) -> Sequence[Move]:
        """The seat's moves that carry the game forward. Whichever are picked, it ends."""

    @abstractmethod
    def controls(self, state: State, seat: int) -> Sequence[Move]:
        """The optional moves of this seat or of `HOST`, such as pausing or conceding."""

    @abstractmethod
    def encode(self, state: State, seat: int, move: Move) -> Json:
        """A listed move as JSON: its `type`, the cards that it names, and its decision's id.

        The id is the string `mark`. It changes with each decision, so a late move matches nothing.
        """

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
        """Applies what happens at the deadline. Afterwards the deadline is later, or gone."""
        raise NotImplementedError

    @abstractmethod
    def notify(self, state: State, seat: int, notice: Notice, now_ms: int, sink: Sink) -> None:
        """Records that a seat went away, came back, or passed to a bot or a person.

        While the game waits on an away seat, `controls` must offer `HOST` a `skip`.
        """

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Mapping[str, Any]:
        """What this seat may see; with None, what everyone may."""

    @abstractmethod
    def outcome(self, state: State) -> Mapping[str, Any] | None:
        """How the round ended, or None while it goes on."""

    @abstractmethod
    def clone(self, state: State) -> State:
        """A copy that later moves on either state leave untouched."""

    @abstractmethod
    def dump(self, state: State) -> Json:
        """The state as plain JSON with a `format` number, without the pinned content."""

    @abstractmethod
    def load(self, dumped: Json, pinned_content: Json) -> State:
        """The state that `dump` wrote, in this release or any earlier one."""

    @abstractmethod
    def bot_due(self, state: State, seat: int) -> int | None:
        """When a bot in this seat makes its next move, in play time; None while it has none."""

    @abstractmethod
    def bot(self, level: str) -> Bot:
        """The bot for any of `bot_levels` but `random`, which the engine plays itself."""

    def bot_view(self, state: State, seat: int) -> Any:
        """What a bot is shown: no more than `view`, in any form that pickles."""
        return self.view(state, seat)

    def random_playout(self, state: State, seed: str) -> int | None:
        """Finishes the round with `random` in every seat, faster than the engine would.

        Returns the number of decisions made, or None if the game has no such shortcut.
        """
        return None

    def bot_playout(
        self, state: State, bots: Sequence[Bot | None], seed: str, decisions: int
    ) -> int | None:
        """Finishes the round with the moves that `Match.step` would make, only faster.

        Counts on from `decisions` and returns the total, or None if these bots have no shortcut.
        """
        return None

    def figures(self, state: State) -> dict[str, int]:
        """Numbers about a finished game, for the simulator."""
        return {}


AnyGame: TypeAlias = GameRules[Any, Any]
