"""Shelves: what a household keeps on the server, as items of any kind. They never expire."""

import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Final, TypeVar, cast

import msgspec

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.store.database import Database, Row, Statement, Write
from nightstand.store.keys import ShelfKeys

MEGABYTE: Final = 1_000_000
ID_LENGTH: Final = 100
RECOUNT_SECONDS: Final = 60
EDITS_KEPT: Final = 1000
"""A resend is recognised until its shelf has changed so many times more."""

_ENTRY: Final = "kind, id, version, share, i.size, changed_at, label, i.digest"
_ENTRIES: Final = f"SELECT {_ENTRY} FROM shelf_items i"
_ITEMS: Final = f"""SELECT {_ENTRY}, coalesce(f.body, i.body)
    FROM shelf_items i LEFT JOIN shelf_files f ON f.digest = i.digest"""
_ONE: Final = "WHERE shelf = ? AND kind = ? AND id = ?"

Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class ShelfEntry:
    """An item without its body."""

    kind: str
    id: str
    version: int
    """The shelf's count of changes when it was last put, so it never repeats for one id."""
    share: str
    """Random, and fixed for the item's life. Whoever has it may read the item."""
    size: int
    changed_at: int
    label: Json
    """Small facts for lists, such as a name."""
    digest: str | None
    """Names its body, if that is a file that equal items have in common."""


@dataclass(frozen=True, slots=True)
class Item(ShelfEntry):
    """An item, whole."""

    body: bytes


@dataclass(frozen=True, slots=True)
class Put:
    """An item to store, in place of any with its kind and id."""

    kind: str
    id: str
    body: bytes
    label: Json = field(default_factory=dict)
    version: int | None = None
    """If given, the version that is being replaced (0 for none), or the write is refused."""
    is_file: bool = False
    """Equal files are stored once, however many shelves hold them."""


@dataclass(frozen=True, slots=True)
class Quota:
    """The room for one shelf, for all of them, and for those that one address has filled."""

    items: int
    megabytes: int
    all_megabytes: int
    address_megabytes: int | None = None


def _entry(row: Row) -> ShelfEntry:
    kind, name, version, share, size, changed_at, label, digest = row
    return ShelfEntry(
        kind, name, version, share, size, changed_at, msgspec.json.decode(label), digest
    )


def _item(rows: list[Row]) -> Item | None:
    if not rows:
        return None
    kind, name, version, share, size, at, label, digest, body = rows[0]
    return Item(kind, name, version, share, size, at, msgspec.json.decode(label), digest, body)


def _storable(name: str) -> bool:
    return 0 < len(name) <= ID_LENGTH and name.isprintable()


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _now() -> int:
    return time.time_ns() // 10**6


class Shelves:
    """All the shelves in one database."""

    def __init__(self, database: Database, quota: Quota) -> None:
        self.database = database
        self.quota = quota
        self._total = 0
        self._recount_at = 0.0

    def shelf(self, key: str, address: str = "", edit_id: str | None = None) -> "Shelf":
        """The shelf whose first key this is, for one call. It exists from its first item."""
        return Shelf(self, _hashed(key), _hashed(address), edit_id)

    async def open(self, key: str, address: str = "", edit_id: str | None = None) -> "Shelf":
        """The shelf that this key opens, whether it is its first or one that the host made."""
        return Shelf(
            self, await ShelfKeys(self.database).shelf_name(key), _hashed(address), edit_id
        )

    async def shared(self, kind: str, share: str) -> Item | None:
        """The item with this share id, on whichever shelf."""
        if not _storable(share):
            return None
        sql = f"{_ITEMS} WHERE share = ? AND kind = ?"
        return _item(await self.database.read(sql, share, kind))

    async def is_shared(self, kind: str, share: str) -> bool:
        """Whether `shared` would find it, without reading its body."""
        sql = "SELECT 1 FROM shelf_items WHERE share = ? AND kind = ?"
        return _storable(share) and bool(await self.database.read(sql, share, kind))

    async def reserve(self, growth: int) -> None:
        """Counts these bytes against the room for all shelves together."""
        if time.monotonic() >= self._recount_at:
            rows = await self.database.scan(
                """SELECT (SELECT coalesce(sum(size), 0) FROM shelves)
                - (SELECT coalesce(sum(size * (uses - 1)), 0) FROM shelf_files)"""
            )
            self._total, self._recount_at = int(rows[0][0]), time.monotonic() + RECOUNT_SECONDS
        if growth > 0 and self._total + growth > self.quota.all_megabytes * MEGABYTE:
            raise RefusedError("shelves-full")
        self._total += growth


@dataclass(frozen=True, slots=True)
class Shelf:
    """One shelf, as one caller holds it."""

    shelves: Shelves
    name: str
    address: str
    edit_id: str | None
    """Chosen by the caller. Of all the edits that carry one id, only the first is made."""

    async def entries(self, kind: str) -> list[ShelfEntry]:
        """The latest first."""
        sql = f"{_ENTRIES} WHERE shelf = ? AND kind = ? ORDER BY changed_at DESC, id"
        return [_entry(row) for row in await self.shelves.database.read(sql, self.name, kind)]

    async def get(self, kind: str, item_id: str) -> Item | None:
        """The item, if it is there."""
        if not _storable(item_id):
            return None
        return _item(await self.shelves.database.read(f"{_ITEMS} {_ONE}", self.name, kind, item_id))

    async def put(self, put: Put) -> ShelfEntry:
        """Stores one item."""
        return (await self.change([put]))[0]

    async def delete(self, kind: str, item_id: str) -> None:
        """Deletes one item, if it is there."""
        await self.change(deletes=[(kind, item_id)])

    async def change(
        self, puts: Sequence[Put] = (), deletes: Sequence[tuple[str, str]] = ()
    ) -> list[ShelfEntry]:
        """Deletes each `(kind, id)` and stores each put: all of it, or none."""

        async def apply(transaction: ShelfTransaction) -> list[ShelfEntry]:
            for key in deletes:
                transaction.delete(*key)
            return [transaction.put(put) for put in puts]

        return await replace(self, edit_id=None).edit(apply)

    async def version(self) -> int:
        """How many times it has changed."""
        sql = "SELECT version FROM shelves WHERE shelf = ?"
        rows = await self.shelves.database.read(sql, self.name)
        return int(rows[0][0]) if rows else 0

    async def draft(self) -> "ShelfTransaction":
        """A transaction that nothing commits, for trying changes out."""
        version = await self.version()
        rows = await self.shelves.database.read(f"{_ENTRIES} WHERE shelf = ?", self.name)
        return ShelfTransaction(self, version, rows)

    async def edit(self, apply: Callable[["ShelfTransaction"], Awaitable[Answer]]) -> Answer:
        """Commits all that `apply` does, or none. It runs again if the shelf changed meanwhile.

        Its answer must be small, plain JSON, which is stored to be given to a resend.
        """
        read = self.shelves.database.read
        while True:
            transaction = await self.draft()
            sql = "SELECT answer FROM shelf_edits WHERE shelf = ? AND id = ?"
            if self.edit_id and (made := await read(sql, self.name, self.edit_id)):
                return cast(Answer, msgspec.json.decode(made[0][0]))
            answer = await apply(transaction)
            if await transaction.commit(answer):
                return answer


class ShelfTransaction:
    """Changes to one shelf, which land only if nothing else has changed it since it was read."""

    def __init__(self, shelf: Shelf, version: int, rows: list[Row]) -> None:
        self.shelf = shelf
        """Reads through it see the shelf without these changes."""
        self.version = version
        """The shelf's, when it was read."""
        self._held = {row[:2]: _entry(row) for row in rows}
        self._size_before = self.size
        self._statements: list[Statement] = []
        self._files: dict[str, bytes] = {}
        self._uses: dict[str, int] = {}

    def entry(self, kind: str, item_id: str) -> ShelfEntry | None:
        """The item, with these changes."""
        return self._held.get((kind, item_id))

    def entries(self, kind: str | None = None) -> list[ShelfEntry]:
        """All of one kind, or of every kind, with these changes."""
        return [entry for entry in self._held.values() if kind in (None, entry.kind)]

    def put(self, put: Put) -> ShelfEntry:
        """Stores an item. One that is replaced keeps its share id."""
        if not _storable(put.id):
            raise BadInputError("shelf-id", limit=ID_LENGTH)
        old = self.entry(put.kind, put.id)
        if put.version not in (None, old.version if old else 0):
            raise RefusedError("shelf-item-changed")
        self.delete(put.kind, put.id)
        digest = sha256(put.body).hexdigest() if put.is_file else None
        if digest:
            self._files[digest] = put.body
            self._uses[digest] = self._uses.get(digest, 0) + 1
        label = msgspec.json.encode(put.label)
        share = old.share if old else secrets.token_urlsafe(16)
        facts = (put.kind, put.id, self.version + 1, share, len(put.body) + len(label), _now())
        values = (self.shelf.name, *facts, label, b"" if digest else put.body, digest)
        self._statements.append((f"INSERT INTO shelf_items VALUES (?{', ?' * 9})", values))
        entry = self._held[put.kind, put.id] = ShelfEntry(*facts, put.label, digest)
        return entry

    def relabel(self, entry: ShelfEntry, label: Json) -> None:
        """Makes a new version of an item, with the same body."""
        encoded, version, now = msgspec.json.encode(label), self.version + 1, _now()
        size = entry.size + len(encoded) - len(msgspec.json.encode(entry.label))
        sql = f"UPDATE shelf_items SET version = ?, size = ?, changed_at = ?, label = ? {_ONE}"
        key = entry.kind, entry.id
        self._statements.append((sql, (version, size, now, encoded, self.shelf.name, *key)))
        self._held[key] = replace(entry, version=version, size=size, changed_at=now, label=label)

    def backdate(self, kind: str, item_id: str, changed_at: int) -> None:
        """Gives an item the time that it had elsewhere, and so its place in lists."""
        entry = self._held[kind, item_id]
        changed_at = min(changed_at, entry.changed_at)
        sql = f"UPDATE shelf_items SET changed_at = ? {_ONE}"
        self._statements.append((sql, (changed_at, self.shelf.name, kind, item_id)))
        self._held[kind, item_id] = replace(entry, changed_at=changed_at)

    def delete(self, kind: str, item_id: str) -> None:
        """Deletes an item, if it is there."""
        if entry := self._held.pop((kind, item_id), None):
            sql = f"DELETE FROM shelf_items {_ONE}"
            self._statements.append((sql, (self.shelf.name, kind, item_id)))
            if entry.digest:
                self._uses[entry.digest] = self._uses.get(entry.digest, 0) - 1

    async def commit(self, answer: object) -> bool:
        """False if the shelf has changed since it was read. Refuses what there is no room for."""
        shelf, size = self.shelf, self.size
        if not self._statements and not (shelf.edit_id and self.version):
            return True
        grows = size > self._size_before
        if grows:
            await self._check_room(size)
        growth = size - self._size_before - await self._bytes_spared()
        await shelf.shelves.reserve(growth)
        # A shelf counts against the address that last made it grow.
        guard = """INSERT INTO shelves VALUES (?, 1, ?, ?) ON CONFLICT (shelf) DO UPDATE
            SET version = shelves.version + 1, size = excluded.size,
                address = coalesce(excluded.address, shelves.address)
            WHERE shelves.version = ?"""
        values = (shelf.name, size, shelf.address if grows else None, self.version)
        statements = [*self._statements, *self._file_statements(), *self._receipt(answer)]
        if await shelf.shelves.database.write(Write(shelf.name, (guard, values), statements)):
            return True
        await shelf.shelves.reserve(-growth)
        return False

    @property
    def size(self) -> int:
        """The shelf's bytes, with these changes."""
        return sum(entry.size for entry in self._held.values())

    async def check_room(self, more: int) -> None:
        """Refuses as a commit would if these changes, and so many more bytes, do not fit."""
        if (growth := self.size + more - self._size_before) > 0:
            await self._check_room(self.size + more)
            await self.shelf.shelves.reserve(growth)
            await self.shelf.shelves.reserve(-growth)

    async def _check_room(self, size: int) -> None:
        shelf, quota = self.shelf, self.shelf.shelves.quota
        if len(self._held) > quota.items or size > quota.megabytes * MEGABYTE:
            raise RefusedError("shelf-full", items=quota.items, megabytes=quota.megabytes)
        if quota.address_megabytes is not None:
            sql = "SELECT coalesce(sum(size), 0) FROM shelves WHERE address = ? AND shelf <> ?"
            [(others,)] = await shelf.shelves.database.read(sql, shelf.address, shelf.name)
            if others + size > quota.address_megabytes * MEGABYTE:
                raise RefusedError("shelves-address-full", megabytes=quota.address_megabytes)

    async def _bytes_spared(self) -> int:
        """How much of the shelf's growth takes no room, as its files are stored already."""
        spared = 0
        for digest, more in self._uses.items():
            sql = "SELECT uses, size FROM shelf_files WHERE digest = ?"
            rows = await self.shelf.shelves.database.read(sql, digest)
            uses, size = rows[0] if rows else (0, len(self._files.get(digest, b"")))
            spared += size * (max(uses + more - 1, 0) - max(uses - 1, 0))
        return spared

    def _file_statements(self) -> list[Statement]:
        """Counting a file's uses locks its row, so no shelf deletes what another just took."""
        statements: list[Statement] = []
        for digest, more in sorted(self._uses.items()):
            if more > 0:
                sql = """INSERT INTO shelf_files VALUES (?, ?, ?, ?) ON CONFLICT (digest)
                    DO UPDATE SET uses = shelf_files.uses + excluded.uses"""
                body = self._files[digest]
                statements.append((sql, (digest, more, len(body), body)))
            elif more < 0:
                statements += [
                    ("UPDATE shelf_files SET uses = uses + ? WHERE digest = ?", (more, digest)),
                    ("DELETE FROM shelf_files WHERE digest = ? AND uses = 0", (digest,)),
                ]
        return statements

    def _receipt(self, answer: object) -> list[Statement]:
        name, edit_id, version = self.shelf.name, self.shelf.edit_id, self.version
        if not edit_id:
            return []
        receipt = (name, edit_id, version, msgspec.json.encode(answer))
        forget = "DELETE FROM shelf_edits WHERE shelf = ? AND version < ?"
        return [
            ("INSERT INTO shelf_edits VALUES (?, ?, ?, ?)", receipt),
            (forget, (name, version - EDITS_KEPT)),
        ]
