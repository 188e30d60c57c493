"""A shelf's earlier nights decide tonight's story, and a table's own carry over."""

from nightstand.games.bedtime.composer.memory import plot_of
from tests.support.history import Home, played
from tests.support.server import answer


def heard_and_told(table):
    seen = table.snapshot(table.host)
    return seen["options"]["heard"]["plots"], plot_of(seen["view"]["book"])


def test_each_new_table_knows_the_nights_of_its_shelf_and_of_no_other(server):
    home, told = Home(server), []
    for _ in range(3):
        table = played(home, "bedtime", short_night=True)
        heard, plot = heard_and_told(table)
        assert heard == told
        assert plot not in told
        told.append(plot)
    assert answer(table.api("GET", "/replay?round=1"))["options"]["heard"]["plots"] == told[:2]
    assert heard_and_told(played(Home(server), "bedtime", short_night=True))[0] == []


def test_playing_again_remembers_with_no_shelf(server):
    table = server.table("bedtime", names=["A", "B"], start=True, short_night=True)
    table.finish()
    _, first = heard_and_told(table)
    answer(table.api("POST", "/again", table.host, json={}))
    assert table.snapshot(table.host)["options"]["heard"]["plots"] == [first]


def test_the_tales_words_come_apart_from_those_that_a_page_starts_with(server):
    assert "tale-goodnight" not in server.request("GET", "_page/words/fr").text
    assert "tale-goodnight = Bonne nuit" in server.request("GET", "_page/words/fr?part=tales").text
    for part in ("server", "../en"):
        assert server.request("GET", f"_page/words/fr?part={part}").status_code == 404
