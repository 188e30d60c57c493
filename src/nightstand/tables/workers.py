"""Processes for work that would hold up the event loop. None outlives the server."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from nightstand.engine.refusal import RefusedError
from nightstand.processes import follow_parent

P = ParamSpec("P")
T = TypeVar("T")


def _start_worker(niceness: int) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)


class Workers:
    """One queue of work. Its processes start at first need."""

    def __init__(self, size: int, niceness: int) -> None:
        self._new_pool = partial(
            ProcessPoolExecutor,
            size,
            multiprocessing.get_context("spawn"),
            _start_worker,
            (niceness,),
        )
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """`work` is a module's own function; its arguments and its result must pickle."""
        for _ in range(2):
            pool = self._pool = self._pool or self._new_pool()
            try:
                return await asyncio.wrap_future(pool.submit(work, *args, **kwargs))
            except BrokenProcessPool:
                # One worker's death fails all the work in its pool, so each gets a second try.
                if self._pool is pool:
                    self._pool = None
        raise RefusedError("work-failed")

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
