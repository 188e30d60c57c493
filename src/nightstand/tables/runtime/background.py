"""Tasks that nobody waits for. One that fails is logged, and stops no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from nightstand.store.database import StoreAwayError
from nightstand.tables.refusals import NotFoundError

log = logging.getLogger(__name__)


class Background:
    """A group of tasks that are cancelled together."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs a coroutine as a task, unless the group is closed."""
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        """Runs a task now, and again after each pause."""

        async def repeat() -> None:
            while True:
                try:
                    await chore()
                except Exception as error:
                    _report(error)
                await asyncio.sleep(seconds)

        self.start(repeat())

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)

    async def close(self) -> None:
        """Cancels every task, and waits for them to end."""
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


def _report(error: BaseException) -> None:
    # An expired table needs no more work, and the store reports its own absence.
    if not isinstance(error, StoreAwayError | NotFoundError):
        log.error("A background task failed.", exc_info=error)
