"""A round that a host ends early tells nobody more than a watcher saw."""

import json

import pytest

import nightstand
from nightstand.games import GAME_NAMES
from tests.support.command import nightstand as command
from tests.support.server import answer


def cut_short(table, token=None):
    table.again()
    table.start()
    return answer(table.api("GET", "/replay?round=1", token))


def viewed(server, saved):
    return answer(server.request("POST", "_page/duel/replay", json=saved))


def test_starting_twice_does_not_show_the_opponents_deck(server):
    table = server.table("duel", names=["Ana", "Ben"])
    answer(
        table.api(
            "PUT", "/deck", table.tokens[1], json={"deck": "3 Dragon\n3 Elf\n3 Siren\n1 Lost Boy"}
        )
    )
    table.start()
    saved = cut_short(table, table.tokens[0])
    assert saved["seats"][1]["kit"].keys() == {"label"}
    assert not any(card in json.dumps(saved).lower() for card in ("dragon", "siren", '"elf"'))
    assert viewed(server, saved)["verified"] is False


@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_holds_what_a_watcher_saw_and_opens_unverified(server, game, tmp_path):
    table = server.table(game, names=["Ana", "Ben"], start=True)
    for _ in range(4):
        table.step()
    watched = answer(table.page("GET", "/log"))["events"]
    saved = cut_short(table, table.host)

    public = [{**event["public"], "n": n} for n, event in enumerate(saved["events"], start=1)]
    assert public[-len(watched) :] == watched
    assert not any(event["secret"] for event in saved["events"])
    assert not any(entry.get("action") for entry in saved["inputs"])
    assert saved["seed"] == ""
    file = tmp_path / "saved.json"
    file.write_text(json.dumps(saved))
    assert nightstand.replay(file)["verified"] is False
    if game == "duel":
        assert "cut short" in command("replay", file).stdout


def test_the_viewer_draws_the_open_cards_and_no_hand(server):
    table = server.table("duel", names=["Ana", "Ben"], start=True)
    for _ in range(5):
        table.step()
    seen = table.snapshot()["view"]
    last = viewed(server, cut_short(table))["frames"][-1]["views"]
    assert [view["hand"] for view in last] == [[], []]
    for drawn, side in zip(last[0]["sides"], seen["sides"], strict=True):
        assert [drawn[key] for key in ("hand", "deck", "traps")] == [
            side[key] for key in ("hand", "deck", "traps")
        ]
        assert [each["id"] for each in drawn["creatures"]] == [e["id"] for e in side["creatures"]]
