"""Fast repeatable numbers for bots and playouts. A real deal uses `SeededRng`."""

from typing import Final
from zlib import crc32

from nightstand.games.duel.cards.compiled import Card

_MODULUS: Final = 2147483647


class FastRng:
    """Park and Miller's generator, whose products fit a machine word."""

    def __init__(self, seed: str) -> None:
        self.value = crc32(seed.encode()) % (_MODULUS - 1) + 1

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        self.value = self.value * 48271 % _MODULUS
        return self.value % limit

    def shuffle(self, cards: list[Card]) -> None:
        """Shuffles in place."""
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
