"""Which moves are open.

A move is one integer: its type, a place (in the hand, the row or a choice's options), and the
handles of up to two creatures.
"""

from typing import Final

from nightstand.games.duel.cards.codes import FIELD, SEARCH, TRAP, WARD
from nightstand.games.duel.cards.compiled import Card, Script
from nightstand.games.duel.state import (
    MAX_EQUIPS,
    MAX_TRAPS,
    OVER,
    ROW,
    Choice,
    Creature,
    Side,
    State,
)
from nightstand.games.duel.stats import holds
from nightstand.games.duel.targets import (
    attackable,
    can_attack,
    has_work,
    is_awake,
    is_shielded,
    reachable,
)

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


def place_of(move: int) -> int:
    return move >> _PLACE & 0xFF


def target_of(move: int) -> int:
    return move >> _TARGET & 0xFFFFFF


def second_of(move: int) -> int:
    return move >> _SECOND


def actions(state: State, seat: int) -> list[int]:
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


def is_first_turn(state: State) -> bool:
    return state.turn <= 2


def has_tricks_left(state: State) -> bool:
    limit = state.setting.tricks_per_turn
    return limit == 0 or state.tricks_played < limit


def trick_for(side: Side, result: Card) -> int:
    """The place in the hand of the Trick that this result needs, or -1."""
    for place in range(len(side.hand)):
        if side.hand[place].card.enables == result.evolves_by:
            return place
    return -1


def _add_answers(moves: list[int], choice: Choice) -> None:
    for place in range(len(choice.options) + (1 if choice.op == SEARCH else 0)):
        moves.append(CHOOSE | place << _PLACE)


def _add_plays(moves: list[int], state: State, seat: int) -> None:
    side = state.sides[seat]
    first_turn = is_first_turn(state)
    may_place = not state.placed and len(side.creatures) < ROW
    may_equip = state.equips_played < (1 if first_turn else ROW)
    may_field = state.field is None and not (first_turn and state.fields_played)
    may_trick = not first_turn and has_tricks_left(state)
    place = 0
    for piece in side.hand:
        card = piece.card
        if card.placeable:
            if may_place:
                moves.append(PLACE | place)
        elif card.is_creature:
            if may_trick and side.creatures:
                _add_evolutions(moves, EVOLVE | place, card, side, state.turn)
        elif card.kind == FIELD:
            if may_field:
                moves.append(PUT_FIELD | place)
        elif card.kind == TRAP:
            if not first_turn and len(side.traps) < MAX_TRAPS:
                moves.append(SET_TRAP | place)
        elif may_trick:
            script = card.scripts.play
            if script is not None:
                _add_aims(moves, CAST | place, state, script, None)
            elif card.lasting:
                moves.append(CAST | place)
        if card.wearable and may_equip:
            for wearer in state.sides[1 - seat if card.equips_enemy else seat].creatures:
                if len(wearer.equips) < MAX_EQUIPS and _takes_equip(state, wearer):
                    moves.append(PUT_EQUIP | place | wearer.handle << _TARGET)
        place += 1 << _PLACE


def _takes_equip(state: State, wearer: Creature) -> bool:
    if wearer.seat != state.active and wearer.traits & WARD:
        return False
    return wearer.equipped_on != state.turn


def _add_evolutions(moves: list[int], move: int, result: Card, side: Side, turn: int) -> None:
    for base in side.creatures:
        if base.card.id != result.bases[0] or base.arrived == turn or trick_for(side, result) < 0:
            continue
        if len(result.bases) == 1:
            moves.append(move | base.handle << _TARGET)
            continue
        for other in side.creatures:
            if other is not base and other.card.id == result.bases[1] and other.arrived != turn:
                moves.append(move | base.handle << _TARGET | other.handle << _SECOND)


def _add_aims(
    moves: list[int], move: int, state: State, script: Script, holder: Creature | None
) -> None:
    seat = state.active
    if not holds(state, script, seat, holder, None, None):
        return
    if script.first.chosen:
        for target in reachable(state, script.first, seat, holder, None, None, None):
            moves.append(move | target.handle << _TARGET)
    elif has_work(state, script.first, seat, holder, None, None):
        moves.append(move)


def _add_creature_moves(moves: list[int], state: State, seat: int) -> None:
    turn = state.turn
    enemy = state.sides[1 - seat]
    place = 0
    for creature in state.sides[seat].creatures:
        script = creature.card.scripts.use
        fresh = script is not None and creature.used_on != turn and not is_first_turn(state)
        if fresh and script is not None and is_awake(creature, turn):
            _add_aims(moves, USE_ABILITY | place, state, script, creature)
        if can_attack(creature, turn):
            if creature.card.is_monster and not is_shielded(enemy):
                moves.append(ATTACK | place)
            for target in attackable(creature, enemy):
                moves.append(ATTACK | place | target.handle << _TARGET)
        place += 1 << _PLACE


def attack_move(side: Side, attacker: Creature, target: Creature | None) -> int:
    handle = 0 if target is None else target.handle
    return ATTACK | side.creatures.index(attacker) << _PLACE | handle << _TARGET
