"""The stored state of a draft or of sealed pools. It is plain JSON, which is edited in place."""

from typing import Final

from typing_extensions import TypedDict

from nightstand.games.duel.decks.schemas import Finding
from nightstand.games.duel.limited.schemas import Phase

FORMAT: Final = 1


class Entrant(TypedDict):
    """One player's cards."""

    phase: Phase
    picker: str | None
    """The level of the bot that picks for them."""
    absent: bool
    """A bot builds their deck too."""
    packs: list[list[str]]
    """Those passed to them. They hold the first."""
    deadline: int | None
    cards: list[str]
    deck: dict[str, int]
    problems: list[Finding]
    advice: list[Finding]
    decklist: str | None
    """The deck as text, once it is final."""


class Pod(TypedDict):
    """Players who draft together, in the order of their seats."""

    players: list[int]
    round: int
    unopened: list[list[str]]


class State(TypedDict):
    """All that has been dealt."""

    format: int
    seed: str
    packs: int
    """For each player."""
    deck_size: int
    pods: list[Pod]
    players: dict[str, Entrant]
    """By number."""


def new_entrant(bot: str | None) -> Entrant:
    """A player who has no cards yet."""
    return {
        "phase": "picking",
        "picker": bot,
        "absent": bot is not None,
        "packs": [],
        "deadline": None,
        "cards": [],
        "deck": {},
        "problems": [],
        "advice": [],
        "decklist": None,
    }
