"""All the tables of one server process, and their periodic tasks."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Final

from nightstand.jobs import InlineRunner, Jobs, Kind, Owner, Runner
from nightstand.store.clock import ClockStore
from nightstand.store.database import Database
from nightstand.store.finished import FinishedStore
from nightstand.store.tables import TableStore
from nightstand.tables.model.codes import hashed, new_code, new_token, read_code
from nightstand.tables.model.lobby import Lobby
from nightstand.tables.model.records import Room, encode
from nightstand.tables.model.table import Table
from nightstand.tables.refusals import NotFoundError, TooMuchError
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime.background import Background
from nightstand.tables.runtime.clock import TICK_SECONDS, PlayClock
from nightstand.tables.runtime.delivery import Deliveries
from nightstand.tables.runtime.live import LiveTable
from nightstand.tables.runtime.presence import Presence, record_heartbeat
from nightstand.tables.runtime.repository import TableRepository
from nightstand.tables.runtime.scheduler import Scheduler
from nightstand.tables.settings import TableSettings

DAY_MS: Final = 86_400_000
TIDY_SECONDS: Final = 600
FORGET_SECONDS: Final = 30


async def _always(tournament: str) -> bool:
    return True


class TableService:
    """Creates and opens tables, and runs their clock, timers, presence and expiry."""

    def __init__(
        self,
        database: Database,
        games: GameRegistry,
        settings: TableSettings,
        runner: Runner | None = None,
    ) -> None:
        lease_ms = self.lease_ms = int(settings.lease_seconds * 1000)
        self.games = games
        self.settings = settings
        self.background = Background()
        self.store = TableStore(database)
        self._clock_store = ClockStore(database, process=secrets.token_hex(8))
        self.clock = PlayClock(self._clock_store)
        self.deliveries = Deliveries(FinishedStore(database), self.clock, self.background)
        self.repository = TableRepository(
            self.store, games, self.clock, lease_ms, self._wake_at, self.deliveries.start
        )
        self.runner = runner or InlineRunner()
        self.scheduler = Scheduler(self.repository, self.background, lease_ms, self.runner)
        self.news_listeners: list[Callable[[str], None]] = []
        """Told each code that another process has changed, and that is no cached table's."""
        self.hides_replays: Callable[[str], Awaitable[bool]] = _always
        """Whether the tournament with this code keeps its tables' saved games back."""
        self._table_count = 0
        self._told_lag = 0
        self._warm: set[str] = set()

    async def start(self) -> None:
        """Starts the clock and the periodic tasks."""
        settings, background = self.settings, self.background
        self._table_count = await self.store.count()
        await self.clock.start()
        presence = Presence(self.repository, background, settings)
        background.every(TICK_SECONDS, self.keep_time)
        background.start(self.store.database.listen(self.changed_elsewhere))
        background.start(self.scheduler.claim_overdue(int(settings.lease_seconds * 1000)))
        background.every(settings.lease_seconds / 4, self.scheduler.claim_overdue)
        background.every(presence.tick_seconds, presence.tick)
        background.every(settings.poll_seconds, self._poll)
        background.every(settings.poll_seconds, self.deliveries.deliver_due)
        background.every(FORGET_SECONDS, self._forget_idle)
        background.every(min(TIDY_SECONDS, settings.expire_days * DAY_MS / 4000), self._expire)

    async def close(self) -> None:
        """Stops the tasks and the jobs."""
        await self.background.close()
        self.runner.close()

    async def create(self, game_name: str, options: Mapping[str, Any]) -> tuple[str, str]:
        """Makes a table. Returns its code, and the token of its host."""
        game, token = self.games.game(game_name), new_token()
        custom_content = self.games.custom_content.get(game_name)
        room = Room(game=game_name, options=game.options(options))
        room.custom_content = custom_content["label"] if custom_content else None
        host = room.add(token=hashed(token), host=True)
        # Refuses options under which not even the default loadout is legal.
        game.loadout(None, room.options, custom_content)
        live = await self._add(room, {"extras": encode(custom_content)} if custom_content else {})
        record_heartbeat(live, host, by_socket=False)
        return live.table.code, token

    async def deal(self, room: Room, loadouts: bytes, address: str) -> str:
        """Makes a table of what `dealt_room` gives, starts its round, and returns its code."""
        live = await self._add(room, {"kits": loadouts})
        live.address = address
        jobs = Jobs(self.runner, Kind.SHORT, Owner(address, live.table.code))
        await self.repository.edit_lobby(live, Lobby.start, jobs)
        return live.table.code

    async def _add(self, room: Room, blobs: Mapping[str, bytes]) -> LiveTable:
        if self._table_count >= self.settings.max_tables:
            raise TooMuchError("too-many-tables", seconds=TIDY_SECONDS)
        while True:
            code = new_code(self._table_count)
            if await self.store.create(code, self.clock.now(), encode(room), blobs):
                self._table_count += 1
                return self.repository.keep(Table(code, 1, self.games.game(room.game), room))

    def new_code(self) -> str:
        """A random code, which may be taken."""
        return new_code(self._table_count)

    async def free_codes(self, count: int) -> list[str]:
        """Codes for tables that the caller is about to store. Refuses past the server's limit."""
        if count and self._table_count + count > self.settings.max_tables:
            raise TooMuchError("too-many-tables", seconds=TIDY_SECONDS)
        while True:
            codes = list({self.new_code() for _ in range(count)})
            if len(codes) == count and not await self.store.any_taken(codes):
                return codes

    async def wake(self, codes: Sequence[str], address: str) -> None:
        """Counts tables that were stored already started, and sets their bots going."""
        self._table_count += len(codes)
        for code in codes:
            live = await self.repository.open(code)
            live.address = live.address or address
            await asyncio.sleep(0)

    async def open(self, typed_code: str) -> LiveTable:
        """The table with this code. Raises `NotFoundError` if there is none."""
        code = read_code(typed_code)
        if code is None:
            raise NotFoundError("no-such-table")
        return await self.repository.open(code)

    def _wake_at(self, live: LiveTable, due: int | None) -> None:
        self.scheduler.wake_at(live, due)
        game = live.table.game
        if live.table.play is not None and game.name not in self._warm:
            self._warm.add(game.name)
            self.background.start(asyncio.to_thread(game.warm_up))

    def changed_elsewhere(self, code: str) -> None:
        """Reloads a watched table that another process has changed."""
        live = self.repository.cached.get(code)
        if live is not None and live.watchers:
            self.background.start(self.repository.refresh(live))
        elif live is None:
            for listener in self.news_listeners:
                listener(code)

    async def keep_time(self) -> None:
        """Ticks the play clock. If that moves the deadlines in epoch time, watchers are told."""
        try:
            await self.clock.tick(in_use=bool(self.repository.cached))
        finally:
            if (lag := self.clock.lag()) != self._told_lag:
                self._told_lag = lag
                for live in list(self.repository.cached.values()):
                    live.tell_watchers()

    async def _poll(self) -> None:
        if await self.store.database.has_other_writers():
            watched = {code: live for code, live in self.repository.cached.items() if live.watchers}
            versions = await self.store.versions(list(watched))
            for code, live in watched.items():
                if versions.get(code) != live.table.version:
                    self.changed_elsewhere(code)

    async def _forget_idle(self) -> None:
        # Not before the last to leave have been seen to be away.
        seconds = 2 * max(self.settings.away_seconds, self.settings.host_away_seconds)
        self.repository.forget_idle(self.clock.now(), int(seconds * 1000))

    async def _expire(self) -> None:
        for code in await self.store.expire(
            self.clock.now() - int(self.settings.expire_days * DAY_MS)
        ):
            if live := self.repository.cached.get(code):
                self.repository.forget(live)
        await self._clock_store.forget_before(self.clock.now() - TIDY_SECONDS * 1000)
        self._table_count = await self.store.count()
