"""What a game can do beyond its rules. Shared code reads this, and never a game's name."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from nightstand.engine.keepsake import Keepsakes
from nightstand.engine.page_turns import Telling, TimedEvent
from nightstand.engine.schemas import Json

if TYPE_CHECKING:
    from nightstand.engine.tournament import TournamentPlay

Target = TypeVar("Target")

ContentKind: TypeAlias = Literal["cardset", "pack"]
"""What people may add to a game: a set of their own cards, or a pack of pictures."""


@dataclass(frozen=True)
class Lazy(Generic[Target]):
    """A module or an attribute, named as `package.module:attribute` and imported at first use.

    A game declares its printing or its routes this way, so that a simulation loads neither.
    """

    path: str

    def load(self) -> Target:
        """Imports what the path names."""
        target: Target = resolve_name(self.path)
        return target


class Features(Protocol):
    """A module that turns a game's views and actions into numbers, for learning agents."""

    ACTION_COUNT: int
    OBSERVATION_SIZE: int

    def action_index(self, view: Any, seat: int, action: Json) -> int:
        """Where a listed action lies in `range(ACTION_COUNT)`."""

    def observe(self, view: Any, seat: int) -> list[float]:
        """The view as `OBSERVATION_SIZE` numbers from 0 to 1."""


@dataclass(frozen=True)
class Learning:
    """How a game is offered as a learning environment. The winner's reward is 1."""

    features: Lazy[Features]
    loser_reward: int = 0


@dataclass(frozen=True)
class ContentSource:
    """The kind of custom content that a game takes, and where it is read from."""

    kind: ContentKind
    from_shelf: Lazy[Callable[..., Awaitable[Json]]]
    """Given a `Shelf` and an item's id."""
    from_file: Lazy[Callable[[Path], Json]] | None = None
    """Reads the file of `--cards`."""


PICTURE_PACKS = ContentSource("pack", Lazy("nightstand.shelf.packs:pack_custom_content"))
"""For a game that mixes a household's pictures with its own."""


@dataclass(frozen=True, kw_only=True)
class Capabilities:
    """One game's declaration. With the defaults a game is played, simulated and replayed."""

    searching_levels: tuple[str, ...] = ()
    """The bot levels that think long, and so get a search's budget."""
    fast_random_play: bool = False
    """Whether `GameRules.random_playout` is implemented, so that simulations take large batches."""
    has_winner: bool = True
    """False for a game that is played together. Its summary counts no wins."""
    roles: tuple[str, ...] = ()
    """Options that name one of two seats, or are None to draw lots, such as who goes first.

    A simulation gives each role to both seats in turn. If `GameRules.figures` has a figure of the
    same name, it also counts the role's wins.
    """
    summary: Lazy[Callable[..., Json]] | None = None
    """Given a `Tally`, returns a simulation's figures. By default they are each figure's median."""
    learning: Learning | None = None
    ready_loadouts: Lazy[Collection[str]] | None = None
    """The names that `--decks` takes in place of a file."""
    custom_content: ContentSource | None = None
    shelf_items: Lazy[Callable[..., Awaitable[Mapping[str, object]]]] | None = None
    """Given a `Shelf`, `Jobs` and a language, returns the game's part of the shelf's view."""
    shelf_kinds: Lazy[Collection[Any]] | None = None
    """How its shelf items are imported from an archive: see `shelf.archive.kinds.ItemKind`."""
    print_sheets: Lazy[Callable[..., Any]] | None = None
    """Lays out the print-and-play box: see `printing.sheets.PrintSheets`."""
    keepsake: Lazy[Keepsakes[Any]] | None = None
    """What a shelf keeps of a finished round, such as its book. With None, it keeps nothing."""
    telling: Lazy[Callable[[Iterable[TimedEvent]], Telling]] | None = None
    """For a game that can be recorded: finds in a round's events when each page was told."""
    tournament: "TournamentPlay | None" = None
    """How a whole room plays it. With None, it has no tournaments."""
    takers: Mapping[str, Lazy[Callable[..., Any]]] = field(default_factory=dict)
    """By kind of recipient: given the `Shelves`, each makes what takes its finished rounds."""
    page_calls: tuple[Lazy[Any], ...] = ()
    """FastAPI routers, which are served under `/_page`."""
    commands: tuple[Lazy[Callable[[Any], None]], ...] = ()
    """Each adds a subcommand to the Typer application."""
    is_compiled: Lazy[Callable[[], bool]] | None = None
    """For rules that have a native build: says whether it is the one running."""
