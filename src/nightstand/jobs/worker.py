"""One worker process, which runs one job at a time and can be ended at any moment."""

import asyncio
import multiprocessing
import pickle
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final

from nightstand.engine.refusal import RefusedError
from nightstand.jobs import system
from nightstand.jobs.job import JobCancelledError
from nightstand.jobs.outcome import Outcome, portable

PATIENCE: Final = 10
"""A job that uses no CPU, or gets none, is ended after so many times its budget by the clock."""
START_SECONDS: Final = 120
"""How long a process may take to start and import a job's modules, before that clock runs."""
STARTED: Final = b""


class WorkerDiedError(RefusedError):
    """The process ended in mid-job, and not for its budget."""


class Worker:
    """A process that starts at first need, and again after it was ended.

    A thread of its own starts it and waits on its pipe, since no event loop does that everywhere.
    """

    def __init__(self, niceness: int, spare_a_core: bool) -> None:
        self._niceness = niceness
        self._spare_a_core = spare_a_core
        self._thread = ThreadPoolExecutor(1, "job")
        self._child: tuple[BaseProcess, Connection] | None = None
        self._ended = False

    def run(self, work: Callable[[], Any], cpu_seconds: float) -> "asyncio.Future[Outcome]":
        """Starts a job with this budget."""
        self._ended = False
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._thread, self._exchange, work, cpu_seconds)

    def end(self) -> None:
        """Kills the process, whatever it is doing."""
        self._ended = True
        if child := self._child:
            child[0].kill()

    def close(self) -> None:
        """Ends the process and the thread for good."""
        self.end()
        self._thread.shutdown(wait=False)

    def _exchange(self, work: Callable[[], Any], cpu_seconds: float) -> Outcome:
        request = pickle.dumps((work, cpu_seconds), pickle.HIGHEST_PROTOCOL)
        process, pipe = self._child or self._start()
        stuck = False
        try:
            # `end` may have come before there was a process to kill.
            if not self._ended:
                pipe.send_bytes(request)
                patience: float = START_SECONDS
                while not (stuck := not pipe.poll(patience)):
                    if (answer := pipe.recv_bytes()) != STARTED:
                        outcome: Outcome = pickle.loads(answer)
                        return outcome
                    patience = PATIENCE * cpu_seconds
        except (EOFError, OSError):
            pass
        self._child = None
        process.kill()
        process.join()
        pipe.close()
        if stuck or system.ended_by_timer(process.exitcode):
            return Outcome(None, JobCancelledError.because("budget-spent"), cpu_seconds)
        return Outcome(None, WorkerDiedError("work-failed"))

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            process.start()
        assert process.pid is not None
        system.give_way(process.pid, self._niceness, self._spare_a_core)
        self._child = process, ours
        return process, ours


def _serve(pipe: Connection) -> None:
    system.follow_parent()
    try:
        while True:
            pipe.send_bytes(_answer(pipe))
    except (EOFError, OSError):
        return


def _answer(pipe: Connection) -> bytes:
    request, began = pipe.recv_bytes(), None
    try:
        # Unpickling imports the job's modules, which is not counted against it.
        work, cpu_seconds = pickle.loads(request)
        pipe.send_bytes(STARTED)
        began = time.process_time()
        system.end_after(cpu_seconds)
        return pickle.dumps(Outcome(work(), None, time.process_time() - began))
    except Exception as error:
        spent = 0 if began is None else time.process_time() - began
        return pickle.dumps(Outcome(None, portable(error), spent))
    finally:
        system.end_after(0)
