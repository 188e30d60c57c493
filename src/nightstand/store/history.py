"""Each shelf's history: what its finished rounds left, and files such as recordings.

It is stored apart from the shelf's items, so that it has its own allowance, and so that neither
an edit nor a page of the list costs more after years of nights.
"""

import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple, TypeVar, cast

import msgspec

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.store.database import Database, Row, Statement, Write
from nightstand.store.shelves import EDITS_KEPT, ID_LENGTH, MEGABYTE, Shelf

ROW_BYTES: Final = 200
"""What a row counts for besides its contents, so that empty ones fill an allowance too."""
LATEST: Final = (2**62, "")
"""The place in a list that comes before every item."""

_ENTRY: Final = "SELECT id, game, finished_at, version, size, label"
_FILE: Final = "SELECT shelf, item, name, share, size, version, label"

Answer = TypeVar("Answer")


class HistoryQuota(NamedTuple):
    """The megabytes for one shelf's history, for all of them, and for one address's."""

    megabytes: float
    all_megabytes: float
    address_megabytes: float | None = None


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """What one round left, without its body."""

    id: str
    game: str
    finished_at: int
    version: int
    size: int
    label: Json
    """Small facts for lists. Its `results`, each `{series, score}`, are indexed."""


@dataclass(frozen=True, slots=True)
class HistoryItem(HistoryEntry):
    """What one round left, whole."""

    body: bytes


@dataclass(frozen=True, slots=True)
class FileEntry:
    """A file that belongs to a round, without its body."""

    shelf: str
    item: str
    name: str
    share: str
    """Random, and fixed for the file's life. Whoever has it may read the file."""
    size: int
    version: int
    label: Json


@dataclass(frozen=True, slots=True)
class HistoryFile(FileEntry):
    """A file, whole."""

    body: bytes


def _decoded(row: Row, label: int = 5) -> Row:
    return (*row[:label], msgspec.json.decode(row[label]), *row[label + 1 :])


def _file_row(row: Row) -> Row:
    return _decoded(row, label=6)


def _storable(*names: str) -> bool:
    return all(0 < len(name) <= ID_LENGTH and name.isprintable() for name in names)


def _series_text(series: Json) -> str:
    return msgspec.json.encode(series, order="sorted").decode()


def _now() -> int:
    return time.time_ns() // 10**6


@dataclass(frozen=True, slots=True)
class Histories:
    """Every shelf's history in one database."""

    database: Database
    quota: HistoryQuota

    def of(self, shelf: Shelf) -> "History":
        """This shelf's history, for the same caller and edit."""
        return History(self, shelf.name, shelf.address, shelf.edit_id)

    def named(self, name: str, address: str | None = None) -> "History":
        """The history of the shelf that is stored under this name."""
        return History(self, name, address, None)

    async def shared(self, share: str) -> HistoryFile | None:
        """The file with this share id, on whichever shelf."""
        sql = f"{_FILE}, body FROM history_files WHERE share = ?"
        rows = await self.database.read(sql, share) if _storable(share) else []
        return HistoryFile(*_file_row(rows[0])) if rows else None

    async def files_named(self, item_id: str, name: str) -> list[FileEntry]:
        """One round's files of this name, on every shelf."""
        sql = f"{_FILE} FROM history_files WHERE item = ? AND name = ? ORDER BY shelf"
        rows = await self.database.read(sql, item_id, name) if _storable(item_id, name) else []
        return [FileEntry(*_file_row(row)) for row in rows]

    async def sweep(self, age_ms: int) -> None:
        """Deletes old files whose round was never finished."""
        sql = """SELECT shelf, item FROM history_files f WHERE NOT EXISTS (
                SELECT 1 FROM history_items i WHERE i.shelf = f.shelf AND i.id = f.item)
            AND NOT EXISTS (
                SELECT 1 FROM finished_rounds r WHERE r.name = f.shelf AND r.id = f.item)
            GROUP BY shelf, item HAVING max(changed_at) < ?"""
        for name, item_id in await self.database.scan(sql, _now() - age_ms):
            await self.named(name).delete(item_id)


@dataclass(frozen=True, slots=True)
class History:
    """One shelf's history, as one caller holds it."""

    histories: Histories
    name: str
    address: str | None
    edit_id: str | None

    async def read(self, sql: str, *values: object) -> list[Row]:
        """Runs a query whose first value is this shelf's name."""
        return await self.histories.database.read(sql, self.name, *values)

    async def page(
        self, games: Sequence[str] = (), before: tuple[int, str] = LATEST, limit: int = 50
    ) -> list[HistoryEntry]:
        """The latest first, after the `(finished_at, id)` of `before`. No games means all."""
        chosen = f"AND game IN ({', '.join('?' * len(games))})" if games else ""
        sql = f"""{_ENTRY} FROM history_items WHERE shelf = ? {chosen}
            AND (finished_at, id) < (?, ?) ORDER BY finished_at DESC, id DESC LIMIT ?"""
        return [HistoryEntry(*_decoded(r)) for r in await self.read(sql, *games, *before, limit)]

    async def get(self, item_id: str) -> HistoryItem | None:
        """The item, if it is there."""
        sql = f"{_ENTRY}, body FROM history_items WHERE shelf = ? AND id = ?"
        rows = await self.read(sql, item_id) if _storable(item_id) else []
        return HistoryItem(*_decoded(rows[0])) if rows else None

    async def latest(self, game: str, count: int) -> list[HistoryItem]:
        """One game's last items, the oldest of them first."""
        sql = f"""{_ENTRY}, body FROM history_items WHERE shelf = ? AND game = ?
            ORDER BY finished_at DESC, id DESC LIMIT ?"""
        return [HistoryItem(*_decoded(row)) for row in reversed(await self.read(sql, game, count))]

    async def scores(self, game: str) -> list[tuple[Json, int, int]]:
        """Each series, each score in it and how often that was made. The latest come first."""
        sql = """SELECT series, score, count(*) FROM history_results WHERE shelf = ? AND game = ?
            GROUP BY series, score ORDER BY max(finished_at) DESC"""
        rows = await self.read(sql, game)
        return [(msgspec.json.decode(series), score, count) for series, score, count in rows]

    async def best_before(self, entry: HistoryEntry, series: Json) -> int | None:
        """The highest score in this series that is older than the entry."""
        sql = """SELECT max(score) FROM history_results
            WHERE shelf = ? AND game = ? AND series = ? AND finished_at < ?"""
        [(best,)] = await self.read(sql, entry.game, _series_text(series), entry.finished_at)
        return None if best is None else int(best)

    async def files(self, item_id: str | None = None) -> list[FileEntry]:
        """One round's files, or all."""
        sql = f"{_FILE} FROM history_files WHERE shelf = ?"
        if item_id is None:
            rows = await self.histories.database.scan(f"{sql} ORDER BY item, name", self.name)
        elif _storable(item_id):
            rows = await self.read(f"{sql} AND item = ? ORDER BY name", item_id)
        else:
            rows = []
        return [FileEntry(*_file_row(row)) for row in rows]

    async def file(self, item_id: str, name: str) -> HistoryFile | None:
        """The file, if it is there."""
        sql = f"{_FILE}, body FROM history_files WHERE shelf = ? AND item = ? AND name = ?"
        rows = await self.read(sql, item_id, name) if _storable(item_id, name) else []
        return HistoryFile(*_file_row(rows[0])) if rows else None

    async def unfinished(self) -> list[str]:
        """The rounds that have files here, and no item."""
        sql = """SELECT DISTINCT item FROM history_files f WHERE shelf = ? AND NOT EXISTS (
            SELECT 1 FROM history_items i WHERE i.shelf = f.shelf AND i.id = f.item)"""
        return [item for (item,) in await self.histories.database.scan(sql, self.name)]

    async def usage(self) -> tuple[int, int]:
        """How many rounds it holds, and the bytes that they and their files count for."""
        [(items,)] = await self.read("SELECT count(*) FROM history_items WHERE shelf = ?")
        sizes = await self.read("SELECT size FROM histories WHERE shelf = ?")
        return items, sizes[0][0] if sizes else 0

    async def delete(self, item_id: str) -> None:
        """Deletes a round and its files, if it is there."""
        await replace(self, edit_id=None).edit(lambda transaction: transaction.delete(item_id))

    async def erase(self) -> None:
        """Deletes all of it, and the rounds that wait for it."""
        name = self.name
        # The row stays, so that an edit that began before this is run again.
        guard = "UPDATE histories SET version = version + 1, size = 0 WHERE shelf = ?", (name,)
        rest: list[Statement] = [
            (f"DELETE FROM history_{part} WHERE shelf = ?", (name,))
            for part in ("items", "results", "files", "edits")
        ]
        database = self.histories.database
        await database.write(Write(name, ("DELETE FROM finished_rounds WHERE name = ?", (name,))))
        await database.write(Write(name, guard, rest))

    async def draft(self) -> "HistoryTransaction":
        """A transaction that nothing commits, for trying changes out."""
        rows = await self.read("SELECT version, size FROM histories WHERE shelf = ?")
        return HistoryTransaction(self, *(rows[0] if rows else (0, 0)))

    async def edit(self, apply: Callable[["HistoryTransaction"], Awaitable[Answer]]) -> Answer:
        """Commits all that `apply` does, or none. It runs again if the history changed meanwhile.

        Its answer must be small, plain JSON, which is stored to be given to a resend.
        """
        while True:
            transaction = await self.draft()
            sql = "SELECT answer FROM history_edits WHERE shelf = ? AND id = ?"
            if self.edit_id and (made := await self.read(sql, self.edit_id)):
                return cast(Answer, msgspec.json.decode(made[0][0]))
            answer = await apply(transaction)
            if await transaction.commit(answer):
                return answer


class HistoryTransaction:
    """Changes to one history, which land only if nothing else has changed it since it was read."""

    def __init__(self, history: History, version: int, size: int) -> None:
        self.history = history
        """Reads through it see the history without these changes."""
        self.statements: list[Statement] = []
        self._version = version
        self._size_before = self.size = size
        self._rows: dict[str, dict[str, tuple[int, str]]] = {}
        """For each round touched, the size and share id of each file and, under "", its own."""

    async def put(self, item_id: str, game: str, finished_at: int, label: Json, body: bytes) -> int:
        """Stores what a round left, in place of any with its id, and gives its version."""
        name, encoded = self.history.name, msgspec.json.encode(label)
        size = len(body) + len(encoded) + ROW_BYTES
        await self._resize(item_id, "", size)
        self._delete_item(item_id)
        values = (name, item_id, game, finished_at, self._version + 1, size, encoded, body)
        self.statements.append((f"INSERT INTO history_items VALUES (?{', ?' * 7})", values))
        for result in label.get("results", []):
            row = (name, item_id, game, _series_text(result["series"]), result["score"])
            sql = "INSERT INTO history_results VALUES (?, ?, ?, ?, ?, ?)"
            self.statements.append((sql, (*row, finished_at)))
        return self._version + 1

    async def delete(self, item_id: str) -> None:
        """Deletes a round and its files, if it is there."""
        if _storable(item_id) and (rows := await self._rows_of(item_id)):
            self.size -= sum(size for size, _ in rows.values())
            rows.clear()
            self._delete_item(item_id)
            sql = "DELETE FROM history_files WHERE shelf = ? AND item = ?"
            self.statements.append((sql, (self.history.name, item_id)))

    async def put_file(
        self, item_id: str, name: str, body: bytes, label: Json, share: str | None = None
    ) -> FileEntry:
        """Stores a file, even before its round is over. One that is replaced keeps its share id."""
        if not _storable(name):
            raise BadInputError("shelf-id", limit=ID_LENGTH)
        encoded = msgspec.json.encode(label)
        size = len(body) + len(encoded) + ROW_BYTES
        share = await self._resize(item_id, name, size, share)
        self._delete_file(item_id, name)
        facts = (self.history.name, item_id, name, share, size, self._version + 1)
        values = (*facts, _now(), encoded, body)
        self.statements.append((f"INSERT INTO history_files VALUES (?{', ?' * 8})", values))
        return FileEntry(*facts, label)

    async def delete_file(self, item_id: str, name: str) -> None:
        """Deletes a file, if it is there."""
        if _storable(item_id, name) and (old := (await self._rows_of(item_id)).pop(name, None)):
            self.size -= old[0]
            self._delete_file(item_id, name)

    async def commit(self, answer: object) -> bool:
        """False if the history has changed since it was read. Refuses what has no room."""
        history, version = self.history, self._version
        if not self.statements:
            return True
        grows = self.size > self._size_before
        if grows:
            await self.check_room()
        # A history counts against the address that last made it grow.
        guard = """INSERT INTO histories VALUES (?, 1, ?, ?, ?) ON CONFLICT (shelf) DO UPDATE
            SET version = histories.version + 1, size = excluded.size,
                address = coalesce(excluded.address, histories.address),
                changed_at = excluded.changed_at
            WHERE histories.version = ?"""
        values = (history.name, self.size, history.address if grows else None, _now(), version)
        if history.edit_id:
            receipt = (history.name, history.edit_id, version, msgspec.json.encode(answer))
            forget = "DELETE FROM history_edits WHERE shelf = ? AND version < ?"
            self.statements += [
                ("INSERT INTO history_edits VALUES (?, ?, ?, ?)", receipt),
                (forget, (history.name, version - EDITS_KEPT)),
            ]
        write = Write(history.name, (guard, values), self.statements)
        return await history.histories.database.write(write)

    async def _rows_of(self, item_id: str) -> dict[str, tuple[int, str]]:
        if item_id not in self._rows:
            sql = """SELECT '', size, '' FROM history_items WHERE shelf = ? AND id = ? UNION ALL
                SELECT name, size, share FROM history_files WHERE shelf = ? AND item = ?"""
            rows = await self.history.read(sql, item_id, self.history.name, item_id)
            self._rows[item_id] = {name: (size, share) for name, size, share in rows}
        return self._rows[item_id]

    async def _resize(self, item_id: str, name: str, size: int, share: str | None = None) -> str:
        """Counts a row's new size, and gives its share id."""
        if not _storable(item_id):
            raise BadInputError("shelf-id", limit=ID_LENGTH)
        rows = await self._rows_of(item_id)
        old_size, share = rows.get(name, (0, share or secrets.token_urlsafe(16)))
        rows[name] = size, share
        self.size += size - old_size
        return share

    def _delete_item(self, item_id: str) -> None:
        key = self.history.name, item_id
        self.statements += [
            ("DELETE FROM history_items WHERE shelf = ? AND id = ?", key),
            ("DELETE FROM history_results WHERE shelf = ? AND item = ?", key),
        ]

    def _delete_file(self, item_id: str, name: str) -> None:
        sql = "DELETE FROM history_files WHERE shelf = ? AND item = ? AND name = ?"
        self.statements.append((sql, (self.history.name, item_id, name)))

    async def check_room(self, more: int = 0) -> None:
        """Refuses if these changes, and so many more bytes, do not fit."""
        history, quota, size = self.history, self.history.histories.quota, self.size + more
        if size > quota.megabytes * MEGABYTE:
            raise RefusedError("history-full", megabytes=f"{quota.megabytes:g}")
        sql = """SELECT coalesce(sum(size), 0),
                coalesce(sum(CASE WHEN address = ? THEN size END), 0)
            FROM histories WHERE shelf <> ?"""
        [(others, nearby)] = await history.histories.database.scan(
            sql, history.address or "", history.name
        )
        if (share := quota.address_megabytes) and int(nearby) + size > share * MEGABYTE:
            raise RefusedError("history-address-full", megabytes=f"{share:g}")
        if int(others) + size > quota.all_megabytes * MEGABYTE:
            raise RefusedError("history-server-full")
