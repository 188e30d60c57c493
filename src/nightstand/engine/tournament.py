"""What a game declares so that a whole room can play it as a tournament."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from nightstand.engine.capabilities import Lazy
from nightstand.engine.schemas import Json


class Terms(NamedTuple):
    """What the organiser has set, as far as it bears on what players bring."""

    options: Json
    custom_content: Json | None
    banned: Sequence[str]
    settings: Json
    """The dealer's own."""


class LoadoutRules(Protocol):
    """How a tournament checks what its players bring. It is called in jobs."""

    def read_bans(self, names: Sequence[str], custom_content: Json | None) -> list[str]:
        """The ids of the cards with these names or ids. Raises `BadInputError` for any other."""

    def check(self, loadout: Json, terms: Terms) -> None:
        """Raises `BadInputError` unless a loadout that was read earlier is legal on these terms."""


class Dealer(Protocol):
    """The stage before round 1, which gives players their cards and collects their decks.

    Its state is plain JSON with a `format`, edited in place. Times are play time. `settings`,
    `field_size` and `view` run on the event loop, and all else in jobs.
    """

    def settings(self, raw: Json) -> Json:
        """Checks the organiser's settings, and fills in the defaults."""

    def field_size(self, entered: int, terms: Terms) -> int:
        """How many players the stage needs when so many have entered. Bots make up the rest."""

    def start(self, bots: Mapping[int, str | None], terms: Terms, seed: str, now: int) -> Json:
        """Deals to these players, each with a bot's level or None."""

    def admit(self, state: Json, player: int, bot: str | None, terms: Terms, now: int) -> None:
        """Deals to a late arrival, or raises `RefusedError`."""

    def act(self, state: Json, player: int, action: Json, terms: Terms, now: int) -> None:
        """Plays a player's action, which may hold any JSON at all, or raises `RefusedError`."""

    def take_over(self, state: Json, player: int, terms: Terms, now: int) -> None:
        """Has a bot finish the stage for this player."""

    def advance(self, state: Json, terms: Terms, now: int) -> None:
        """Plays the bots, and the timers that have run out. It follows every other change."""

    def due(self, state: Json) -> int | None:
        """When `advance` next has something to do."""

    def decklist(self, state: Json, player: int) -> str | None:
        """The player's deck as `GameRules.loadout` reads it, once it is final."""

    def view(self, state: Json, player: int | None, lag: int) -> Json:
        """What this player may see; with None, what everyone may. `lag` gives epoch times."""


@dataclass(frozen=True, kw_only=True)
class TournamentPlay:
    """How a game is played as a tournament.

    A game's outcome names its `winner`, or None. With the pairing `teams`, for a game that a table
    plays together, it has a `score` instead.
    """

    pairings: tuple[str, ...] = ("swiss", "knockout", "round_robin")
    """The first is the default."""
    first_option: str | None = None
    """The option that names the seat that starts, so that first turns can even out."""
    loadouts: Lazy[LoadoutRules] | None = None
    """For a game whose players bring secret lists, which then stay hidden until the end."""
    dealers: Mapping[str, Lazy[Dealer]] = field(default_factory=dict)
    """Each way to get a deck besides bringing one's own."""
