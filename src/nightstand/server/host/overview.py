"""The tables that are in use, read from the database so that every process's are listed."""

import time
from contextlib import suppress
from typing import Final

import msgspec

from nightstand.server.host.schemas import LiveTable
from nightstand.store.database import Database
from nightstand.tables.model.records import decode_play, decode_room

LIVE_HOURS: Final = 12
MOST_TABLES: Final = 100


async def live_tables(database: Database, now: int) -> list[LiveTable]:
    """The latest changed first. One that cannot be read is left out.

    `now` is in play time, as the stored times are.
    """
    sql = """SELECT code, changed_at, room, play FROM tables WHERE changed_at >= ?
        ORDER BY changed_at DESC LIMIT ?"""
    since, to_epoch = now - LIVE_HOURS * 3_600_000, time.time_ns() // 10**6 - now
    tables: list[LiveTable] = []
    for code, changed_at, stored_room, play in await database.scan(sql, since, MOST_TABLES):
        with suppress(msgspec.DecodeError):
            room, over = decode_room(stored_room), play and decode_play(play).outcome is not None
            tables.append(
                {
                    "code": code,
                    "game": room.game,
                    "status": "over" if over else "playing" if play else "lobby",
                    "people": [person.name for person in room.guests()],
                    "changed_at": changed_at + to_epoch,
                }
            )
    return tables
