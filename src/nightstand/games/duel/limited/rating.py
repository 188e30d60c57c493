"""What a card is worth beside the cards already held, judged by its numbers and abilities.

No card is known by name, so a set's own cards are rated like any other. A plain Monster is worth 5.
"""

import math
from collections import Counter
from collections.abc import Iterable
from statistics import median
from typing import Final

from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cards.vocabulary import OUTCOMES, Ability, CardRecord, Effect

_KINDS: Final = {
    "monster": 5.0, "dreamweaver": 5.0, "human": 1.5, "shadow": 1.5,
    "equip": 0.0, "field": 0.0, "trick": 0.0, "trap": 0.5,
}  # fmt: skip
_ATK: Final = 2.0
_HP: Final = 0.9
_ARMOR: Final = 1.8
_OFF_SIDE: Final = 2.0
_RESULT: Final = 1.0
_USUAL_ATK: Final = 3
"""Of the cards that these weights were set on. Other pools' numbers are scaled to it."""
_MONSTER_SHARE: Final = 0.23
_BALANCE: Final = 40.0
"""What a Monster gains or loses as the share of Monsters strays from the best one."""

_TRAITS: Final = {
    "pierce": 7.0, "hunter": 0.3, "guard": 0.2, "stealth": 0.6, "ward": 0.4, "bound": -3.0,
}  # fmt: skip
_HARMS: Final = {"destroy": 7.0, "control": 7.0, "bounce": 5.0, "sleep": 1.2, "unequip": 1.0}
_FLAT: Final = {
    "search": 2.0, "recover": 2.0, "revive": 5.0, "block": 1.5, "stop_trick": 1.0,
    "look_discard": 1.5, "sacrifice": -4.0, "remove_trap": 0.4, "remove_field": 0.2,
    "remove_tricks": 0.2,
}  # fmt: skip
_EACH: Final = {"draw": 1.8, "discard": -1.0, "summon": 3.0, "pay_cards": -1.2}
_WEAVER: Final = {"hit": -5.0, "undo_hit": 5.0}
_TRIGGERS: Final = {"turn_start": 2.0, "use": 1.5, "defeated": 0.7, "opponent_trick": 0.8}
_REACH: Final = {"allies": 1.5, "other_allies": 1.0, "enemies": 1.8, "all": 1.5}
_FOES: Final = ("enemy", "enemies", "random_enemy", "attacker")


def scale_of(pool: Pool) -> float:
    """What this pool's ATK and HP are multiplied by, so that a set may use numbers of any size."""
    return _USUAL_ATK / max(1, median(r.atk for r in pool.values() if r.is_creature))


class Holding:
    """Some cards, and how well another would go with them."""

    def __init__(self, cards: Iterable[str], pool: Pool, scale: float, hope: float = 0) -> None:
        """`hope` is the share of a draft's picks still to come, which may bring missing parts."""
        self._pool, self._scale, self._hope = pool, scale, hope
        self._held = Counter(cards)
        records = [pool[card] for card in self._held.elements()]
        self._creatures = sum(r.is_basic_monster for r in records)
        self._tags = Counter(t for r in records if r.is_basic_monster for t in _tags_of(r))
        self._findable = {tag for record in records for tag in _tags_of(record)}
        self._tricks = Counter[str | None](r.enables for r in records if r.enables)
        self._results = [r for r in records if r.bases]
        self._shortage = (_MONSTER_SHARE * len(records) - self._creatures) / (len(records) + 4)

    def worth(self, card: str) -> float:
        """What one copy is worth among these cards."""
        record = self._pool[card]
        if record.enables:
            served = [r for r in self._results if r.evolves_by == record.enables]
            total = sum(self._alone(r) * self._chance(r, trick=False) for r in served)
            return min(7, 0.7 * total / max(1, self._tricks[record.enables])) + 2 * self._hope
        if record.bases:
            return self._alone(record) * self._chance(record) + self._as_base(record)
        worth = self._alone(record) + self._as_base(record)
        if record.is_basic_monster:
            kin = max((self._tags[tag] for tag in record.tags), default=0)
            worth += _BALANCE * self._shortage + 3 * kin / (self._creatures + 4)
        return worth

    def _as_base(self, record: CardRecord) -> float:
        served = (r for r in self._results if record.id in r.bases)
        return min(3, sum(0.25 * self._alone(r) * self._chance(r) for r in served))

    def _chance(self, result: CardRecord, trick: bool = True) -> float:
        """How often a result's other parts will be at hand."""
        copies = [self._held[base] / result.bases.count(base) for base in result.bases]
        chance = 1.0
        for held in [*copies, 1.5 * self._tricks[result.evolves_by]] if trick else copies:
            chance *= 1 - 0.5 ** (held + self._hope)
        return chance

    def _alone(self, record: CardRecord) -> float:
        worth = _KINDS[record.kind] + _RESULT * bool(record.bases)
        if record.is_creature:
            worth += _ATK * (record.atk * self._scale - _USUAL_ATK)
            worth += _HP * (record.hp * self._scale - 5) - _OFF_SIDE * (record.side != "neutral")
        worth += sum(self._ability(record, ability) for ability in record.abilities)
        return max(worth, sum(self._ability(record, ability) for ability in record.as_equip))

    def _ability(self, record: CardRecord, ability: Ability) -> float:
        worth = sum(self._effect(record, effect) for effect in ability.effects)
        if not ability.once:
            worth *= _TRIGGERS.get(ability.when, 1)
        if condition := ability.condition:
            ours = condition.tags and condition.test in ("self", "ally", "defender")
            worth *= self._in_play(condition.tags) if ours else 0.4
        if ability.when == "use" or not record.is_creature:
            worth = max(0, worth)
        return worth * (0.6 if record.lasting else 1)

    def _effect(self, record: CardRecord, effect: Effect) -> float:
        on_foe = effect.target in _FOES or (effect.target == "self" and record.equips_enemy)
        worth = self._plain(effect)
        if effect.op in ("boost", "grant", "heal"):
            worth *= -0.7 if on_foe else 1
        elif effect.op == "damage" or effect.op in _HARMS:
            worth *= 1 if on_foe or effect.target in ("any", "that") else -0.5
        elif effect.player is not None:
            worth *= {"you": 1, "opponent": -1, "both": 0}[effect.player]
        worth *= _REACH.get(effect.target or "", 1) * (0.6 if effect.max_hp else 1)
        if effect.tags and effect.op != "search" and worth > 0:
            worth *= 0.3 if on_foe else self._share(effect.tags)
        elif effect.target == "all":
            worth *= 0.1
        if effect.per:
            worth *= min(effect.up_to or 3, 1.5 * self._share(effect.per_tags))
        if effect.on:
            chance, faces = OUTCOMES[effect.on]
            worth *= len(faces) / (2 if chance == "flip" else 6)
        return worth

    def _plain(self, effect: Effect) -> float:
        """What an effect is worth when it falls once, on the right side."""
        op = effect.op
        if op == "boost":
            return (_ATK * effect.atk + _HP * effect.hp + _ARMOR * effect.armor) * self._scale
        if op == "grant":
            return _TRAITS.get(effect.trait or "", 0)
        if op in ("damage", "heal"):
            return effect.amount * self._scale * (1.6 if op == "damage" else 0.3)
        if op == "search" and not self._finds(effect):
            return _FLAT[op] * self._hope / 2
        return (
            _HARMS.get(op, 0)
            + _FLAT.get(op, 0)
            + _WEAVER.get(op, 0)
            + _EACH.get(op, 0) * effect.amount
        )

    def _finds(self, search: Effect) -> bool:
        if search.cards:
            return any(self._held[card] for card in search.cards)
        return not self._findable.isdisjoint(search.tags or [search.kind or "monster"])

    def _share(self, tags: Iterable[str]) -> float:
        """The share of the basic Monsters that have one of these tags. All, if none is given."""
        if not tags:
            return 1
        tagged = sum(self._tags[tag] for tag in tags)
        return min(1, (tagged + 2 * self._hope) / (self._creatures + 6 * self._hope or 1))

    def _in_play(self, tags: Iterable[str]) -> float:
        return 1 - math.pow(1 - self._share(tags), 1.5)


def _tags_of(record: CardRecord) -> tuple[str, ...]:
    return (*record.tags, record.kind, record.side, record.evolves_by or record.kind)
