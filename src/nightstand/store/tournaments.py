"""The SQL for tournaments. What the bytes mean is not known here."""

from collections.abc import Awaitable, Mapping, Sequence
from typing import Final, NamedTuple

from nightstand.store.database import Database, Statement, Write

_CREATE: Final = """INSERT INTO tournaments SELECT ?, 1, NULL, ?, ?, NULL
    WHERE NOT EXISTS (SELECT 1 FROM tables WHERE code = ?) ON CONFLICT DO NOTHING"""
_UPDATE: Final = """UPDATE tournaments
    SET version = version + 1, due_at = ?, changed_at = ?, body = ?, stage = coalesce(?, stage)
    WHERE code = ? AND version = ?"""
_PUT_BLOB: Final = """INSERT INTO tournament_blobs VALUES (?, ?, ?)
    ON CONFLICT (code, name) DO UPDATE SET body = excluded.body"""


class StoredTournament(NamedTuple):
    """A tournament's row, with its parts still encoded."""

    version: int
    body: bytes | None
    """None if the reader already has this version."""
    stage: bytes | None


class TournamentChange(NamedTuple):
    """All that one commit writes for a tournament."""

    code: str
    version: int
    """The version that it was made from."""
    due_at: int | None
    at: int
    body: bytes
    stage: bytes | None
    """None keeps what is stored."""
    blobs: Mapping[str, bytes]
    statements: Sequence[Statement]
    """What must land with it or not at all: new tables, a finished round's receipt."""


class TournamentStore:
    """Reads and writes tournaments and their blobs. They share one space of codes with tables."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def create(
        self, code: str, at: int, body: bytes, blobs: Mapping[str, bytes]
    ) -> Awaitable[bool]:
        """Stores version 1. False if the code is taken."""
        rest = [(_PUT_BLOB, (code, name, blob)) for name, blob in blobs.items()]
        return self.database.write(Write(code, (_CREATE, (code, at, body, code)), rest))

    def commit(self, change: TournamentChange) -> Awaitable[bool]:
        """Stores a change. False if the tournament has moved on."""
        code, version, due_at, at, body, stage, blobs, statements = change
        guard = _UPDATE, (due_at, at, body, stage, code, version)
        rest = [*((_PUT_BLOB, (code, name, blob)) for name, blob in blobs.items()), *statements]
        return self.database.write(Write(code, guard, rest, code))

    async def load(self, code: str, known_version: int = 0) -> StoredTournament | None:
        """The row, without its parts if it is still at `known_version`. None if it is gone."""
        sql = """SELECT version, CASE WHEN version > ? THEN body END,
            CASE WHEN version > ? THEN stage END FROM tournaments WHERE code = ?"""
        rows = await self.database.read(sql, known_version, known_version, code)
        return StoredTournament(*rows[0]) if rows else None

    async def blob(self, code: str, name: str) -> bytes | None:
        """The tournament's blob of this name, if there is one."""
        sql = "SELECT body FROM tournament_blobs WHERE code = ? AND name = ?"
        rows = await self.database.read(sql, code, name)
        return rows[0][0] if rows else None

    async def blobs(self, code: str) -> dict[str, bytes]:
        """All of the tournament's blobs, by name."""
        sql = "SELECT name, body FROM tournament_blobs WHERE code = ?"
        return dict(await self.database.read(sql, code))

    async def due(self, now: int) -> list[str]:
        """The tournaments whose upkeep is overdue."""
        sql = "SELECT code FROM tournaments WHERE due_at <= ? ORDER BY due_at LIMIT 100"
        return [code for (code,) in await self.database.read(sql, now)]

    async def count(self) -> int:
        """How many tournaments there are."""
        return int((await self.database.scan("SELECT count(*) FROM tournaments"))[0][0])

    async def expire(self, unchanged_since: int) -> None:
        """Deletes idle tournaments with their blobs."""
        sql = "SELECT code FROM tournaments WHERE changed_at < ?"
        for (code,) in await self.database.scan(sql, unchanged_since):
            guard = "DELETE FROM tournaments WHERE code = ? AND changed_at < ?"
            blobs = "DELETE FROM tournament_blobs WHERE code = ?", (code,)
            await self.database.write(Write(code, (guard, (code, unchanged_since)), [blobs], code))
