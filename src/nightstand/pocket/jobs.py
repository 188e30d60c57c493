"""The app's job runner. Slow work goes to other workers, which are ended to cancel it."""

import asyncio
import pickle
from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar, cast

from nightstand.engine.refusal import RefusedError
from nightstand.jobs import InlineRunner, JobCancelledError, Kind, Owner
from nightstand.jobs.job import BUDGETS
from nightstand.jobs.outcome import Outcome
from nightstand.pocket.browser import Browser, JobWorker
from nightstand.pocket.photos import STAND_INS

T = TypeVar("T")

SLOWER: Final = 5
"""A tablet gets so many times a server's budget, by the clock."""


class _Lane:
    """One worker, and the jobs that wait for it in the order in which they came."""

    def __init__(self, worker: JobWorker) -> None:
        self.worker = worker
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], object], seconds: float) -> Outcome:
        request = pickle.dumps(work, pickle.HIGHEST_PROTOCOL)
        async with self._turn:
            try:
                async with asyncio.timeout(seconds):
                    reply = await self.worker.run(request)
            except BaseException as error:
                self.worker.end()
                if isinstance(error, TimeoutError):
                    raise JobCancelledError.because("budget-spent") from None
                if isinstance(error, Exception):
                    raise RefusedError("work-failed") from error
                raise
        outcome: Outcome = pickle.loads(reply.to_bytes())
        return outcome


class WorkerRunner:
    """Searches and long jobs have a worker each, so a bot never waits behind a balance test.

    Plain turns and short jobs take less time than a worker's start, so they run here.
    """

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._lanes = {kind: _Lane(browser.worker()) for kind in (Kind.SEARCH, Kind.LONG)}

    async def run(self, work: Callable[[], T], kind: Kind, owner: Owner) -> T:
        """Returns or raises what `work` does. Cancelling this call ends the job."""
        if isinstance(work, partial) and (stand_in := STAND_INS.get(work.func)):
            return cast(T, await stand_in(self._browser, *work.args, **work.keywords))
        if kind not in self._lanes:
            return await InlineRunner().run(work, kind, owner)
        outcome = await self._lanes[kind].run(work, BUDGETS[kind] * SLOWER)
        if outcome.error is not None:
            raise outcome.error
        return cast(T, outcome.result)

    def close(self) -> None:
        """Ends every job and every worker."""
        for lane in self._lanes.values():
            lane.worker.end()
