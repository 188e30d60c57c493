"""The PostgreSQL driver. Processes share every table, and `NOTIFY` only wakes them."""

import asyncio
import re
import secrets
import selectors
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache
from typing import Any, Final

import psycopg
from psycopg.conninfo import conninfo_to_dict

from nightstand.engine.refusal import RefusedError
from nightstand.store.database import Database, Row, StoreAwayError, Write
from nightstand.store.schema import RELATIONS, Migrations, steps_from

SCHEMA: Final = "nightstand"
MIGRATION_LOCK: Final = int.from_bytes(b"Nstd")
NEWS_PER_NOTIFY: Final = 200
"""Keeps a payload well under PostgreSQL's 8,000 bytes."""
RELISTEN_SECONDS: Final = 0.5

# A standby answers "read only" until it is promoted; a stopped process loses its transaction.
AWAY: Final = (
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.ReadOnlySqlTransaction,
    psycopg.errors.IdleInTransactionSessionTimeout,
)


def _connection_options(url: str) -> dict[str, Any]:
    defaults = {
        "application_name": "nightstand",
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
    }
    return {**defaults, **conninfo_to_dict(url)}


@contextmanager
def connected(url: str) -> Iterator[psycopg.Connection[Row]]:
    """A blocking connection for one transaction. A failure is a refusal without the password."""
    try:
        options = _connection_options(url)
    except psycopg.ProgrammingError:
        raise RefusedError("database-url") from None
    # An unescaped @ or / in the password spills it into the other parts, which errors quote.
    where = f"{options.get('host', 'localhost')}/{options.get('dbname', '')}"
    if "@" in where or not re.fullmatch(r"[\d,]*", options.get("port", "")):
        raise RefusedError("database-url")
    try:
        with psycopg.connect(**options) as connection:
            connection.execute(f"SET search_path = {SCHEMA}")
            yield connection
    except psycopg.Error as error:
        cause = str(error).strip().splitlines()[0].rpartition("FATAL:")[2].strip()
        raise RefusedError("database-unopened", db=where, cause=cause) from None


def schema_version(connection: psycopg.Connection[Row]) -> int:
    """How many of the schema's steps this database has had; 0 if it is empty."""
    if connection.execute("SELECT to_regclass('schema_version')").fetchall() == [(None,)]:
        return 0
    return int(connection.execute("SELECT version FROM schema_version").fetchall()[0][0])


def prepare(url: str, migrations: Migrations) -> None:
    """Creates or migrates the schema, in one transaction that one process runs at a time."""
    with connected(url) as connection:
        connection.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        # A new transaction sees the tables that the lock's last holder made.
        connection.commit()
        version = schema_version(connection)
        steps = steps_from(version, migrations)
        if not steps:
            return
        if version:
            _keep_copy(connection, f"{SCHEMA}_schema_{version}_copy")
        else:
            if connection.execute(f"SELECT to_regnamespace('{SCHEMA}')").fetchall() == [(None,)]:
                connection.execute(f"CREATE SCHEMA {SCHEMA}")
            connection.execute("CREATE TABLE schema_version AS SELECT 0 AS version")
        for statement in steps:
            connection.execute(statement.replace(" BLOB", " BYTEA"))
        connection.execute("UPDATE schema_version SET version = %s", [len(migrations)])


def _keep_copy(connection: psycopg.Connection[Row], copy: str) -> None:
    connection.execute(f"DROP SCHEMA IF EXISTS {copy} CASCADE")
    connection.execute(f"CREATE SCHEMA {copy}")
    present = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = %s", [SCHEMA])
    for name in {name for (name,) in present} & {*RELATIONS, "schema_version"}:
        connection.execute(f"CREATE TABLE {copy}.{name} AS TABLE {name}")


@cache
def _dialect(sql: str) -> str:
    return sql.replace("?", "%s")


def _is_lost(connection: psycopg.AsyncConnection[Row]) -> bool:
    """Whether an idle connection is closed, or has heard from its server, as after a restart."""
    if connection.closed:
        return True
    with selectors.DefaultSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))


class _Line:
    """One connection, made again when it is lost and cut when it stays silent.

    psycopg_pool would replace only the lock and the reconnecting: its time-out covers the wait for
    a connection, and not a query to a server that has frozen.
    """

    def __init__(self, url: str, patience_seconds: float) -> None:
        self._options = _connection_options(url)
        self._patience = patience_seconds
        self._connection: psycopg.AsyncConnection[Row] | None = None
        self._turn = asyncio.Lock()

    async def connect(self) -> psycopg.AsyncConnection[Row]:
        connection = await psycopg.AsyncConnection.connect(autocommit=True, **self._options)
        try:
            with self._watched(connection):
                # The time-out frees the rows of a process that froze in mid-commit.
                await connection.execute(
                    f"SET search_path = {SCHEMA};"
                    f"SET idle_in_transaction_session_timeout = {int(self._patience * 1000)};"
                    "SET default_transaction_isolation = 'read committed';"
                    "SELECT set_config('synchronous_commit', 'on', false)"
                    " WHERE current_setting('synchronous_commit') = 'off'"
                )
        except BaseException:
            await connection.close()
            raise
        return connection

    @asynccontextmanager
    async def use(self) -> AsyncIterator[psycopg.AsyncConnection[Row]]:
        try:
            async with asyncio.timeout(self._patience):
                await self._turn.acquire()
        except TimeoutError as error:
            raise StoreAwayError from error
        try:
            if self._connection is None or _is_lost(self._connection):
                await self.close()
                self._connection = await self.connect()
            with self._watched(self._connection):
                yield self._connection
        except AWAY as error:
            await self.close()
            raise StoreAwayError from error
        finally:
            self._turn.release()

    @contextmanager
    def _watched(self, connection: psycopg.AsyncConnection[Row]) -> Iterator[None]:
        # Cancelling a query needs the server's help; shutting the socket does not.
        def cut() -> None:
            with (
                suppress(OSError, psycopg.Error),
                socket.socket(fileno=socket.dup(connection.fileno())) as wire,
            ):
                wire.shutdown(socket.SHUT_RDWR)

        alarm = asyncio.get_running_loop().call_later(self._patience, cut)
        try:
            yield
        finally:
            alarm.cancel()

    async def close(self) -> None:
        if self._connection is not None:
            await self._connection.close()


class Postgres(Database):
    """A `Database` with three connections: for reads, for scans and for writes."""

    skip_locked = "FOR UPDATE SKIP LOCKED"

    def __init__(self, url: str, patience_seconds: float) -> None:
        super().__init__()
        self._reads = _Line(url, patience_seconds)
        self._writes = _Line(url, patience_seconds)
        self._scans = _Line(url, patience_seconds * 12)
        self._signature = secrets.token_hex(6)

    async def read(self, sql: str, *values: Any) -> list[Row]:
        return await self._fetch(self._reads, sql, values)

    async def scan(self, sql: str, *values: Any) -> list[Row]:
        return await self._fetch(self._scans, sql, values)

    async def _fetch(self, line: _Line, sql: str, values: Sequence[Any]) -> list[Row]:
        async with line.use() as connection:
            cursor = await connection.execute(_dialect(sql), values, binary=True)
            return await cursor.fetchall()

    async def has_other_writers(self) -> bool:
        return True

    async def listen(self, on_news: Callable[[str], None]) -> None:
        while True:
            with suppress(*AWAY):
                async with await self._reads.connect() as connection:
                    await connection.execute(f"LISTEN {SCHEMA}")
                    async for notice in connection.notifies():
                        signature, *items = notice.payload.split(",")
                        if signature != self._signature:
                            for news in items:
                                on_news(news)
            await asyncio.sleep(RELISTEN_SECONDS)

    async def _commit(self, writes: Sequence[Write]) -> list[bool]:
        order = sorted(range(len(writes)), key=lambda index: writes[index].key)
        async with self._writes.use() as connection:
            try:
                async with connection.pipeline():
                    await connection.execute("BEGIN")
                    guards = {
                        index: await connection.execute(_dialect(sql), values)
                        for index in order
                        for sql, values in [writes[index].guard]
                    }
                landed = [writes[index] for index in order if guards[index].rowcount > 0]
                async with connection.pipeline():
                    for write in landed:
                        for sql, values in write.rest:
                            await connection.execute(_dialect(sql), values)
                    await self._announce(connection, [w.news for w in landed if w.news])
                    await connection.execute("COMMIT")
            except BaseException:
                await connection.close()
                raise
        return [guards[index].rowcount > 0 for index in range(len(writes))]

    async def _announce(self, connection: psycopg.AsyncConnection[Row], news: list[str]) -> None:
        for first in range(0, len(news), NEWS_PER_NOTIFY):
            payload = ",".join([self._signature, *news[first : first + NEWS_PER_NOTIFY]])
            await connection.execute("SELECT pg_notify(%s, %s)", [SCHEMA, payload])

    async def close(self) -> None:
        await super().close()
        for line in (self._reads, self._writes, self._scans):
            await line.close()
