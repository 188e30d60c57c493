"""Trying planned turns against the opponent's replies, in duels that fit what is known."""

from typing import Final

from nightstand.games.duel.bots.expert.network import Valuer
from nightstand.games.duel.bots.expert.planner import chance_after_reply
from nightstand.games.duel.bots.greedy import trim
from nightstand.games.duel.bots.knowledge import sample
from nightstand.games.duel.bots.lines import Line
from nightstand.games.duel.rules.fast_rng import FastRng
from nightstand.games.duel.rules.state import State

_PRIOR: Final = 5.0
"""A line's own score weighs as much as this many sampled duels."""
_SPARE_HANDLES: Final = 1 << 16


class Trials:
    """The lines' running scores. All meet the same duels, so the luck of a sample cancels out."""

    def __init__(
        self, known: State, valuer: Valuer, seed: str, lines: list[Line], turns: int
    ) -> None:
        self._known, self._valuer, self._turns = known, valuer, turns
        self._rng = FastRng(seed)
        self._totals = {line: line.score * _PRIOR for line in lines}
        self._weight = _PRIOR

    def run(self, lines: list[Line], worlds: int) -> None:
        """Plays the lines in more sampled duels. One that the budget cuts short is not counted."""
        for _ in range(worlds):
            world, chances = self._world(), []
            for line in lines:
                chances.append(chance_after_reply(world, line.moves, self._valuer, self._turns))
                if self._valuer.evaluator.budget < 0:
                    return
            self._weight += 1
            for line, chance in zip(lines, chances, strict=True):
                self._totals[line] += chance

    def chance(self, line: Line) -> float:
        """The chance of winning by a line that has been in every run."""
        return max(0.0, self._totals[line] / self._weight)

    def ranked(self, lines: list[Line]) -> list[Line]:
        """The lines, best first."""
        return sorted(lines, key=lambda line: -self._totals[line])

    def _world(self) -> State:
        # Made-up cards take spare handles, so that a line's creatures get the ones it names.
        known, seat = self._known.clone(), self._valuer.seat
        known.handles += _SPARE_HANDLES
        world = sample(known, seat, self._rng)
        world.handles = self._known.handles
        return trim(world, seat)
