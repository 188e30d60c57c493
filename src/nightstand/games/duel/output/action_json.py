"""Moves as JSON."""

from typing import Final

from nightstand.engine.schemas import Json
from nightstand.games.duel.rules.moves import (
    ATTACK,
    CHOOSE,
    CONCEDE,
    END_TURN,
    EVOLVE,
    TYPE_MASK,
    USE_ABILITY,
    place_of,
    second_of,
    target_of,
    trick_for,
)
from nightstand.games.duel.rules.state import State

# By a move's type. An evolution takes its name from its card.
_NAMES: Final = [
    "place",
    "equip",
    "field",
    "trick",
    "set_trap",
    "upgrade",
    "use",
    "attack",
    "end_turn",
    "choose",
    "concede",
    "take_back",
    "allow_take_back",
    "refuse_take_back",
    "skip",
]
ACTION_TYPES: Final = [*_NAMES[:CONCEDE], "morph", "fuse"]


def mark(state: State) -> str:
    """The id of the present decision. An action that carries another is stale."""
    return str(state.decisions)


def encode(state: State, seat: int, move: int) -> Json:
    """A move as the action that players and scripts see."""
    kind = move & TYPE_MASK
    # Conceding answers no one decision, so the other side's moves must not make it stale.
    action: Json = {"type": _NAMES[kind], "mark": "duel" if kind == CONCEDE else mark(state)}
    if kind == END_TURN or kind >= CONCEDE:
        return action
    side, place, choice = state.sides[seat], place_of(move), state.choice
    if kind == CHOOSE and choice is not None:
        action["card"] = choice.options[place].handle if place < len(choice.options) else None
    elif kind == EVOLVE:
        result = side.hand[place]
        action["type"] = result.card.evolves_by
        action["card"] = result.handle
        action["trick"] = side.hand[trick_for(side, result.card)].handle
        action["bases"] = [handle for handle in (target_of(move), second_of(move)) if handle]
    else:
        in_row = kind in (ATTACK, USE_ABILITY)
        action["card"] = side.creatures[place].handle if in_row else side.hand[place].handle
        action["target"] = target_of(move) or None
    return action
