"""Shelves: what a device keeps on the server (decks, card sets, pictures). They never expire."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Final

import msgspec

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.shapes import Json
from nightstand.store.database import Database, Row, Statement, Write

MEGABYTE: Final = 1_000_000
ID_LENGTH: Final = 100
RECOUNT_SECONDS: Final = 60

_ENTRY: Final = "kind, id, version, share, size, changed_at, label"


@dataclass(frozen=True, slots=True)
class Entry:
    """An item without its body."""

    kind: str
    id: str
    version: int
    """1 at first, and one more with each `put`."""
    share: str
    """Random, and fixed for the item's life. Whoever has it may read the item."""
    size: int
    changed_at: int
    label: Json
    """Small facts for lists, such as a name."""


@dataclass(frozen=True, slots=True)
class Item(Entry):
    body: bytes


@dataclass(frozen=True, slots=True)
class Put:
    kind: str
    id: str
    body: bytes
    label: Json = field(default_factory=dict)
    version: int | None = None
    """If given, the version that is being replaced (0 for none), or the write is refused."""


@dataclass(frozen=True, slots=True)
class Quota:
    items: int
    megabytes: int
    all_megabytes: int


def _item(rows: list[Row]) -> Item | None:
    if not rows:
        return None
    kind, name, version, share, size, changed_at, label, body = rows[0]
    return Item(kind, name, version, share, size, changed_at, msgspec.json.decode(label), body)


def _entry(row: Row) -> Entry:
    kind, name, version, share, size, changed_at, label = row
    return Entry(kind, name, version, share, size, changed_at, msgspec.json.decode(label))


def _storable(name: str) -> bool:
    return 0 < len(name) <= ID_LENGTH and name.isprintable()


class Shelves:
    def __init__(self, database: Database, quota: Quota) -> None:
        self.database = database
        self.quota = quota
        self._total = 0
        self._recount_at = 0.0

    def shelf(self, key: str) -> "Shelf":
        """The shelf that this key names. It exists from its first item."""
        return Shelf(self, sha256(key.encode()).hexdigest())

    async def shared(self, kind: str, share: str) -> Item | None:
        if not _storable(share):
            return None
        sql = f"SELECT {_ENTRY}, body FROM shelf_items WHERE share = ? AND kind = ?"
        return _item(await self.database.read(sql, share, kind))

    async def reserve(self, growth: int) -> None:
        """Counts these bytes against the room for all shelves together."""
        if time.monotonic() >= self._recount_at:
            rows = await self.database.scan("SELECT coalesce(sum(size), 0) FROM shelves")
            self._total, self._recount_at = int(rows[0][0]), time.monotonic() + RECOUNT_SECONDS
        if growth > 0 and self._total + growth > self.quota.all_megabytes * MEGABYTE:
            raise RefusedError("shelves-full")
        self._total += growth


class Shelf:
    def __init__(self, shelves: Shelves, name: str) -> None:
        self._shelves = shelves
        self._database = shelves.database
        self._name = name

    async def entries(self, kind: str) -> list[Entry]:
        """The latest first."""
        rows = await self._database.read(
            f"""SELECT {_ENTRY} FROM shelf_items WHERE shelf = ? AND kind = ?
            ORDER BY changed_at DESC, id""",
            self._name,
            kind,
        )
        return [_entry(row) for row in rows]

    async def get(self, kind: str, item_id: str) -> Item | None:
        if not _storable(item_id):
            return None
        sql = f"SELECT {_ENTRY}, body FROM shelf_items WHERE shelf = ? AND kind = ? AND id = ?"
        return _item(await self._database.read(sql, self._name, kind, item_id))

    async def put(self, put: Put) -> Entry:
        return (await self.change([put]))[0]

    async def delete(self, kind: str, item_id: str) -> None:
        await self.change(deletes=[(kind, item_id)])

    async def change(
        self, puts: Sequence[Put] = (), deletes: Sequence[tuple[str, str]] = ()
    ) -> list[Entry]:
        """Deletes each `(kind, id)` and stores each put: all of it, or none."""
        if not all(_storable(put.id) for put in puts):
            raise BadInputError("shelf-id", limit=ID_LENGTH)
        while True:
            version, held = await self._contents()
            before = sum(entry.size for entry in held.values())
            statements = [self._deletion(*key) for key in deletes if held.pop(key, None)]
            for put in puts:
                entry = held[put.kind, put.id] = _next_entry(put, held.get((put.kind, put.id)))
                statements += [self._deletion(put.kind, put.id), self._insertion(entry, put.body)]
            if not statements:
                return []
            size = sum(entry.size for entry in held.values())
            quota = self._shelves.quota
            if size > before and (len(held) > quota.items or size > quota.megabytes * MEGABYTE):
                raise RefusedError("shelf-full", items=quota.items, megabytes=quota.megabytes)
            await self._shelves.reserve(size - before)
            guard = """INSERT INTO shelves VALUES (?, 1, ?) ON CONFLICT (shelf) DO UPDATE
                SET version = shelves.version + 1, size = excluded.size
                WHERE shelves.version = ?"""
            write = Write(self._name, (guard, (self._name, size, version)), statements)
            if await self._database.write(write):
                return [held[put.kind, put.id] for put in puts]
            await self._shelves.reserve(before - size)

    async def _contents(self) -> tuple[int, dict[tuple[str, str], Entry]]:
        read = self._database.read
        versions = await read("SELECT version FROM shelves WHERE shelf = ?", self._name)
        rows = await read(f"SELECT {_ENTRY} FROM shelf_items WHERE shelf = ?", self._name)
        return versions[0][0] if versions else 0, {row[:2]: _entry(row) for row in rows}

    def _deletion(self, kind: str, item_id: str) -> Statement:
        sql = "DELETE FROM shelf_items WHERE shelf = ? AND kind = ? AND id = ?"
        return sql, (self._name, kind, item_id)

    def _insertion(self, entry: Entry, body: bytes) -> Statement:
        facts = (entry.kind, entry.id, entry.version, entry.share, entry.size, entry.changed_at)
        values = (self._name, *facts, msgspec.json.encode(entry.label), body)
        return "INSERT INTO shelf_items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values


def _next_entry(put: Put, old: Entry | None) -> Entry:
    version = old.version if old else 0
    if put.version is not None and put.version != version:
        raise RefusedError("shelf-item-changed")
    share = old.share if old else secrets.token_urlsafe(16)
    size = len(put.body) + len(msgspec.json.encode(put.label))
    return Entry(put.kind, put.id, version + 1, share, size, time.time_ns() // 10**6, put.label)
