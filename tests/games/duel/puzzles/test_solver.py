"""The search for a sure win, and positions that are stored and dealt again."""

import msgspec
import pytest

from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.engine.saved import verify
from nightstand.engine.turns import bot_named
from nightstand.games.duel.game import GAME
from nightstand.games.duel.puzzles.own import own_puzzle
from nightstand.games.duel.puzzles.position import (
    Position,
    is_between_moves,
    layout_of,
    position_of,
)
from nightstand.games.duel.puzzles.solver import solve
from nightstand.games.duel.rules.turn import play
from tests.support.duel import card, do, refused, seats_with, when

DRAW = do("draw", player="you", amount=1)
CARDS = [
    card("Zap", "trick", when("play", do("damage", "enemy", amount=1), DRAW)),
    card("Toss", "trick", when("play", do("flip"), do("destroy", "enemies", on="heads"))),
    card("Seeker", "monster", when("play", do("search"))),
    card("Pit", "trap", when("damaged", do("destroy", "enemies"))),
    card("Ghost", "monster", when("defeated", do("destroy", "enemy")), hp=1),
]  # fmt: skip


@pytest.fixture
def last_hit(duel):
    return lambda **zones: duel(cards=CARDS, **{"mine": ["Ogre"], "their_hits": 2, **zones})


def wins_by(table, moves):
    for move in moves:
        table.send(0, GAME.encode(table.state, 0, move))
    return table.outcome is not None and table.outcome["winner"] == 0


def test_it_finds_the_shortest_win(last_hit):
    table = last_hit(theirs=["Mouse", "Mouse"], hand=["Hat", "Spark", "Meadow", "Spark", "Boots"])
    found = solve(table.state, 0)
    assert (found.length, found.complete) == (3, True)
    assert wins_by(table, found.moves)


@pytest.mark.parametrize(
    "zones",
    [
        {"hand": ["Toss"]},
        {"hand": ["Spark"], "their_traps": ["Pit"]},
        {"hand": ["Zap"], "theirs": ["Mouse", "Mouse"], "deck": ["Spark"]},
        {"hand": ["Seeker"], "deck": ["Spark"]},
        {"hand": ["Spark"], "mine": ["Ogre", "Child"], "theirs": ["Ghost"]},
        {"theirs": ["Troll"], "their_deck": []},
    ],
    ids=["a coin", "a Trap", "a draw", "a search", "their choice", "their next draw"],
)
def test_no_win_is_sure_that_hangs_on(last_hit, zones):
    found = solve(last_hit(**{"theirs": ["Mouse"], **zones}).state, 0)
    assert (found.moves, found.complete) == ([], True)


@pytest.mark.parametrize(
    "zones", [{"hand": ["Zap"], "theirs": ["Mouse"]}, {"hand": ["Seeker"], "mine": []}]
)
def test_a_draw_or_a_search_on_the_way_spoils_no_win(last_hit, zones):
    table = last_hit(**zones)
    assert wins_by(table, solve(table.state, 0).moves)


def test_a_search_that_runs_out_of_budget_says_so(last_hit):
    table = last_hit(theirs=["Mouse", "Mouse"], hand=["Hat", "Spark", "Meadow", "Spark"])
    found = solve(table.state, 0, budget=5)
    assert (found.moves, found.complete) == ([], False)


def test_a_missed_win_becomes_the_same_puzzle_each_time(last_hit):
    table = last_hit(theirs=["Mouse"], hand=["Spark"])
    puzzle = own_puzzle(table.state, 0)
    assert (puzzle.moves, puzzle.id) == (2, own_puzzle(table.state.clone(), 0).id)
    assert own_puzzle(table.state, 1) is None
    assert own_puzzle(last_hit(theirs=["Troll"], hand=["Spark"]).state, 0) is None


def without_handles(value):
    if isinstance(value, dict):
        left_out = ("handle", "attacker", "target", "redraws", "rests_through", "sleeps_through")
        return {key: without_handles(each) for key, each in value.items() if key not in left_out}
    return [without_handles(each) for each in value] if isinstance(value, list) else value


def test_every_position_of_a_duel_is_dealt_again_as_it_stood():
    match = Match(GAME, seats_with("tides", "toybox"), "positions")
    bots = [bot_named(GAME, "easy")] * 2
    while match.step(bots):
        if is_between_moves(match.state):
            stored = msgspec.json.encode(position_of(match.state, 0))
            again = msgspec.json.decode(stored, type=Position).state()
            for seat in (0, 1):
                views = [without_handles(GAME.view(each, seat)) for each in (again, match.state)]
                assert views[0] == views[1]
            assert layout_of(position_of(again, 1).state(), 1) == layout_of(again, 0)


def test_a_duel_taken_up_from_a_position_is_played_to_its_end_and_replays(last_hit):
    content = position_of(last_hit(theirs=["Troll + Hat"], field="Meadow").state, 1).content()
    seats = [Seat(bot="normal")] * 2
    match = Match(GAME, seats, "on", pinned_content=GAME.pinned_content(seats, content))
    match.finish([bot_named(GAME, "normal")] * 2)
    assert match.outcome["turns"] > 5
    verify(GAME, match.saved())


def test_a_position_with_an_open_question_is_refused(last_hit):
    table = last_hit(hand=["Seeker"])
    play(table.state, GAME.actions(table.state, 0)[0], None)
    with refused("duel-position-unsettled"):
        position_of(table.state, 0)


@pytest.mark.parametrize(
    "creature",
    [{"card": ["hat", 0]}, {"card": ["yeti", 0]}, {"card": ["ogre", 0], "damage": 99}, 7],
)
def test_a_damaged_position_is_refused(last_hit, creature):
    content = position_of(last_hit(hand=["Hat"]).state, 0).content()
    content["position"]["layout"]["sides"][0]["creatures"] = [creature]
    with refused("duel-position-damaged"):
        Match(GAME, [Seat()] * 2, "", pinned_content=content)
