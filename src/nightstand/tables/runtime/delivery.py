"""Delivers each finished round, at least once, to whatever waits for it."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Protocol
from weakref import WeakValueDictionary

import msgspec

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.store.database import StoreAwayError
from nightstand.store.finished import FinishedStore, Waiting
from nightstand.tables.model.finished import FinishedRound
from nightstand.tables.model.records import Recipient
from nightstand.tables.runtime.background import Background
from nightstand.tables.runtime.clock import PlayClock

FIRST_RETRY_MS: Final = 5000
LONGEST_RETRY_MS: Final = 3_600_000

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Delivery:
    """One try at handing a round over."""

    round: FinishedRound
    waiting: Waiting
    store: FinishedStore

    async def is_taken(self) -> bool:
        """Whether another try, perhaps in another process, has committed the receipt."""
        return await self.store.body(self.waiting) is None


class Taker(Protocol):
    """One kind of recipient, such as a shelf's history."""

    async def take(self, delivery: Delivery) -> None:
        """Takes a round, or raises to be tried again later.

        To take it once, read a version, check `is_taken`, and commit `waiting.receipt` together
        with a write that is guarded by that version.
        """

    async def options_for(self, recipient: Recipient, game: AnyGame, options: Json) -> Json:
        """The options that this recipient sets as a round begins."""


class Deliveries:
    """The process that ends a round delivers it at once. Any process delivers what is overdue."""

    def __init__(self, store: FinishedStore, clock: PlayClock, background: Background) -> None:
        self.takers: dict[str, Taker] = {}
        self._store = store
        self._clock = clock
        self._background = background
        self._turns: WeakValueDictionary[tuple[str, ...], asyncio.Lock] = WeakValueDictionary()

    def register(self, kind: str, taker: Taker) -> None:
        """Names what takes the rounds of this kind of recipient."""
        self.takers[kind] = taker

    def start(self, committed: Sequence[Waiting]) -> None:
        """Begins to deliver records that this process has just stored."""
        for waiting in committed:
            self._background.start(self._deliver(waiting))

    async def deliver_due(self) -> None:
        """Delivers what a crash, a fault or a full recipient has left waiting."""
        for waiting in await self._store.due(self._clock.now()):
            await self._deliver(waiting)

    async def deliver_to(self, kind: str, name: str, retry: bool = False) -> list[Waiting]:
        """Brings one recipient up to date, and gives what still waits for it.

        Rounds that it has turned down are offered again only with `retry`.
        """
        for waiting in await self._store.addressed_to(kind, name):
            if (retry or not waiting.attempts) and not await self._deliver(waiting):
                retry = False
        return await self._store.addressed_to(kind, name)

    async def _deliver(self, waiting: Waiting) -> bool:
        async with self._turns.setdefault(waiting.key, asyncio.Lock()):
            body = await self._store.body(waiting)
            if body is None:
                return True
            try:
                finished = msgspec.json.decode(body, type=FinishedRound)
                delivery = Delivery(finished, waiting, self._store)
                await self.takers[waiting.kind].take(delivery)
            except StoreAwayError:
                raise
            except RefusedError as refusal:
                await self._postpone(waiting, refusal.code)
                return False
            except Exception:
                log.exception("A finished round could not be delivered to a %s.", waiting.kind)
                await self._postpone(waiting, None)
                return False
            if not await delivery.is_taken():
                await self._store.remove(waiting)
            return True

    async def _postpone(self, waiting: Waiting, refusal: str | None) -> None:
        pause = min(FIRST_RETRY_MS << min(waiting.attempts, 20), LONGEST_RETRY_MS)
        await self._store.postpone(waiting, self._clock.now() + pause, refusal)
