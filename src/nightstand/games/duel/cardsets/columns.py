"""A card set's columns. A card has one row, and one more for each further effect."""

import re
from functools import cache
from typing import Final

from nightstand.games.duel.cards.vocabulary import EFFECT_FIELDS
from nightstand.games.duel.cardsets.values import listed_keys
from nightstand.games.duel.decks.reading.vocabulary import key_of
from nightstand.locales import say

# Each column, and the field that it fills.
CARD_COLUMNS: Final = {
    "name": "name",
    "kind": "kind",
    "side": "side",
    "tags": "tags",
    "atk": "atk",
    "hp": "hp",
    "evolves-by": "evolves_by",
    "bases": "bases",
    "enables": "enables",
    "lasting": "lasting",
    "equips-enemy": "equips_enemy",
    "token": "token",
    "flavour": "flavour",
    "picture": "picture",
    "id": "id",
}
CONDITION_COLUMNS: Final = {"if": "test", "if-tags": "tags"}
EFFECT_COLUMNS: Final = {"effect": "op"} | {f.column: name for name, f in EFFECT_FIELDS.items()}
ABILITY_COLUMNS: Final = ("as-equip", "when", "once", *CONDITION_COLUMNS, *EFFECT_COLUMNS)
COLUMNS: Final = (*list(CARD_COLUMNS)[:-3], *ABILITY_COLUMNS, "flavour", "picture", "id", "text")
FIRST_COLUMNS: Final = frozenset(
    {"name", "kind", "side", "tags", "atk", "hp", "evolves-by", "bases", "enables", "lasting"}
    | {"equips-enemy", "as-equip", "when", "if", "if-tags", "effect", "target", "only-tags"}
    | {"max-hp", "amount", "plus-atk", "plus-hp", "armor", "trait", "stays", "player"}
    | {"find-kind", "find-cards", "picture", "id", "text"}
)
"""The columns of format 1. A sheet that has them all was exported."""


def title_of(column: str, language: str) -> str:
    """A column's title in this language."""
    return say(f"cardset-column-{column}", language).split(",")[0]


def column_titled(title: str) -> str | None:
    """The column that has this title in any language, if one does."""
    return _columns_by_title().get(key_of(re.sub(r"\(.*\)", "", title[:80])))


@cache
def _columns_by_title() -> dict[str, str]:
    return {key: column for column in COLUMNS for key in listed_keys(f"cardset-column-{column}")}
