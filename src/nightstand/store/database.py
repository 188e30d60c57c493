"""What both databases offer: reads, and guarded writes that share a durable commit."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from nightstand.engine.refusal import RefusedError

Statement: TypeAlias = tuple[str, Sequence[Any]]
"""SQL with `?` for each value, and the values."""

Row: TypeAlias = tuple[Any, ...]

BATCH_LIMIT = 256

log = logging.getLogger(__name__)


class StoreAwayError(RefusedError):
    """The database cannot be used now. A write may have landed all the same."""

    def __init__(self) -> None:
        super().__init__("storage-away")


class StoreDamagedError(StoreAwayError):
    """The database's file is damaged. Only a restore helps."""

    def __init__(self) -> None:
        RefusedError.__init__(self, "storage-damaged")


class Write(NamedTuple):
    """All or nothing: `rest` runs only if `guard` changed a row."""

    key: str
    """What the guard locks. Batches take their locks in this order, so they cannot deadlock."""
    guard: Statement
    rest: Sequence[Statement] = ()
    news: str | None = None
    """Told to the other processes once the write has landed."""


class Database(ABC):
    """The interface of SQLite and PostgreSQL. It batches concurrent writes into one commit."""

    skip_locked: str
    """The clause that keeps two processes from waiting to claim the same rows."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._writable = True

    @abstractmethod
    async def read(self, sql: str, *values: Any) -> list[Row]:
        """Runs a quick query, such as a look-up by index."""

    async def scan(self, sql: str, *values: Any) -> list[Row]:
        """Runs a query that may take long, without holding up other calls."""
        return await self.read(sql, *values)

    async def check_health(self) -> None:
        """Raises `StoreAwayError` if the database cannot be read, or is damaged."""
        await self.read("SELECT 1")

    @abstractmethod
    async def listen(self, on_news: Callable[[str], None]) -> None:
        """Passes on the `news` of other processes until cancelled. Some may be missed."""

    @abstractmethod
    async def has_other_writers(self) -> bool:
        """False only if no other process has written since the last call."""

    @abstractmethod
    async def _commit(self, writes: Sequence[Write]) -> list[bool]:
        """One durable transaction. Says for each write whether its guard held."""

    async def close(self) -> None:
        """Waits for pending writes, and closes the connections."""
        if self._writer is not None:
            await self._writer

    def write(self, write: Write) -> asyncio.Future[bool]:
        """Queues a write. Resolves to True once it is on disk, or False if its guard failed."""
        loop = asyncio.get_running_loop()
        landed: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((write, landed))
        if self._writer is None:
            self._writer = loop.create_task(self._write_waiting())
        return landed

    async def _write_waiting(self) -> None:
        # Whatever arrives during one sync shares the next, so a batch never waits to fill.
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:BATCH_LIMIT], self._waiting[BATCH_LIMIT:]
                await self._write_batch(batch)
        finally:
            self._writer = None

    async def _write_batch(self, batch: list[tuple[Write, asyncio.Future[bool]]]) -> None:
        try:
            results = await self._commit([write for write, _ in batch])
        except StoreAwayError as error:
            if self._writable:
                log.warning("The database cannot be written: %s", error.__cause__)
            self._writable = False
            # Those behind would each wait as long again for the same answer.
            batch, self._waiting = batch + self._waiting, []
            for _, landed in batch:
                if not landed.done():
                    landed.set_exception(type(error)())
        except Exception as error:
            if len(batch) > 1:
                for alone in batch:
                    await self._write_batch([alone])
            elif not batch[0][1].done():
                batch[0][1].set_exception(error)
        else:
            if not self._writable:
                log.warning("The database can be written again.")
            self._writable = True
            for (_, landed), held in zip(batch, results, strict=True):
                if not landed.done():
                    landed.set_result(held)
