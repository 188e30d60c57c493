"""Seeded random numbers from a keyed counter: cheap to copy, easy to store, and unpredictable."""

from hashlib import shake_128
from struct import unpack
from typing import TypeVar

T = TypeVar("T")


def seeded_bytes(key: str, count: int, numbers: int) -> bytes:
    """What one tick of a `SeededRng` gives: four bytes for each number, lowest first."""
    return shake_128(f"{count}:{key}".encode()).digest(4 * numbers)


class SeededRng:
    """A random number generator whose whole state is a key and a count."""

    def __init__(self, key: str, count: int = 0) -> None:
        self.key = key
        self.count = count

    def copy(self) -> "SeededRng":
        """A generator that will give the same numbers."""
        return SeededRng(self.key, self.count)

    def numbers(self, how_many: int) -> tuple[int, ...]:
        """Fresh 32-bit numbers, for one tick of the counter."""
        self.count += 1
        return unpack(f"<{how_many}I", seeded_bytes(self.key, self.count, how_many))

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`."""
        return self.numbers(1)[0] % limit

    def pick(self, items: list[T]) -> T:
        """One of the items."""
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        """Shuffles the list in place."""
        numbers = self.numbers(len(items))
        for last in range(len(items) - 1, 0, -1):
            other = numbers[last] % (last + 1)
            items[last], items[other] = items[other], items[last]
