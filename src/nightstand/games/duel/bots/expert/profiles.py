"""What a card does, as named amounts. The network reads these, and never a card's id."""

from typing import Final

from nightstand.games.duel.cards.codes import IF_NOTHING, OF_TRAIT, SELF
from nightstand.games.duel.cards.compiled import Card, Script, Scripts, Step

MOST: Final = 15
"""No amount that the network reads is larger."""
UNIT: Final = 12
"""The `unit` of a set with the built-in cards' size of numbers. A set of twice that has 24."""

_REMOVALS: Final = ("destroy", "bounce", "control")


def scaled(number: int, unit: int) -> int:
    """An ATK, HP or armour as a built-in card would have it."""
    return number if unit == UNIT else (number * UNIT + unit // 2) // unit


class Profile:
    """One card's description."""

    def __init__(self, card: Card, unit: int) -> None:
        self.held: dict[str, int] = {}
        """All that it could do, for a card in the hand or a set Trap."""
        self.lasting: dict[str, int] = {}
        """What it goes on doing in play, beyond the stats that the board already shows."""
        self.burst = 0
        """The damage and ATK that playing it adds to this turn."""
        self.removes = False
        self.searches = False
        self.rows: list[int] = []
        """The network's sum for it in each zone, once worked out."""
        self._unit = unit
        self._add_body(card)
        for scripts in (card.scripts, card.worn):
            self._add_abilities(scripts)

    def _add_body(self, card: Card) -> None:
        held = self.held
        held["result" if card.bases else "enabler" if card.enables else card.record.kind] = 1
        _add(held, "lasts", int(card.lasting))
        _add(held, "worn by the enemy", int(card.equips_enemy))
        body = "result" if card.bases else "monster" if card.is_monster else "other"
        _add(held, f"{body} atk", scaled(card.atk, self._unit))
        _add(held, f"{body} hp", scaled(card.hp, self._unit))
        self.burst = max(0, card.worn.atk)

    def _add_abilities(self, scripts: Scripts) -> None:
        for script in scripts.standing:
            self._add_script(self.held, script)
        for script in scripts.conditional:
            self._add_script(self.lasting, script)
        for triggered in scripts.on:
            if triggered is not None:
                self._add_script(self.held, triggered)
                if triggered is scripts.play:
                    self._note_play(triggered)
                else:
                    self._add_script(self.lasting, triggered)

    def _note_play(self, script: Script) -> None:
        for step in script.steps:
            name = step.op.name
            self.removes = self.removes or (name in _REMOVALS and step.enemy)
            self.searches = self.searches or name == "search"
            if name == "damage" and step.enemy:
                self.burst += step.amount
            elif name == "boost" and step.own:
                self.burst += max(0, step.atk)

    def _add_script(self, amounts: dict[str, int], script: Script) -> None:
        _add(amounts, f"when {script.when}", 1)
        _add(amounts, "conditional", int(script.test != IF_NOTHING))
        _add(amounts, "once", int(script.once != ""))
        for step in script.steps:
            self._add_step(amounts, step)

    def _add_step(self, amounts: dict[str, int], step: Step) -> None:
        name = step.op.name
        aim = "enemy" if step.enemy or (step.single and step.target != SELF) else "own"
        # An effect that needs a coin or a die to fall its way counts half.
        _add(amounts, f"{name} {aim}", 2 if step.effect.on is None else 1)
        group = step.effect.target is not None and not step.single and not step.chosen
        _add(amounts, f"group {aim}", int(group))
        _add(amounts, "narrow", int(len(step.tags) + len(step.cards) + step.max_hp > 0))
        _add(amounts, "counts", int(step.effect.per is not None))
        _add(amounts, "stays", int(step.stays))
        is_stat = name in ("damage", "heal")
        _add(amounts, f"{name} amount", scaled(step.amount, self._unit if is_stat else UNIT))
        for stat, number in (("atk", step.atk), ("hp", step.hp), ("armor", step.armor)):
            sign = "more" if number > 0 else "less"
            _add(amounts, f"{sign} {stat}", scaled(abs(number), self._unit))
        for trait, bit in OF_TRAIT.items():
            _add(amounts, trait, int(step.traits & bit != 0))


def _add(amounts: dict[str, int], name: str, amount: int) -> None:
    if amount > 0:
        amounts[name] = min(MOST, amounts.get(name, 0) + amount)
