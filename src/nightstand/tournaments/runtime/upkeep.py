"""What a tournament does by itself: next games, closed tables, the dealer's timers, shelves.

Each is owed in the record by the commit that causes it, and is harmless when done twice. So a
crash loses none of it, and any process may do it.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Final

from nightstand.store.database import StoreAwayError
from nightstand.store.shelves import Shelves
from nightstand.tables.refusals import NotFoundError
from nightstand.tournaments.model.match_tables import bring_in_step
from nightstand.tournaments.model.stage import Step
from nightstand.tournaments.runtime.repository import (
    LiveTournament,
    TournamentRepository,
    Transaction,
)
from nightstand.tournaments.runtime.rounds import step_stage
from nightstand.tournaments.runtime.shelving import shelve_results

REST_MS: Final = 10_000

log = logging.getLogger(__name__)


class Upkeep:
    """The process that commits sets a timer. If it dies, another finds the work overdue."""

    def __init__(self, repository: TournamentRepository, shelves: Shelves) -> None:
        self._repository = repository
        self._tables = repository.tables
        self._shelves = shelves

    def set_timer(self, live: LiveTournament) -> None:
        """Has the upkeep run when it is next owed."""
        if live.timer is not None:
            live.timer.cancel()
        if (due := live.latest.record.due_at()) is not None:
            delay = max(10, max(due, live.rest_until) - self._tables.clock.now()) / 1000
            live.timer = asyncio.get_running_loop().call_later(
                delay, lambda: self._tables.background.start(self.run(live))
            )

    async def run_overdue(self) -> None:
        """Takes up the work that a process has left undone."""
        for code in await self._repository.store.due(self._tables.clock.now()):
            live = await self._repository.open(code)
            if not live.upkeep.locked():
                self._tables.background.start(self.run(live))

    async def run(self, live: LiveTournament) -> None:
        """Does all that is owed by now."""
        async with live.upkeep:
            now, due = self._tables.clock.now(), live.latest.record.due_at()
            if due is not None and max(due, live.rest_until) <= now:
                try:
                    await self._repository.refresh(live)
                    await self._tend_tables_and_shelves(live, now)
                    await self._repository.change(live, _advance_stage)
                except (StoreAwayError, NotFoundError):
                    return
                except Exception:
                    log.exception("Tournament %s cannot go on by itself.", live.latest.code)
                    live.rest_until = now + REST_MS
            self.set_timer(live)

    async def _tend_tables_and_shelves(self, live: LiveTournament, now: int) -> None:
        seen, jobs = live.latest, self._repository.begin(live).jobs
        record = seen.record
        owed = [n for n, m in enumerate(record.matches) if m.table_due and m.table_due <= now]
        for match in (record.matches[match_id] for match_id in owed):
            with suppress(NotFoundError):
                table = await self._tables.open(match.table or "")
                if table.table.room.tournament == seen.code:
                    edit = partial(bring_in_step, tournament=record, match=match)
                    await self._tables.repository.edit_lobby(table, edit, jobs)
        if record.shelves_due is not None:
            await shelve_results(self._shelves, seen)

        async def mark_done(transaction: Transaction) -> None:
            # What has changed meanwhile stays owed.
            latest = transaction.record
            for match_id in owed:
                match = latest.matches[match_id]
                if match == record.matches[match_id] and all(
                    latest.players[n] == record.players[n] for n in match.players
                ):
                    match.table_due = None
                else:
                    match.table_due = match.table_due or transaction.now
            if record.shelves_due is not None and transaction.base.version == seen.version:
                for player in latest.players:
                    player.shelved = player.shelf is not None

        await self._repository.change(live, mark_done)


async def _advance_stage(transaction: Transaction) -> None:
    due = transaction.record.stage_due
    if due is not None and due <= transaction.now:
        await step_stage(transaction, Step())
