"""The SQL for finished rounds that wait to be delivered. What the bytes mean is not known here."""

from typing import Final, NamedTuple

from nightstand.store.database import Database, Statement, Write

BATCH: Final = 100

_WAITING: Final = "SELECT id, kind, name, attempts, refusal FROM finished_rounds"
_ONE: Final = "WHERE kind = ? AND name = ? AND id = ?"


class Waiting(NamedTuple):
    """One round, on its way to one recipient."""

    id: str
    kind: str
    name: str
    attempts: int = 0
    refusal: str | None = None
    """The code with which the recipient last turned it down."""

    @property
    def key(self) -> tuple[str, str, str]:
        """Its primary key."""
        return self.kind, self.name, self.id

    @property
    def receipt(self) -> Statement:
        """Ends the wait. A recipient commits this with its own write, and so takes it once."""
        return f"DELETE FROM finished_rounds {_ONE}", self.key


def record(waiting: Waiting, code: str, due_at: int, body: bytes) -> Statement:
    """Stores a finished round, as part of the commit that ends it."""
    sql = "INSERT INTO finished_rounds VALUES (?, ?, ?, ?, ?, 0, NULL, ?) ON CONFLICT DO NOTHING"
    return sql, (*waiting.key, code, due_at, body)


class FinishedStore:
    """The rounds that some recipient has yet to take."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: int) -> list[Waiting]:
        """The first of those whose time for another try has come."""
        sql = f"{_WAITING} WHERE due_at <= ? ORDER BY due_at LIMIT {BATCH}"
        return [Waiting(*row) for row in await self._database.read(sql, now)]

    async def addressed_to(self, kind: str, name: str) -> list[Waiting]:
        """All that wait for one recipient."""
        sql = f"{_WAITING} WHERE kind = ? AND name = ? ORDER BY due_at"
        return [Waiting(*row) for row in await self._database.read(sql, kind, name)]

    async def body(self, waiting: Waiting) -> bytes | None:
        """The record, or None if it has been taken."""
        rows = await self._database.read(f"SELECT body FROM finished_rounds {_ONE}", *waiting.key)
        return rows[0][0] if rows else None

    async def remove(self, waiting: Waiting) -> None:
        """Ends the wait."""
        await self._database.write(Write(waiting.name, waiting.receipt))

    async def postpone(self, waiting: Waiting, until: int, refusal: str | None) -> None:
        """Counts a failed try, and sets the time of the next."""
        sql = f"UPDATE finished_rounds SET due_at = ?, refusal = ?, attempts = attempts + 1 {_ONE}"
        await self._database.write(Write(waiting.name, (sql, (until, refusal, *waiting.key))))
