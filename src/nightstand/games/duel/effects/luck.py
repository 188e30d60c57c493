"""A coin and a die. Later effects of the same ability hang on how they fall."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import Step
from nightstand.games.duel.cards.vocabulary import Effect, Trigger
from nightstand.games.duel.effects.base import Operation
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import State, Task


class LuckOperation(Operation):
    """An effect that does nothing but draw a face from the duel's seed."""

    lucky = True

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return True

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return None


class Flip(LuckOperation):
    """Flips a coin."""

    name = "flip"

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        task.face = 1 + board.by_chance(state, 2)
        events.luck(sink, "flip", task.seat, task.face)


class Roll(LuckOperation):
    """Rolls a die."""

    name = "roll"

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        task.face = 1 + board.by_chance(state, 6)
        events.luck(sink, "roll", task.seat, task.face)


DEFINED: Final[list[Operation]] = [Flip(), Roll()]
