"""What JavaScript calls in the worker that answers the page."""

import json
import random
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import anyio.to_thread

from nightstand.engine.refusal import RefusedError
from nightstand.pocket import jobs, memory
from nightstand.pocket.browser import Browser
from nightstand.pocket.host import Host, hosting
from nightstand.pocket.rehearsal import rehearse

_running = AsyncExitStack()
"""Never closed: a tab just ends, and the database is made for that."""


async def _in_this_thread(work: Callable[..., Any], *args: Any, **_: Any) -> Any:
    return work(*args)


def warm_up() -> None:
    """Does what every start would do alike. The worker then saves its memory, for later starts."""
    # FastAPI would give a thread to any route, dependency or stream that is not async.
    anyio.to_thread.run_sync = _in_this_thread  # type: ignore[assignment]
    rehearse()
    memory.settle()


async def start(browser: Browser, file: str) -> Host | str:
    """The host, or as JSON the refusal that says why the database cannot be opened."""
    # Its state came with the saved memory.
    random.seed()
    try:
        return await _running.enter_async_context(hosting(Path(file), jobs.WorkerRunner(browser)))
    except RefusedError as error:
        return json.dumps({"code": error.refusal.code, "params": error.refusal.params})
