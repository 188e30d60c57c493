"""Budgets, cancelling and priorities, with real processes."""

import asyncio
import os
from functools import partial

import psutil
import pytest

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.games import game_named
from nightstand.jobs import InlineRunner, JobCancelledError, Jobs, Kind, Owner, processes, worker
from nightstand.jobs.job import BUDGETS
from nightstand.jobs.processes import ProcessRunner
from tests.support import _work as work
from tests.support.server import wait_for

ONE, OTHER = Owner("one", "A"), Owner("other", "B")


@pytest.fixture
async def runner():
    started = ProcessRunner({**BUDGETS, Kind.TURN: 0.2}, cores=1)
    yield started
    started.close()


async def holding(jobs, folder):
    """A job that runs until `folder/release` exists, and its process."""
    note = folder / "pid"
    job = asyncio.ensure_future(jobs.run(work.hold, note, folder / "release"))
    await asyncio.to_thread(wait_for, note.exists)
    return job, int(note.read_text())


@pytest.mark.parametrize("inline", [False, True])
async def test_a_job_returns_or_raises_what_its_function_does(runner, inline):
    jobs = Jobs(InlineRunner() if inline else runner, Kind.SHORT, ONE)
    assert await jobs.run(int, "ff", base=16) == 255
    with pytest.raises(ZeroDivisionError):
        await jobs.run(divmod, 1, 0)
    with pytest.raises(BadInputError, match="chess"):
        await jobs.run(game_named, "chess")


async def test_a_job_that_spends_its_budget_is_ended_even_inside_c_code(runner):
    jobs = Jobs(runner, Kind.TURN, ONE)
    with pytest.raises(JobCancelledError, match="job-budget-spent"):
        await jobs.run(work.spin_in_c)
    assert await jobs.run(abs, -1) == 1


async def test_a_job_that_hangs_without_using_its_budget_is_ended(runner, monkeypatch, tmp_path):
    monkeypatch.setattr(worker, "PATIENCE", 1)
    with pytest.raises(JobCancelledError, match="job-budget-spent"):
        await Jobs(runner, Kind.TURN, ONE).run(work.hold, tmp_path / "pid", tmp_path / "never")


async def test_cancelling_names_its_cause_ends_the_process_and_drops_queued_jobs(runner, tmp_path):
    closed = asyncio.Event()

    async def page_closed():
        await closed.wait()
        return "page-closed"

    jobs = Jobs(runner, Kind.LONG, ONE, page_closed)
    running, process = await holding(jobs, tmp_path)
    queued = asyncio.ensure_future(jobs.run(os.mkdir, tmp_path / "ran"))
    await asyncio.sleep(0)
    closed.set()
    for job in (running, queued):
        with pytest.raises(JobCancelledError, match="job-page-closed"):
            await job
    assert await Jobs(runner, Kind.LONG, ONE).run(os.getpid) != process
    assert not psutil.pid_exists(process)
    assert not (tmp_path / "ran").exists()


async def test_one_address_holds_up_neither_another_nor_its_own_bots(runner, tmp_path):
    jobs = Jobs(runner, Kind.LONG, ONE)
    first, _ = await holding(jobs, tmp_path)
    more = asyncio.gather(*(jobs.run(abs, -number) for number in range(5)))
    assert await Jobs(runner, Kind.LONG, OTHER).run(abs, -7) == 7
    assert await Jobs(runner, Kind.SEARCH, ONE).run(abs, -8) == 8
    assert not first.done()
    assert not more.done()
    (tmp_path / "release").touch()
    assert await more == [0, 1, 2, 3, 4]


async def test_a_table_whose_bot_overran_yields_to_other_tables(runner, monkeypatch):
    monkeypatch.setattr(processes, "OVERRUN_SECONDS", 0.05)
    slow = partial(Jobs(runner, Kind.SEARCH, ONE).run, work.burn)
    neighbour = partial(Jobs(runner, Kind.SEARCH, ONE._replace(table="C")).run, work.burn)
    usual = await slow(0.06)
    assert await neighbour(0) == usual < await slow(0)


async def test_a_job_that_kills_its_worker_fails_alone(runner):
    jobs = Jobs(runner, Kind.SHORT, ONE)
    with pytest.raises(RefusedError, match="work-failed"):
        await jobs.run(os._exit, 1)
    assert await jobs.run(abs, -1) == 1


async def test_closing_ends_running_and_queued_jobs(runner, tmp_path):
    jobs = Jobs(runner, Kind.LONG, ONE)
    running, process = await holding(jobs, tmp_path)
    queued = asyncio.ensure_future(jobs.run(abs, 1))
    await asyncio.sleep(0)
    runner.close()
    for job in (running, queued):
        with pytest.raises(JobCancelledError, match="job-server-stopping"):
            await job
    await asyncio.to_thread(wait_for, lambda: not psutil.pid_exists(process))
