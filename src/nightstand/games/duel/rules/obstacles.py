"""What stands in the way of a move, as the code of its refusal, or "" if nothing does.

`moves` lists a move when these find nothing, and `refusals` reports what they find, so the two
cannot disagree.
"""

from typing import Final

from nightstand.games.duel.cards.codes import (
    AS_CREATURE,
    AS_EQUIP,
    AS_FIELD,
    AS_RESULT,
    AS_TRAP,
    AS_TRICK,
    BOUND,
    HUNTER,
    WARD,
)
from nightstand.games.duel.rules.state import (
    FIRST_TURNS,
    MAX_EQUIPS,
    MAX_TRAPS,
    ROW,
    Creature,
    Side,
    State,
)

# The limits on playing from the hand are bits, since every decision asks for all of them.
_ROW_FULL: Final = 1
_PLACED: Final = 2
_FIELD_IN_PLAY: Final = 4
_FIRST_TURN: Final = 8
_FIRST_EQUIP_PLAYED: Final = 16
_FIRST_FIELD_PLAYED: Final = 32
_EQUIPS_PLAYED: Final = 64
_TRAPS_FULL: Final = 128
_TRICKS_PLAYED: Final = 256

_LIMITS: Final = [
    (_ROW_FULL, AS_CREATURE, "duel-row-full"),
    (_PLACED, AS_CREATURE, "duel-one-creature"),
    (_FIELD_IN_PLAY, AS_FIELD, "duel-field-in-play"),
    (_FIRST_TURN, AS_TRAP | AS_TRICK | AS_RESULT, "duel-first-turn"),
    (_FIRST_EQUIP_PLAYED, AS_EQUIP, "duel-first-turn"),
    (_FIRST_FIELD_PLAYED, AS_FIELD, "duel-first-turn"),
    (_EQUIPS_PLAYED, AS_EQUIP, "duel-one-equip"),
    (_TRAPS_FULL, AS_TRAP, "duel-traps-full"),
    (_TRICKS_PLAYED, AS_TRICK | AS_RESULT, "duel-trick-limit"),
]
"""Each limit, the ways of playing a card that it closes, and its refusal. The first is told."""


def limits_reached(state: State, side: Side) -> int:
    """The limits that hold for the active side, as bits."""
    limits = _PLACED if state.placed else 0
    if len(side.creatures) >= ROW:
        limits += _ROW_FULL
    if state.field is not None:
        limits += _FIELD_IN_PLAY
    if state.turn <= FIRST_TURNS:
        limits += _FIRST_TURN + (_FIRST_EQUIP_PLAYED if state.equips_played else 0)
        return limits + (_FIRST_FIELD_PLAYED if state.fields_played else 0)
    if state.equips_played >= ROW:
        limits += _EQUIPS_PLAYED
    if len(side.traps) >= MAX_TRAPS:
        limits += _TRAPS_FULL
    if 0 < state.setting.tricks_per_turn <= state.tricks_played:
        limits += _TRICKS_PLAYED
    return limits


def _ways_left(limits: int) -> int:
    left = AS_CREATURE | AS_EQUIP | AS_FIELD | AS_TRICK | AS_TRAP | AS_RESULT
    for limit, ways, _ in _LIMITS:
        if limits & limit:
            left &= ~ways
    return left


OPEN_WAYS: Final = [_ways_left(limits) for limits in range(1 << len(_LIMITS))]
"""The ways in which a card may still be played, for each value of `limits_reached`."""


def to_playing(state: State, side: Side, way: int) -> str:
    """The first limit that keeps any card from being played in this way."""
    limits = limits_reached(state, side)
    for limit, ways, code in _LIMITS:
        if limits & limit and ways & way:
            return code
    return ""


def to_wearing(state: State, wearer: Creature) -> str:
    """What keeps the active side from putting an Equip on this creature."""
    if wearer.seat != state.active and wearer.traits & WARD:
        return "duel-no-wearer"
    if len(wearer.equips) >= MAX_EQUIPS:
        return "duel-equips-full"
    return "duel-one-equip" if wearer.equipped_on == state.turn else ""


def to_evolving(base: Creature, turn: int) -> str:
    """What keeps this creature from being the base of a result."""
    return "duel-base-too-new" if base.arrived == turn else ""


def to_acting(creature: Creature, turn: int) -> str:
    """What keeps this creature both from attacking and from using an ability."""
    if creature.rests_through >= turn:
        return "duel-resting"
    return "duel-asleep" if creature.sleeps_through >= turn else ""


def to_using(creature: Creature, turn: int) -> str:
    """What keeps a creature that may act from using its ability."""
    if turn <= FIRST_TURNS:
        return "duel-first-turn"
    return "duel-already-used" if creature.used_on == turn else ""


def to_attacking(creature: Creature, turn: int) -> str:
    """What keeps a creature that may act from attacking anything."""
    if turn == 1:
        return "duel-no-first-attack"
    return "duel-bound" if creature.traits & BOUND else ""


def to_attacking_others(attacker: Creature) -> str:
    """What keeps this creature from attacking Humans and Shadows."""
    return "duel-monsters-only" if attacker.card.is_monster and not attacker.traits & HUNTER else ""


def to_attacking_weaver(attacker: Creature, enemy: Side) -> str:
    """What keeps this creature from attacking the other Weaver."""
    if not attacker.card.is_monster:
        return "duel-never-the-weaver"
    for creature in enemy.creatures:
        if creature.card.is_monster:
            return "duel-weaver-shielded"
    return ""
