"""Processes that are killed."""

import psutil
import pytest

from bench.server.highcard import GAME
from nightstand.engine.saved import verify
from nightstand.games import GAME_NAMES, game_named
from tests.support.club import first_action, pair, steady
from tests.support.server import PATIENCE, answer, refusal, wait_for


def test_every_game_is_finished_after_a_kill_in_its_middle(start_server):
    server = start_server()
    tables = [server.table(game, names=["Ada", "Bo"], start=True) for game in GAME_NAMES]
    for table in tables:
        for _ in range(5):
            table.step()
    before = [table.snapshot(token) for table in tables[1:] for token in table.tokens]
    server.restart()
    after = [table.snapshot(token) for table in tables[1:] for token in table.tokens]
    assert list(map(steady, after)) == list(map(steady, before))
    for game, table in zip(GAME_NAMES, tables, strict=True):
        table.finish()
        verify(game_named(game), answer(table.api("GET", "/replay")))


def test_ids_timers_and_bots_carry_on_with_nobody_asking(start_club, any_db, faults):
    server = start_club(db=any_db)
    table, ada, _ = pair(server)
    action = first_action(table, ada)
    acknowledged = answer(table.act(ada, action, "mine"))
    bots = server.table("brittle", bots=["hard", "random"], start=True)
    timed, *_ = pair(server, tricks=1, turn_ms=700)
    timed.step()
    thinking = faults / "thinking"
    wait_for(thinking.exists)
    children = psutil.Process(server.process.pid).children(recursive=True)
    server.kill()
    wait_for(lambda: not any(map(_alive, children)), "the workers to follow the server")
    thinking.unlink()
    server.start()
    wait_for(thinking.exists, "the bot to think again, though nobody has opened its table")
    (faults / "release").touch()
    for each in (bots, timed):
        each.until(lambda seen: seen["status"] == "over")
        verify(GAME, answer(each.api("GET", "/replay")))
    assert steady(answer(table.act(ada, action, "mine"))) == steady(acknowledged)
    assert refusal(table.act(ada, {**action, "card": -1}, "mine")) == (409, "id-reused")


def test_a_stop_waits_for_no_bot_and_is_clean(start_club, faults):
    server = start_club()
    server.table("brittle", bots=["hard"] * 2, start=True)
    wait_for((faults / "thinking").exists)
    server.process.terminate()
    assert server.process.wait(PATIENCE) == 0
    assert server.output == ""


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def two(start_club, postgres_url):
    """With no poll to fall back on, only a wake-up can bring a move across."""
    return [start_club(db=postgres_url, poll_seconds=3600, lease_seconds=0.05) for _ in range(2)]


def test_two_processes_share_tables_and_one_takes_over_from_the_other(two, faults):
    here, ada, bo = pair(two[0])
    there = here.on(two[1])
    with here.live(ada) as hers, there.live(bo) as his:
        for move in range(6):
            live = (hers, his)[move % 2]
            seen = live.next("snapshot", lambda frame: frame["actions"])
            assert seen["view"]["moves"] == move
            live.send({"id": str(move), "action": seen["actions"][0]})
            live.next("ack")
    action = first_action(there, ada)
    assert [answer(each.act(ada, action, "both"))["view"]["moves"] for each in (here, there)] == [
        7,
        7,
    ]

    # The lease is so short that both processes play for these bots and timers at once.
    bots = two[0].table("brittle", bots=["hard", "normal"], start=True, tricks=30)
    timed, *_ = pair(two[0], tricks=30, turn_ms=30)
    timed.step()
    (faults / "release").touch()
    bots.until(lambda seen: seen["view"]["moves"] > 4)
    two[0].kill()
    for table in (bots.on(two[1]), timed.on(two[1])):
        table.until(lambda seen: seen["status"] == "over")
        saved = answer(table.api("GET", "/replay"))
        assert len(saved["inputs"]) == 60
        verify(GAME, saved)
    with there.live(ada) as hers:
        assert hers.receive()["view"]["moves"] == 7
    assert "Traceback" not in two[0].output + two[1].output


def test_a_second_process_on_one_sqlite_file_keeps_up_by_polling(start_club):
    first = start_club()
    table, ada, bo = pair(first)
    with table.on(start_club(db=first.db, poll_seconds=0.1)).live(bo) as live:
        live.receive()
        answer(table.act(ada, first_action(table, ada)))
        assert live.receive()["view"]["moves"] == 1
