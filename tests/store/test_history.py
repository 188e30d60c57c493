"""Finished rounds and histories, on both databases, with two services as two processes."""

import asyncio

import pytest

from nightstand.engine.refusal import RefusedError
from nightstand.server.history import SHELF, ShelfTaker
from nightstand.server.settings import Settings
from nightstand.shelf.history import check_keepsake
from nightstand.store.finished import FinishedStore
from nightstand.store.history import Histories, HistoryQuota
from nightstand.tables.model.records import Recipient
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime.service import TableService
from nightstand.tables.runtime.session import TableSession
from nightstand.tables.settings import TableSettings

ROOMY = HistoryQuota(100, 100)
HOME = Recipient(SHELF, "home", facts={"address": "here"})
FAR_AHEAD = 2**60


def process(database):
    service = TableService(database, GameRegistry(), TableSettings())
    service.deliveries.register(SHELF, ShelfTaker(service, Histories(database, ROOMY)))
    return service


async def night_ended_by_a_process_that_dies(database):
    """Its last commit lands, and nothing runs after it."""
    service = process(database)
    await service.background.close()
    code, host = await service.create("bedtime", {"pace": 0})
    live = await service.open(code)
    tokens = [(await TableSession(service, live, None).join(name))[1] for name in "AB"]
    seats = [TableSession(service, live, token) for token in tokens]
    await seats[0].tie(HOME, tokens)
    await TableSession(service, live, host).start()
    while live.table.status != "over":
        assert await FinishedStore(database).due(FAR_AHEAD) == []
        seat = next(seat for seat in seats if seat.snapshot()["actions"])
        await seat.move(str(live.table.version), seat.snapshot()["actions"][0])
    await TableSession(service, live, host).again(None, {})
    return code


async def test_a_round_outlives_its_process_and_its_table_and_is_taken_once(connect):
    code = await night_ended_by_a_process_that_dies(connect())
    first, second = process(connect()), process(connect())
    history = Histories(connect(), ROOMY).named("home")
    assert await history.page() == []
    assert await first.store.expire(FAR_AHEAD) == []

    for each in (first, second):
        each.clock.catch_up(FAR_AHEAD)
    await asyncio.gather(first.deliveries.deliver_due(), second.deliveries.deliver_due())
    assert await first.store.expire(FAR_AHEAD) == [code]
    [kept] = await history.latest("bedtime", 5)
    assert kept.version == 1
    assert await history.usage() == (1, kept.size)
    check_keepsake(kept.label, kept.body)
    with pytest.raises(RefusedError, match="history-damaged"):
        check_keepsake(kept.label, kept.body[:-20])


async def test_a_round_that_is_delivered_again_after_its_deletion_stays_deleted(connect):
    await night_ended_by_a_process_that_dies(connect())
    quick, slow = process(connect()), process(connect())
    history = Histories(connect(), ROOMY).named("home")
    taker = slow.deliveries.takers[SHELF]

    class Overtaken:
        async def take(self, delivery):
            assert await quick.deliveries.deliver_to(SHELF, "home") == []
            await history.delete(delivery.round.id)
            await taker.take(delivery)

    slow.deliveries.register(SHELF, Overtaken())
    assert await slow.deliveries.deliver_to(SHELF, "home") == []
    assert await history.usage() == (0, 0)


async def test_three_years_are_listed_page_by_page_with_none_missed(connect):
    history = Histories(connect(), ROOMY).named("home")

    async def fill(transaction):
        for night in range(1096):
            await transaction.put(f"n{night:04}", "bedtime", night // 3, {}, b"")
        await transaction.put("other", "duel", 50, {}, b"")

    await history.edit(fill)
    page, listed = await history.page(["bedtime"], limit=100), []
    while page:
        listed += [entry.id for entry in page]
        page = await history.page(["bedtime"], (page[-1].finished_at, page[-1].id), 100)
    assert listed == [f"n{night:04}" for night in reversed(range(1096))]


def test_every_default_allowance_holds_three_years_of_recorded_nights():
    limits = Settings()
    least = min(
        limits.history_megabytes, limits.address_history_megabytes, limits.all_history_megabytes
    )
    assert least > 1096 * 3


async def test_files_count_against_each_allowance_and_go_with_their_round(connect):
    histories = Histories(connect(), HistoryQuota(0.01, 0.025, 0.015))

    async def record(shelf, address, size, item="night"):
        async def apply(transaction):
            return (await transaction.put_file(item, "voice", bytes(size), {})).share

        return await histories.named(shelf, address).edit(apply)

    share = await record("a", "here", 9000)
    assert await record("a", "here", 8999) == share
    await record("b", "there", 9000)
    for shelf, address, code in [
        ("a", "here", "history-full"),
        ("c", "here", "history-address-full"),
        ("c", "elsewhere", "history-server-full"),
    ]:
        with pytest.raises(RefusedError, match=code):
            await record(shelf, address, 8000, "another")
    assert len((await histories.shared(share)).body) == 8999
    assert [each.shelf for each in await histories.files_named("night", "voice")] == ["a", "b"]

    await histories.named("a").edit(lambda tx: tx.put("night", "bedtime", 1, {}, b""))
    await histories.sweep(age_ms=-1000)
    assert await histories.named("b").usage() == (0, 0)
    assert await histories.shared(share)
    await histories.named("a").delete("night")
    assert await histories.shared(share) is None
    assert await histories.named("a").usage() == (0, 0)
