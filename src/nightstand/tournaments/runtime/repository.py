"""The one path by which a tournament changes: load, edit a copy, commit, then tell its watchers."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, Protocol, TypeVar

import msgspec

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.engine.tournament import Terms
from nightstand.jobs import Jobs, Kind, Owner
from nightstand.store.database import Statement, StoreAwayError
from nightstand.store.tournaments import StoredTournament, TournamentChange, TournamentStore
from nightstand.tables.model.records import encode
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.runtime.service import TableService
from nightstand.tournaments.model.match_tables import CONTENT, deck_blob
from nightstand.tournaments.model.records import Tournament, decode_tournament
from nightstand.tournaments.model.results import end_if_complete
from nightstand.tournaments.model.version import TournamentVersion

T = TypeVar("T")

TELL_SECONDS: Final = 0.2
"""Changes within so long reach the watchers as one."""
TELL_SECONDS_EACH: Final = 0.008
"""A full room waits longer, or a burst of results would fill its Wi-Fi."""


class Watcher(Protocol):
    """Something that follows a tournament, such as a socket."""

    def changed(self) -> None:
        """Called after a new version. It must not wait, and must not raise."""

    def gone(self) -> None:
        """Called when the tournament has been deleted."""


class LiveTournament:
    """A tournament in this process: its latest known version, locks, timer and watchers."""

    def __init__(self, latest: TournamentVersion) -> None:
        self.latest = latest
        self.turn = asyncio.Lock()
        """Queues this process's changes. Between processes, the version check decides."""
        self.upkeep = asyncio.Lock()
        self.timer: asyncio.TimerHandle | None = None
        self.rest_until = 0
        """After upkeep has failed, it is not tried again before this."""
        self.watchers: list[Watcher] = []
        self.telling = False
        self.untold = False
        self.used_at = 0


class Transaction:
    """The changes to one version of a tournament, which are committed together or not at all."""

    def __init__(self, base: TournamentVersion, tables: TableService, store: TournamentStore):
        self.base = base
        self.game = base.game
        self.tables = tables
        self.now = tables.clock.now()
        self.record = decode_tournament(encode(base.record))
        self.stage = base.stage
        self.blobs: dict[str, bytes] = {}
        self.statements: list[Statement] = []
        self.new_tables: list[str] = []
        self.jobs = Jobs(tables.runner, Kind.SHORT, Owner(self.record.address, base.code))
        self._store = store

    async def all_blobs(self) -> dict[str, bytes]:
        """The decks and the card set, with this transaction's changes."""
        return await self._store.blobs(self.base.code) | self.blobs

    async def terms(self) -> Terms:
        """What decks must keep to, with this transaction's changes."""
        record, content = self.record, None
        if record.custom_content is not None:
            stored = self.blobs.get(CONTENT) or await self._store.blob(self.base.code, CONTENT)
            content = msgspec.json.decode(stored or b"null")
        return Terms(record.options, content, record.banned, record.dealer)

    def set_deck(self, number: int, loadout: Json | None) -> None:
        """Stores a player's deck, and makes them ready."""
        player = self.record.players[number]
        player.deck, player.ready = loadout and loadout.get("label"), True
        self.blobs[deck_blob(number)] = encode(loadout)


class TournamentRepository:
    """Loads and commits tournaments. Memory is a cache by version, so processes can share one."""

    def __init__(self, tables: TableService, on_commit: Callable[[LiveTournament], None]) -> None:
        self.tables = tables
        self.store = TournamentStore(tables.store.database)
        self.cached: dict[str, LiveTournament] = {}
        self._on_commit = on_commit

    async def open(self, code: str) -> LiveTournament:
        """The tournament as it is now. While the database is away, as it was last seen."""
        live = self.cached.get(code)
        if live is None:
            stored = await self.store.load(code)
            if stored is None:
                raise NotFoundError("no-such-tournament")
            latest = self._decode(code, stored)
            live = self.cached.setdefault(code, LiveTournament(latest))
            self._adopt(live, latest)
        else:
            with suppress(StoreAwayError):
                await self.refresh(live)
        live.used_at = self.tables.clock.now()
        return live

    async def refresh(self, live: LiveTournament) -> None:
        """Loads the tournament again if the database has a newer version."""
        code = live.latest.code
        stored = await self.store.load(code, live.latest.version)
        if stored is None:
            self.cached.pop(code, None)
            for watcher in live.watchers[:]:
                watcher.gone()
            raise NotFoundError("no-such-tournament")
        if stored.version > live.latest.version:
            self._adopt(live, self._decode(code, stored))

    def begin(self, live: LiveTournament) -> Transaction:
        """A transaction on the latest version. Only `change` commits one."""
        return Transaction(live.latest, self.tables, self.store)

    async def change(self, live: LiveTournament, edit: Callable[[Transaction], Awaitable[T]]) -> T:
        """Applies and commits an edit. It runs again if another process got there first."""
        async with live.turn:
            await self.tables.clock.recover()
            while True:
                transaction = self.begin(live)
                try:
                    result = await edit(transaction)
                except RefusedError:
                    await self.refresh(live)
                    if live.latest is transaction.base:
                        raise
                    continue
                if await self._commit(live, transaction):
                    return result

    async def _commit(self, live: LiveTournament, transaction: Transaction) -> bool:
        base, record, stage = transaction.base, transaction.record, transaction.stage
        end_if_complete(record)
        self._note_ending(base.record, record, transaction.now)
        writes = transaction.blobs or transaction.statements or stage != base.stage
        if record == base.record and not writes:
            await self.refresh(live)
            return live.latest is base
        due = record.due_at()
        change = TournamentChange(
            base.code,
            base.version,
            # The process that commits has the first try at the upkeep.
            None if due is None else max(due, transaction.now) + self.tables.lease_ms,
            transaction.now,
            encode(record),
            None if stage == base.stage else stage,
            transaction.blobs,
            transaction.statements,
        )
        if not await self.store.commit(change):
            await self.refresh(live)
            return False
        self._adopt(live, TournamentVersion(base.code, base.version + 1, base.game, record, stage))
        self._on_commit(live)
        if transaction.new_tables:
            self.tables.background.start(self.tables.wake(transaction.new_tables, record.address))
        return True

    def _note_ending(self, before: Tournament, after: Tournament, now: int) -> None:
        """Owes the shelves the final standings, and again after a correction."""
        if after.status == "over":
            after.ended_at = after.ended_at or now + self.tables.clock.lag()
            if _results(before) != _results(after):
                for player in after.players:
                    player.shelved = False
            is_owed = any(player.shelf and not player.shelved for player in after.players)
            after.shelves_due = (after.shelves_due or now) if is_owed else None

    def _decode(self, code: str, stored: StoredTournament) -> TournamentVersion:
        record = decode_tournament(stored.body or b"")
        game = self.tables.games.game(record.game)
        return TournamentVersion(code, stored.version, game, record, stored.stage)

    def _adopt(self, live: LiveTournament, latest: TournamentVersion) -> None:
        if latest.version > live.latest.version:
            live.latest = latest
            self.tell_watchers(live)

    def tell_watchers(self, live: LiveTournament) -> None:
        """Has each watcher look at the tournament again, soon."""
        live.untold = True
        if live.watchers and not live.telling:
            live.telling = True
            self.tables.background.start(_tell(live))


def _results(tournament: Tournament) -> object:
    return [(match.winner, match.wins, match.decided) for match in tournament.matches]


async def _tell(live: LiveTournament) -> None:
    """One watcher at a time, so that a room full of phones holds up no move."""
    try:
        while live.untold:
            live.untold = False
            for watcher in live.watchers[:]:
                watcher.changed()
                await asyncio.sleep(0)
            await asyncio.sleep(max(TELL_SECONDS, TELL_SECONDS_EACH * len(live.watchers)))
    finally:
        live.telling = False
