"""The mechanics of the card vocabulary, and whether one is at work in a puzzle."""

from typing import Final

from nightstand.games.duel.cards.vocabulary import CardRecord, Effect

HIDDEN_EFFECTS: Final = ("draw", "discard", "search", "look", "look_discard", "remove_trap")


def is_open(record: CardRecord) -> bool:
    """Whether a card can be played and used without luck or a hidden card."""
    return not any(
        _is_hidden(effect)
        for ability in record.abilities + record.as_equip
        if ability.when in ("play", "use")
        for effect in ability.effects[:1]
    )


def _is_hidden(effect: Effect) -> bool:
    return effect.op in (*HIDDEN_EFFECTS, "flip", "roll") or effect.target == "random_enemy"
