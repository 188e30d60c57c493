"""The table store, on both databases."""

import asyncio

import pytest

from nightstand.store.changes import Change, StoredInput
from nightstand.store.database import Write
from nightstand.store.opening import open_database, prepare_database
from nightstand.store.tables import TableStore
from tests.support.server import PATIENCE


def change(code, version, *, due=None, at=5, room=None, key=None, blobs=None):
    inputs = [StoredInput(1, key, version - 1, b"entry " + key)] if key else []
    return Change(code, version, due, at, room, b"play %d" % version, inputs, blobs or {})


@pytest.fixture
async def store(connect):
    store = TableStore(connect())
    assert await store.create("A", 1, b"room", {"extras": b"\x00\xff"})
    return store


async def test_a_commit_is_read_back_by_another_process(store, connect):
    assert await store.commit(change("A", 1, key=b"z", blobs={"extras": b"new"}))
    assert await store.commit(change("A", 2, key=b"a"))
    other = TableStore(connect())
    assert await other.load("A") == (3, b"room", b"play 2")
    assert await other.load("A", known_version=3) == (3, None, None)
    assert await other.load("B") is None
    assert await other.blob("A", "extras") == b"new"
    assert await other.entries("A", 1, 2) == [b"entry z", b"entry a"]
    assert await other.entries("A", 1, 1) == [b"entry z"]
    assert await other.versions(["A", *map(str, range(250))]) == {"A": 3}


async def test_a_code_is_given_out_once(store):
    assert not await store.create("A", 1, b"other", {"extras": b"other"})
    assert await store.blob("A", "extras") == b"\x00\xff"


async def test_of_many_commits_from_one_version_exactly_one_lands(store, connect):
    stores = [store, TableStore(connect()), TableStore(connect())]
    keys = [b"%d" % number for number in range(9)]
    commits = [stores[n % 3].commit(change("A", 1, key=key)) for n, key in enumerate(keys)]
    landed = await asyncio.gather(*commits)
    assert landed.count(True) == 1
    assert await store.entries("A", 1, 99) == [b"entry " + keys[landed.index(True)]]


async def test_a_key_lands_once_in_a_round_and_its_repeat_changes_nothing(store):
    assert await store.commit(change("A", 1, key=b"k"))
    assert not await store.commit(change("A", 2, key=b"k", room=b"changed", blobs={"p": b"p"}))
    assert await store.load("A") == (2, b"room", b"play 1")
    assert await store.blob("A", "p") is None
    assert await store.entry("A", 1, b"k") == b"entry k"
    assert await store.entry("A", 2, b"k") is None


async def test_batches_that_cross_do_not_deadlock(store, connect):
    codes = [f"T{number}" for number in range(300)]
    assert all(await asyncio.gather(*(store.create(code, 1, b"", {}) for code in codes)))
    other = TableStore(connect())
    forwards = [store.commit(change(code, 1)) for code in codes]
    backwards = [other.commit(change(code, 1)) for code in reversed(codes)]
    assert sum(await asyncio.gather(*forwards, *backwards)) == len(codes)


async def test_a_faulty_write_fails_alone(store):
    guard = ("UPDATE tables SET version = 77 WHERE code = ?", ("A",))
    faulty = Write("A", guard, [("INSERT INTO papers VALUES (?, ?, NULL)", ("A", "empty"))])
    failed, landed = await asyncio.gather(
        store.database.write(faulty), store.commit(change("A", 1)), return_exceptions=True
    )
    assert "null" in str(failed).lower()
    assert landed is True
    assert (await store.load("A")).version == 2


async def test_due_work_is_leased_to_one_process_until_the_lease_ends(store, connect):
    other = TableStore(connect())
    await store.commit(change("A", 1, due=100))
    assert await store.claim_due(99, lease_until=200) == []
    claims = await asyncio.gather(store.claim_due(100, 200), other.claim_due(100, 200))
    assert sorted(claims) == [[], ["A"]]
    assert await other.claim_due(199, 300) == []
    assert await other.claim_due(200, 300) == ["A"]
    await store.commit(change("A", 2, due=None))
    assert await store.claim_due(10**13, 10**14) == []


async def test_presence_keeps_the_latest_that_any_process_heard(store, connect):
    await store.note_heard("A", 1, 50, True)
    await TableStore(connect()).note_heard("A", 1, 40, False)
    assert await store.heard("A") == [(1, 50, True)]


async def test_an_idle_table_expires_with_all_its_rows_and_others_stay(store):
    await store.create("B", 1, b"", {})
    await store.commit(change("A", 1, at=5, key=b"k"))
    await store.commit(change("B", 1, at=50))
    await store.note_heard("A", 1, 5, True)
    assert await store.expire(unchanged_since=10) == ["A"]
    assert await store.count() == 1
    for relation in ("papers", "inputs", "presence"):
        assert await store.database.read(f"SELECT * FROM {relation}") == []


async def test_a_batch_wakes_other_processes_within_the_limit_of_notify(postgres_url):
    prepare_database(postgres_url)
    writer, reader = (TableStore(open_database(postgres_url, PATIENCE)) for _ in range(2))
    codes = {f"{number:012}" for number in range(900)}
    heard = set()
    listening = asyncio.create_task(reader.database.listen(heard.add))
    await asyncio.gather(*(writer.create(code, 1, b"", {}) for code in codes))
    async with asyncio.timeout(PATIENCE):
        while not await writer.database.read(
            "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN nightstand'"
            " AND state = 'idle' AND datname = current_database()"
        ):
            await asyncio.sleep(0.02)
        await asyncio.gather(*(writer.commit(change(code, 1)) for code in codes))
        while heard != codes:
            await asyncio.sleep(0.02)
    listening.cancel()
    await asyncio.gather(listening, return_exceptions=True)
    for store in (writer, reader):
        await store.database.close()
