"""The embedded database: WAL, synced at every commit.

Statements run on the event loop, where each takes microseconds. In a thread, each would wait for
the interpreter's lock again. Only `COMMIT`, which waits for the disk, and scans leave the loop.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, Final

from nightstand.engine.refusal import RefusedError
from nightstand.store.database import Database, Row, StoreAwayError, Write
from nightstand.store.schema import Migrations, steps_from

APPLICATION_ID: Final = int.from_bytes(b"Nstd")
BUSY_RETRY_SECONDS: Final = 0.01


def connect(path: Path, *, busy_seconds: float, mode: str = "rw") -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={mode}",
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


def copy_file(source: Path, target: Path) -> None:
    """One consistent moment of `source`, which may be in use, as a single file."""
    target.touch(0o600)
    with (
        closing(connect(source, busy_seconds=30)) as reader,
        closing(connect(target, busy_seconds=30)) as writer,
    ):
        reader.backup(writer)
        writer.execute("PRAGMA journal_mode = DELETE")


def prepare(path: Path, migrations: Migrations) -> None:
    """Creates or migrates the file. Nothing is written before its version has been accepted."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        with closing(connect(path, busy_seconds=10)) as connection:
            steps_from(schema_version(connection, path), migrations)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("BEGIN IMMEDIATE")
            # Again under the lock, as another process may just have migrated.
            version = schema_version(connection, path)
            steps = steps_from(version, migrations)
            if steps and version:
                copy_file(path, path.with_name(f"{path.name}.schema-{version}.copy"))
            for statement in steps:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(migrations)}")
            connection.execute("COMMIT")
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else None
        raise RefusedError("database-unopened", db=str(path), cause=cause or str(error)) from None


class Sqlite(Database):
    skip_locked = ""

    def __init__(self, path: Path, patience_seconds: float) -> None:
        super().__init__()
        self._path = path
        self._patience = patience_seconds
        # SQLite's own busy handler sleeps, which would stop the loop.
        self._reader = connect(path, busy_seconds=0.05)
        self._connection = connect(path, busy_seconds=patience_seconds)
        # A checkpoint holds up the moves behind it, so there are a quarter as many as by default.
        self._connection.executescript(
            """PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON;
            PRAGMA wal_autocheckpoint = 4000;
            PRAGMA journal_size_limit = 33554432;
            PRAGMA busy_timeout = 0;"""
        )
        self._turn = asyncio.Lock()
        self._syncer = ThreadPoolExecutor(1, "sqlite-sync")
        self._data_version = 0

    async def read(self, sql: str, *values: Any) -> list[Row]:
        try:
            return self._reader.execute(sql, values).fetchall()
        except sqlite3.OperationalError as error:
            raise StoreAwayError from error

    async def scan(self, sql: str, *values: Any) -> list[Row]:
        def alone() -> list[Row]:
            with closing(connect(self._path, busy_seconds=self._patience)) as connection:
                return connection.execute(sql, values).fetchall()

        try:
            return await asyncio.to_thread(alone)
        except sqlite3.OperationalError as error:
            raise StoreAwayError from error

    async def listen(self, hear: Callable[[str], None]) -> None:
        """SQLite has no wake-up. A second process on the same file is noticed by polling."""

    async def has_other_writers(self) -> bool:
        async with self._turn:
            before = self._data_version
            try:
                (self._data_version,) = self._connection.execute("PRAGMA data_version").fetchone()
            except sqlite3.OperationalError as error:
                raise StoreAwayError from error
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
                await asyncio.get_running_loop().run_in_executor(self._syncer, connection.commit)
            except sqlite3.OperationalError as error:
                raise StoreAwayError from error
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
        await super().close()
        self._syncer.shutdown()
        self._reader.close()
        self._connection.close()
