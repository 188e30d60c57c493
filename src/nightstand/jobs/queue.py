"""The fair queue: whoever has had the least time goes next."""

from collections import deque
from collections.abc import Collection
from typing import Final, Generic, TypeVar

from nightstand.jobs.job import Owner

T = TypeVar("T")

HALF_LIFE_SECONDS: Final = 30
OWNERS_KEPT: Final = 20_000


class FairQueue(Generic[T]):
    """Serves the address that has used least lately, and of its tables, the one that has.

    Use is counted in seconds and fades, so neither many jobs nor long ones get an owner more than
    its share, and one that has used much is served again once it has waited.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, dict[Owner, deque[T]]] = {}
        self._used: dict[str | Owner, tuple[float, float]] = {}

    def add(self, owner: Owner, item: T) -> None:
        """Puts an item behind its owner's others."""
        self._waiting.setdefault(owner.address, {}).setdefault(owner, deque()).append(item)

    def remove(self, owner: Owner, item: T) -> None:
        """Takes out an item that is waiting."""
        owners = self._waiting[owner.address]
        owners[owner].remove(item)
        if not owners[owner]:
            del owners[owner]
        if not owners:
            del self._waiting[owner.address]

    def take(self, now: float, skipping: Collection[str] = ()) -> T | None:
        """The next item that is not from one of the addresses in `skipping`, if there is one."""
        addresses = [address for address in self._waiting if address not in skipping]
        if not addresses:
            return None
        owners = self._waiting[min(addresses, key=lambda address: self._use(address, now))]
        owner = min(owners, key=lambda each: self._use(each, now))
        item = owners[owner][0]
        self.remove(owner, item)
        return item

    def charge(self, owner: Owner, seconds: float, now: float) -> None:
        """Counts time that a job has held a worker against its address and its table."""
        for key in (owner.address, owner):
            used = self._use(key, now) + seconds
            # Put back at the end, so that the one charged least lately is the first.
            self._used.pop(key, None)
            self._used[key] = used, now
        while len(self._used) > OWNERS_KEPT:
            del self._used[next(iter(self._used))]

    def _use(self, key: str | Owner, now: float) -> float:
        used, then = self._used.get(key, (0.0, now))
        return float(used * 0.5 ** ((now - then) / HALF_LIFE_SECONDS))
