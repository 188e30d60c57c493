"""Which moves are open.

A move is one integer: its type, a place (in the hand, the row or a choice's options), and the
handles of up to two creatures. Hot loops add and multiply, which Python does faster than shifts.
"""

from typing import Final

from nightstand.games.duel.cards.codes import (
    AS_CREATURE,
    AS_EQUIP,
    AS_FIELD,
    AS_RESULT,
    AS_TRAP,
    AS_TRICK,
)
from nightstand.games.duel.cards.compiled import Card, Script
from nightstand.games.duel.rules import obstacles
from nightstand.games.duel.rules.state import (
    OVER,
    Choice,
    Creature,
    Side,
    State,
)
from nightstand.games.duel.rules.stats import holds
from nightstand.games.duel.rules.targets import (
    attackable,
    can_start,
    has_work,
    reachable,
)

# The order counts: up to `EVOLVE` a card leaves the hand, and up to `CHOOSE` it is an action.
PLACE: Final = 0
PUT_EQUIP: Final = 1
PUT_FIELD: Final = 2
CAST: Final = 3
SET_TRAP: Final = 4
EVOLVE: Final = 5
USE_ABILITY: Final = 6
ATTACK: Final = 7
END_TURN: Final = 8
CHOOSE: Final = 9
CONCEDE: Final = 10
TAKE_BACK: Final = 11
ALLOW_TAKE_BACK: Final = 12
REFUSE_TAKE_BACK: Final = 13
SKIP: Final = 14

TYPE_MASK: Final = 15
_PLACE: Final = 4
_TARGET: Final = 12
_SECOND: Final = 36
_NEXT_PLACE: Final = 1 << _PLACE
_NEXT_TARGET: Final = 1 << _TARGET


def place_of(move: int) -> int:
    """The move's index into the hand, the row or a choice's options."""
    return move >> _PLACE & 0xFF


def target_of(move: int) -> int:
    """The handle of the creature that the move aims at, or 0."""
    return move >> _TARGET & 0xFFFFFF


def second_of(move: int) -> int:
    """The handle of a Fusion's second base, or 0."""
    return move >> _SECOND


def actions(state: State, seat: int) -> list[int]:
    """Every move that this seat may make now."""
    moves: list[int] = []
    choice = state.choice
    if choice is not None:
        if choice.seat == seat:
            _add_answers(moves, choice)
    elif seat == state.active and state.phase != OVER:
        _add_plays(moves, state, seat)
        _add_creature_moves(moves, state, seat)
        moves.append(END_TURN)
    return moves


def trick_for(side: Side, result: Card) -> int:
    """The place in the hand of the Trick that this result needs, or -1."""
    for place, piece in enumerate(side.hand):
        if piece.card.enables == result.evolves_by:
            return place
    return -1


def _add_answers(moves: list[int], choice: Choice) -> None:
    answers = len(choice.options) + (1 if choice.optional else 0)
    for place in range(answers):
        moves.append(CHOOSE + place * _NEXT_PLACE)


def _add_plays(moves: list[int], state: State, seat: int) -> None:
    side = state.sides[seat]
    open_ways = obstacles.OPEN_WAYS[obstacles.limits_reached(state, side)]
    in_row = 0
    for creature in side.creatures:
        in_row |= creature.card.id_sieve
    place = -_NEXT_PLACE
    for piece in side.hand:
        place += _NEXT_PLACE
        card = piece.card
        ways = card.ways & open_ways
        if not ways:
            continue
        if ways == AS_RESULT:
            if card.base_sieve & in_row == card.base_sieve:
                _add_evolutions(moves, EVOLVE + place, card, side, state.turn)
        elif ways == AS_TRICK:
            script = card.scripts.play
            if script is None:
                moves.append(CAST + place)
            else:
                _add_aims(moves, CAST + place, state, script, None)
        elif ways == AS_CREATURE:
            moves.append(PLACE + place)
        elif ways == AS_FIELD:
            moves.append(PUT_FIELD + place)
        elif ways == AS_TRAP:
            moves.append(SET_TRAP + place)
        else:
            if ways != AS_EQUIP:  # A Shadow that may be placed or worn.
                moves.append(PLACE + place)
            for wearer in (state.sides[1 - seat] if card.equips_enemy else side).creatures:
                if not obstacles.to_wearing(state, wearer):
                    moves.append(PUT_EQUIP + place + wearer.handle * _NEXT_TARGET)


def _add_evolutions(moves: list[int], move: int, result: Card, side: Side, turn: int) -> None:
    for base in side.creatures:
        if base.card.id != result.bases[0] or trick_for(side, result) < 0:
            continue
        if obstacles.to_evolving(base, turn):
            continue
        if len(result.bases) == 1:
            moves.append(move | base.handle << _TARGET)
            continue
        for other in side.creatures:
            fits = other is not base and other.card.id == result.bases[1]
            if fits and not obstacles.to_evolving(other, turn):
                moves.append(move | base.handle << _TARGET | other.handle << _SECOND)


def _add_aims(
    moves: list[int], move: int, state: State, script: Script, holder: Creature | None
) -> None:
    seat = state.active
    if script.guarded and not (
        holds(state, script, seat, holder, None, None)
        and can_start(state, script, seat, holder, None, None, 1 if holder is None else 0)
    ):
        return
    if script.first.chosen:
        for target in reachable(state, script.first, seat, holder, None, None, None):
            moves.append(move + target.handle * _NEXT_TARGET)
    elif has_work(state, script.first, seat, holder, None, None):
        moves.append(move)


def _add_creature_moves(moves: list[int], state: State, seat: int) -> None:
    turn = state.turn
    enemy = state.sides[1 - seat]
    usual: list[Creature] | None = None
    place = -_NEXT_PLACE
    for creature in state.sides[seat].creatures:
        place += _NEXT_PLACE
        if obstacles.to_acting(creature, turn):
            continue
        script = creature.card.scripts.use
        if script is not None and not obstacles.to_using(creature, turn):
            _add_aims(moves, USE_ABILITY | place, state, script, creature)
        if obstacles.to_attacking(creature, turn):
            continue
        if not obstacles.to_attacking_others(creature):
            targets = attackable(creature, enemy)
        elif usual is None:
            targets = usual = attackable(creature, enemy)
        else:
            targets = usual  # All other Monsters have the same targets.
        for target in targets:
            moves.append(ATTACK + place + target.handle * _NEXT_TARGET)
        if not obstacles.to_attacking_weaver(creature, enemy):
            moves.append(ATTACK + place)


def attack_move(side: Side, attacker: Creature, target: Creature | None) -> int:
    """The move for this attack, open or not. No target means the Weaver."""
    handle = 0 if target is None else target.handle
    return ATTACK | side.creatures.index(attacker) << _PLACE | handle << _TARGET
