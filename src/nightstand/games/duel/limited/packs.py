"""The cards that packs may hold, and how a pack is made of them."""

from collections.abc import Collection, Sequence
from typing import Final, TypeVar

from nightstand.engine.rng import SeededRng
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cards.vocabulary import CardRecord

T = TypeVar("T")

PACK_SIZE: Final = 15
_MONSTERS: Final = 4
"""Basic Monsters in a pack, bases included. With more, rows fill up and duels stall."""
_TRIBE_CARDS: Final = 4
"""Other cards that go with the tribe of the pack's result."""
_OWN_CARDS: Final = 3
"""From the organiser's card set, which would otherwise be lost among the built-in cards."""
_PACKS_PER_LINE: Final = 3


class Supply:
    """All that may be dealt from a pool, less the bans and the results that these strand."""

    def __init__(self, pool: Pool, banned: Collection[str]) -> None:
        self._allowed = {c: pool[c] for c in sorted(pool) if pool[c].in_decks and c not in banned}
        records = self._allowed.values()
        self.lines = [line for r in records if r.bases and (line := self._line(r, PACK_SIZE))]
        """Each result, followed by the bases and Tricks that it takes to play it."""
        self.plain = [r.id for r in records if not (r.bases or r.enables)]
        """The cards that need no other."""
        self._monsters = [c for c in self.plain if pool[c].is_basic_monster]
        self._others = [c for c in self.plain if not pool[c].is_basic_monster]
        self._tribes = {card: _tribes_of(pool[card]) for card in self.plain}
        self._own = [c for c in self.plain if pool.is_custom(c)]
        self._own_lines = [line for line in self.lines if pool.is_custom(line[0])]

    def _line(self, record: CardRecord | None, room: int) -> list[str] | None:
        """None if a part may not be dealt, or if the parts take more than `room` cards."""
        if record is None or room < 1:
            return None
        if not record.bases:
            return [record.id]
        tricks = [r.id for r in self._allowed.values() if r.enables == record.evolves_by]
        line = [record.id, *tricks[:1]]
        for base in record.bases:
            if not tricks or not (part := self._line(self._allowed.get(base), room - len(line))):
                return None
            line += part
        return line

    def packs(self, count: int, rng: SeededRng) -> list[list[str]]:
        """Packs that are opened together. A few lines recur in them, so copies can be collected."""
        own = _some(self._own_lines, -(-count // (2 * _PACKS_PER_LINE)), rng)
        others = [line for line in self.lines if line not in own]
        lines = own + _some(others, -(-count // _PACKS_PER_LINE) - len(own), rng) or [[]]
        packs = [self._pack(lines[number % len(lines)], rng) for number in range(count)]
        rng.shuffle(packs)
        return packs

    def _pack(self, line: Sequence[str], rng: SeededRng) -> list[str]:
        pack = list(line)

        def add(cards: Sequence[str], count: int) -> None:
            fresh = [card for card in cards if card not in pack]
            pack.extend(_some(fresh, min(count, PACK_SIZE - len(pack)), rng))

        add(self._own, _OWN_CARDS)
        tribe = next((tag for card in line for tag in self._allowed[card].tags), None)
        kin = {card for card in self.plain if tribe in self._tribes[card]}
        for monsters in ([card for card in self._monsters if card in kin], self._monsters):
            add(monsters, _MONSTERS - sum(self._allowed[c].is_basic_monster for c in pack))
        add([card for card in self._others if card in kin], _TRIBE_CARDS)
        add(self._others, PACK_SIZE)
        add(self._monsters, PACK_SIZE)
        while len(pack) < PACK_SIZE:
            pack.append(self.plain[rng.below(len(self.plain))])
        return pack


def _tribes_of(record: CardRecord) -> set[str]:
    """The tags that a card has, or that its abilities ask for."""
    tags = set(record.tags)
    for ability in record.abilities:
        tags.update(ability.condition.tags if ability.condition else ())
        tags.update(tag for effect in ability.effects for tag in (*effect.tags, *effect.per_tags))
    return tags


def _some(items: Sequence[T], count: int, rng: SeededRng) -> list[T]:
    """Up to so many different items, by lot."""
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in range(min(count, len(left)))]
