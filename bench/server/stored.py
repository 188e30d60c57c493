"""Reading a round straight from the database, for checks that need its secrets."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import msgspec

from bench.server.highcard import GAME
from nightstand.store.opening import open_database
from nightstand.tables.registry import Catalogue
from nightstand.tables.runtime.service import Hall
from nightstand.tables.settings import TableSettings


def stored_round(db: str, code: str, number: int) -> Any:
    """A round of `highcard` as a whole saved game, which the API withholds if it was cut short."""

    async def read() -> Any:
        database, catalogue = open_database(db, 60), Catalogue([GAME.name], lambda _: GAME)
        hall = Hall(database, catalogue, TableSettings())
        try:
            live = await hall.open(code)
            return await hall.keeper.archive.saved(live.table, number, catalogue)
        finally:
            await hall.close()
            await database.close()

    # In a thread, since the caller's may already run an event loop.
    with ThreadPoolExecutor(1) as pool:
        return msgspec.json.decode(msgspec.json.encode(pool.submit(asyncio.run, read()).result()))
