"""The one path by which a table changes: load, apply to a draft, commit, and only then tell."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from nightstand.engine.refusal import RefusedError
from nightstand.jobs import Jobs
from nightstand.store.database import StoreAwayError
from nightstand.store.tables import StoredTable, TableStore
from nightstand.tables.model.loadouts import KitReader, KitUnreadError
from nightstand.tables.model.lobby import Lobby
from nightstand.tables.model.records import decode_play, decode_room
from nightstand.tables.model.table import Table
from nightstand.tables.model.transaction import Draft
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.registry import Catalogue
from nightstand.tables.runtime.archive import Archive
from nightstand.tables.runtime.clock import PlayClock
from nightstand.tables.runtime.live import LiveTable

T = TypeVar("T")


class Keeper:
    """Memory is only a cache by version, so any number of processes may keep the same table."""

    def __init__(
        self,
        store: TableStore,
        catalogue: Catalogue,
        clock: PlayClock,
        lease_ms: int,
        wake_at: Callable[[LiveTable, int | None], None],
    ) -> None:
        self.store = store
        self.clock = clock
        self.archive = Archive(store)
        self.cached: dict[str, LiveTable] = {}
        self._catalogue = catalogue
        self._lease_ms = lease_ms
        self._wake_at = wake_at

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
        live = self.cached.setdefault(table.code, LiveTable(table, self.clock))
        live.adopt(table)
        return live

    async def refresh(self, live: LiveTable) -> None:
        code = live.table.code
        stored = await self.store.load(code, live.table.version)
        if stored is None:
            self.forget(live)
            raise NotFoundError("no-such-table")
        if stored.version > live.table.version:
            live.adopt(await self._decode(code, stored))

    async def _decode(self, code: str, stored: StoredTable) -> Table:
        room = decode_room(stored.room or b"")
        table = Table(code, stored.version, self._catalogue.game(room.game), room)
        if stored.play is not None:
            table.play = decode_play(stored.play)
            self.clock.catch_up(table.play.at)
            table.material = await self.archive.material(code, table.play.material)
        return table

    def forget(self, live: LiveTable) -> None:
        if self.cached.get(live.table.code) is live:
            del self.cached[live.table.code]
        self._wake_at(live, None)
        for watcher in live.watchers[:]:
            watcher.table_gone()

    def forget_idle(self, now: int, idle_ms: int) -> None:
        for live in list(self.cached.values()):
            if live.watchers or live.working or live.turn.locked():
                live.used_at = now
            elif now - live.used_at > idle_ms:
                self.forget(live)

    async def change(self, live: LiveTable, edit: Callable[[Draft], T]) -> T:
        """For inputs to the game. An overdue deadline expires first."""

        async def at_once(draft: Draft) -> T:
            return edit(draft)

        async with live.turn:
            await self.clock.recover()
            while live.table.overdue(self.clock.now()):
                await self._land(live, _expire_if_due)
            return await self._land(live, at_once)

    async def arrange(self, live: LiveTable, edit: Callable[[Lobby], T], jobs: Jobs) -> T:
        """For all else. A decklist that the edit needs is read by `jobs`, between two tries."""
        reader = KitReader(jobs)

        def with_papers(draft: Draft, kits: bytes | None, extras: bytes | None) -> T:
            lobby = Lobby(draft, kits, extras, reader)
            result = edit(lobby)
            lobby.finish()
            return result

        async def in_thread(draft: Draft) -> T:
            code = draft.base.code
            kits = await self.store.paper(code, "kits")
            extras = await self.store.paper(code, "extras") if draft.room.extras else None
            return await asyncio.to_thread(with_papers, draft, kits, extras)

        while True:
            try:
                async with live.turn:
                    await self.clock.recover()
                    return await self._land(live, in_thread)
            except KitUnreadError:
                await reader.catch_up()

    async def _land(self, live: LiveTable, edit: Callable[[Draft], Awaitable[T]]) -> T:
        while True:
            base = live.table
            draft = Draft(base, self.clock.now())
            try:
                result = await edit(draft)
            except RefusedError:
                if await self._moved_on(live, base):
                    continue
                raise
            finished = draft.finish(self._lease_ms)
            if finished is None:
                if await self._moved_on(live, base):
                    continue
                return result
            table, change, due = finished
            if await self.store.commit(change):
                live.used_at = draft.now
                live.adopt(table)
                self._wake_at(live, due)
                return result
            if not await self._moved_on(live, base):
                raise RefusedError("id-reused")

    async def _moved_on(self, live: LiveTable, base: Table) -> bool:
        await self.refresh(live)
        return live.table is not base


async def _expire_if_due(draft: Draft) -> None:
    if draft.base.overdue(draft.now):
        draft.expire()
