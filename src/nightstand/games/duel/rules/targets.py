"""What an effect can reach, and whom a creature may attack."""

from nightstand.games.duel.cards.codes import (
    ATTACKER,
    DEFENDER,
    GUARD,
    NO_TARGET,
    OTHER_ALLIES,
    SELF,
    WARD,
)
from nightstand.games.duel.cards.compiled import Script, Step
from nightstand.games.duel.rules import obstacles
from nightstand.games.duel.rules.state import ROW, Creature, Side, State
from nightstand.games.duel.rules.stats import count


def reachable(
    state: State,
    step: Step,
    seat: int,
    holder: Creature | None,
    attacker: Creature | None,
    defender: Creature | None,
    picked: Creature | None,
) -> list[Creature]:
    """The creatures that a step acts on, or among which its owner picks one."""
    found: list[Creature] = []
    op, target = step.op, step.target
    if step.single:
        if target == SELF:
            picked = holder
        elif target == ATTACKER:
            picked = attacker
        elif target == DEFENDER:
            picked = defender
        if picked is not None and op.reaches(step, picked):
            found.append(picked)
        return found
    if step.own:
        for creature in state.sides[seat].creatures:
            if not (target == OTHER_ALLIES and creature is holder) and op.reaches(step, creature):
                found.append(creature)
    if step.enemy:
        for creature in state.sides[1 - seat].creatures:
            if not (step.chosen and creature.traits & WARD) and op.reaches(step, creature):
                found.append(creature)
    return found


def has_work(
    state: State,
    step: Step,
    seat: int,
    holder: Creature | None,
    attacker: Creature | None,
    defender: Creature | None,
) -> bool:
    """Whether a step has something to act on, judged by what both players can see."""
    if step.target != NO_TARGET and not reachable(
        state, step, seat, holder, attacker, defender, None
    ):
        return False
    return step.op.can_act(state, step, seat)


def is_used_up(state: State, script: Script, seat: int) -> bool:
    """Whether an ability works once a game, and this seat has had that use."""
    return script.once != "" and script.once in state.sides[seat].used


def can_pay(state: State, script: Script, seat: int, holder: Creature | None, held: int) -> bool:
    """Whether its cost, if any, can be paid. `held` is 1 while its own card is in the hand."""
    cost = script.cost
    if cost is None:
        return True
    if cost.target == NO_TARGET:
        return len(state.sides[seat].hand) - held >= cost.amount
    return has_work(state, cost, seat, holder, None, None)


def can_start(
    state: State,
    script: Script,
    seat: int,
    holder: Creature | None,
    attacker: Creature | None,
    defender: Creature | None,
    held: int,
) -> bool:
    """Whether an ability is left, can be paid for and would do something. Not its condition."""
    main = script.main
    if script.guarded:
        if is_used_up(state, script, seat) or not can_pay(state, script, seat, holder, held):
            return False
        if main.op.needs_room and len(state.sides[seat].creatures) - main.freed >= ROW:
            return False
        if not count(state, main, seat, holder, 0):
            return False
    return has_work(state, main, seat, holder, attacker, defender)


def attackable(attacker: Creature, enemy: Side) -> list[Creature]:
    """The enemy creatures that this one may attack: only the guards, if it can reach any."""
    any_creature = not obstacles.to_attacking_others(attacker)
    found: list[Creature] = []
    guarded = False
    for creature in enemy.creatures:
        if any_creature or creature.card.is_monster:
            if creature.traits & GUARD:
                if not guarded:
                    found = []
                guarded = True
                found.append(creature)
            elif not guarded:
                found.append(creature)
    return found
