"""Effects on creatures."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import Step
from nightstand.games.duel.cards.vocabulary import TRIGGERS, Effect, Trigger
from nightstand.games.duel.effects.base import (
    COUNTED,
    TARGETED,
    CreatureOperation,
    Operation,
)
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import (
    ROW,
    Boost,
    Creature,
    State,
    Task,
)


class Damage(CreatureOperation):
    """Takes HP off a creature."""

    name = "damage"
    fields: tuple[str, ...] = (*TARGETED, "amount", *COUNTED)

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        holder = state.creature(task.holder)
        by = holder if holder is not None and holder.seat != creature.seat else None
        board.hurt(state, creature, step.amount * task.times, by, sink)


class Heal(CreatureOperation):
    """Gives lost HP back."""

    name = "heal"
    fields: tuple[str, ...] = (*TARGETED, "amount", *COUNTED)
    friendly = True

    def reaches(self, step: Step, creature: Creature) -> bool:
        return creature.damage != 0 and super().reaches(step, creature)

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "heal"

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        amount = min(step.amount * task.times, creature.damage)
        creature.damage -= amount
        events.health(sink, "heal", creature, amount)


class BonusOperation(CreatureOperation):
    """An effect that a creature keeps. Under `always`, `stats.derive` adds it instead."""

    triggers: tuple[Trigger, ...] = TRIGGERS
    friendly = True
    target_is_subject = True

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        boost = Boost(task.source.card.id, step, task.times)
        creature.add_boost(boost)
        state.changed = True
        events.boost(sink, creature, boost)


class BoostStats(BonusOperation):
    """Adds to a creature's ATK, HP or armour."""

    name = "boost"
    fields: tuple[str, ...] = (*TARGETED, "atk", "hp", "armor", "stays", *COUNTED)

    def fault(self, effect: Effect) -> tuple[str, str] | None:
        if effect.atk or effect.hp or effect.armor:
            return None
        return "atk", "duel-fault-empty-boost"


class Grant(BonusOperation):
    """Gives a creature a trait."""

    name = "grant"
    fields: tuple[str, ...] = (*TARGETED, "trait", "stays")


class Sleep(CreatureOperation):
    """Puts a creature to sleep through its owner's next turn."""

    name = "sleep"
    target_is_subject = True

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        creature.sleeps_through = state.turn + (2 if creature.seat == state.active else 1)
        events.about(sink, "sleep", creature.piece)


class Destroy(CreatureOperation):
    """Knocks a creature out."""

    name = "destroy"

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        board.knock_out(state, creature, sink)


class Bounce(CreatureOperation):
    """Returns a creature's top card to its owner's hand."""

    name = "bounce"

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        board.bounce(state, creature, sink)


class Unequip(CreatureOperation):
    """Sends a creature's Equips to Limbo."""

    name = "unequip"
    target_is_subject = True

    def reaches(self, step: Step, creature: Creature) -> bool:
        return len(creature.equips) > 0 and super().reaches(step, creature)

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "unequip"

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        for equip in creature.equips:
            board.to_limbo(state, equip, "equip", "removed", sink)
        creature.equips = ()
        state.changed = True


class Control(CreatureOperation):
    """Moves an enemy to its owner's row, for this turn or for good, if there is room."""

    name = "control"
    fields: tuple[str, ...] = (*TARGETED, "stays")
    targets: tuple[str, ...] = ("enemy", "random_enemy", "attacker", "defender", "that")
    needs_room = True

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return self.name

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        if board.has_room(state, task.seat):
            super().run(state, task, step, sink)
        elif not step.single:
            task.picked = 0

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        if creature.seat != task.seat:
            # One that was itself borrowed has only come home.
            board.change_sides(state, creature, not (step.stays or creature.borrowed), sink)


class Sacrifice(CreatureOperation):
    """A cost: knocks out one of its owner's creatures."""

    name = "sacrifice"
    targets: tuple[str, ...] = ("self", "ally")
    friendly = True
    is_cost = True
    frees_room = True

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        board.knock_out(state, creature, sink)


class Summon(Operation):
    """Places tokens, as many as the row has room for."""

    name = "summon"
    fields: tuple[str, ...] = ("amount", "cards")
    max_amount = ROW
    needs_room = True
    names_token = True

    def fault(self, effect: Effect) -> tuple[str, str] | None:
        return None if len(effect.cards) == 1 else ("cards", "duel-fault-token")

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return step.token is not None

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "room"

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        for _ in range(step.amount):
            if step.token is not None and board.has_room(state, task.seat):
                board.place(state, step.token, task.seat, sink)


DEFINED: Final[list[Operation]] = [
    Damage(),
    Heal(),
    BoostStats(),
    Grant(),
    Sleep(),
    Destroy(),
    Bounce(),
    Unequip(),
    Control(),
    Summon(),
    Sacrifice(),
]
