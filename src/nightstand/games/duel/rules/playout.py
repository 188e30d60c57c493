"""Finishing a duel with random moves, with no call back into Python."""

from nightstand.games.duel.rules.fast_rng import FastRng
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import OVER, State
from nightstand.games.duel.rules.turn import play


def random_playout(state: State, seed: str) -> int:
    """Plays to the end at random, and returns the number of decisions made."""
    rng = FastRng(seed)
    before = state.decisions
    while state.phase != OVER:
        moves = actions(state, state.waiting_on())
        play(state, moves[rng.below(len(moves))], None)
    return state.decisions - before
