from statistics import mean, median

import pytest

from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.engine.turns import bot_named
from nightstand.games.bedtime.game import GAME

NORMAL = GAME.bot("normal")


def nights(levels, count=100):
    for seed in range(count):
        night = Match(GAME, [Seat(bot=level) for level in levels], str(seed), record=False)
        night.finish([bot_named(GAME, level) for level in levels])
        yield night


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_night_is_short_and_leaves_a_story(seats):
    played = list(nights(["normal"] * seats))
    figures = [GAME.figures(night.state) for night in played]
    assert median(each["turns"] for each in figures) <= 26
    assert median(each["story_tiles"] for each in figures) >= 4
    assert 15 <= mean(night.decisions for night in played) <= 80


@pytest.mark.parametrize("levels", [["normal", "random"], ["random", "normal"]])
def test_knowing_the_shapes_beats_not_knowing_them(levels):
    assert mean(levels[night.outcome["winner"]] == "normal" for night in nights(levels)) > 0.8


def test_it_prefers_what_it_lacks_then_a_story_tile(evening):
    night = evening(holding=["top"])
    night.meet("top", "owl", "toy")
    night.step([NORMAL, None])
    night.draw("boat")
    night.meet("top", "moon", "toy")
    night.step([NORMAL, None])
    assert (night.things(0), night.row) == (["top", "toy"], ["boat", "moon"])


def test_it_gives_to_the_friend_who_has_least(evening):
    night = evening(3, holding=["toy", "top", ""])
    night.draw("toy")
    night.step([NORMAL, None, None])
    assert night.things(2) == ["toy"]


def test_with_the_whole_bag_it_lets_go_only_once(evening):
    night = evening(draw="whole_bag")
    for _ in range(2):
        night.meet("owl", "boat", "moon")
        night.step([NORMAL, None])
    assert [event.public["type"] for event in night.events] == ["let_go", "drew"]


@pytest.mark.parametrize(("pace", "wait"), [(0, 0), (1, 3500)])
def test_it_waits_for_a_child_to_look(evening, pace, wait):
    night = evening(pace=pace)
    night.now = 50_000
    night.draw("owl")
    assert [GAME.bot_due(night.state, seat) for seat in (0, 1)] == [None, 50_000 + wait]


def test_it_lets_a_told_ending_be_read_before_it_goes_to_bed(evening):
    night = evening(pace=1)
    night.host("story_now")
    night.do("tell_for_us")
    night.do("tell")
    assert len(night.view()["book"]["ending"]) == 5
    assert GAME.bot_due(night.state, 1) == night.now + 45_000
    night.do("tuck", 0)
    assert GAME.bot_due(night.state, 1) == night.now + 4_000
