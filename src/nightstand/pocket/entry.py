"""What a worker's JavaScript calls."""

import gc
import json
import random
from contextlib import AsyncExitStack
from pathlib import Path

from nightstand.engine.refusal import RefusedError
from nightstand.pocket import jobs
from nightstand.pocket.browser import Browser, Buffer
from nightstand.pocket.host import Host, hosting
from nightstand.pocket.rehearsal import rehearse

_running = AsyncExitStack()
"""Never closed: a tab just ends, and the database is made for that."""


def warm_up() -> None:
    """Does what every start would do alike. The worker then saves its memory, for later starts."""
    rehearse()
    gc.collect()
    gc.freeze()


async def start(browser: Browser, file: str) -> Host | str:
    """The host, or as JSON the refusal that says why the database cannot be opened."""
    # Its state came with the saved memory.
    random.seed()
    try:
        return await _running.enter_async_context(hosting(Path(file), jobs.WorkerRunner(browser)))
    except RefusedError as error:
        return json.dumps({"code": error.refusal.code, "params": error.refusal.params})


def run_job(request: Buffer) -> bytes:
    """In a worker for jobs: the pickled outcome of a pickled job."""
    random.seed()
    return jobs.answer(request.to_bytes())
