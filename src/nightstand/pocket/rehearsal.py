"""Deals each game once on a scratch database, so that what loads at first use is loaded.

A snapshot may hold no object of JavaScript's, as tasks on Pyodide's event loop do. So this runs
on a small loop of its own.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nightstand.jobs import InlineRunner
from nightstand.pocket.host import Host, hosting
from nightstand.pocket.local import call


class _Loop(asyncio.BaseEventLoop):
    """It has no sockets to wait for, and no threads."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> list[object]:
        return []

    def _process_events(self, events: list[object]) -> None:
        pass

    def run_in_executor(  # type: ignore[override]
        self, executor: object, work: Callable[..., Any], *args: Any
    ) -> "asyncio.Future[Any]":
        done = self.create_future()
        done.set_result(work(*args))
        return done


async def _deal(host: Host, name: str) -> None:
    made = json.loads(await call(host, "POST", "api/tables", {"game": name}))
    table, token = f"tables/{made['code']}", f"Bearer {made['token']}"
    sit = {"op": "sit", "name": "Host"}
    await call(host, "POST", f"_page/{table}/commands", sit, authorization=token)
    for seat in range(1, host.services.tables.games.game(name).min_seats):
        await call(host, "POST", f"api/{table}/seats", {"name": f"Seat {seat}"})
    await call(host, "POST", f"api/{table}/start", {}, authorization=token)


async def _deal_all(file: Path) -> None:
    async with hosting(file, InlineRunner()) as host:
        for name in host.services.tables.games.names:
            await _deal(host, name)
        # Matching it, the router readies every route.
        with suppress(RuntimeError):
            await call(host, "GET", "_page/nowhere")


def rehearse() -> None:
    """Leaves nothing behind but loaded modules and filled caches."""
    running, loop = asyncio._get_running_loop(), _Loop()
    asyncio._set_running_loop(None)
    try:
        with TemporaryDirectory() as folder:
            loop.run_until_complete(_deal_all(Path(folder, "rehearsal.db")))
    finally:
        loop.close()
        asyncio._set_running_loop(running)
