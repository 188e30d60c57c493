"""What the balance lab finds."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from nightstand.engine.schemas import Message

Verdict: TypeAlias = Literal["strong", "weak", "unplayed"]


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


class CardFinding(TypedDict):
    """How one card did in its deck."""

    id: str
    name: str | Message
    drawn: int
    """Games in which it reached the hand."""
    played: int
    effect: Estimate | None
    """How much likelier a win is when it is drawn."""
    verdict: Verdict | None


class DeckFinding(TypedDict):
    """How one deck did, with its cards."""

    name: str | Message
    cards: list[CardFinding]
    """From the greatest effect down."""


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


__all__ = ["Findings"]
