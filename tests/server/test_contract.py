"""The public HTTP API."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

from bench.server.highcard import GAME
from bench.server.stored import stored_round
from nightstand.engine.saved import verify
from nightstand.tables.schemas import Snapshot
from tests.support.club import first_action, pair, steady
from tests.support.server import answer, refusal


def test_a_new_tables_token_hosts_holds_no_seat_and_sees_the_public_view(club):
    made = club.request("POST", "api/tables", json={"game": "highcard"})
    assert (made.status_code, made.json().keys()) == (201, {"code", "token"})
    table, ada, _ = pair(club)
    hosts, public = table.snapshot(table.host), table.snapshot()
    assert (hosts["host"], hosts["seat"], public["host"]) == (True, None, False)
    assert hosts["view"] == public["view"]
    assert public["view"]["hand"] is None
    own = table.snapshot(ada)
    assert TypeAdapter(Snapshot).validate_python(own, strict=True) == own


def test_a_code_has_no_look_alike_letters_and_is_read_in_any_case(club):
    table = club.table("highcard")
    assert table.code.isalpha()
    assert not set(table.code) & set("OILUoilu")
    assert answer(club.request("GET", f"api/tables/{table.code.lower()}"))["code"] == table.code


def test_seats_count_from_zero_and_one_too_many_watches(club):
    table = club.table("highcard")
    joined = [table.api("POST", "/seats", json={"name": name}) for name in "ABC"]
    assert [(each.status_code, each.json()["seat"]) for each in joined] == [
        (201, 0),
        (201, 1),
        (201, None),
    ]
    table.start()
    assert table.snapshot(joined[2].json()["token"])["view"]["hand"] is None


def test_a_latecomer_watches_though_there_is_room(club):
    table = club.table("story", names=["Ada", "Bo"], start=True)
    assert table.snapshot(table.join("Cy"))["seat"] is None


def test_only_a_host_starts_once_and_with_enough_seats(club):
    table = club.table("highcard", names=["Ada"])
    assert refusal(table.api("POST", "/start", table.host)) == (409, "too-few-seats")
    bot = {"bot": "normal"}
    assert refusal(table.api("POST", "/seats", json=bot)) == (401, "token-missing")
    assert refusal(table.api("POST", "/seats", table.tokens[0], json=bot)) == (403, "not-host")
    assert table.api("POST", "/seats", table.host, json=bot).json() == {"seat": 1}
    assert refusal(table.api("POST", "/seats", table.host, json=bot)) == (409, "seats-full")
    assert refusal(table.api("POST", "/start", table.tokens[0])) == (403, "not-host")
    assert table.start()["status"] == "playing"
    assert refusal(table.api("POST", "/start", table.host)) == (409, "already-started")


def test_each_refusal_says_why_and_changes_nothing(club):
    table, ada, bo = pair(club)
    action, before = first_action(table, ada), steady(table.snapshot(ada))
    strangers = club.table("highcard").host
    attempts = [
        (table.act(None, action), 401, "token-missing"),
        (table.act(strangers, action), 401, "token-wrong"),
        (table.api("GET", "", headers={"Authorization": "Basic eA=="}), 401, "token-wrong"),
        (table.act(table.host, action), 403, "no-seat"),
        (table.act(bo, action), 409, "not-open"),
        (table.act(ada, {**action, "card": 99}), 409, "not-open"),
        (table.act(ada, {**action, "more": 1}), 409, "not-open"),
        (table.act(ada, {**action, "mark": action["mark"].partition(".")[2]}), 409, "not-open"),
        (table.act(ada, {}), 409, "not-open"),
        (table.act(ada, {**action, "text": 7}), 422, "text-not-a-string"),
        (table.act(ada, action, "x" * 65), 422, "bad-request"),
        (table.act(ada, "play"), 422, "bad-request"),
        (table.api("POST", "/again", table.host, json={"game": "go"}), 422, "unknown-game"),
        (table.api("POST", "/again", table.host, json={"options": {"x": 1}}), 422, "bad-option"),
        (table.api("POST", "/again", ada), 403, "not-host"),
        (table.api("POST", "/seats", json={}), 422, "name-or-bot"),
        (table.api("GET", "/replay"), 409, "round-not-over"),
        (table.api("GET", "/replay?round=x"), 422, "bad-request"),
        (table.api("DELETE", ""), 405, "wrong-method"),
        (table.api("GET", "/nothing"), 404, "no-such-route"),
        (club.request("GET", "api/tables/BBBBBBBB"), 404, "no-such-table"),
        (club.request("GET", "api/tables/%00"), 404, "no-such-table"),
    ]
    for response, status, code in attempts:
        assert refusal(response) == (status, code)
        error = response.json()["error"]
        assert error.keys() == {"code", "params", "message"}
        assert error["message"].endswith(".")
    assert steady(table.snapshot(ada)) == before


def test_an_id_is_applied_once_however_often_it_arrives(club):
    table, ada, bo = pair(club)
    action, version = first_action(table, ada), table.snapshot()["version"]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: answer(table.act(ada, action, "é\0")), range(6)))
    assert {each["version"] for each in answers} == {version + 1}
    assert table.act(bo, first_action(table, bo), "é\0").is_success
    assert answer(table.act(ada, action, "é\0"))["version"] == version + 2
    assert refusal(table.act(ada, first_action(table, ada), "é\0")) == (409, "id-reused")
    assert table.snapshot()["view"]["moves"] == 2


def test_a_refused_id_is_not_remembered_and_the_last_move_can_be_resent(club):
    table, ada, bo = pair(club, tricks=1)
    assert refusal(table.act(ada, {"type": "play"}, "1"))[0] == 409
    assert table.act(ada, first_action(table, ada), "1").is_success
    last = first_action(table, bo)
    assert [answer(table.act(bo, last, "2"))["status"] for _ in "ab"] == ["over", "over"]


def test_moves_at_the_same_instant_all_land_in_one_order(club):
    table = club.table("story", names=list("ABCDEF"), start=True, seconds=600)
    table.step()
    plays = [
        (token, next(a for a in table.snapshot(token)["actions"] if a["type"] == "play"))
        for token in table.tokens
    ]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda play: answer(table.act(*play)), plays))
    first, *others = (table.snapshot(token)["events"] for token in table.tokens)
    assert all(events == first for events in others)
    table.again()
    inputs = answer(table.api("GET", "/replay?round=1"))["inputs"]
    assert sorted(entry["seat"] for entry in inputs[1:] if entry["kind"] == "move") == [*range(6)]


def test_an_earlier_rounds_move_never_fits_but_its_id_is_free_again(club):
    table, ada, _ = pair(club, tricks=1)
    old = first_action(table, ada)
    answer(table.act(ada, old, "1"))
    version = table.finish()["version"]
    lobby = table.again()
    assert (lobby["status"], lobby["round"], lobby["version"]) == ("lobby", 2, version + 1)
    assert table.again()["round"] == 2
    table.start()
    new = first_action(table, ada)
    assert refusal(table.act(ada, {**new, "mark": old["mark"]})) == (409, "not-open")
    assert table.act(ada, new, "1").is_success


def test_each_finished_or_abandoned_round_can_be_replayed(club):
    table, *_ = pair(club, tricks=2)
    outcome = table.finish()["outcome"]
    table.again()
    table.start()
    table.step()
    assert [past["outcome"] for past in table.again()["past"]] == [outcome, None]
    saved = [answer(table.api("GET", f"/replay?round={number}")) for number in (1, 2)]
    assert [(len(each["inputs"]), each["outcome"]) for each in saved] == [(4, outcome), (1, None)]
    assert [each.get("verified") for each in saved] == [None, False]
    for each in (saved[0], stored_round(club.db, table.code, 2)):
        verify(GAME, each)
    assert refusal(table.api("GET", "/replay?round=3")) == (409, "round-not-over")


def test_events_are_a_short_numbered_tail_and_a_secret_goes_to_its_seat_alone(club):
    table, ada, _ = pair(club, tricks=15)
    table.finish()
    tail = table.snapshot(ada)["events"]
    assert [event["n"] for event in tail] == list(range(11, 31))
    log = answer(table.page("GET", "/log", ada))["events"]
    assert (len(log), log[10:]) == (30, tail)
    assert all(("drew" in event) == (event["seat"] == 0) for event in log)
    for token in (None, table.host):
        assert (
            "drew" not in table.api("GET", "", token).text + table.page("GET", "/log", token).text
        )


def test_a_deadline_passes_by_itself(club):
    table, *_ = pair(club, tricks=2, turn_ms=50)
    table.step()
    assert table.until(lambda seen: seen["status"] == "over")["deadline"] is None


@pytest.mark.parametrize("level", ["random", "normal"])
def test_a_table_of_bots_plays_itself_out(club, level):
    table = club.table("highcard", bots=[level, level], start=True)
    assert table.until(lambda seen: seen["status"] == "over")["view"]["moves"] == 20


def test_bots_wait_for_the_opening_and_between_moves(club):
    table = club.table("highcard", bots=["random"] * 2, pace=0.2, tricks=1)
    with table.live() as live:
        before = live.next("snapshot")["now"]
        table.start()
        assert live.next("snapshot", lambda frame: frame["moves"])["now"] >= before + 300
    table.until(lambda seen: seen["status"] == "over")
    first, second = (entry["at"] for entry in answer(table.api("GET", "/replay"))["inputs"])
    assert second >= first + 100


def test_curl_needs_no_content_type_and_a_byte_order_mark_does_no_harm(club):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    body = b'\xef\xbb\xbf{"game": "highcard"}'
    assert club.request("POST", "api/tables", content=body, headers=form).status_code == 201
    from_a_site = form | {"Origin": "http://elsewhere.test"}
    assert club.request("POST", "api/tables", content=body, headers=from_a_site).status_code == 422
