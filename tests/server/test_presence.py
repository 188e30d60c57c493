"""Phones that fall silent, and hosts who leave."""

import threading
from contextlib import contextmanager

import pytest

from tests.support.club import COMMAND, first_action, pair, person
from tests.support.server import Server, answer, refusal

QUICK = {"away_seconds": 1, "host_away_seconds": 3600}


@pytest.fixture(scope="module")
def sleepy(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("sleepy"), command=COMMAND, **QUICK)
    try:
        yield server.start()
        assert "Traceback" not in server.output
    finally:
        server.close()


@contextmanager
def awake(table, token):
    """A phone that keeps pinging."""
    with table.live(token) as live:
        stop = threading.Event()

        def ping():
            while not stop.wait(0.05):
                live.send({"type": "ping"})

        pinger = threading.Thread(target=ping)
        pinger.start()
        try:
            yield live
        finally:
            stop.set()
            pinger.join()


def fall_asleep(table, token, name):
    with table.live(token) as live:
        live.receive()
    return person(table.until(lambda seen: person(seen, name)["away"]), name)["id"]


def test_a_silent_socket_is_away_until_its_next_request_and_a_script_never_is(sleepy):
    table, ada, _ = pair(sleepy)
    action = first_action(table, ada)
    with table.live(ada) as live:
        seen = live.next("snapshot", lambda frame: person(frame, "Ada")["away"])
        assert not person(seen, "Bo")["away"]
        assert seen["actions"][0] == action
        live.send({"type": "ping"})
        live.next("snapshot", lambda frame: not person(frame, "Ada")["away"])
    table.until(lambda seen: person(seen, "Ada")["away"])
    assert not person(answer(table.act(ada, action)), "Ada")["away"]


def test_a_host_skips_an_away_seat_with_or_without_a_seat_of_their_own(sleepy):
    for seated in (False, True):
        table = sleepy.table("highcard", names=["Ada"])
        table.command(table.host, "sit", name="Mum") if seated else table.join("Bo")
        table.start()
        assert table.snapshot(table.host)["controls"] == []
        fall_asleep(table, table.tokens[0], "Ada")
        (skip,) = table.snapshot(table.host)["controls"]
        assert refusal(table.act(table.join("Cy"), skip)) == (403, "no-seat")
        assert [answer(table.act(table.host, skip, "1"))["view"]["moves"] for _ in "ab"] == [1, 1]


def test_a_bot_stands_in_until_the_person_is_back(sleepy):
    table, ada, bo = pair(sleepy)
    present = table.snapshot(bo)["you"]
    assert refusal(table.command(table.host, "give_to_bot", person=present)) == (409, "not-away")
    answer(table.command(table.host, "give_to_bot", person=fall_asleep(table, ada, "Ada")))
    assert person(table.until(lambda seen: seen["view"]["moves"] == 1), "Ada")["bot"] == "normal"
    assert person(table.snapshot(ada), "Ada")["bot"] is None
    answer(table.act(bo, first_action(table, bo)))
    assert table.snapshot(ada)["actions"]


def test_an_away_seat_is_handed_over_once_and_the_old_token_ends(sleepy):
    table, ada, bo = pair(sleepy)
    hand = table.snapshot(ada)["view"]["hand"]
    away = fall_asleep(table, ada, "Ada")
    assert refusal(table.command(bo, "hand_over", person=away)) == (403, "not-host")
    key = answer(table.command(table.host, "hand_over", person=away))["key"]
    assert key not in table.api("GET", "", table.host).text
    claimed = answer(table.page("POST", "/claim", json={"key": key}))
    seen = table.snapshot(claimed["token"])
    assert (claimed["seat"], seen["view"]["hand"]) == (0, hand)
    assert table.snapshot(bo)["news"][-1]["type"] == "handed_over"
    assert refusal(table.page("POST", "/claim", json={"key": key})) == (401, "claim-used")
    assert refusal(table.api("GET", "", ada)) == (401, "token-wrong")


def test_a_link_dies_when_the_person_comes_back(sleepy):
    table, ada, _ = pair(sleepy)
    key = answer(table.command(table.host, "hand_over", person=fall_asleep(table, ada, "Ada")))[
        "key"
    ]
    table.snapshot(ada)
    assert refusal(table.page("POST", "/claim", json={"key": key})) == (401, "claim-used")


def test_a_game_that_starts_with_someone_away_knows_it(sleepy):
    table = sleepy.table("highcard", names=["Ada", "Bo"])
    fall_asleep(table, table.tokens[0], "Ada")
    assert [control["type"] for control in table.start()["controls"]] == ["skip"]


def test_the_first_present_person_hosts_too_once_no_host_is_heard(start_club):
    table = start_club(away_seconds=1, host_away_seconds=3).table("story")
    with awake(table, table.host):
        ada, bo, cy = map(table.join, ["Ada", "Bo", "Cy"])
        fall_asleep(table, ada, "Ada")
    with awake(table, bo) as live, awake(table, cy):
        seen = live.next("snapshot", lambda frame: frame["host"])
        assert [each["host"] for each in seen["people"]] == [True, False, True, False]
        assert table.api("POST", "/start", bo).is_success


def test_presence_holds_across_processes_and_outlives_one(start_club, postgres_url):
    first, second = (start_club(db=postgres_url, away_seconds=3) for _ in range(2))
    table, ada, bo = pair(first)
    with table.live(ada) as silent, awake(table.on(second), bo):
        seen = silent.next("snapshot", lambda frame: person(frame, "Ada")["away"])
        silent.send({"type": "ping"})
        silent.next("snapshot", lambda frame: not person(frame, "Ada")["away"])
        first.kill()
        seen = table.on(second).until(lambda seen: person(seen, "Ada")["away"])
        assert not person(seen, "Bo")["away"]
        answer(table.on(second).command(table.host, "end"))
    inputs = answer(table.on(second).api("GET", "/replay?round=1"))["inputs"]
    assert [(entry["seat"], entry["notice"]) for entry in inputs] == [
        (0, "away"),
        (0, "back"),
        (0, "away"),
    ]
