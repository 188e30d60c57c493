"""Play time on both databases, with the computer's clock and its timer in the test's hand."""

import json

import pytest

from nightstand.engine.saved import verify
from nightstand.store.database import StoreAwayError
from nightstand.store.opening import open_database, prepare_database
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime import clock
from nightstand.tables.runtime.service import TableService
from nightstand.tables.runtime.session import TableSession
from nightstand.tables.settings import TableSettings

HOUR = 3_600_000


class World:
    """Halls whose chores the test runs itself."""

    def __init__(self, db):
        self.db = db
        self.epoch = 1_800_000_000_000
        self.timer = 0
        self.services = []

    async def start(self):
        self.services.append(
            TableService(open_database(self.db, 60), GameRegistry(), TableSettings())
        )
        await self.services[-1].clock.start()
        return self.services[-1]

    async def wait(self, seconds, *running):
        for _ in range(seconds):
            self.epoch += 1000
            self.timer += 1000
            for service in running:
                await service.keep_time()

    async def story(self, service):
        """Starts a story's 10 s."""
        self.code, host = await service.create("story", {"seconds": 10, "pace": 0})
        public = TableSession(service, await service.open(self.code), None)
        _, self.token = await public.join("Ada")
        await public.join("Bo")
        await TableSession(service, public.live, host).start()
        for _ in range(2):
            await self.play(service)

    async def session(self, service):
        return TableSession(service, await service.open(self.code), self.token)

    async def play(self, service):
        session = await self.session(service)
        seen = session.snapshot()
        await session.move(str(seen["version"]), seen["actions"][0])

    async def left(self, service):
        seen = (await self.session(service)).snapshot()
        assert seen["now"] == self.epoch
        return (seen["deadline"] - seen["now"]) / 1000


@pytest.fixture
async def world(any_db, monkeypatch):
    prepare_database(any_db)
    world = World(any_db)
    monkeypatch.setattr(clock, "epoch_ms", lambda: world.epoch)
    monkeypatch.setattr(clock, "monotonic_ms", lambda: world.timer)
    yield world
    for service in world.services:
        await service.close()
        await service.store.database.close()


@pytest.mark.parametrize("jump", [0, -HOUR, HOUR])
async def test_a_restart_takes_nothing_whatever_the_clock_says_afterwards(world, jump):
    first = await world.start()
    await world.story(first)
    await world.wait(3, first)
    await world.wait(26)
    world.epoch += jump
    second = await world.start()
    assert await world.left(second) == 7
    await world.play(second)


async def test_a_suspend_takes_nothing_and_the_game_still_replays(world):
    service = await world.start()
    await world.story(service)
    await world.wait(3, service)
    await world.wait(26)
    await world.play(service)
    await service.keep_time()
    assert await world.left(service) == 7
    await world.wait(7, service)
    session = await world.session(service)
    await service.repository.change(session.live, lambda transaction: None)
    assert session.snapshot()["view"]["phase"] == "memory"
    await service.repository.change(session.live, lambda transaction: transaction.leave_round())
    saved = await service.repository.archive.saved(session.live.table, 1, service.games)
    verify(session.game, json.loads(json.dumps(saved)))


@pytest.mark.parametrize("jump", [-HOUR, -1500, HOUR, 1000 * HOUR])
async def test_a_jump_moves_no_deadline_and_no_lease_in_either_process(world, jump):
    first, second = await world.start(), await world.start()
    await world.story(first)
    await world.wait(3, first, second)
    world.epoch += jump
    await world.wait(1, first, second)
    assert [await world.left(service) for service in (first, second)] == [6, 6]
    assert await second.store.expire(second.clock.now() - HOUR) == []
    await world.wait(7, second)
    assert await second.store.claim_due(second.clock.now(), 0) == []
    await world.wait(1, second)
    assert await second.store.claim_due(second.clock.now(), 0) == [world.code]


async def test_time_runs_on_while_any_process_can_serve(world):
    first, second = await world.start(), await world.start()
    await world.story(first)
    await world.wait(6, second)
    await world.play(first)
    late = await world.start()
    assert [await world.left(service) for service in (first, second, late)] == [4, 4, 4]


async def test_a_database_that_is_away_stops_the_clock_within_two_seconds(world, monkeypatch):
    service = await world.start()
    await world.story(service)

    async def away(writes):
        raise StoreAwayError

    with monkeypatch.context() as patch:
        patch.setattr(service.store.database, "_commit", away)
        for _ in range(26):
            with pytest.raises(StoreAwayError):
                await world.wait(1, service)
    await service.keep_time()
    await world.wait(1, service)
    assert await world.left(service) == 7


async def test_an_idle_server_writes_nothing(world):
    await (await world.start()).create("story", {})
    idle = await world.start()
    await world.wait(3, idle)
    assert await idle.store.database.read("SELECT * FROM clocks") == []
