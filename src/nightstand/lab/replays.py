"""Checking a saved game against today's rules."""

from nightstand.engine.saved import SavedGame, is_public_part, verify
from nightstand.engine.schemas import Json
from nightstand.games import game_named


def review(saved: SavedGame) -> Json:
    """Replays a saved game and sums it up. Raises `BadInputError` on a mismatch.

    A game under other rules, or the public part of one that was cut short, is not replayed, and
    gets `verified: false`.
    """
    game = game_named(saved["game"])
    playable = saved["rules_version"] == game.rules_version and not is_public_part(saved)
    if playable:
        verify(game, saved)
    return {
        "verified": playable,
        "game": game.name,
        "rules_version": saved["rules_version"],
        "inputs": len(saved["inputs"]),
        "events": len(saved["events"]),
        "outcome": saved["outcome"],
    }
