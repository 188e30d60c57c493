"""Finishing a duel with random moves, with no call back into Python."""

from nightstand.games.duel.dice import Dice
from nightstand.games.duel.moves import actions
from nightstand.games.duel.rules import play
from nightstand.games.duel.state import OVER, State


def random_playout(state: State, seed: str) -> int:
    dice = Dice(seed)
    before = state.decisions
    while state.phase != OVER:
        moves = actions(state, state.waiting_on())
        play(state, moves[dice.below(len(moves))], None)
    return state.decisions - before
