"""More people than seats: stepping back, the queue, swaps and "winner stays on"."""

import pytest

from tests.support.server import answer, refusal


@pytest.fixture
def table(server):
    return server.table("duel", names=["Ana", "Ben", "Cy", "Di"])


def places(table):
    """The names in the seats, and those in the queue."""
    seen = table.snapshot()
    names = {person["id"]: person["name"] or person["bot"] for person in seen["people"]}
    seated = sorted((p["seat"], p["id"]) for p in seen["people"] if p["seat"] is not None)
    return [names[each] for _, each in seated], [names[each] for each in seen["queue"]]


def id_of(table, number):
    return table.snapshot(table.tokens[number])["you"]


def lose(table, number):
    table.start()
    token = table.tokens[number]
    (concede,) = table.snapshot(token)["controls"]
    answer(table.act(token, concede))
    table.again()


def test_whoever_steps_back_watches_until_they_ask_and_then_queues_last(table):
    ana, _, cy, di = table.tokens
    for _ in range(2):
        answer(table.command(ana, "watch"))
    assert places(table) == (["Ben", "Cy"], ["Di"])

    for _ in range(2):
        answer(table.command(ana, "take_seat"))
    assert places(table) == (["Ben", "Cy"], ["Di", "Ana"])

    for token in (di, ana, cy):
        answer(table.command(token, "watch"))
    table.again()
    assert places(table) == (["Ben"], [])
    answer(table.command(di, "take_seat"))
    assert places(table) == (["Ben", "Di"], [])


def test_only_a_host_swaps_people_and_only_between_rounds(table):
    swap = {"watcher": id_of(table, 3), "player": id_of(table, 0)}
    assert refusal(table.command(table.tokens[3], "swap", **swap)) == (403, "not-host")
    others = table.command(table.tokens[3], "watch", person=swap["player"])
    assert refusal(others) == (403, "not-host")

    answer(table.command(table.host, "swap", **swap))
    assert refusal(table.command(table.host, "swap", **swap)) == (409, "seats-changed")
    assert places(table) == (["Di", "Ben"], ["Cy", "Ana"])

    table.start()
    back = {"watcher": swap["player"], "player": swap["watcher"]}
    assert refusal(table.command(table.host, "swap", **back)) == (409, "already-started")
    assert refusal(table.command(table.tokens[1], "watch")) == (409, "already-started")


def test_the_winner_stays_on_and_a_loser_comes_round_again_with_their_deck(table):
    answer(table.api("PUT", "/deck", table.tokens[0], json={"deck": "tides"}))
    lose(table, 0)
    assert places(table) == (["Ana", "Ben"], ["Cy", "Di"])

    answer(table.command(table.host, "winner_stays", on=True))
    lose(table, 0)
    table.again()
    assert places(table) == (["Cy", "Ben"], ["Di", "Ana"])
    table.start()
    answer(table.command(table.host, "end"))
    assert places(table) == (["Cy", "Ben"], ["Di", "Ana"])

    lose(table, 1)
    lose(table, 3)
    assert places(table) == (["Cy", "Ana"], ["Ben", "Di"])
    (ana,) = (person for person in table.snapshot()["people"] if person["name"] == "Ana")
    assert ana["kit"]["name"] == "tides"


def test_a_bot_gives_way_to_a_watcher(server):
    table = server.table("duel", names=["Ana"], bots=["easy"])
    table.join("Ben")
    (bot,) = (person["id"] for person in table.snapshot()["people"] if person["bot"])
    assert refusal(table.command(table.host, "watch", person=bot)) == (409, "not-a-guest")
    answer(table.command(table.host, "swap", watcher=id_of(table, 1), player=bot))
    assert places(table) == (["Ana", "Ben"], [])
