"""Effects on the Field, lasting Tricks, Traps, and the attack or Trick under way."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import Step
from nightstand.games.duel.cards.vocabulary import Effect, Holder, Trigger
from nightstand.games.duel.effects.base import (
    Operation,
)
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import (
    ENDING,
    STRIKING,
    State,
    Task,
)


class RemoveField(Operation):
    """Sends the Field to Limbo."""

    name = "remove_field"

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return state.field is not None

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return self.name

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        if state.field is not None:
            board.to_limbo(state, state.field, "field", "removed", sink)
            state.field = None
            state.changed = True


class RemoveTricks(Operation):
    """Sends the opponent's lasting Tricks to Limbo."""

    name = "remove_tricks"

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return len(state.sides[1 - seat].tricks) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return self.name

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        enemy = state.sides[1 - task.seat]
        for trick in enemy.tricks:
            board.to_limbo(state, trick.piece, "trick", "removed", sink)
        enemy.tricks = ()
        state.changed = True


class RemoveTrap(Operation):
    """Sends the opponent's oldest Trap to Limbo."""

    name = "remove_trap"

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return len(state.sides[1 - seat].traps) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return self.name

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        enemy = state.sides[1 - task.seat]
        if enemy.traps:
            board.to_limbo(state, enemy.traps[0], "trap", "removed", sink)
            enemy.traps = enemy.traps[1:]
            state.surprise()


class Block(Operation):
    """Stops the attack under way."""

    name = "block"
    triggers: tuple[Trigger, ...] = ("attacked",)

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return True

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return None

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        if state.phase == STRIKING:
            state.phase = ENDING
            attacker = state.creature(state.attacker)
            if attacker is not None:
                events.about(sink, "blocked", attacker.piece)


class StopTrick(Operation):
    """Sends the Trick that is being played to Limbo before it acts."""

    name = "stop_trick"
    triggers: tuple[Trigger, ...] = ("opponent_trick",)

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return state.casting is not None

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return None

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        if state.casting is not None:
            board.to_limbo(state, state.casting.trick, "trick", "stopped", sink)
            state.casting = None


class Expire(Operation):
    """Sends its own Equip, Field or lasting Trick to Limbo."""

    name = "expire"
    holders: tuple[Holder, ...] = ("equip", "field", "trick")
    triggers: tuple[Trigger, ...] = ("turn_start", "attacks", "attacked", "opponent_trick")

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return True

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return None

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        source, side = task.source, state.sides[task.source.owner]
        tricks = tuple([each for each in side.tricks if each.piece.handle != source.handle])
        wearer = state.creature(task.holder)
        if len(tricks) < len(side.tricks):
            side.tricks = tricks
            board.to_limbo(state, source, "trick", "expired", sink)
        elif state.field is not None and state.field.handle == source.handle:
            state.field = None
            board.to_limbo(state, source, "field", "expired", sink)
        elif wearer is not None and any(each.handle == source.handle for each in wearer.equips):
            wearer.equips = tuple([each for each in wearer.equips if each.handle != source.handle])
            board.to_limbo(state, source, "equip", "expired", sink)
        state.changed = True


DEFINED: Final[list[Operation]] = [
    RemoveField(),
    RemoveTricks(),
    RemoveTrap(),
    Block(),
    StopTrick(),
    Expire(),
]
