"""The app's job runner, with workers that answer only when a test lets them."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from nightstand.engine.refusal import RefusedError
from nightstand.jobs import Kind, Owner
from nightstand.pocket.job_entry import run_job
from nightstand.pocket.jobs import WorkerRunner

OWNER = Owner("127.0.0.1")


def buffer(data):
    return SimpleNamespace(to_bytes=lambda: data)


class HeldWorker:
    def __init__(self):
        self.began, self.may_answer = asyncio.Event(), asyncio.Event()
        self.ended = False

    async def run(self, work):
        self.began.set()
        await self.may_answer.wait()
        return buffer(run_job(buffer(work)))

    def end(self):
        self.ended = True


@pytest.fixture
def workers():
    return {Kind.SEARCH: HeldWorker(), Kind.LONG: HeldWorker()}


@pytest.fixture
def runner(workers):
    return WorkerRunner(SimpleNamespace(worker=iter(workers.values()).__next__))


async def test_a_long_job_holds_up_no_bot_and_cancelling_it_ends_its_worker(runner, workers):
    long = asyncio.create_task(runner.run(partial(pow, 2, 3), Kind.LONG, OWNER))
    await workers[Kind.LONG].began.wait()
    workers[Kind.SEARCH].may_answer.set()

    assert await runner.run(partial(pow, 2, 4), Kind.TURN, OWNER) == 16
    assert await runner.run(partial(pow, 2, 5), Kind.SEARCH, OWNER) == 32
    long.cancel()

    with pytest.raises(asyncio.CancelledError):
        await long
    assert (workers[Kind.LONG].ended, workers[Kind.SEARCH].ended) == (True, False)


async def test_a_worker_that_dies_is_a_refusal(runner, workers):
    async def die(_):
        raise MemoryError

    workers[Kind.LONG].run = die
    with pytest.raises(RefusedError) as refused:
        await runner.run(partial(pow, 2, 3), Kind.LONG, OWNER)
    assert refused.value.code == "work-failed"
