"""How a bot picks from a pack, and builds a deck from its pool."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.legality import (
    LIMITED_KINDS,
    MAX_CARDS,
    MAX_COPIES,
    MAX_OF_LIMITED_KIND,
)
from nightstand.games.duel.limited.rating import Holding, scale_of

DECK_SIZE: Final = 40
"""With 30 cards, a third of the duels between drafted decks end by an empty deck."""


class Builder:
    """Picks and builds with one pool's cards, for decks of at least `least` cards."""

    def __init__(self, pool: Pool, least: int) -> None:
        self._pool, self._scale = pool, scale_of(pool)
        self.size = max(DECK_SIZE, least)

    def pick(self, pack: Sequence[str], picked: Sequence[str], picks: int) -> str:
        """The best card of a pack for someone who has picked these, of `picks` in all."""
        holding = Holding(picked, self._pool, self._scale, hope=1 - len(picked) / picks)
        held = Counter(picked)
        return max(pack, key=lambda card: (self._fits(card, held), holding.worth(card)))

    def build(self, cards: Sequence[str], keep: Mapping[str, int] | None = None) -> dict[str, int]:
        """A deck from these cards, with as much of `keep` as the rules allow.

        The worst cards go a few at a time, since each cut changes what the rest are worth.
        """
        kept = self.playable(Counter(keep).elements())[:MAX_CARDS]
        left = list((Counter(cards) - Counter(kept)).elements())
        while True:
            holding = Holding([*kept, *left], self._pool, self._scale)
            worth = {card: holding.worth(card) for card in set(left)}
            left.sort(key=lambda card: (-worth[card], card))
            if not any(self._pool[card].is_basic_monster for card in kept):
                monster = next(card for card in left if self._pool[card].is_basic_monster)
                kept = [monster, *kept[: MAX_CARDS - 1]]
                left.remove(monster)
            deck = self.playable([*kept, *left])
            excess = len(deck) - max(self.size, len(kept))
            if excess <= 0:
                return dict(sorted(Counter(deck).items()))
            left = deck[len(kept) : -max(1, excess // 5)]

    def spares(self, cards: Sequence[str], supply: Sequence[str]) -> list[str]:
        """The weakest cards of `supply` that a pool needs to make a full deck, Monsters first."""
        deck = Counter(self.playable(cards))
        has_monster = any(self._pool[card].is_basic_monster for card in deck)
        wanted = max(self.size - deck.total(), not has_monster)
        if wanted <= 0:
            return []
        holding, spares = Holding([], self._pool, self._scale), list[str]()
        order = sorted(supply, key=lambda c: (not self._pool[c].is_basic_monster, holding.worth(c)))
        for card in order * MAX_COPIES:
            if len(spares) < wanted and self._fits(card, deck):
                spares.append(card)
                deck[card] += 1
        return spares

    def playable(self, cards: Iterable[str]) -> list[str]:
        """These cards in order, less each that would pass a limit on copies or on a kind."""
        held: Counter[str] = Counter()
        found = []
        for card in cards:
            if self._fits(card, held):
                held[card] += 1
                found.append(card)
        return found

    def _fits(self, card: str, held: Counter[str]) -> bool:
        kind = self._pool[card].kind
        return held[card] < MAX_COPIES and (
            kind not in LIMITED_KINDS
            or sum(n for c, n in held.items() if self._pool[c].kind == kind) < MAX_OF_LIMITED_KIND
        )
