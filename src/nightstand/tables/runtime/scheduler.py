"""What a table does by itself: deadlines pass and bots move."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from nightstand.engine.game import AnyGame, BotTurn
from nightstand.engine.inputs import check
from nightstand.engine.schemas import Json
from nightstand.engine.turns import bot_named, bot_turn, random_bot
from nightstand.jobs import Cause, JobCancelledError, Jobs, Kind, Owner, Runner
from nightstand.store.database import StoreAwayError
from nightstand.tables.model.table import Table
from nightstand.tables.model.transaction import TableTransaction
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.runtime.background import Background
from nightstand.tables.runtime.clock import TICK_SECONDS
from nightstand.tables.runtime.live import LiveTable
from nightstand.tables.runtime.repository import TableRepository

BROKEN_LEASES: Final = 30
"""A table that fails is left alone for so many leases."""

log = logging.getLogger(__name__)


def _think(rules: type[AnyGame], level: str, turn: BotTurn) -> Json:
    """Runs a bot in a job. It is sent the rules' class, so no cached secret goes with it."""
    return bot_named(rules(), level)(turn)


class Scheduler:
    """Plays deadlines and bots' turns when they are due.

    The process that made a change sets its timer. If it dies, another claims the table.
    """

    def __init__(
        self, repository: TableRepository, background: Background, lease_ms: int, runner: Runner
    ) -> None:
        self._repository = repository
        self._clock = repository.clock
        self._background = background
        self._lease_ms = lease_ms
        self._runner = runner

    def wake_at(self, live: LiveTable, due: int | None) -> None:
        """Sets the table's timer for this play time. None cancels it."""
        if live.timer is not None:
            live.timer.cancel()
            live.timer = None
        if due is not None:
            delay = max(0, due - self._clock.now()) / 1000
            if delay and self._clock.stalled:
                delay = max(delay, TICK_SECONDS)
            live.timer = asyncio.get_running_loop().call_later(delay, self._wake, live)

    async def claim_overdue(self, horizon_ms: int = 0) -> None:
        """Takes over the tables that are due, and that no process has a lease on.

        A starting server looks `horizon_ms` ahead, as the leases were likely its own.
        """
        while True:
            now = self._clock.now()
            lease_until = now + horizon_ms + self._lease_ms
            codes = await self._repository.store.claim_due(now + horizon_ms, lease_until)
            if not codes:
                return
            for code in codes:
                self._background.start(self._take_over(code))

    async def _take_over(self, code: str) -> None:
        async with self._set_aside_if_broken(code):
            self.wake_at(await self._repository.open(code), 0)

    def _wake(self, live: LiveTable) -> None:
        live.timer = None
        if not live.working:
            live.working = True
            self._background.start(self._work(live))

    async def _work(self, live: LiveTable) -> None:
        # If this fails, no timer is set: the table is claimed again when its lease ends.
        try:
            async with self._set_aside_if_broken(live.table.code):
                await self._step(live)
                self.wake_at(live, live.table.due_at())
        finally:
            live.working = False

    @asynccontextmanager
    async def _set_aside_if_broken(self, code: str) -> AsyncIterator[None]:
        try:
            yield
        except (NotFoundError, StoreAwayError):
            raise
        except Exception:
            log.exception("Table %s cannot go on by itself.", code)
            until = self._clock.now() + BROKEN_LEASES * self._lease_ms
            await self._repository.store.lease(code, until, until)

    async def _step(self, live: LiveTable) -> None:
        table, now = live.table, self._clock.now()
        if table.overdue(now):
            await self._repository.change(live, lambda transaction: None)
            return
        due = table.next_due()
        if due is None or due.seat is None or due.at > now:
            return
        seat, level = due.seat, table.bots()[due.seat]
        try:
            action = await self.bot_move(live, seat, level)
        except JobCancelledError:
            return

        def move(transaction: TableTransaction) -> None:
            # The bot thought outside any lock, and another process may have played this turn.
            if _moment(transaction.base) == _moment(table):
                transaction.move_seat(seat, action)

        await self._repository.change(live, move)

    async def bot_move(self, live: LiveTable, seat: int, level: str) -> Json:
        """What a bot of this level would play. If it fails, the game goes on at random.

        Raises `JobCancelledError` if the round ends first.
        """
        table = live.table
        game, state, play = table.game, table.state, table.play
        seed = f"{play.bot_seed}:{play.inputs}" if play else ""
        if level != "random":
            events = await self._repository.archive.events(table) if game.bots_read_events else []
            kind = Kind.SEARCH if level in game.capabilities.searching_levels else Kind.TURN
            owner = Owner(live.address, table.code)
            jobs = Jobs(self._runner, kind, owner, partial(_round_ended, live, table.room.round))
            try:
                turn = bot_turn(game, state, seat, bot_named(game, level), events, seed)
                action = await jobs.run(_think, type(game), level, turn)
                if check(game, state, seat, action) is None:
                    return action
                log.error("The %s bot at table %s chose a closed move.", level, table.code)
            except Exception as error:
                if isinstance(error, JobCancelledError) and error.code != "job-budget-spent":
                    raise
                log.exception("The %s bot at table %s failed.", level, table.code)
        return random_bot(bot_turn(game, state, seat, random_bot, (), seed))


class _RoundWatcher:
    """Notices the end of a round, whichever process ends it."""

    def __init__(self, live: LiveTable, number: int) -> None:
        self._live = live
        self._number = number
        self.ended = asyncio.Event()

    def table_changed(self) -> None:
        table = self._live.table
        if table.room.round != self._number or table.status != "playing":
            self.ended.set()

    def table_gone(self) -> None:
        self.ended.set()


async def _round_ended(live: LiveTable, number: int) -> Cause:
    watcher = _RoundWatcher(live, number)
    live.watchers.append(watcher)
    try:
        watcher.table_changed()
        await watcher.ended.wait()
    finally:
        live.watchers.remove(watcher)
    return "round-ended"


def _moment(table: Table) -> tuple[int, int | None]:
    return table.room.round, table.play.inputs if table.play else None
