"""Reading a round straight from the database, for checks that need its secrets."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import msgspec

from bench.server.highcard import GAME
from nightstand.store.opening import open_database
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime.service import TableService
from nightstand.tables.settings import TableSettings


def stored_round(db: str, code: str, number: int) -> Any:
    """A round of `highcard` as a whole saved game, which the API withholds if it was cut short."""

    async def read() -> Any:
        database, games = open_database(db, 60), GameRegistry([GAME.name], lambda _: GAME)
        tables = TableService(database, games, TableSettings())
        try:
            live = await tables.open(code)
            return await tables.repository.archive.saved(live.table, number, games)
        finally:
            await tables.close()
            await database.close()

    # In a thread, since the caller's may already run an event loop.
    with ThreadPoolExecutor(1) as pool:
        return msgspec.json.decode(msgspec.json.encode(pool.submit(asyncio.run, read()).result()))
