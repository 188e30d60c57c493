"""Conditions, and the ATK, HP, armour and traits that follow from the board."""

from nightstand.games.duel.cards.codes import (
    IF_ALLY,
    IF_ATTACKER,
    IF_BEHIND,
    IF_DEFENDER,
    IF_DREAMWEAVER,
    IF_ENEMY,
    IF_FIELD,
    IF_NIGHTMAREWEAVER,
    IF_NOTHING,
    IF_SELF,
    OTHER_ALLIES,
    PER_ALLIES,
    PER_ENEMIES,
    PER_EQUIPS,
    PER_HAND,
    PER_HITS,
    PER_LIMBO,
    PER_NOTHING,
    PER_OPPONENT_HAND,
    PER_OPPONENT_HITS,
    PER_OPPONENT_LIMBO,
    PER_OTHER_ALLIES,
    SELF,
)
from nightstand.games.duel.cards.compiled import Script, Step
from nightstand.games.duel.rules.state import Boost, Creature, Piece, State

Ledger = dict[int, list[Boost]]
"""For each creature's handle, its standing bonuses."""


def holds(
    state: State,
    script: Script,
    seat: int,
    holder: Creature | None,
    attacker: Creature | None,
    defender: Creature | None,
) -> bool:
    """Whether an ability's condition holds."""
    test = script.test
    if test == IF_NOTHING:
        return True
    if test == IF_SELF:
        return holder is not None and holder.card.has_any(script.test_tags)
    if test == IF_ATTACKER:
        return attacker is not None and attacker.card.has_any(script.test_tags)
    if test == IF_DEFENDER:
        return defender is not None and defender.card.has_any(script.test_tags)
    if test in (IF_ALLY, IF_ENEMY):
        creatures = state.sides[seat if test == IF_ALLY else 1 - seat].creatures
        return any(creature.card.has_any(script.test_tags) for creature in creatures)
    if test == IF_FIELD:
        return state.field is not None
    if test == IF_BEHIND:
        return state.sides[seat].hits > state.sides[1 - seat].hits
    if test in (IF_DREAMWEAVER, IF_NIGHTMAREWEAVER):
        return (seat == state.setting.dreamweaver) == (test == IF_DREAMWEAVER)
    raise NotImplementedError(f"No rule for the condition with code {test}")


def count(state: State, step: Step, seat: int, holder: Creature | None, face: int) -> int:
    """What a step multiplies its numbers by."""
    per = step.per
    if per == PER_NOTHING:
        return 1
    is_theirs = per in (PER_ENEMIES, PER_OPPONENT_LIMBO, PER_OPPONENT_HAND, PER_OPPONENT_HITS)
    side = state.sides[1 - seat if is_theirs else seat]
    found = 0
    if per in (PER_ALLIES, PER_OTHER_ALLIES, PER_ENEMIES):
        for creature in side.creatures:
            left_out = per == PER_OTHER_ALLIES and creature is holder
            if not left_out and creature.card.has_any(step.per_tags):
                found += 1
    elif per in (PER_LIMBO, PER_OPPONENT_LIMBO):
        for piece in side.limbo:
            if piece.card.has_any(step.per_tags):
                found += 1
    elif per in (PER_HAND, PER_OPPONENT_HAND):
        found = len(side.hand)
    elif per in (PER_HITS, PER_OPPONENT_HITS):
        found = side.hits
    elif per == PER_EQUIPS:
        found = 0 if holder is None else len(holder.equips)
    else:
        found = face
    return step.up_to if 0 < step.up_to < found else found


def is_off_side(state: State, creature: Creature) -> bool:
    """Whether it is a Nightmare of the Dreamweaver's, or a Dream of the Nightmareweaver's."""
    if creature.seat == state.setting.dreamweaver:
        return creature.card.is_nightmare
    return creature.card.is_dream


def attack_damage(attacker: Creature, defender: Creature) -> int:
    """The attacker's ATK less the defender's armour, and at least 0."""
    damage = attacker.atk - defender.armor
    return damage if damage > 0 else 0


def derive(state: State, ledger: Ledger | None) -> bool:
    """Works out each creature's stats afresh. Returns whether any is left with no HP."""
    for side in state.sides:
        for creature in side.creatures:
            own = creature.card.scripts
            creature.atk = own.atk
            creature.max_hp = own.hp
            creature.armor = own.armor
            creature.traits = own.traits
    for side in state.sides:
        for creature in side.creatures:
            if ledger is not None:
                ledger[creature.handle] += _plain_bonuses(creature)
            if creature.equips or creature.boosts or creature.card.scripts.conditional:
                _add_carried(state, creature, ledger)
    for side in state.sides:
        for trick in side.tricks:
            _spread(state, trick.piece, trick.piece.card.scripts.standing, None, ledger)
    for side in state.sides:
        for piece in side.standing:
            _spread(state, piece, piece.card.scripts.standing, None, ledger)
    field = state.field
    if field is not None:
        _spread(state, field, field.card.scripts.standing, None, ledger)
    beaten = False
    for side in state.sides:
        for creature in side.creatures:
            if creature.atk < 0:
                creature.atk = 0
            if creature.armor < 0:
                creature.armor = 0
            if creature.damage >= creature.max_hp:
                beaten = True
    return beaten


def _add_carried(state: State, creature: Creature, ledger: Ledger | None) -> None:
    """Adds what a creature's own conditions, Equips and boosts give, to it and to others."""
    if creature.card.scripts.conditional:
        _spread(state, creature.piece, creature.card.scripts.conditional, creature, ledger)
    for equip in creature.equips:
        worn = equip.card.worn
        creature.atk += worn.atk
        creature.max_hp += worn.hp
        creature.armor += worn.armor
        creature.traits |= worn.traits
        if worn.conditional:
            _spread(state, equip, worn.conditional, creature, ledger)
    for boost in creature.boosts:
        creature.atk += boost.step.atk * boost.times
        creature.max_hp += boost.step.hp * boost.times
        creature.armor += boost.step.armor * boost.times
        creature.traits |= boost.step.traits


def _plain_bonuses(creature: Creature) -> list[Boost]:
    bonuses = [Boost(creature.card.id, step) for step in creature.card.scripts.plain]
    for equip in creature.equips:
        bonuses += [Boost(equip.card.id, step) for step in equip.card.worn.plain]
    return bonuses


def _spread(
    state: State,
    source: Piece,
    scripts: list[Script],
    holder: Creature | None,
    ledger: Ledger | None,
) -> None:
    seat = holder.seat if holder is not None and holder.piece is source else source.owner
    for script in scripts:
        if script.test != IF_NOTHING and not holds(state, script, seat, holder, None, None):
            continue
        for step in script.steps:
            times = count(state, step, seat, holder, 0) if step.varies else 1
            if not times:
                continue
            if step.target == SELF and holder is not None:
                _add(holder, step, times, source, ledger)
                continue
            if step.own:
                for creature in state.sides[seat].creatures:
                    if creature is holder and step.target == OTHER_ALLIES:
                        continue
                    if creature.card.sieve & step.sieve and creature.card.has_any(step.tags):
                        _add(creature, step, times, source, ledger)
            if step.enemy:
                for creature in state.sides[1 - seat].creatures:
                    if creature.card.sieve & step.sieve and creature.card.has_any(step.tags):
                        _add(creature, step, times, source, ledger)


def _add(creature: Creature, step: Step, times: int, source: Piece, ledger: Ledger | None) -> None:
    creature.atk += step.atk * times
    creature.max_hp += step.hp * times
    creature.armor += step.armor * times
    creature.traits |= step.traits
    if ledger is not None:
        ledger[creature.handle].append(Boost(source.card.id, step, times))
