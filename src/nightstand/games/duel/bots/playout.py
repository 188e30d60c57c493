"""Finishing a duel between the built-in bots, with no JSON in between."""

from collections.abc import Callable

from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.rules.state import OVER, State
from nightstand.games.duel.rules.turn import apply


def bot_playout(
    state: State, levels: list[Callable[[State, int, str], int]], seed: str, decisions: int
) -> int:
    """Plays to the end just as `Match.step` would, and returns the new count of decisions."""
    while state.phase != OVER:
        seat = state.waiting_on()
        move = levels[seat](known_to(state, seat), seat, f"{seed}:{decisions}")
        apply(state, seat, move, state.bots_due, None)
        decisions += 1
    return decisions
