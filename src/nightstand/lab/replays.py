"""Checking a saved game against today's rules."""

from nightstand.engine.saved import SavedGame, verify
from nightstand.engine.shapes import Json
from nightstand.games import game_named


def review(saved: SavedGame) -> Json:
    """Raises `BadInputError` on a mismatch. A game under other rules is taken at its word."""
    game = game_named(saved["game"])
    same_rules = saved["rules_version"] == game.rules_version
    if same_rules:
        verify(game, saved)
    return {
        "verified": same_rules,
        "game": game.name,
        "rules_version": saved["rules_version"],
        "inputs": len(saved["inputs"]),
        "events": len(saved["events"]),
        "outcome": saved["outcome"],
    }
