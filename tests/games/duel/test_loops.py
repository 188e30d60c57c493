"""Cards that bring each other back cost a bounded amount to play, to store and to think about."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import nightstand
from nightstand.engine.changes import changed, changes
from nightstand.engine.refusal import RefusedError
from nightstand.engine.search import best_option
from nightstand.engine.turns import bot_turn
from nightstand.games.duel.bots import greedy, levels
from nightstand.games.duel.game import GAME
from nightstand.lab.duel import quick
from tests.support.duel import card, do, when

STORED = Path(__file__).parents[2] / "stored" / "duel-loops"
ECHO = card(
    "Echo", "trick", when("play", do("boost", "all", hp=1, stays=True), do("recover", kind="trick"))
)
EGG = card(
    "Egg",
    "monster",
    when("play", do("destroy", "self"), do("revive", kind="monster")),
    when("defeated", do("boost", "any", hp=1, stays=True)),
    hp=1,
)


def echoing(duel):
    row = ["Ogre", "Troll", "Angel"]
    return duel(cards=[ECHO], mine=row, theirs=row, hand=["Echo"], limbo=["Echo"])


def size(table):
    return len(json.dumps(GAME.dump(table.state), separators=(",", ":")))


def test_a_loop_keeps_every_bonus_in_a_state_that_stays_small(duel):
    table, sizes = echoing(duel), []
    for _ in range(4):
        for _ in range(100):
            table.play("Echo")
        sizes.append(size(table))
        table.end_turn(2)
    table.restart()
    ogre = table.me["Ogre"]
    assert (ogre.hp, sum(bonus["hp"] for bonus in ogre.bonuses)) == (420, 400)
    assert len(ogre.bonuses) <= 12
    assert max(sizes) < 80_000
    assert len(table.state.sides[0].played) <= 120


def test_a_long_loop_can_be_taken_back_to_its_start_across_restarts(duel):
    table, boards = echoing(duel), []
    for _ in range(30):
        boards.append(GAME.dump(table.state)["board"])
        table.play("Echo")
    while boards:
        table.restart()
        table.me.control("take_back")
        table.them.control("allow_take_back")
        assert GAME.dump(table.state)["board"] == boards.pop()


def test_a_save_of_a_long_loop_and_its_take_backs_from_the_first_release_verifies():
    assert nightstand.replay(STORED / "saved.json")["verified"]


@pytest.mark.parametrize("number", [1, 2])
def test_a_state_in_mid_loop_opens_in_each_format(number):
    stored = json.loads((STORED / f"state-{number}.json").read_text("utf-8"))
    state = GAME.load(stored["state"], stored["material"])
    assert stored["state"]["format"] == number
    creature = GAME.view(state, 0)["sides"][0]["creatures"][0]
    assert creature["hp"] == stored["view"]["sides"][0]["creatures"][0]["hp"]
    hit_points = [each.state.sides[0].creatures[0].max_hp for each in state.control.earlier]
    assert sorted(set(hit_points))[:9] == list(range(creature["hp"] - 9, creature["hp"]))


VALUES = st.recursive(
    st.none() | st.integers(0, 2),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("ab"), inner),
)


@given(VALUES, VALUES)
def test_changes_turn_any_value_into_any_other(old, new):
    assert changed({"at": old}, changes({"at": old}, {"at": new})) == {"at": new}


@pytest.mark.parametrize(
    ("level", "budget"), [("normal", levels.GLANCE_BUDGET), ("hard", levels.SEARCH_BUDGET)]
)
def test_a_bot_facing_a_loop_stops_at_its_budget_with_the_same_move_each_time(
    duel, monkeypatch, level, budget
):
    table = duel(
        cards=[EGG], mine=["Ogre", "Troll"], theirs=["Ogre"], hand=["Egg"], limbo=["Egg", "Egg"]
    )
    tried, play = [], greedy.play

    def counted(state, move, sink):
        play(state, move, sink)
        tried.append(1 + state.effects_run)

    monkeypatch.setattr(greedy, "play", counted)
    bot = GAME.bot(level)
    turn = bot_turn(GAME, table.state, 0, bot, [], "seed")
    move = bot(turn)
    assert move in table.me.actions
    assert budget < sum(tried) < budget + 500
    assert bot(turn) == move


def test_a_search_out_of_budget_picks_the_best_of_the_worlds_that_it_finished():
    scores = iter([1, 5, 2, 100, 0, None])
    assert best_option("abc", lambda: None, lambda *_: next(scores), 48) == "b"


def test_a_balance_test_reports_the_games_that_fit_its_budget_or_names_the_cause(monkeypatch):
    monkeypatch.setattr(quick, "BUDGET", 15_000)
    assert 16 <= quick.quick_findings("basic")["games"] < 240
    monkeypatch.setattr(quick, "BUDGET", 100)
    with pytest.raises(RefusedError, match="lab-deck-loops"):
        quick.quick_findings("basic")
