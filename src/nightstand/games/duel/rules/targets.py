"""What an effect can reach, and whom a creature may attack."""

from nightstand.games.duel.cards.codes import (
    ATTACKER,
    BOUND,
    DEFENDER,
    DISCARD,
    DRAW,
    GUARD,
    HEAL,
    HUNTER,
    MONSTER,
    NO_TARGET,
    OTHER_ALLIES,
    RECOVER,
    REMOVE_FIELD,
    REMOVE_TRAP,
    REMOVE_TRICKS,
    REVIVE,
    SEARCH,
    SELF,
    UNEQUIP,
    WARD,
)
from nightstand.games.duel.cards.compiled import Card, Step
from nightstand.games.duel.rules.state import ROW, Creature, Piece, Side, State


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
    target = step.target
    if target <= DEFENDER:
        if target == SELF:
            picked = holder
        elif target == ATTACKER:
            picked = attacker
        elif target == DEFENDER:
            picked = defender
        if picked is not None and _affects(step, picked):
            found.append(picked)
        return found
    if step.own:
        for creature in state.sides[seat].creatures:
            if not (target == OTHER_ALLIES and creature is holder) and _affects(step, creature):
                found.append(creature)
    if step.enemy:
        for creature in state.sides[1 - seat].creatures:
            if not (step.chosen and creature.traits & WARD) and _affects(step, creature):
                found.append(creature)
    return found


def _affects(step: Step, creature: Creature) -> bool:
    if step.op == HEAL and creature.damage == 0:
        return False
    if step.op == UNEQUIP and not creature.equips:
        return False
    if step.max_hp and creature.max_hp - creature.damage > step.max_hp:
        return False
    return not step.tags or creature.card.has_any(step.tags)


def fits(step: Step, card: Card) -> bool:
    """Whether a search of a deck or of Limbo may take this card."""
    if step.op == REVIVE and not card.placeable:
        return False
    if step.cards:
        return card.id in step.cards
    if step.kind >= 0 and card.kind != step.kind and not (step.kind == MONSTER and card.is_monster):
        return False
    return card.has_any(step.tags)


def in_deck(step: Step, deck: list[Card], seat: int) -> list[Piece]:
    """One of each name that fits, in an order and with handles that say nothing of the deck's."""
    cards: list[Card] = []
    sieve = step.sieve
    for card in set(deck):
        if card.sieve & sieve and fits(step, card):
            _insert_in_order(cards, card)
    options: list[Piece] = []
    for card in cards:
        options.append(Piece(card, seat, -1 - len(options)))
    return options


def _insert_in_order(cards: list[Card], card: Card) -> None:
    place = 0
    for other in cards:
        if other.id > card.id:
            break
        place += 1
    cards.insert(place, card)


def in_limbo(step: Step, side: Side) -> list[Piece]:
    if step.op == REVIVE and len(side.creatures) >= ROW:
        return []
    return list({p.card.id: p for p in side.limbo if fits(step, p.card)}.values())


def has_work(
    state: State,
    step: Step,
    seat: int,
    holder: Creature | None,
    attacker: Creature | None,
    defender: Creature | None,
) -> bool:
    """Whether a step has something to act on, judged by what both players can see."""
    if step.target != NO_TARGET:
        return len(reachable(state, step, seat, holder, attacker, defender, None)) > 0
    op = step.op
    own, enemy = state.sides[seat], state.sides[1 - seat]
    if op == SEARCH:
        return len(own.deck) > 0
    if op == REMOVE_FIELD:
        return state.field is not None
    if op == DRAW:
        return (step.own and len(own.deck) > 0) or (step.enemy and len(enemy.deck) > 0)
    if op == DISCARD:
        return step.own or len(enemy.hand) > 0
    if op in (RECOVER, REVIVE):
        return len(in_limbo(step, own)) > 0
    if op == REMOVE_TRICKS:
        return len(enemy.tricks) > 0
    return op != REMOVE_TRAP or len(enemy.traps) > 0


def can_attack(creature: Creature, turn: int) -> bool:
    awake = creature.rests_through < turn and creature.sleeps_through < turn
    return awake and turn > 1 and not creature.traits & BOUND


def is_shielded(side: Side) -> bool:
    for creature in side.creatures:  # noqa: SIM110 - a generator costs more than the loop
        if creature.card.is_monster:
            return True
    return False


def attackable(attacker: Creature, enemy: Side) -> list[Creature]:
    any_creature = not attacker.card.is_monster or attacker.traits & HUNTER != 0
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
