"""The SQL for the play clock. Each process has its own row, so none waits for another's lock."""

from collections.abc import Awaitable
from typing import Final, NamedTuple

from nightstand.store.database import Database, Write

_IN_USE: Final = "(EXISTS (SELECT 1 FROM tables) OR EXISTS (SELECT 1 FROM tournaments))"
_PUT: Final = f"""INSERT INTO clocks SELECT ?, ?, ? WHERE {_IN_USE}
    ON CONFLICT (process) DO UPDATE SET play_ms = excluded.play_ms, lag_ms = excluded.lag_ms"""


class Reading(NamedTuple):
    """What one process's clock showed when it was last stored."""

    play_ms: int
    lag_ms: int
    """How far that was behind the computer's clock."""


class ClockStore:
    """The readings of all the processes that serve one database."""

    def __init__(self, database: Database, process: str) -> None:
        self._database = database
        self._process = process

    def put(self, reading: Reading) -> Awaitable[bool]:
        """Stores this process's reading. A database with no table stays empty."""
        write = Write(f"clock {self._process}", (_PUT, (self._process, *reading)))
        return self._database.write(write)

    async def latest_of_others(self) -> Reading | None:
        """The furthest that any other process has come, whether it still runs or not."""
        sql = "SELECT play_ms, lag_ms FROM clocks WHERE process <> ? ORDER BY play_ms DESC LIMIT 1"
        rows = await self._database.read(sql, self._process)
        return Reading(*rows[0]) if rows else None

    async def anything_due(self) -> bool:
        """Whether any table or tournament waits for a deadline or a bot."""
        sql = """SELECT (SELECT min(due_at) FROM tables WHERE due_at IS NOT NULL),
            (SELECT min(due_at) FROM tournaments WHERE due_at IS NOT NULL)"""
        return any(due is not None for due in (await self._database.read(sql))[0])

    async def latest_activity(self) -> int:
        """The time of the last change or sign of life at any table, or 0."""
        [row] = await self._database.scan(
            """SELECT (SELECT max(changed_at) FROM tables), (SELECT max(heard_at) FROM presence),
                (SELECT max(changed_at) FROM tournaments)"""
        )
        return max(int(at or 0) for at in row)

    async def forget_before(self, play_ms: int) -> None:
        """Deletes the rows of processes that stopped long ago, or all once no table is left."""
        stale = f"""(play_ms < ? AND play_ms < (SELECT max(play_ms) FROM clocks))
            OR NOT {_IN_USE}"""
        if await self._database.read(f"SELECT 1 FROM clocks WHERE {stale} LIMIT 1", play_ms):
            delete = f"DELETE FROM clocks WHERE {stale}", (play_ms,)
            await self._database.write(Write("clock", delete))
