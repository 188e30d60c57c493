"""What one server process is made of, and how a caller gets to a table."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field

from nightstand.jobs import Runner
from nightstand.server.history import keep_histories
from nightstand.server.settings import Settings
from nightstand.server.transport.limits import Limits
from nightstand.server.transport.network import Network
from nightstand.store.database import Database
from nightstand.store.history import Histories, HistoryQuota
from nightstand.store.opening import open_database
from nightstand.store.shelves import Quota, Shelves
from nightstand.tables.refusals import NotFoundError, UnknownCallerError
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime.service import TableService
from nightstand.tables.runtime.session import TableSession
from nightstand.tournaments.runtime.service import TournamentService
from nightstand.tournaments.runtime.session import TournamentSession


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    network: Network
    limits: Limits
    tables: TableService
    shelves: Shelves
    histories: Histories
    tournaments: TournamentService
    db: str = field(default="", repr=False)
    """What `--db` said, for making backups. It may hold a password."""

    async def session(
        self, address: str, code: str, token: str | None, by_socket: bool
    ) -> TableSession:
        """Once an address has guessed too often, only its real tokens tell it of a table."""
        guesses = self.limits.guesses
        if token is None:
            guesses.check(address)
        try:
            session = TableSession(self.tables, await self.tables.open(code), token, address)
            was_away = session.record_heartbeat(by_socket)
        except (NotFoundError, UnknownCallerError):
            guesses.spend(address)
            raise
        if was_away:
            await session.come_back()
        return session

    async def tournament_session(
        self, address: str, code: str, token: str | None
    ) -> TournamentSession:
        """The same for a tournament."""
        if token is None:
            self.limits.guesses.check(address)
        try:
            live = await self.tournaments.open(code)
            return TournamentSession(self.tournaments, live, token, address)
        except (NotFoundError, UnknownCallerError):
            self.limits.guesses.spend(address)
            raise


def running(
    db: str, games: GameRegistry, settings: Settings, network: Network
) -> AbstractAsyncContextManager[Services]:
    """A server's services: on the database that `db` names, with jobs in processes."""
    # The pocket app loads this module too, and has no processes.
    from nightstand.jobs.processes import ProcessRunner

    database = open_database(db, settings.patience_seconds)
    runner = ProcessRunner(give_way=settings.job_priority == "low")
    return running_on(database, runner, games, settings, network, db)


@asynccontextmanager
async def running_on(
    database: Database,
    runner: Runner,
    games: GameRegistry,
    settings: Settings,
    network: Network,
    db: str = "",
) -> AsyncIterator[Services]:
    """Starts the services. At the end it closes them, the database and the runner."""
    tables = TableService(database, games, settings, runner)
    quota = Quota(
        settings.shelf_items,
        settings.shelf_megabytes,
        settings.all_shelves_megabytes,
        settings.address_shelves_megabytes if settings.rate_limits == "on" else None,
    )
    history_quota = HistoryQuota(
        settings.history_megabytes,
        settings.all_history_megabytes,
        settings.address_history_megabytes if settings.rate_limits == "on" else None,
    )
    histories = Histories(database, history_quota)
    shelves = Shelves(database, quota)
    tournaments = TournamentService(tables, shelves)
    try:
        keep_histories(tables, histories)
        for name in games.names:
            for kind, make_taker in games.game(name).capabilities.takers.items():
                tables.deliveries.register(kind, make_taker.load()(shelves))
        await tables.start()
        tournaments.start()
        yield Services(
            settings, network, Limits(settings), tables, shelves, histories, tournaments, db
        )
    finally:
        await tables.close()
        await database.close()
