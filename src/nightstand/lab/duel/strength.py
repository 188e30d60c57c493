"""A deck's strength in a word, from how it does against the starter decks."""

from typing import Final

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.bot import Meter, OutOfBudgetError
from nightstand.games.duel.decks.ready import READY_DECKS, STARTERS, Tier, tier_of
from nightstand.lab.duel.arena import Arena, Deck, Field
from nightstand.lab.schemas import Estimate, Strength
from nightstand.lab.statistics import share

BANDS: Final[dict[Strength, tuple[float, float]]] = {
    "gentle": (0, 0.35),
    "steady": (0.35, 0.65),
    "strong": (0.65, 0.93),
    "fierce": (0.93, 1),
}
"""The winning shares that each word stands for."""
MOST_GAMES: Final = 128
BUDGET: Final = 300_000
"""Moves and effects that the bots may try in all. A ready deck needs about a fifth."""
_LAP: Final = 16
"""Games in which each starter is met in each role."""
_OF_TIER: Final[dict[Tier, Strength]] = {"starter": "steady", "champion": "strong"}


def ready_strengths() -> dict[str, Strength]:
    """The word for each ready deck. A test plays them, so a card change cannot leave it untrue."""
    return {name: _OF_TIER[tier_of(name)] for name in READY_DECKS}


def known_strength(deck: Deck, custom_content: Json | None) -> Strength | None:
    """The word for a ready deck's list, where no card of it has been changed."""
    own = {card.get("id") for card in (custom_content or {}).get("cards", ())}
    for name, word in ready_strengths().items():
        if deck == READY_DECKS[name] and own.isdisjoint(deck):
            return word
    return None


def strength_of(deck: Deck, custom_content: Json | None = None) -> Strength:
    """The word for a legal deck. The same deck always gets the same one."""
    return known_strength(deck, custom_content) or _word(
        wins_against_starters(deck, custom_content)["value"]
    )


def wins_against_starters(
    deck: Deck, custom_content: Json | None = None, most_games: int = MOST_GAMES
) -> Estimate:
    """Plays until the word is beyond doubt, or the games or the budget run out."""
    arena = Arena(
        Field(tuple(READY_DECKS[name] for name in STARTERS), custom_content), Meter(BUDGET)
    )
    cards, points, wins = arena.deck(deck), 0.0, None
    try:
        for games in range(1, most_games + 1):
            points += arena.play(cards, "strength", games - 1).points
            if games % _LAP == 0:
                wins = share(points, games)
                if _word(wins["low"]) == _word(wins["high"]):
                    break
    except OutOfBudgetError:
        pass
    if wins is None:
        raise RefusedError("lab-deck-loops")
    return wins


def _word(wins: float) -> Strength:
    return next(word for word, (_, high) in BANDS.items() if wins <= high)
