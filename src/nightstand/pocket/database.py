"""The server's SQLite store, in a file that one worker has to itself."""

import sqlite3
from pathlib import Path
from typing import Any

from nightstand.store.database import Database, Row
from nightstand.store.schema import MIGRATIONS, steps_from
from nightstand.store.sqlite import Sqlite, connect, migrate, schema_version, unopened


class DeviceSqlite(Sqlite):
    """One connection and no thread. WAL needs no shared memory while the lock is exclusive.

    Opening a file that is up to date writes nothing, so a full device can still export its shelf.
    """

    def _connect(self) -> tuple[sqlite3.Connection, sqlite3.Connection]:
        try:
            connection = connect(self._path, busy_seconds=0, mode="rwc")
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            steps = steps_from(schema_version(connection, self._path), MIGRATIONS)
            connection.executescript(
                """PRAGMA journal_mode = WAL;
                PRAGMA synchronous = FULL;
                PRAGMA secure_delete = ON;
                PRAGMA wal_autocheckpoint = 250;
                PRAGMA journal_size_limit = 2097152;"""
            )
            if steps:
                connection.execute("BEGIN IMMEDIATE")
                migrate(connection, steps, len(MIGRATIONS))
        except sqlite3.Error as error:
            raise unopened(self._path, error) from None
        return connection, connection

    async def _sync(self) -> None:
        # With no pause inside a transaction, no read can see what is not yet committed.
        self._connection.commit()

    async def scan(self, sql: str, *values: Any) -> list[Row]:
        """On the one connection."""
        return await self.read(sql, *values)

    async def check_health(self) -> None:
        """Only reads, as the search for damage needs a second connection."""
        await Database.check_health(self)


def open_device_database(path: Path) -> Database:
    """Creates or migrates the file, in one transaction. Refuses one from a newer release."""
    return DeviceSqlite(path, patience_seconds=0)
