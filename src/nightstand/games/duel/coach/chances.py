"""Each side's chance of winning on the boards of a replay."""

from math import exp, log
from typing import Final

from nightstand.games.duel.bots.expert.analysis import chance_of_winning
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.coach.record import Record, read_record
from nightstand.games.duel.coach.schemas import Chances
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.state import OVER, State

_TRUST: Final = 1.0
"""Multiplies the mean of both seats' log-odds. `bench.duel.calibration` prints the best fit."""


def log_odds(chance: float) -> float:
    """The log-odds of a chance that is neither 0 nor 1."""
    return log(chance / (1 - chance))


def percent_of(state: State) -> int:
    """Seat 0's chance, from what both seats know. It is 0 or 100 only once the duel is over."""
    if state.phase == OVER:
        return 50 if state.winner < 0 else 100 * (state.winner == 0)
    first, second = (log_odds(chance_of_winning(known_to(state, s), s)) for s in (0, 1))
    return min(99, max(1, round(100 / (1 + exp(_TRUST * (second - first) / 2)))))


def curve(record: Record) -> list[int]:
    """Seat 0's chance on each frame, as the replay plots it."""
    return [percent_of(state) for state in record.states]


def chances(contents: bytes) -> Chances:
    """The plot of a saved file. Run it in a job."""
    record = read_record(contents)
    levels = [bot if bot and bot in GAME.bot_levels else "normal" for bot in record.bots]
    return {"percent": curve(record), "levels": levels}
