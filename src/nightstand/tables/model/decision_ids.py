"""A game's marks start again each round, so the table puts the round in front of them."""

from collections.abc import Mapping
from typing import Any

from nightstand.engine.schemas import Json


def with_round_id(action: Mapping[str, Any], round_number: int) -> Json:
    """An action of the game, as people are offered it."""
    return {**action, "mark": f"{round_number}.{action['mark']}"}


def without_round_id(action: Json, round_number: int) -> Json:
    """A posted action, as the game knows it. Any other round's mark fits nothing."""
    mark = action.get("mark")
    if not isinstance(mark, str):
        return action
    its_round, _, own = mark.partition(".")
    return {**action, "mark": own if its_round == str(round_number) else f"\0{mark}"}
