"""What the page is told of a player's campaign."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from nightstand.games.duel.schemas import CardFace

Role: TypeAlias = Literal["dreamweaver", "nightmareweaver"]
Prize: TypeAlias = Literal["bundle", "keepsake", "removal"]
Status: TypeAlias = Literal["playing", "won", "lost"]
Result: TypeAlias = Literal["won", "lost", "drawn"]


class HouseView(TypedDict):
    """One house on the map."""

    street: int
    place: int
    x: float
    """From 0 to 1 across the map, as `y` is down it."""
    y: float
    rival: str
    name: str
    state: Literal["won", "open", "ahead", "passed"]
    """`passed` is out of reach for the rest of this run."""
    prize: Prize | None
    """What a win here gives after its bundle. The boss has none."""
    keepsake: str | None
    twist: str | None
    charms: list[str]
    cards: list[str]
    """A few cards that show the rival's plan."""
    bot: str


class ChoiceView(TypedDict):
    """A bundle, a keepsake or a card to remove, with the cards to show for it."""

    id: str
    cards: list[str]


class OfferView(TypedDict):
    """A reward that waits to be picked, or left."""

    prize: Prize
    choices: list[ChoiceView]
    again: bool
    """The same win has already made an offer of this kind."""


class LatestDuel(TypedDict):
    """How the run's latest duel ended."""

    street: int
    place: int
    result: Result


class RunView(TypedDict):
    """A run, under way or finished."""

    id: str
    role: Role
    difficulty: int
    status: Status
    dreams_won: int
    dreams: int
    forgiven: bool
    """Whether a loss would still be forgiven."""
    cards: dict[str, int]
    keepsakes: list[str]
    houses: list[HouseView]
    table: str | None
    """The code of the duel under way. Its house is the only open one."""
    latest: LatestDuel | None
    offer: OfferView | None
    opened_deck: str | None
    """What winning this run has opened."""
    opened_difficulty: int | None


class DeckView(TypedDict):
    """A starting deck."""

    id: str
    cards: dict[str, int]
    wins_needed: int


class DifficultyView(TypedDict):
    """One of the difficulties, from the easiest."""

    open: bool
    charms: dict[str, int]


class CampaignView(TypedDict):
    """`GET /_page/shelf/night`."""

    step: int
    """Each choice names the step that it was made at, so that a stale one is refused."""
    nights_won: int
    decks: list[DeckView]
    difficulties: list[DifficultyView]
    run: RunView | None
    deck_kept: bool
    """The run's deck is on the shelf."""
    faces: list[CardFace]
    """The standing cards."""


class SeatAnswer(TypedDict):
    """The player's seat at a run's table."""

    code: str
    token: str


__all__ = ["CampaignView", "SeatAnswer"]
