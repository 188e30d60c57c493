"""Every effect by its name. An incomplete definition stops this module from being imported."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Final

from nightstand.games.duel.cards.vocabulary import EFFECT_FIELDS
from nightstand.games.duel.effects import creatures, hands, luck, piles, table, weavers
from nightstand.games.duel.effects.base import Operation


def by_name(operations: Iterable[Operation]) -> Mapping[str, Operation]:
    """Indexes definitions. Raises `TypeError` for a missing or taken name, or an unknown field."""
    found: dict[str, Operation] = {}
    for operation in operations:
        title = type(operation).__name__
        if not operation.name or operation.name in found:
            raise TypeError(f"The effect {title} needs a name of its own")
        if unknown := set(operation.fields) - set(EFFECT_FIELDS):
            raise TypeError(f"The effect {title} takes {sorted(unknown)}, which `Effect` lacks")
        found[operation.name] = operation
    return MappingProxyType(found)


OPERATIONS: Final = by_name(
    operation
    for module in (creatures, weavers, piles, hands, table, luck)
    for operation in module.DEFINED
)
