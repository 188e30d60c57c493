"""The review finds planted blunders, and leads on to a table or a puzzle."""

import json
from pathlib import Path

import msgspec
import pytest

from nightstand.engine.saved import public_part
from nightstand.games.duel.coach.chances import chances
from nightstand.games.duel.coach.record import read_record
from nightstand.games.duel.coach.review import turning_points
from nightstand.games.duel.game import GAME
from nightstand.games.duel.output.replay.frames import replay_json
from tests.support.coach import Planted, missed_win
from tests.support.duel_page import StackedDuel
from tests.support.server import answer, refusal
from tests.support.shelves import Shelf

FIRST_RELEASE = (Path(__file__).parents[3] / "stored/format-1/duel.json").read_bytes()


def better(point):
    return [shown["action"]["type"] for shown in point["mistake"]["better"]]


def test_a_missed_win_is_found_with_the_moves_that_win():
    first = turning_points(missed_win().file)[0]
    assert (first["kind"], first["step"], first["seat"]) == ("missed-win", 0, 0)
    assert first["mistake"]["played"]["type"] == "attack"
    assert better(first) == ["trick", "attack"]


def test_leaving_the_last_hit_open_is_a_mistake_and_the_winner_made_none():
    duel = Planted(hand=["Titan"], theirs=["Mouse"], hits=2, their_hits=2)
    [point] = turning_points(duel.play("end_turn", "attack").file)
    assert (point["kind"], point["seat"], better(point)[0]) == ("mistake", 0, "place")
    assert point["mistake"]["reason"] == {"kind": "stops-last-hit", "card": "mouse"}


def test_a_duel_lost_by_force_has_no_mistake():
    duel = Planted(hand=["Meadow"], theirs=["Titan"], hits=2).play("end_turn", "attack")
    assert [point for point in turning_points(duel.file) if point["mistake"]] == []


def test_a_move_that_was_taken_back_is_not_judged():
    duel = Planted(mine=["Ogre"], hand=["Meadow"], theirs=["Troll"]).play("field")
    for seat, kind in enumerate(["take_back", "allow_take_back"]):
        duel.match.play(seat, {"type": kind, "mark": str(duel.match.state.decisions)})
    assert [each.step for each in read_record(duel.play("attack").file).decisions] == [3]


def test_a_first_release_save_has_a_chance_for_each_board_and_a_review():
    frames = json.loads(replay_json(FIRST_RELEASE, "en"))["frames"]
    *during, last = chances(FIRST_RELEASE)["percent"]
    assert len(during) + 1 == len(frames) and all(0 < each < 100 for each in during)
    assert last == {0: 100, 1: 0, None: 50}[json.loads(FIRST_RELEASE)["outcome"]["winner"]]

    points = turning_points(FIRST_RELEASE)
    assert len(points) <= 3
    for point in points:
        board = frames[point["step"]]["views"][point["seat"]]
        assert board["turn"] == point["turn"]
        assert not point["mistake"] or point["mistake"]["better"][0]["view"] == board


def test_the_plot_favours_the_side_that_is_far_ahead():
    ahead = Planted(mine=["Titan"], their_hits=2, theirs=["Mouse"])
    behind = Planted(theirs=["Titan"], hits=2, mine=["Mouse"])
    assert chances(ahead.file)["percent"][0] > 70 > 30 > chances(behind.file)["percent"][0]


def test_a_duel_cut_short_has_no_review():
    file = msgspec.json.encode(public_part(GAME, missed_win().match.saved()))
    assert chances(file)["percent"] == turning_points(file) == []


def test_a_hint_is_a_listed_action_and_only_for_the_seat_to_move(server):
    table = StackedDuel(server, ["green-dragon"], ["teddy-bear"]).table
    ana, ben = table.tokens
    hint = answer(table.page("GET", "/duel/advice", ana))
    assert hint["action"] in table.snapshot(ana)["actions"] and hint["reason"]["kind"]
    assert answer(table.page("GET", "/duel/hint", ana)) in table.snapshot(ana)["actions"]
    assert refusal(table.page("GET", "/duel/advice", ben))[1] == "not-open"
    assert refusal(table.page("GET", "/duel/advice"))[1] == "no-seat"


def test_a_table_is_dealt_from_a_board_with_the_chosen_side_in_seat_0(server):
    table = server.table("duel", names=["Ben", "Cleo"])
    file = missed_win().file

    def deal(step, token=table.host):
        return table.page("POST", f"/duel/position?step={step}&seat=1", token, content=file)

    assert refusal(deal(999))[1] == "coach-no-such-board"
    assert refusal(deal(1, table.tokens[1]))[0] == 403
    answer(deal(1))
    table.start()
    view = table.snapshot(table.tokens[0])["view"]
    assert (view["active"], [card["id"] for card in view["hand"]]) == (0, ["titan", "hat"])


def test_a_missed_win_is_kept_once_as_a_puzzle(server):
    shelf, file = Shelf(server), missed_win().file
    kept = [answer(shelf.call("POST", "duel/review/puzzle?step=0", content=file)) for _ in "12"]
    [own] = answer(shelf.call("GET", "duel/puzzles?day=2026-01-01"))["own"]
    assert kept == [{"id": own["id"]}] * 2 and own["moves"] == 2
    refused = shelf.call("POST", "duel/review/puzzle?step=1", content=file)
    assert refusal(refused)[1] == "coach-no-sure-win"


@pytest.mark.parametrize("route", ["chances", "turning-points", "puzzle?step=0"])
def test_a_damaged_file_is_refused(server, route):
    saved = json.loads(missed_win().file)
    saved["inputs"][1]["action"] = {"type": []}
    response = Shelf(server).call("POST", f"duel/review/{route}", content=json.dumps(saved))
    assert refusal(response)[1] == "replay-input-refused"
