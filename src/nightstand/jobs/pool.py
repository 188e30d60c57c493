"""A pool for one program's own batches, such as a simulation's, where nobody else is waiting."""

import multiprocessing
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.jobs.system import follow_parent

MOST_ON_WINDOWS: Final = 61
"""`ProcessPoolExecutor` refuses more there."""


@contextmanager
def process_pool(count: int) -> Iterator[Executor]:
    """So many processes, or as many as the system allows. A broken pool's cause is named."""
    if sys.platform == "win32":
        count = min(count, MOST_ON_WINDOWS)
    pool = ProcessPoolExecutor(count, initializer=follow_parent)
    started = False
    try:
        # A worker that is not forked imports the main script, and dies if that starts a pool.
        pool.submit(int).result()
        started = True
        yield pool
    except BrokenProcessPool:
        unguarded = not started and multiprocessing.get_start_method() != "fork"
        raise BadInputError("lab-main-guard" if unguarded else "lab-worker-died") from None
    finally:
        pool.shutdown(cancel_futures=True)
