"""What a search may look for."""

from collections.abc import Callable
from typing import Final, NamedTuple

from nightstand.lab.duel.arena import Result

FAST_TURN: Final = 7
"""A fast win comes before this turn, counting both players'."""


class Objective(NamedTuple):
    """Two scores of a game. Both must be module-level functions, so that they reach workers."""

    reached: Callable[[Result], float]
    """From 0 to 1. Its mean is the rate that a search reports."""
    guide: Callable[[Result], float]
    """Roughly from 0 to 1. It also credits coming close, so it still leads where `reached` is
    nearly always 0 or 1."""


def _won(game: Result) -> float:
    return game.points


def _margin(game: Result) -> float:
    """From 0 for a quick rout to 1 for a quick, unhurt win. A long game is a close one."""
    haste = 12 / (12 + game.turns)
    hits = (game.hits_given - game.hits_taken) / 6
    return 0.5 + 0.5 * hits + (game.points - 0.5) * haste


def _towards_winning(game: Result) -> float:
    return 0.3 * game.points + 0.7 * _margin(game)


def _won_fast(game: Result) -> float:
    return float(game.points == 1 and game.turns < FAST_TURN)


def _towards_winning_fast(game: Result) -> float:
    pace = game.hits_given / 3 * (FAST_TURN - 1) / max(game.turns, FAST_TURN - 2)
    return 1.2 * pace + 0.5 * _won_fast(game)


def _won_by_empty_deck(game: Result) -> float:
    return float(game.points == 1 and game.by_empty_deck)


def _towards_emptying(game: Result) -> float:
    return 0.5 * _won_by_empty_deck(game) + 1 - game.opponent_cards_left / 35


def _towards_stalling(game: Result) -> float:
    return 0.3 * _won_by_empty_deck(game) + min(game.turns, 80) / 50


OBJECTIVES: Final = {
    "win": Objective(_won, _towards_winning),
    "fast": Objective(_won_fast, _towards_winning_fast),
    "empty": Objective(_won_by_empty_deck, _towards_emptying),
    "stall": Objective(_won_by_empty_deck, _towards_stalling),
}
"""`empty` and `stall` both want wins by an empty deck: by running it down, or by lasting long."""
