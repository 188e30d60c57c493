"""The SQL for tables, written once for both databases. What the bytes mean is not known here."""

import asyncio
from collections.abc import Awaitable, Mapping, Sequence
from typing import Final, NamedTuple

from nightstand.store.changes import Change
from nightstand.store.database import Database, Statement, Write

CHUNK: Final = 100

_UPDATE: Final = """UPDATE tables
    SET version = version + 1, due_at = ?, changed_at = ?, room = coalesce(?, room), play = ?
    WHERE code = ? AND version = ?"""
_UPDATE_ONCE: Final = f"""{_UPDATE}
    AND NOT EXISTS (SELECT 1 FROM inputs WHERE code = ? AND round = ? AND key = ?)"""
_EXPIRE: Final = """DELETE FROM tables WHERE code = ? AND changed_at < ?
    AND NOT EXISTS (SELECT 1 FROM finished_rounds WHERE code = ? AND attempts = 0)"""
_ADD_INPUT: Final = "INSERT INTO inputs VALUES (?, ?, ?, ?, ?)"
_PUT_BLOB: Final = """INSERT INTO papers VALUES (?, ?, ?)
    ON CONFLICT (code, name) DO UPDATE SET body = excluded.body"""
_PUT_PRESENCE: Final = """INSERT INTO presence VALUES (?, ?, ?, ?)
    ON CONFLICT (code, person) DO UPDATE SET
        heard_at = CASE WHEN excluded.heard_at > presence.heard_at
            THEN excluded.heard_at ELSE presence.heard_at END,
        had_socket = excluded.had_socket | presence.had_socket"""


class StoredTable(NamedTuple):
    """A table's row, with its parts still encoded."""

    version: int
    room: bytes | None
    """None if the reader already has this version."""
    play: bytes | None


def insert_table(first: Change) -> list[Statement]:
    """Stores a table's first version in another commit, which fails if its code is taken."""
    code, _, due_at, at, room, play, inputs, blobs = first
    return [
        ("INSERT INTO tables VALUES (?, 1, ?, ?, ?, ?)", (code, due_at, at, room, play)),
        *((_ADD_INPUT, (code, *entry)) for entry in inputs),
        *((_PUT_BLOB, (code, name, body)) for name, body in blobs.items()),
    ]


class TableStore:
    """Reads and writes tables, their blobs, input logs and heartbeats.

    Blobs are in the SQL table `papers`.
    """

    def __init__(self, database: Database) -> None:
        self.database = database

    async def create(self, code: str, at: int, room: bytes, blobs: Mapping[str, bytes]) -> bool:
        """Stores version 1. False if the code is taken."""
        insert = """INSERT INTO tables SELECT ?, 1, NULL, ?, ?, NULL
            WHERE NOT EXISTS (SELECT 1 FROM tournaments WHERE code = ?) ON CONFLICT DO NOTHING"""
        rest = [(_PUT_BLOB, (code, name, body)) for name, body in blobs.items()]
        return await self.database.write(Write(code, (insert, (code, at, room, code)), rest))

    async def any_taken(self, codes: Sequence[str]) -> bool:
        """Whether a table or a tournament has one of these codes."""
        sql = """SELECT 1 FROM tables WHERE code = ?
            UNION ALL SELECT 1 FROM tournaments WHERE code = ?"""
        for code in codes:
            if await self.database.read(sql, code, code):
                return True
        return False

    def commit(self, change: Change, finished: Sequence[Statement] = ()) -> Awaitable[bool]:
        """Stores a change, with the records of the round that it ends.

        False if the table has moved on, or the first input's key is taken.
        """
        code, version, due_at, at, room, play, inputs, blobs = change
        values = (due_at, at, room, play, code, version)
        guard = (_UPDATE_ONCE, (*values, code, *inputs[0][:2])) if inputs else (_UPDATE, values)
        rest: list[Statement] = [(_ADD_INPUT, (code, *entry)) for entry in inputs]
        if blobs:
            rest += [(_PUT_BLOB, (code, name, body)) for name, body in blobs.items()]
        rest += finished
        return self.database.write(Write(code, guard, rest, code))

    async def load(self, code: str, known_version: int = 0) -> StoredTable | None:
        """A table's row, without its parts if it is still at `known_version`. None if gone."""
        rows = await self.database.read(
            """SELECT version, CASE WHEN version > ? THEN room END,
                CASE WHEN version > ? THEN play END FROM tables WHERE code = ?""",
            known_version,
            known_version,
            code,
        )
        return StoredTable(*rows[0]) if rows else None

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        """The present version of each of these tables that exists."""
        found: dict[str, int] = {}
        sql = f"SELECT code, version FROM tables WHERE code IN ({', '.join('?' * CHUNK)})"
        for first in range(0, len(codes), CHUNK):
            padded = [*codes[first : first + CHUNK], *[""] * CHUNK][:CHUNK]
            found.update(await self.database.read(sql, *padded))
        return found

    async def blob(self, code: str, name: str) -> bytes | None:
        """The table's blob of this name, if there is one."""
        sql = "SELECT body FROM papers WHERE code = ? AND name = ?"
        rows = await self.database.read(sql, code, name)
        return rows[0][0] if rows else None

    async def entry(self, code: str, round_number: int, key: bytes) -> bytes | None:
        """The logged input with this key, if there is one."""
        sql = "SELECT entry FROM inputs WHERE code = ? AND round = ? AND key = ?"
        rows = await self.database.read(sql, code, round_number, key)
        return rows[0][0] if rows else None

    async def entries(self, code: str, round_number: int, count: int) -> list[bytes]:
        """The round's first inputs, in order."""
        sql = "SELECT entry FROM inputs WHERE code = ? AND round = ? AND number < ? ORDER BY number"
        return [entry for (entry,) in await self.database.read(sql, code, round_number, count)]

    async def claim_due(self, before: int, lease_until: int) -> list[str]:
        """Tables whose work is overdue. Nobody else is given them until the lease ends."""
        due = await self.database.read(
            f"SELECT code FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT {CHUNK}", before
        )
        won = await asyncio.gather(*(self.lease(code, before, lease_until) for (code,) in due))
        return [code for (code,), ours in zip(due, won, strict=True) if ours]

    def lease(self, code: str, due_by: int, until: int) -> Awaitable[bool]:
        """Puts off a due table, so that no other process claims it meanwhile."""
        sql = f"""UPDATE tables SET due_at = ? WHERE code IN (
            SELECT code FROM tables WHERE code = ? AND due_at <= ? {self.database.skip_locked})"""
        return self.database.write(Write(code, (sql, (until, code, due_by))))

    def note_heard(self, code: str, person: int, at: int, had_socket: bool) -> Awaitable[bool]:
        """Stores the time of a person's latest heartbeat."""
        upsert = (_PUT_PRESENCE, (code, person, at, int(had_socket)))
        return self.database.write(Write(f"{code} {person}", upsert))

    async def heard(self, code: str) -> list[tuple[int, int, bool]]:
        """Each person, when any process last heard them, and whether they ever had a socket."""
        sql = "SELECT person, heard_at, had_socket FROM presence WHERE code = ?"
        return [(who, at, bool(had)) for who, at, had in await self.database.read(sql, code)]

    async def count(self) -> int:
        """How many tables there are."""
        return int((await self.database.scan("SELECT count(*) FROM tables"))[0][0])

    async def size(self, code: str) -> int:
        """The bytes that a table's rounds and moves take."""
        sql = """SELECT (SELECT coalesce(sum(length(body)), 0) FROM papers WHERE code = ?)
            + (SELECT coalesce(sum(length(entry)), 0) FROM inputs WHERE code = ?)"""
        return int((await self.database.scan(sql, code, code))[0][0])

    async def expire(self, unchanged_since: int) -> list[str]:
        """Deletes idle tables with all that belongs to them, and names them.

        A table stays while one of its finished rounds has never been offered to its recipient.
        """
        idle = await self.database.scan(
            "SELECT code FROM tables WHERE changed_at < ?", unchanged_since
        )
        gone = []
        for (code,) in idle:
            guard = _EXPIRE, (code, unchanged_since, code)
            rest = [
                (f"DELETE FROM {relation} WHERE code = ?", (code,))
                for relation in ("papers", "inputs", "presence", "finished_rounds")
            ]
            if await self.database.write(Write(code, guard, rest, code)):
                gone.append(code)
        return gone
