"""Checking a saved game against the rules that it was played under."""

from nightstand.engine.saved import SavedGame, rules_of, verify
from nightstand.engine.schemas import Json
from nightstand.games import game_named


def review(saved: SavedGame) -> Json:
    """Replays a saved game and sums it up. Raises `BadInputError` on a mismatch.

    A game under unknown rules, or the public part of one that was cut short, is not replayed, and
    gets `verified: false`.
    """
    game = game_named(saved["game"])
    rules = rules_of(game, saved)
    if rules is not None:
        verify(rules, saved)
    return {
        "verified": rules is not None,
        "game": game.name,
        "rules_version": saved["rules_version"],
        "inputs": len(saved["inputs"]),
        "events": len(saved["events"]),
        "outcome": saved["outcome"],
    }
