"""The server's job runner: worker processes in lanes, of which the bots' come first."""

import asyncio
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, TypeVar, cast

from nightstand.jobs.job import BUDGETS, JobCancelledError, Kind, Owner
from nightstand.jobs.outcome import Outcome
from nightstand.jobs.queue import FairQueue
from nightstand.jobs.system import usable_cores
from nightstand.jobs.worker import Worker, WorkerDiedError

T = TypeVar("T")

OVERRUN_SECONDS: Final = 0.5
"""A table whose bot takes more CPU than this for one move has its turns in a slower lane."""
OVERRUN_KEPT_SECONDS: Final = 600
GRACE_SECONDS: Final = 0.25
"""A cancelled job may end by itself within this, which costs less than a new process."""


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    owner: Owner
    cpu_seconds: float
    outcome: "asyncio.Future[Outcome]"
    worker: Worker | None = None


class _Lane:
    """Workers of one priority, and their queue. No lane waits for another.

    One worker is kept for addresses that have nothing running, so no address can fill a lane.
    """

    def __init__(self, size: int, niceness: int, spare_a_core: bool) -> None:
        self._idle = [Worker(niceness, spare_a_core) for _ in range(size + 1)]
        self._queue: FairQueue[_Job] = FairQueue()
        self._running: set[_Job] = set()
        self._closed = False

    async def run(self, work: Callable[[], Any], owner: Owner, cpu_seconds: float) -> Outcome:
        if self._closed:
            raise JobCancelledError.because("server-stopping")
        loop = asyncio.get_running_loop()
        job = _Job(work, owner, cpu_seconds, loop.create_future())
        self._queue.add(owner, job)
        self._start_jobs()
        try:
            return await job.outcome
        except asyncio.CancelledError:
            if job.worker is not None:
                loop.call_later(GRACE_SECONDS, self._end, job)
            elif not self._closed:
                self._queue.remove(owner, job)
            raise

    def _start_jobs(self) -> None:
        while self._idle:
            served = {job.owner.address for job in self._running} if len(self._idle) == 1 else ()
            now = time.monotonic()
            job = self._queue.take(now, skipping=served)
            if job is None:
                return
            # The last to be used, so that the others' processes need never start.
            job.worker = self._idle.pop()
            self._running.add(job)
            running = job.worker.run(job.work, job.cpu_seconds)
            running.add_done_callback(partial(self._finished, job, now))

    def _finished(self, job: _Job, began: float, running: "asyncio.Future[Outcome]") -> None:
        assert job.worker is not None
        now = time.monotonic()
        self._queue.charge(job.owner, now - began, now)
        self._running.remove(job)
        self._idle.append(job.worker)
        error = running.exception()
        if not job.outcome.done():
            job.outcome.set_result(Outcome(error=error) if error else running.result())
        self._start_jobs()

    def _end(self, job: _Job) -> None:
        if job in self._running and job.worker is not None:
            job.worker.end()

    def close(self) -> None:
        self._closed = True
        jobs = [*self._running, *iter(lambda: self._queue.take(0), None)]
        for job in jobs:
            if not job.outcome.done():
                job.outcome.set_result(Outcome(error=JobCancelledError.because("server-stopping")))
        for worker in [*self._idle, *(job.worker for job in jobs if job.worker)]:
            worker.close()


class ProcessRunner:
    """Runs jobs in other processes, none of which outlives this one.

    Each kind of job has a lane, so a bot never queues behind a PDF, nor a quick bot behind a
    search. The operating system shares the cores between lanes by their priority.
    """

    def __init__(
        self,
        budgets: Mapping[Kind, float] = BUDGETS,
        cores: int | None = None,
        give_way: bool = True,
    ) -> None:
        def lane(size: int, niceness: int, spare_a_core: bool = False) -> _Lane:
            return _Lane(size, niceness if give_way else 0, spare_a_core and give_way)

        cores = cores or usable_cores()
        half = max(1, cores // 2)
        self._budgets = budgets
        self._lanes = {
            Kind.TURN: lane(half, niceness=2),
            Kind.SEARCH: lane(cores, niceness=4),
            Kind.SHORT: lane(half, niceness=10, spare_a_core=True),
            Kind.LONG: lane(half, niceness=10, spare_a_core=True),
        }
        self._overrun_lane = lane(half, niceness=8, spare_a_core=True)
        self._overran_at: dict[Owner, float] = {}

    async def run(self, work: Callable[[], T], kind: Kind, owner: Owner) -> T:
        """Returns or raises what `work` does. Cancelling this call ends the job."""
        is_turn = kind in (Kind.TURN, Kind.SEARCH)
        lane = self._overrun_lane if is_turn and self._overran(owner) else self._lanes[kind]
        outcome = await lane.run(work, owner, self._budgets[kind])
        if isinstance(outcome.error, WorkerDiedError):
            # It may have died while idle, or been picked by a system that is short of memory.
            outcome = await lane.run(work, owner, self._budgets[kind])
        if is_turn and outcome.cpu_seconds > OVERRUN_SECONDS:
            self._overran_at.pop(owner, None)
            self._overran_at[owner] = time.monotonic()
        if outcome.error is not None:
            raise outcome.error
        return cast(T, outcome.result)

    def _overran(self, owner: Owner) -> bool:
        long_ago, times = time.monotonic() - OVERRUN_KEPT_SECONDS, self._overran_at
        while times and times[oldest := next(iter(times))] < long_ago:
            del times[oldest]
        return owner in times

    def close(self) -> None:
        """Ends every job and every worker."""
        for lane in (*self._lanes.values(), self._overrun_lane):
            lane.close()
