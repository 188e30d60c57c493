import json
import os
import signal
import subprocess

import pytest

from tests.support.command import COMMAND, answer_of, nightstand
from tests.support.decklists import SAMPLES


@pytest.mark.parametrize("game", ["story", "duel", "bedtime"])
def test_equal_seeds_give_equal_results_with_any_number_of_workers(game):
    run = ["simulate", game, "--games", 25, "--bots", "normal,random", "--workers"]
    alone = answer_of(*run, 1, "--seed", 7)
    assert alone["games"] == 25
    assert answer_of(*run, 3, "--seed", 7) == alone
    assert answer_of(*run, 1, "--seed", 8)["results"] != alone["results"]


def test_the_duel_reports_every_count_of_the_contract():
    answer = answer_of("simulate", "duel", "--games", 40, "--bots", "random,normal")
    assert sum(answer["wins"]) + answer["draws"] == 40
    assert answer["wins"][1] > 32
    for count in ("first_player_wins", "dreamweaver_wins", "games_with_upgrade"):
        assert 0 < answer[count] < 40
    assert 0 <= answer["empty_deck_endings"] < 40 > answer["games_with_fusion"] >= 0
    assert answer["decisions"] > 40 * answer["median_turns"] > 0


def test_a_deck_is_a_built_in_name_or_a_file():
    run = ["simulate", "duel", "--games", 6, "--workers", 1, "--decks"]
    pasted = answer_of(*run, f"{SAMPLES / 'rulebook-paste.txt'}, Basic")
    assert pasted == answer_of(*run, "basic") != answer_of(*run, "basic,tides")


def test_a_card_set_changes_the_game(tmp_path):
    (tmp_path / "set.csv").write_text("Name,ATK\nElf,9\n")
    run = ["simulate", "duel", "--games", 6, "--workers", 1]
    assert answer_of(*run, "--cards", tmp_path / "set.csv") != answer_of(*run)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "chess"),
        (["story", "--bots", "normal,hard"], "hard"),
        (["duel", "--bots", "normal"], "not 1"),
        (["duel", "--decks", "nowhere.txt"], "nowhere.txt"),
        (["duel", "--decks", "basic,basic,basic"], "3 decks"),
        (["duel", "--decks", SAMPLES / "four-copies.txt"], "Elf"),
        (["story", "--decks", "basic"], "no deck"),
        (["story", "--cards", "set.csv"], "duel"),
        (["duel", "--games", 0], "games"),
        (["duel", "--workers", 0], "workers"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    assert cause in json.dumps(answer_of("simulate", *arguments, expect=1))


def test_wrong_usage_exits_with_2():
    assert "--games" in nightstand("simulate", "duel", "--games", "many", expect=2).stderr


@pytest.mark.parametrize("command", [["simulate", "duel"], ["lab", "--decks", "basic,tides"]])
def test_a_long_run_shows_progress_and_ctrl_c_keeps_what_was_played(command, tmp_path):
    with subprocess.Popen(
        [*COMMAND, *command, "--games", "1000000", "--workers", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=tmp_path,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        assert "Playing" in run.stderr.readline()
        os.killpg(run.pid, signal.SIGINT)  # As a terminal does: to the workers too.
        output, errors = run.communicate()
    assert run.returncode == 130
    assert f"Stopped after {json.loads(output)['games']:,} of" in errors
    assert json.loads(output)["games"] > 0
    assert "Traceback" not in errors
    assert command[0] != "lab" or "stopped early" in (tmp_path / "balance.html").read_text()
