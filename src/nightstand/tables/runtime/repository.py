"""The one path by which a table changes: load, edit in a transaction, commit, then broadcast."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from nightstand.engine.refusal import RefusedError
from nightstand.jobs import Jobs
from nightstand.store.changes import Change
from nightstand.store.database import StoreAwayError
from nightstand.store.finished import Waiting, record
from nightstand.store.tables import StoredTable, TableStore
from nightstand.tables.model.finished import finished_records
from nightstand.tables.model.loadouts import LoadoutReader, LoadoutUnreadError, read_loadout
from nightstand.tables.model.lobby import Lobby
from nightstand.tables.model.records import decode_play, decode_room, encode
from nightstand.tables.model.table import Table
from nightstand.tables.model.transaction import TableTransaction
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime.archive import Archive
from nightstand.tables.runtime.clock import PlayClock
from nightstand.tables.runtime.live import LiveTable

T = TypeVar("T")


class TableRepository:
    """Loads and commits tables. Memory is a cache by version, so processes can share a table."""

    def __init__(
        self,
        store: TableStore,
        games: GameRegistry,
        clock: PlayClock,
        lease_ms: int,
        wake_at: Callable[[LiveTable, int | None], None],
        deliver: Callable[[Sequence[Waiting]], None],
    ) -> None:
        self.store = store
        self.clock = clock
        self.archive = Archive(store)
        self.cached: dict[str, LiveTable] = {}
        self._games = games
        self._lease_ms = lease_ms
        self._wake_at = wake_at
        self._deliver = deliver

    async def open(self, code: str) -> LiveTable:
        """The table as it is now. While the database is away, as it was last seen."""
        live = self.cached.get(code)
        if live is None:
            stored = await self.store.load(code)
            if stored is None:
                raise NotFoundError("no-such-table")
            live = self.keep(await self._decode(code, stored))
            if live.table.play is not None:
                self._wake_at(live, 0)
        else:
            with suppress(StoreAwayError):
                await self.refresh(live)
        live.used_at = self.clock.now()
        return live

    def keep(self, table: Table) -> LiveTable:
        """Caches this version of a table, unless a newer one is there."""
        live = self.cached.setdefault(table.code, LiveTable(table, self.clock))
        live.adopt(table)
        return live

    async def refresh(self, live: LiveTable) -> None:
        """Loads the table again if the database has a newer version."""
        code = live.table.code
        stored = await self.store.load(code, live.table.version)
        if stored is None:
            self.forget(live)
            raise NotFoundError("no-such-table")
        if stored.version > live.table.version:
            live.adopt(await self._decode(code, stored))

    async def _decode(self, code: str, stored: StoredTable) -> Table:
        room = decode_room(stored.room or b"")
        table = Table(code, stored.version, self._games.game(room.game), room)
        if stored.play is not None:
            table.play = decode_play(stored.play)
            self.clock.catch_up(table.play.at)
            table.pinned_content = await self.archive.pinned_content(
                code, table.play.pinned_content
            )
        return table

    def forget(self, live: LiveTable) -> None:
        """Drops a table from the cache, stops its timer and tells its watchers."""
        if self.cached.get(live.table.code) is live:
            del self.cached[live.table.code]
        self._wake_at(live, None)
        for watcher in live.watchers[:]:
            watcher.table_gone()

    def forget_idle(self, now: int, idle_ms: int) -> None:
        """Drops the cached tables that nobody has used or watched lately."""
        for live in list(self.cached.values()):
            if live.watchers or live.working or live.turn.locked():
                live.used_at = now
            elif now - live.used_at > idle_ms:
                self.forget(live)

    async def change(self, live: LiveTable, edit: Callable[[TableTransaction], T]) -> T:
        """Applies and commits an input to the game. An overdue deadline expires first."""

        async def at_once(transaction: TableTransaction) -> T:
            return edit(transaction)

        async with live.turn:
            await self.clock.recover()
            while live.table.overdue(self.clock.now()):
                await self._commit(live, _expire_if_due)
            return await self._commit(live, at_once)

    async def edit_lobby(self, live: LiveTable, edit: Callable[[Lobby], T], jobs: Jobs) -> T:
        """Applies and commits a lobby edit. `jobs` reads any decklist, between two tries."""
        reader = LoadoutReader()

        def with_blobs(
            transaction: TableTransaction, loadouts: bytes | None, custom_content: bytes | None
        ) -> T:
            lobby = Lobby(transaction, loadouts, custom_content, reader)
            result = edit(lobby)
            lobby.finish()
            return result

        async def in_thread(transaction: TableTransaction) -> T:
            code = transaction.base.code
            loadouts = await self.store.blob(code, "kits")
            custom_content = (
                await self.store.blob(code, "extras") if transaction.room.custom_content else None
            )
            return await asyncio.to_thread(with_blobs, transaction, loadouts, custom_content)

        while True:
            try:
                async with live.turn:
                    await self.clock.recover()
                    return await self._commit(live, in_thread)
            except LoadoutUnreadError as unread:
                reader.remember(unread.request, await jobs.run(read_loadout, unread.request))

    async def _commit(self, live: LiveTable, edit: Callable[[TableTransaction], Awaitable[T]]) -> T:
        while True:
            base = live.table
            transaction = TableTransaction(base, self.clock.now())
            try:
                result = await edit(transaction)
            except RefusedError:
                if await self._moved_on(live, base):
                    continue
                raise
            finished = transaction.finish(self._lease_ms)
            if finished is None:
                if await self._moved_on(live, base):
                    continue
                return result
            table, change, due = finished
            is_over = table.play is not None and table.play.outcome is not None
            if await (
                self._commit_over(base, table, change) if is_over else self.store.commit(change)
            ):
                live.used_at = transaction.now
                live.adopt(table)
                self._wake_at(live, due)
                return result
            if not await self._moved_on(live, base):
                raise RefusedError("id-reused")

    async def _commit_over(self, base: Table, table: Table, change: Change) -> bool:
        """Commits a change together with the finished-round records that it owes."""
        owed = {
            Waiting(each.id, each.recipient.kind, each.recipient.name): encode(each)
            for each in finished_records(base, table, change.at + self.clock.lag())
        }
        due_at = change.at + self._lease_ms
        records = [record(waiting, table.code, due_at, body) for waiting, body in owed.items()]
        landed = await self.store.commit(change, records)
        if landed:
            self._deliver(list(owed))
        return landed

    async def _moved_on(self, live: LiveTable, base: Table) -> bool:
        await self.refresh(live)
        return live.table is not base


async def _expire_if_due(transaction: TableTransaction) -> None:
    if transaction.base.overdue(transaction.now):
        transaction.expire()
