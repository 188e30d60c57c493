"""Shelves, on both databases."""

import asyncio

import pytest

from nightstand.engine.refusal import RefusedError
from nightstand.store.shelves import Put, Quota, Shelves
from nightstand.store.tables import TableStore

QUOTA = Quota(items=3, megabytes=1, all_megabytes=2)


@pytest.fixture
def shelves(connect):
    return Shelves(connect(), QUOTA)


async def test_an_item_keeps_its_share_id_through_versions_and_belongs_to_one_key(shelves):
    mine = shelves.shelf("my secret key")
    first = await mine.put(Put("deck", "a", b"one", {"name": "Été"}))
    second = await mine.put(Put("deck", "a", b"two", {"name": "Été"}, version=1))
    assert (second.version, second.share) == (2, first.share)
    assert await mine.entries("deck") == [second]
    assert (await shelves.shared("deck", first.share)).body == b"two"
    assert await shelves.shared("picture", first.share) is None
    assert await shelves.shelf("another key").get("deck", "a") is None
    assert "my secret key" not in str(await shelves.database.read("SELECT * FROM shelf_items"))
    with pytest.raises(RefusedError, match="shelf-item-changed"):
        await mine.put(Put("deck", "a", b"stale", version=1))
    await mine.delete("deck", "a")
    assert await shelves.shared("deck", first.share) is None


async def test_a_change_over_the_quota_stores_nothing(shelves):
    mine = shelves.shelf("key")
    kept = await mine.put(Put("deck", "kept", b"x"))
    for puts in ([Put("deck", n, b"x") for n in "abcd"], [Put("deck", "big", bytes(1_000_001))]):
        with pytest.raises(RefusedError, match="shelf-full"):
            await mine.change(puts, deletes=[("deck", "kept")])
    assert await mine.entries("deck") == [kept]


async def test_the_quota_holds_when_processes_race(shelves, connect):
    both = [shelves.shelf("key"), Shelves(connect(), QUOTA).shelf("key")]
    puts = [both[number % 2].put(Put("deck", str(number), b"x")) for number in range(8)]
    results = await asyncio.gather(*puts, return_exceptions=True)
    assert sum(isinstance(result, RefusedError) for result in results) == 5
    assert len(await both[0].entries("deck")) == 3


async def test_all_shelves_together_have_a_limit_and_deleting_makes_room(shelves):
    for key in "ab":
        await shelves.shelf(key).put(Put("picture", "p", bytes(900_000)))
    with pytest.raises(RefusedError, match="shelves-full"):
        await shelves.shelf("c").put(Put("picture", "p", bytes(900_000)))
    await shelves.shelf("a").delete("picture", "p")
    await shelves.shelf("c").put(Put("picture", "p", bytes(900_000)))


async def test_ids_that_no_database_could_hold_are_refused_or_absent(shelves):
    mine = shelves.shelf("key")
    for odd in ("", "a\0b", "x" * 101):
        assert await mine.get("deck", odd) is None
        assert await shelves.shared("deck", odd) is None
        await mine.delete("deck", odd)
        with pytest.raises(RefusedError, match="shelf-id"):
            await mine.put(Put("deck", odd, b""))


async def test_shelves_outlive_every_table(shelves):
    entry = await shelves.shelf("key").put(Put("deck", "a", b"x"))
    await TableStore(shelves.database).expire(unchanged_since=10**15)
    assert await shelves.shelf("key").entries("deck") == [entry]


async def test_equal_files_take_room_once_and_go_with_their_last_item(shelves):
    photo = Put("picture", "p", bytes(900_000), is_file=True)
    entries = [await shelves.shelf(key).put(photo) for key in "abcde"]
    stored = "SELECT length(body) FROM shelf_files"
    assert await shelves.database.read(stored) == [(900_000,)]
    await Shelves(shelves.database, QUOTA).shelf("after a restart").put(Put("deck", "a", b"x"))

    for key in "abcd":
        await shelves.shelf(key).delete("picture", "p")
    assert (await shelves.shared("picture", entries[-1].share)).body == photo.body
    await shelves.shelf("e").delete("picture", "p")
    assert await shelves.database.read(stored) == []


async def test_one_address_has_a_share_of_the_room_whatever_keys_it_makes_up(connect):
    shelves = Shelves(connect(), Quota(items=3, megabytes=1, all_megabytes=9, address_megabytes=1))
    photo = Put("picture", "p", bytes(600_000), is_file=True)
    await shelves.shelf("a", "10.0.0.1").put(photo)
    with pytest.raises(RefusedError, match="shelves-address-full"):
        await shelves.shelf("b", "10.0.0.1").put(photo)
    await shelves.shelf("c", "10.0.0.2").put(photo)
    await shelves.shelf("a", "10.0.0.2").delete("picture", "p")
    await shelves.shelf("b", "10.0.0.1").put(photo)


async def test_an_edit_that_two_processes_are_sent_is_made_once(shelves, connect):
    async def add(transaction):
        return transaction.put(Put("deck", str(len(transaction.entries("deck"))), b"")).share

    both = [each.shelf("key", edit_id="one") for each in (shelves, Shelves(connect(), QUOTA))]
    answers = await asyncio.gather(*(shelf.edit(add) for shelf in both * 2))
    (entry,) = await both[0].entries("deck")
    assert answers == [entry.share] * 4
