"""The option `puzzle`, through the Python interface and the HTTP API."""

import json

import pytest

import nightstand
from nightstand.games.duel.cards import pool
from nightstand.games.duel.output.replay.frames import replay_json
from nightstand.games.duel.puzzles import library
from tests.support.duel import refused
from tests.support.puzzles import LAST, solve_at, winning_actions
from tests.support.server import answer, refusal


@pytest.mark.parametrize("number", [1, LAST])
def test_a_solved_puzzle_is_saved_and_replays(number, tmp_path):
    game = nightstand.Game("duel", options={"puzzle": number, "first": 1}, decks=["tides"])
    assert game.to_move == [0]
    for action in winning_actions(number):
        game.apply(0, action)
    assert game.outcome["winner"] == 0
    game.save(file := tmp_path / "puzzle.json")
    assert nightstand.replay(file)["outcome"] == game.outcome
    frames = json.loads(replay_json(file.read_bytes(), "en"))["frames"]
    assert len(frames) == len(winning_actions(number)) + 1


def test_a_turn_that_ends_without_a_win_loses():
    game = nightstand.Game("duel", options={"puzzle": 1})
    turn = game.view()["turn"]
    game.apply(0, next(action for action in game.actions(0) if action["type"] == "end_turn"))
    assert game.outcome == {"winner": 1, "ending": "unsolved", "turns": turn}


def test_neither_the_seed_nor_retuned_cards_change_a_puzzle(monkeypatch):
    before = nightstand.Game("duel", options={"puzzle": 2}, seed=1).view(0)
    monkeypatch.setattr(pool, "built_in", pool.first_edition)
    assert nightstand.Game("duel", options={"puzzle": 2}, seed=2).view(0) == before


@pytest.mark.parametrize("number", [0, -1, LAST + 1, 10**30])
def test_a_number_that_no_puzzle_has_is_refused(number):
    with refused("duel-no-such-puzzle"):
        nightstand.Game("duel", options={"puzzle": number})


def test_a_table_deals_a_puzzle_again_until_the_option_is_cleared(server):
    table = server.table("duel", names=["Ana"], bots=["normal"], start=True, puzzle=LAST)
    assert solve_at(table, LAST)["outcome"]["winner"] == 0
    assert answer(table.api("GET", "/replay"))["options"]["puzzle"] == LAST
    for options, turn in (({}, library.puzzle(LAST).position.layout.turn), ({"puzzle": None}, 1)):
        answer(table.api("POST", "/again", table.host, json={"options": {**options, "first": 0}}))
        assert answer(table.api("POST", "/start", table.host))["view"]["turn"] == turn
    body = {"game": "duel", "options": {"puzzle": LAST + 1}}
    assert refusal(server.request("POST", "api/tables", json=body)) == (422, "duel-no-such-puzzle")
