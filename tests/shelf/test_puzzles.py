"""A player's puzzles: solved by winning them at a table, and carried in the shelf's file."""

import json
from pathlib import Path

import pytest

import nightstand
from nightstand.shelf.duel.puzzles import MAX_OWN
from tests.support.archives import exported, imported
from tests.support.history import Home
from tests.support.puzzles import LAST, SAMPLE, own_puzzles, solve_at
from tests.support.server import answer, refusal

MIA = {"name": "Mia", "animal": "fox", "language": "fr"}
OWN = SAMPLE["own"][0]["id"]


def path(home, player=""):
    return answer(home.call("GET", "duel/puzzles", params={"player": player, "day": "2027-01-01"}))


def solved(home, player=""):
    seen = path(home, player)
    return [each["id"] for each in seen["puzzles"] + seen["own"] if each["solved"]]


def deal(home, table, puzzle, player="", token=None):
    address = f"tables/{table.code}/duel/puzzles/{puzzle}?player={player}"
    return home.call("POST", address, token or table.host)


def seated_at(home, puzzle, player=""):
    table = home.server.table("duel")
    answer(table.command(table.host, "sit", name="Mia"))
    table.tokens.append(table.host)
    table.add_bot()
    answer(deal(home, table, puzzle, player))
    home.tie(table, table.host)
    table.start()
    return table


def hint(table):
    return answer(table.page("GET", "/duel/puzzle-hint", table.host))


def end_turn(table):
    return answer(table.act(table.host, table.snapshot(table.host)["actions"][-1]))


def test_only_a_win_counts_and_only_for_its_player_and_it_travels(server, start_server, any_db):
    home = Home(server)
    answer(home.call("PUT", "shelf/players/mia", json=MIA))
    table = seated_at(home, 1, "mia")
    assert end_turn(table)["outcome"]["ending"] == "unsolved"
    assert solved(home, "mia") == []
    for number in (2, 2, LAST):
        answer(deal(home, table, number, "mia"))
        solve_at(table, number)
    assert (solved(home, "mia"), solved(home)) == (["2", str(LAST)], [])
    assert home.rounds() == []

    other = Home(start_server(db=any_db))
    answer(other.call("PUT", "shelf/players/also-mia", json=MIA))
    solve_at(seated_at(other, 3, "also-mia"), 3)
    assert solved(other, "also-mia") == ["3"]
    file = exported(home)
    assert [answer(imported(other, file))["added"] for _ in range(2)] == [1, 0]
    assert solved(other, "also-mia") == ["2", "3", str(LAST)]


def test_hints_lead_to_the_win_of_a_stored_puzzle_of_ones_own(server):
    home = Home(server)
    answer(imported(home, own_puzzles(SAMPLE)))
    assert ([each["id"] for each in path(home)["own"]], solved(home)) == ([OWN], ["1"])
    table = seated_at(home, OWN)
    assert hint(table)["moves"] == path(home)["own"][0]["moves"]
    assert "Spark" in [face["name"] for face in answer(table.page("GET", "/duel/faces"))]
    while (seen := table.snapshot(table.host))["outcome"] is None:
        answer(table.act(table.host, seen["actions"][hint(table)["action"]]))
    assert solved(home) == ["1", OWN]
    replay = answer(home.call("GET", f"duel/puzzles/{OWN}/solution"))
    assert replay["events"][-1] == {"type": "over", **seen["outcome"]}

    for _ in range(2):
        answer(home.call("DELETE", f"duel/puzzles/{OWN}"))
    assert (path(home)["own"], solved(home)) == ([], ["1"])
    assert refusal(deal(home, table, OWN))[1] == "not-on-shelf"


def test_a_hint_says_when_the_win_is_gone_and_only_the_solver_gets_one(server):
    home = Home(server)
    answer(imported(home, own_puzzles(SAMPLE)))
    table = seated_at(home, OWN)
    seen = table.snapshot(table.host)
    [child] = [each for each in seen["view"]["sides"][1]["creatures"] if each["id"] == "child"]
    waste = next(
        a for a in seen["actions"] if (a["type"], a["target"]) == ("trick", child["handle"])
    )
    answer(table.act(table.host, waste))
    assert hint(table) == {"moves": 0, "complete": True, "last_hit": None, "action": None}
    watcher = table.join("Ben")
    assert refusal(table.page("GET", "/duel/puzzle-hint", watcher))[1] == "no-seat"
    assert refusal(deal(home, table, 1, token=watcher))[1] == "not-host"
    assert refusal(deal(home, table, LAST + 1))[1] == "duel-no-such-puzzle"


def test_a_new_puzzle_pushes_out_a_solved_one_but_never_an_unsolved_one(server):
    def numbered(numbers, done=()):
        own = [{**SAMPLE["own"][0], "id": f"own-{number:020}"} for number in numbers]
        return own_puzzles({"own": own, "solved": [f"own-{number:020}" for number in done]})

    home = Home(server)
    answer(imported(home, numbered(range(MAX_OWN), done=[5])))
    answer(imported(home, numbered([100])))
    assert (len(path(home)["own"]), solved(home)) == (MAX_OWN, [])
    assert refusal(imported(home, numbered([101])))[1] == "duel-own-puzzles-full"


@pytest.mark.parametrize(
    ("written", "spoilt"),
    [
        ('"format": 1', '"format": 2'),
        ('"card": ["ogre"', '"card": ["yeti"'),
        ('"name": "Ogre"', '"name": "Ogre", "picture": "../../tables.db"'),
        ('"solved": ["1"]', '"solved": ["<b>"]'),
    ],
)
def test_spoilt_progress_in_a_file_is_refused(server, written, spoilt):
    text = json.dumps(SAMPLE)
    assert written in text
    file = own_puzzles(json.loads(text.replace(written, spoilt)))
    assert refusal(imported(Home(server), file))[1] == "archive-bad-record"


def test_the_first_saved_puzzle_still_replays():
    report = nightstand.replay(Path(__file__).parents[1] / "stored" / "duel-puzzles" / "saved.json")
    assert (report["verified"], report["outcome"]["winner"]) == (True, 0)
