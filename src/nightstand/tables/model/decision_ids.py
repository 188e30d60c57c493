"""Adds the round's number to each decision id (`mark`), as a game's ids restart every round."""

from collections.abc import Mapping
from typing import Any

from nightstand.engine.schemas import Json


def with_round_id(action: Mapping[str, Any], round_number: int) -> Json:
    """A game's action with the round in its id, as clients are offered it."""
    return {**action, "mark": f"{round_number}.{action['mark']}"}


def without_round_id(action: Json, round_number: int) -> Json:
    """A posted action as the game knows it. An id from another round matches no move."""
    mark = action.get("mark")
    if not isinstance(mark, str):
        return action
    its_round, _, own = mark.partition(".")
    return {**action, "mark": own if its_round == str(round_number) else f"\0{mark}"}
