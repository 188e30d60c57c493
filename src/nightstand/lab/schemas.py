"""What the balance lab finds."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from nightstand.engine.schemas import Message

Verdict: TypeAlias = Literal["strong", "weak", "unplayed"]
Strength: TypeAlias = Literal["gentle", "steady", "strong", "fierce"]


class Estimate(TypedDict):
    """A measured share or difference, with its 95% interval."""

    value: float
    low: float
    high: float


class Matchup(TypedDict):
    """How one deck did against another."""

    deck: int
    """A place in `Findings.decks`."""
    opponent: int
    games: int
    wins: Estimate
    first_player_wins: Estimate
    dreamweaver_wins: Estimate
    median_turns: float
    empty_deck_endings: int


class Numbers(TypedDict):
    """A creature's ATK and HP."""

    atk: int
    hp: int


class SweepPoint(Numbers):
    """A card's effect if it had these numbers."""

    effect: Estimate


class CardFinding(TypedDict):
    """How one card did in its deck."""

    id: str
    name: str | Message
    drawn: int
    """Games in which it reached the hand."""
    played: int
    when_drawn: Estimate | None
    """How much likelier a win was in those games: an association, and no cause."""
    effect: Estimate | None
    """How much likelier a win is with it in the opening hand than with a plain Monster."""
    pairs: int
    """Deals that were played both ways."""
    verdict: Verdict | None
    sweep: list[SweepPoint]
    fair: Numbers | None
    """None if it was not swept, or if no numbers made it fair."""
    example: int | None
    """The number of a deal whose winner it changed."""


class DeckFinding(TypedDict):
    """How one deck did, with its cards."""

    name: str | Message
    cards: list[CardFinding]
    """From the greatest effect down."""


class Change(TypedDict):
    """A deck's wins with old cards and with new, on the same deals."""

    deck: int
    pairs: int
    before: Estimate
    after: Estimate
    change: Estimate


class Printed(TypedDict):
    """What one version of a card says."""

    atk: int | None
    hp: int | None
    text: list[str]


class CardChange(TypedDict):
    """What changing one card did, in games that began with it in hand."""

    id: str
    name: str | Message
    before: Printed | None
    after: Printed
    decks: list[Change]


class Comparison(TypedDict):
    """Two versions of a card set."""

    decks: list[Change]
    """Those that hold a changed card."""
    cards: list[CardChange]
    removed: list[str | Message]


class Findings(TypedDict):
    """All that a study found."""

    games: int
    results: str
    decks: list[DeckFinding]
    matchups: list[Matchup]
    first_player_wins: Estimate
    dreamweaver_wins: Estimate
    lengths: list[list[int]]
    """`[turns, games]` for each length that came up."""
    plain: Numbers | None
    """The Monster that cards were measured against."""
    comparison: Comparison | None


class Suggestion(TypedDict):
    """A swap of cards, by id, and how much likelier it made a win."""

    remove: str
    add: str
    copies: int
    gain: Estimate


class Improvements(TypedDict):
    """Swaps for a deck, best first."""

    swaps: list[Suggestion]
    games: int
    """Fresh deals that each swap was measured on."""
    against: Literal["starter", "champion"]


class DeckStrength(TypedDict):
    """A deck's strength in a word, and nothing that would give its cards away."""

    strength: Strength


__all__ = ["DeckStrength", "Findings", "Improvements"]
