"""Notices who has fallen silent, whichever process they talk to.

A heartbeat is kept in memory, and stored a few times in each `away_seconds`. Before anyone is
called away, the database is asked whether another process has heard them.
"""

import asyncio
from collections.abc import Awaitable
from typing import Final

from nightstand.store.database import StoreAwayError
from nightstand.tables.model.presence_changes import make_host, mark_away
from nightstand.tables.model.records import Person
from nightstand.tables.model.transaction import TableTransaction
from nightstand.tables.runtime.background import Background
from nightstand.tables.runtime.live import Heard, LiveTable
from nightstand.tables.runtime.repository import TableRepository
from nightstand.tables.settings import TableSettings

TABLES_AT_ONCE: Final = 50


def record_heartbeat(live: LiveTable, person: Person, by_socket: bool) -> None:
    """Notes in memory that this person has just been heard from."""
    heard = live.heard.get(person.id)
    if heard is None:
        heard = live.heard[person.id] = Heard()
    heard.at = live.clock.now()
    if by_socket and not heard.had_socket:
        heard.had_socket, heard.stored_at = True, 0


class Presence:
    """Stores heartbeats, and acts on people who have been silent too long."""

    def __init__(
        self, repository: TableRepository, background: Background, settings: TableSettings
    ) -> None:
        self._repository = repository
        self._clock = repository.clock
        self._background = background
        self._away_ms = int(settings.away_seconds * 1000)
        self._host_away_ms = int(settings.host_away_seconds * 1000)
        self._shortest_ms = min(self._away_ms, self._host_away_ms)
        self.tick_seconds = min(1.0, self._shortest_ms / 8000)
        self._listening_since = self._last_tick = self._clock.now()
        """Silence counts only while this process and its database could have heard."""

    async def tick(self) -> None:
        """Checks the people at each cached table once."""
        now = self._clock.now()
        if now - self._last_tick > self._away_ms / 2 + 1000:
            self._listening_since = now  # This process stood still while others went on.
        self._last_tick = now
        tables = list(self._repository.cached.values())
        try:
            for first in range(0, len(tables), TABLES_AT_ONCE):
                await self._attend(tables[first : first + TABLES_AT_ONCE])
        except StoreAwayError:
            self._listening_since = self._clock.now()
        self._last_tick = self._clock.now()

    async def _attend(self, tables: list[LiveTable]) -> None:
        now = self._clock.now()
        stale = now - self._shortest_ms // 4
        news = [
            (live.table.code, person, heard, heard.at)
            for live in tables
            for person, heard in live.heard.items()
            if heard.stored_at < heard.at and heard.stored_at < stale
        ]
        store = self._repository.store
        writes: list[Awaitable[object]] = [
            store.note_heard(code, person, at, heard.had_socket) for code, person, heard, at in news
        ]
        await asyncio.gather(*writes, asyncio.sleep(0))
        for _, _, heard, at in news:
            heard.stored_at = at
        for live in tables:
            if live.look_again_at <= now:
                await self._look(live, now)

    async def _look(self, live: LiveTable, now: int) -> None:
        people = [person for person in live.table.room.people if person.token is not None]
        if any(self._silence(live, person, now) >= self._shortest_ms for person in people):
            for person_id, at, had_socket in await self._repository.store.heard(live.table.code):
                heard = live.heard.setdefault(person_id, Heard())
                heard.at, heard.stored_at = max(heard.at, at), max(heard.stored_at, at)
                heard.had_socket |= had_socket
            if self._fallen_silent(live, now) or self._next_host(live, now):
                self._background.start(
                    self._repository.change(live, lambda d: self._judge(live, d))
                )
        waits = [
            limit - self._silence(live, person, now)
            for person in people
            for limit in (self._away_ms, self._host_away_ms)
        ]
        live.look_again_at = now + min([self._shortest_ms // 2, *(w for w in waits if w > 0)])

    def _judge(self, live: LiveTable, transaction: TableTransaction) -> None:
        for person in self._fallen_silent(live, transaction.now):
            mark_away(transaction, person.id)
        if heir := self._next_host(live, transaction.now):
            make_host(transaction, heir.id)

    def _silence(self, live: LiveTable, person: Person, now: int) -> int:
        heard = live.heard.get(person.id)
        return now - max(heard.at if heard else live.loaded_at, self._listening_since)

    def _fallen_silent(self, live: LiveTable, now: int) -> list[Person]:
        """Who has been silent too long. A script, which opens no socket, never counts."""
        return [
            person
            for person in live.table.room.people
            if not person.away
            and (heard := live.heard.get(person.id))
            and heard.had_socket
            and self._silence(live, person, now) >= self._away_ms
        ]

    def _next_host(self, live: LiveTable, now: int) -> Person | None:
        room = live.table.room
        hosts = room.active_hosts()
        if room.tournament or room.origin:
            return None
        if any(self._silence(live, host, now) < self._host_away_ms for host in hosts):
            return None
        present = (
            guest
            for guest in room.guests()
            if not guest.away
            and not guest.host
            and guest.id in live.heard
            and now - live.heard[guest.id].at < self._away_ms
        )
        return next(present, None)
