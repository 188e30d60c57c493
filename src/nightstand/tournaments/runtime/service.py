"""All the tournaments of one process: making them, opening them and taking their results."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from nightstand.engine.game import AnyGame
from nightstand.engine.schemas import Json
from nightstand.store.database import StoreAwayError
from nightstand.store.shelves import Shelves
from nightstand.tables.model.codes import hashed, new_token, read_code
from nightstand.tables.model.records import Recipient, encode
from nightstand.tables.refusals import NotFoundError, TooMuchError
from nightstand.tables.runtime.delivery import Delivery
from nightstand.tables.runtime.service import DAY_MS, TIDY_SECONDS, TableService
from nightstand.tournaments.model.match_tables import CONTENT, RECIPIENT
from nightstand.tournaments.model.records import Tournament
from nightstand.tournaments.model.results import record_game
from nightstand.tournaments.model.version import TournamentVersion
from nightstand.tournaments.runtime.repository import (
    LiveTournament,
    TournamentRepository,
    Transaction,
)
from nightstand.tournaments.runtime.settings import configure, tournament_play
from nightstand.tournaments.runtime.upkeep import Upkeep


class TournamentService:
    """Runs tournaments on a `TableService`. It is the `Taker` of their tables' finished rounds."""

    def __init__(self, tables: TableService, shelves: Shelves) -> None:
        self.tables = tables
        self.repository = TournamentRepository(tables, lambda live: self.upkeep.set_timer(live))
        self.upkeep: Upkeep = Upkeep(self.repository, shelves)
        self._count = 0
        self._told_lag = 0
        tables.deliveries.register(RECIPIENT, self)
        tables.news_listeners.append(self.changed_elsewhere)
        tables.hides_replays = self.hides_replays

    def start(self) -> None:
        """Starts the periodic tasks, once the tables have started."""
        settings, background = self.tables.settings, self.tables.background
        background.every(settings.lease_seconds / 2, self.upkeep.run_overdue)
        background.every(settings.poll_seconds, self._poll)
        background.every(TIDY_SECONDS, self._tidy)

    async def create(
        self, game_name: str, settings: Mapping[str, Any], address: str
    ) -> tuple[str, str]:
        """Makes a tournament. Returns its code, and its organiser's token."""
        game, token = self.tables.games.game(game_name), new_token()
        if self._count >= self.tables.settings.max_tables:
            raise TooMuchError("too-many-tables", seconds=TIDY_SECONDS)
        blank = Tournament(
            game=game_name,
            pairing=tournament_play(game).pairings[0],
            seed=secrets.token_hex(16),
            address=address,
            organiser=hashed(token),
        )
        store = self.repository.store
        transaction = Transaction(TournamentVersion("", 0, game, blank, None), self.tables, store)
        if content := self.tables.games.custom_content.get(game_name):
            transaction.record.custom_content = content["label"]
            transaction.blobs[CONTENT] = encode(content)
        await configure(transaction, settings)
        while True:
            code = self.tables.new_code()
            if await store.create(
                code, transaction.now, encode(transaction.record), transaction.blobs
            ):
                self._count += 1
                return code, token

    async def open(self, typed_code: str) -> LiveTournament:
        """The tournament, with every finished game counted. Raises `NotFoundError`."""
        code = read_code(typed_code)
        if code is None:
            raise NotFoundError("no-such-tournament")
        with suppress(StoreAwayError):
            await self.tables.deliveries.deliver_to(RECIPIENT, code)
        return await self.repository.open(code)

    async def hides_replays(self, code: str) -> bool:
        """Whether this tournament's saved games would give away lists that are still in use."""
        try:
            latest = (await self.open(code)).latest
        except NotFoundError:
            return False
        return latest.record.status != "over" and bool(tournament_play(latest.game).loadouts)

    async def take(self, delivery: Delivery) -> None:
        """Counts a game once: a match takes only its next game, together with the receipt."""
        finished = delivery.round

        async def edit(transaction: Transaction) -> None:
            record, now = transaction.record, transaction.now
            if record_game(record, finished.code, finished.round, finished.outcome, now):
                transaction.statements.append(delivery.waiting.receipt)

        with suppress(NotFoundError):
            await self.repository.change(await self.repository.open(finished.recipient.name), edit)

    async def options_for(self, recipient: Recipient, game: AnyGame, options: Json) -> Json:
        """None: a tournament starts its tables itself."""
        return {}

    def changed_elsewhere(self, code: str) -> None:
        """Reloads a watched tournament that another process has changed."""
        live = self.repository.cached.get(code)
        if live is not None and live.watchers:
            self.tables.background.start(self.repository.refresh(live))

    async def _poll(self) -> None:
        """Makes up for a lost wake-up, and for a jump between play time and epoch time."""
        lag = self.tables.clock.lag()
        jumped, self._told_lag = lag != self._told_lag, lag
        for code, live in list(self.repository.cached.items()):
            self.changed_elsewhere(code)
            if jumped:
                self.repository.tell_watchers(live)

    async def _tidy(self) -> None:
        now, repository = self.tables.clock.now(), self.repository
        for code, live in list(repository.cached.items()):
            if not live.watchers and now - live.used_at > TIDY_SECONDS * 1000:
                del repository.cached[code]
        await repository.store.expire(now - int(self.tables.settings.expire_days * DAY_MS))
        self._count = await repository.store.count()
