"""Building the best legal deck from a value for each copy of each card."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import inf
from typing import TypeAlias

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.legality import LIMITED_KINDS, MAX_COPIES, MAX_OF_LIMITED_KIND
from nightstand.lab.duel.arena import Deck

CopyValues: TypeAlias = Mapping[str, Sequence[float]]
"""For each card, what its first, second and third copies add."""


class DeckBuilder:
    """Fills decks from the allowed cards. A result comes only with its bases and its Trick."""

    def __init__(self, pool: Pool, allowed: Collection[str], size: int) -> None:
        """Raises `BadInputError` if these cards cannot make a legal deck of this size."""
        self.size = size
        self._kinds = {card: pool[card].kind for card in allowed}
        self._openers = {card for card in allowed if pool[card].is_basic_monster}
        chains = {card: chain_of(pool, card, allowed) for card in sorted(allowed)}
        self._chains = {card: chain for card, chain in chains.items() if chain is not None}
        self._tricks = {
            trick: [card for card, chain in self._chains.items() if trick in dict(chain[1:])]
            for trick in self._chains
            if _only_enables(pool, trick)
        }
        self.cards = list(chains)
        even = dict.fromkeys(self.cards, (0.0,) * MAX_COPIES)
        if not self._openers or sum(self.build(even).values()) < size:
            raise BadInputError("lab-too-few-cards", size=size)

    def build(self, values: CopyValues) -> Deck:
        """Takes the most valuable copies that fit, starting with a basic Monster."""
        wishes = self._wishes(values)
        deck: Deck = {}
        kinds: Counter[str] = Counter()
        opener = next(card for _, _, card in wishes if card in self._openers)
        room = self.size - self._add(deck, kinds, {opener: 1}, self.size)
        for _, copy, card in wishes:
            if not room:
                return deck
            if card in self._tricks and card not in deck:
                continue
            wanted = {part: min(MAX_COPIES, n * (copy + 1)) for part, n in self._chains[card]}
            room -= self._add(deck, kinds, wanted, room)
        # Only a small pool gets here, and must take cards that it cannot play.
        for card in self.cards * MAX_COPIES:
            room -= self._add(deck, kinds, {card: min(MAX_COPIES, deck.get(card, 0) + 1)}, room)
        return deck

    def _wishes(self, values: CopyValues) -> list[tuple[float, int, str]]:
        """Every copy, best first. A spare Trick comes after the first result that needs it."""
        wishes = [
            (-self._worth(card, copy, values), copy, card)
            for card in self._chains
            if card not in self._tricks
            for copy in range(MAX_COPIES)
        ]
        for trick, results in self._tricks.items():
            best = max((self._worth(card, 0, values) for card in results), default=-inf)
            wishes += [(-min(best, values[trick][n]), n, trick) for n in range(1, MAX_COPIES)]
        return sorted(wishes)

    def _worth(self, card: str, copy: int, values: CopyValues) -> float:
        """A copy's value, averaged with those parts of its chain that would not be taken alone."""
        total, count = min(values[card][: copy + 1]), 1
        parts = self._chains[card][1:]
        if parts:
            for needed, value in sorted(
                (part not in self._tricks, values[part][copy]) for part, _ in parts
            ):
                if not needed or value < total / count:
                    total, count = total + value, count + 1
        return total / count

    def _add(self, deck: Deck, kinds: Counter[str], wanted: Deck, room: int) -> int:
        """Raises the deck's counts to these, if all fit. Returns how many cards that added."""
        more = {card: n - deck.get(card, 0) for card, n in wanted.items() if n > deck.get(card, 0)}
        added = [self._kinds[card] for card, n in more.items() for _ in range(n)]
        if len(added) > room or any(
            kind in LIMITED_KINDS and kinds[kind] + added.count(kind) > MAX_OF_LIMITED_KIND
            for kind in added
        ):
            return 0
        kinds.update(added)
        deck.update({card: wanted[card] for card in more})
        return len(added)


def deck_cards(pool: Pool) -> list[str]:
    """The cards that a deck may hold."""
    return sorted(card for card in pool if pool[card].in_decks)


def chain_of(pool: Pool, card: str, allowed: Collection[str]) -> list[tuple[str, int]] | None:
    """The card, then all that it takes to play it once, with counts. None if one is not allowed."""
    chain: Counter[str] = Counter()
    waiting = [card]
    while waiting:
        part = waiting.pop()
        chain[part] += 1
        if part not in allowed or chain[part] > MAX_COPIES:
            return None
        record = pool[part]
        waiting += record.bases
        if record.evolves_by:
            tricks = [each for each in allowed if pool[each].enables == record.evolves_by]
            if not tricks:
                return None
            waiting.append(min(tricks, key=lambda trick: (trick != record.evolves_by, trick)))
    return list(chain.items())


def _only_enables(pool: Pool, card: str) -> bool:
    return pool[card].enables is not None and not pool[card].abilities
