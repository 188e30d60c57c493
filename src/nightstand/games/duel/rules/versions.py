"""Each released version of the rules, so that a duel is always played under its own.

To change a rule, add a field whose default is the old behaviour, read it from
`state.setting.rules`, and add a version that sets it. A released version never changes.
Changing a card needs no version, since a duel pins its cards.
"""

from typing import Final


class Ruleset:
    """What may differ between versions of the rules."""

    def __init__(self, version: int, opening_hand: int = 7, last_turn: int = 200) -> None:
        self.version = version
        self.opening_hand = opening_hand
        self.last_turn = last_turn
        """The duel is drawn as this turn starts."""


RULESETS: Final = (Ruleset(1),)
"""Oldest first. New duels use the last."""
CURRENT: Final = RULESETS[-1]
