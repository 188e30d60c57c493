import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import nightstand
from nightstand import Game, RefusedError

ROOT = Path(__file__).parent.parent


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / "python.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.failed == 0 < result.attempted


def test_the_docs_name_the_whole_public_surface():
    text = (ROOT / "docs" / "python.md").read_text("utf-8")
    methods = [name for name in vars(Game) if not name.startswith("_")]
    assert [name for name in [*nightstand.__all__, *methods] if f"`{name}" not in text] == []
    assert all(hasattr(nightstand, name) for name in nightstand.__all__)


def test_importing_everything_public_loads_no_server_pdf_or_extra():
    heavy = {"fastapi", "uvicorn", "typst", "numpy", "distributed", "psycopg"}
    script = "from nightstand import *; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "nightstand.api" in loaded
    assert heavy.isdisjoint(loaded)


def test_changing_a_view_does_not_change_the_game():
    game = Game("bedtime", seed=1)
    before = game.clone().view(0)
    game.view(0)["sleepers"][0]["things"].append("toy")
    assert game.view(0) == before


def test_a_story_ends_when_its_time_is_waited_out():
    game = Game("story", seats=3, seed=1, options={"seconds": 30})
    for seat in (0, 1):
        game.apply(seat, game.actions(seat)[0])
    game.wait(29)
    assert game.actions(2)[0]["type"] == "play"
    game.wait()
    assert all(action["type"] != "play" for seat in range(3) for action in game.actions(seat))


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_there_is_refused(seat):
    with pytest.raises(RefusedError, match="no seat"):
        Game("duel").view(seat)


def test_a_bot_of_ones_own_gets_its_view_and_events_and_never_the_other_hand():
    turns = []

    def watcher(turn):
        turns.append(turn)
        return turn.actions[0]

    nightstand.simulate("duel", ["random", watcher], games=1)
    assert turns[-1].view.keys() == Game("duel").view(1).keys()
    assert {card["owner"] for turn in turns for card in turn.view["hand"]} == {1}
    assert len(turns[-1].events) > len(turns[0].events)


def test_a_bot_that_cannot_reach_other_processes_is_told_so():
    with pytest.raises(RefusedError, match="top level"):
        nightstand.simulate("duel", [lambda turn: turn.actions[0], "random"], workers=2)
