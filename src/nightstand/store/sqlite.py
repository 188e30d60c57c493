"""The embedded database: WAL, synced at every commit.

Statements run on the event loop, where each takes microseconds. In a thread, each would wait for
the interpreter's lock again. Only `COMMIT`, which waits for the disk, and scans leave the loop.
"""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PurePath
from typing import Any, Final, NoReturn
from urllib.parse import quote

from nightstand.engine.refusal import RefusedError
from nightstand.store.database import Database, Row, StoreAwayError, StoreDamagedError, Write
from nightstand.store.schema import Migrations, steps_from

APPLICATION_ID: Final = int.from_bytes(b"Nstd")
BUSY_RETRY_SECONDS: Final = 0.01
START_CHECK_SECONDS: Final = 3
"""How long a start may look for damage. The health check covers the rest of a large file."""
CHECK_SHARE: Final = 0.005
"""The share of its time that a server may spend looking for damage."""

log = logging.getLogger(__name__)


def file_uri(path: PurePath) -> str:
    """SQLite's URI for an absolute path. It takes no host, so a share's name goes in the path."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def connect(path: Path, *, busy_seconds: float, mode: str = "rw") -> sqlite3.Connection:
    return sqlite3.connect(
        f"{file_uri(path.absolute())}?mode={mode}",
        uri=True,
        timeout=busy_seconds,
        isolation_level=None,
        check_same_thread=False,
    )


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Another program's database is refused."""
    owner, version, size = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if size and owner != APPLICATION_ID:
        raise RefusedError("database-foreign", path=str(path))
    return int(version)


def is_damage(error: BaseException) -> bool:
    """Whether SQLite raised this because it met a damaged page."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def has_damage(path: Path, give_up: Callable[[], bool] = lambda: False) -> bool:
    """Reads every page and index of the file, or as many as it can until `give_up()`."""
    with closing(connect(path, busy_seconds=30)) as connection:
        connection.set_progress_handler(give_up, 1000)
        try:
            return connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
        except sqlite3.DatabaseError as error:
            if not is_damage(error) and error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return is_damage(error)


def unopened(path: Path, error: sqlite3.Error | OSError) -> RefusedError:
    """The refusal that says why this file cannot be opened."""
    if is_damage(error):
        return RefusedError("database-damaged", db=str(path))
    cause = error.strerror if isinstance(error, OSError) else None
    return RefusedError("database-unopened", db=str(path), cause=cause or str(error))


def copy_file(source: Path, target: Path) -> None:
    """One consistent moment of `source`, which may be in use, as a single file."""
    target.touch(0o600)
    with (
        closing(connect(source, busy_seconds=30)) as reader,
        closing(connect(target, busy_seconds=30)) as writer,
    ):
        reader.backup(writer)
        writer.execute("PRAGMA journal_mode = DELETE")


def migrate(connection: sqlite3.Connection, steps: Sequence[str], version: int) -> None:
    """Runs the steps in the open transaction, and commits them as this version."""
    for statement in steps:
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {version}")
    connection.execute("COMMIT")


def prepare(path: Path, migrations: Migrations) -> None:
    """Creates or migrates the file. Nothing is written before its version has been accepted."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        with closing(connect(path, busy_seconds=10)) as connection:
            steps_from(schema_version(connection, path), migrations)
            deadline = time.monotonic() + START_CHECK_SECONDS
            if has_damage(path, lambda: time.monotonic() > deadline):
                raise RefusedError("database-damaged", db=str(path))
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("BEGIN IMMEDIATE")
            # Again under the lock, as another process may just have migrated.
            version = schema_version(connection, path)
            steps = steps_from(version, migrations)
            if steps and version:
                copy_file(path, path.with_name(f"{path.name}.schema-{version}.copy"))
            migrate(connection, steps, len(migrations))
    except (sqlite3.Error, OSError) as error:
        raise unopened(path, error) from None


class Sqlite(Database):
    skip_locked = ""

    def __init__(self, path: Path, patience_seconds: float) -> None:
        super().__init__()
        self._path = path
        self._patience = patience_seconds
        self._reader, self._connection = self._connect()
        self._turn = asyncio.Lock()
        self._syncer = ThreadPoolExecutor(1, "sqlite-sync")
        self._data_version = 0
        self._damaged = False
        self._closing = False
        self._check: asyncio.Task[None] | None = None
        self._next_check = 0.0

    def _connect(self) -> tuple[sqlite3.Connection, sqlite3.Connection]:
        """One connection that reads, and one that writes."""
        # SQLite's own busy handler sleeps, which would stop the loop.
        reader = connect(self._path, busy_seconds=0.05)
        writer = connect(self._path, busy_seconds=self._patience)
        # A checkpoint holds up the moves behind it, so there are a quarter as many as by default.
        writer.executescript(
            """PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON;
            PRAGMA wal_autocheckpoint = 4000;
            PRAGMA journal_size_limit = 33554432;
            PRAGMA busy_timeout = 0;"""
        )
        return reader, writer

    async def _sync(self) -> None:
        """Commits, and waits for the disk."""
        await asyncio.get_running_loop().run_in_executor(self._syncer, self._connection.commit)

    def _fail(self, error: sqlite3.DatabaseError) -> NoReturn:
        """Raises what the error means to a caller. A fault in our own SQL stays as it is."""
        if is_damage(error):
            self._note_damage()
            raise StoreDamagedError from error
        if isinstance(error, sqlite3.OperationalError):
            raise StoreAwayError from error
        raise error

    def _note_damage(self) -> None:
        if not self._damaged:
            log.error("%s", RefusedError("database-damaged", db=str(self._path)))
        self._damaged = True

    async def check_health(self) -> None:
        """Also looks through the file. A long look goes on behind, for a later call to report."""
        await super().check_health()
        if self._check is None and time.monotonic() >= self._next_check:
            self._check = asyncio.create_task(self._look_for_damage())
            await asyncio.wait([self._check], timeout=1)
        if self._damaged:
            raise StoreDamagedError

    async def _look_for_damage(self) -> None:
        began = time.monotonic()
        try:
            if await asyncio.to_thread(has_damage, self._path, lambda: self._closing):
                self._note_damage()
        except sqlite3.Error as error:
            log.warning("The database could not be checked: %s", error)
        finally:
            self._next_check = began + (time.monotonic() - began) / CHECK_SHARE
            self._check = None

    async def read(self, sql: str, *values: Any) -> list[Row]:
        try:
            return self._reader.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._fail(error)

    async def scan(self, sql: str, *values: Any) -> list[Row]:
        def alone() -> list[Row]:
            with closing(connect(self._path, busy_seconds=self._patience)) as connection:
                return connection.execute(sql, values).fetchall()

        try:
            return await asyncio.to_thread(alone)
        except sqlite3.DatabaseError as error:
            self._fail(error)

    async def listen(self, on_news: Callable[[str], None]) -> None:
        """SQLite has no wake-up. A second process on the same file is noticed by polling."""

    async def has_other_writers(self) -> bool:
        async with self._turn:
            before = self._data_version
            try:
                (self._data_version,) = self._connection.execute("PRAGMA data_version").fetchone()
            except sqlite3.DatabaseError as error:
                self._fail(error)
            return bool(self._data_version != before)

    async def _commit(self, writes: Sequence[Write]) -> list[bool]:
        connection, results = self._connection, []
        async with self._turn:
            try:
                await self._begin()
                execute = connection.cursor().execute
                for write in writes:
                    held = execute(*write.guard).rowcount > 0
                    if held:
                        for statement in write.rest:
                            execute(*statement)
                    results.append(held)
                await self._sync()
            except sqlite3.DatabaseError as error:
                self._fail(error)
            finally:
                # After a full disk or an I/O error, SQLite may or may not have rolled back.
                if connection.in_transaction:
                    connection.rollback()
        return results

    async def _begin(self) -> None:
        waited = 0.0
        while True:
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or waited >= self._patience:
                    raise
            await asyncio.sleep(BUSY_RETRY_SECONDS)
            waited += BUSY_RETRY_SECONDS

    async def close(self) -> None:
        self._closing = True
        if self._check is not None:
            await self._check
        await super().close()
        self._syncer.shutdown()
        self._reader.close()
        self._connection.close()
