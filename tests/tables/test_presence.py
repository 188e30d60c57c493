"""Who counts as present, with the clock in the test's hand."""

import asyncio

import pytest

from nightstand.store.opening import open_database, prepare_database
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime import clock, presence, service
from nightstand.tables.runtime.session import TableSession
from nightstand.tables.settings import TableSettings


class Process:
    def __init__(self, db):
        self.service = service.TableService(open_database(db, 60), GameRegistry(), TableSettings())
        self.presence = presence.Presence(
            self.service.repository, self.service.background, TableSettings()
        )

    async def session(self, code, token=None):
        return TableSession(self.service, await self.service.open(code), token)


class World:
    def __init__(self, db):
        self.now = 1_000_000
        self.db = db
        self.processes = []

    def process(self):
        self.processes.append(Process(self.db))
        return self.processes[-1]

    async def wait(self, seconds, process, pinging=()):
        for _ in range(seconds):
            self.now += 1000
            for session in pinging:
                session.record_heartbeat(by_socket=True)
            await process.presence.tick()
            await asyncio.sleep(0)
            for live in process.service.repository.cached.values():
                async with live.turn:
                    pass


@pytest.fixture
async def world(tmp_path, monkeypatch):
    world = World(str(tmp_path / "db"))
    prepare_database(world.db)
    for timer in ("epoch_ms", "monotonic_ms"):
        monkeypatch.setattr(clock, timer, lambda: world.now)
    yield world
    for process in world.processes:
        await process.service.close()
        await process.service.store.database.close()


async def guest_at_new_table(maker, joiner):
    code, _ = await maker.service.create("story", {})
    _, token = await (await joiner.session(code)).join("Ada")
    return await joiner.session(code, token)


async def test_away_comes_after_twenty_silent_seconds(world):
    process = world.process()
    ada = await guest_at_new_table(process, process)
    await world.wait(30, process, [ada])
    await world.wait(19, process)
    assert not ada.person.away
    await world.wait(1, process)
    assert ada.person.away


async def test_a_host_is_waited_for_two_minutes_even_if_no_process_has_stored_them(world):
    maker, joiner = world.process(), world.process()
    await world.wait(200, joiner)
    ada = await guest_at_new_table(maker, joiner)
    await world.wait(119, joiner, [ada])
    assert not ada.person.host
    await world.wait(1, joiner, [ada])
    assert ada.person.host


async def test_nobody_is_away_because_the_server_slept(world):
    process = world.process()
    ada = await guest_at_new_table(process, process)
    await world.wait(1, process, [ada])
    world.now += 3_600_000
    await world.wait(19, process)
    assert not ada.person.away
