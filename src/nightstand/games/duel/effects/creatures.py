"""Effects on creatures."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import Step
from nightstand.games.duel.cards.vocabulary import TRIGGERS, Effect, Trigger
from nightstand.games.duel.effects.base import (
    TARGETED,
    CreatureOperation,
    Operation,
)
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import (
    Boost,
    Creature,
    State,
    Task,
)


class Damage(CreatureOperation):
    """Takes HP off a creature."""

    name = "damage"
    fields: tuple[str, ...] = (*TARGETED, "amount")

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        holder = state.creature(task.holder)
        by = holder if holder is not None and holder.seat != creature.seat else None
        board.hurt(state, creature, step.amount, by, sink)


class Heal(CreatureOperation):
    """Gives lost HP back."""

    name = "heal"
    fields: tuple[str, ...] = (*TARGETED, "amount")
    friendly = True

    def reaches(self, step: Step, creature: Creature) -> bool:
        return creature.damage != 0 and super().reaches(step, creature)

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "heal"

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        amount = min(step.amount, creature.damage)
        creature.damage -= amount
        events.health(sink, "heal", creature, amount)


class BonusOperation(CreatureOperation):
    """An effect that a creature keeps. Under `always`, `stats.derive` adds it instead."""

    triggers: tuple[Trigger, ...] = TRIGGERS
    friendly = True
    target_is_subject = True

    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        boost = Boost(task.source.card.id, step)
        creature.add_boost(boost)
        state.changed = True
        events.boost(sink, creature, boost)


class BoostStats(BonusOperation):
    """Adds to a creature's ATK, HP or armour."""

    name = "boost"
    fields: tuple[str, ...] = (*TARGETED, "atk", "hp", "armor", "stays")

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
        board.to_hand(state, creature.piece, "creature", sink)
        board.leave(state, creature, sink)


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


DEFINED: Final[list[Operation]] = [
    Damage(),
    Heal(),
    BoostStats(),
    Grant(),
    Sleep(),
    Destroy(),
    Bounce(),
    Unequip(),
]
