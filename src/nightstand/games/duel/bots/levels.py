"""The levels. Each picks a move from what one seat knows, and a seed."""

from typing import Final

from nightstand.engine.search import best_option
from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.expert import analysis
from nightstand.games.duel.bots.greedy import blindfolded, play_out, ranked_moves, trim
from nightstand.games.duel.bots.knowledge import sample
from nightstand.games.duel.bots.wins import quick_win, sensible_move
from nightstand.games.duel.rules.fast_rng import FastRng
from nightstand.games.duel.rules.moves import END_TURN, actions
from nightstand.games.duel.rules.state import State

_RANDOM_PERCENT: Final = 45
_CANDIDATES: Final = 4
_PLAYOUTS: Final = 48
_TURNS_AHEAD: Final = 4
# Moves and effects tried for one decision. They are counted, not timed, so a seeded game repeats.
GLANCE_BUDGET: Final = 1_000
SEARCH_BUDGET: Final = 50_000


def easy(known: State, seat: int, seed: str) -> int:
    """Often plays a random move, though never one that just ends the turn. Else as `normal`."""
    rng = FastRng(seed)
    plays = [move for move in actions(known, seat) if move != END_TURN]
    if plays and rng.below(100) < _RANDOM_PERCENT:
        return plays[rng.below(len(plays))]
    return normal(known, seat, seed)


def normal(known: State, seat: int, seed: str) -> int:
    """Looks one move ahead, and two for a win."""
    return sensible_move(
        blindfolded(known, seat), seat, Evaluator(known.setting.decks[seat], GLANCE_BUDGET)
    )


def hard(known: State, seat: int, seed: str) -> int:
    """Plays its likeliest moves out in sampled duels. Out of budget, it takes the best so far."""
    rng = FastRng(seed)
    evaluator = Evaluator(known.setting.decks[seat], SEARCH_BUDGET)
    blind = blindfolded(known, seat)
    if (win := quick_win(blind, seat, evaluator)) >= 0:
        return win
    return best_option(
        ranked_moves(blind, seat, evaluator)[:_CANDIDATES],
        lambda: trim(sample(known, seat, rng), seat),
        lambda world, move: play_out(world, seat, move, evaluator, _TURNS_AHEAD),
        _PLAYOUTS,
    )


def expert(known: State, seat: int, seed: str) -> int:
    """Plans the whole turn, by a learned chance of winning."""
    return analysis.best_move(known, seat, seed)
