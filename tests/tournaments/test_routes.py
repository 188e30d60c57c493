"""Tournaments through the public API, on a real server."""

import csv
import io

import pytest

from tests.support.server import answer, refusal
from tests.support.shelves import PENGUIN, Shelf
from tests.support.tournaments import Tournament

FOUR = ("Ada", "Bo", "Cy", "Di")
TINY_DECK = "3 Elf\n3 Dragon\n3 Lost Boy"


def test_a_swiss_runs_from_its_lobby_to_its_last_result(server):
    swiss = Tournament.make(server, [*FOUR, "Eve"], rounds=2)
    assert list(swiss.tokens) == [0, 1, 2, 3, 4]
    assert (swiss.view()["status"], swiss.view()["round"]) == ("lobby", 0)
    first, second = swiss.next()
    (bye,) = (m for m in swiss.view()["matches"] if len(m["players"]) == 1)
    assert (bye["table"], bye["over"], bye["winner"]) == (None, True, bye["players"][0])
    assert refusal(swiss.api("POST", "/next", swiss.organiser)) == (409, "matches-open")
    for match in (first, second):
        seen = swiss.table(match).snapshot(swiss.tokens[match["players"][1]])
        assert (seen["seat"], seen["options"]["pace"], seen["options"]["first"]) == (1, 0, 0)
        swiss.concede(match, match["players"][0])
    assert swiss.view()["matches"][0]["winner"] == first["players"][1]
    swiss.play_round()
    view = swiss.view()
    assert (view["status"], view["round"]) == ("over", 2)
    assert [line["rank"] for line in view["standings"]] == [1, 2, 3, 4, 5]
    assert sum(line["points"] for line in view["standings"]) == 6 * 3
    assert refusal(swiss.api("POST", "/next", swiss.organiser)) == (409, "tournament-over")


def test_bots_play_a_knockout_by_themselves(server):
    cup = Tournament.make(server, bots=["random"] * 3, pairing="knockout")
    for _ in range(2):
        cup.next()
        view = cup.until(lambda seen: all(match["over"] for match in seen["matches"]))
    assert view["status"] == "over"
    assert view["standings"][0]["player"] == view["matches"][-1]["winner"]


def test_a_best_of_three_stays_at_its_table_and_takes_turns_to_start(server):
    duel = Tournament.make(server, ["Ada", "Bo"], best_of=3)
    (match,) = duel.next()
    starters = [duel.concede(match, loser)["options"]["first"] for loser in (0, 1, 0)]
    assert starters == [0, 1, 0]
    (ended,) = duel.view()["matches"]
    assert (ended["winner"], sorted(ended["wins"]), ended["table"]) == (1, [1, 2], match["table"])
    assert duel.points() == {"Bo": 3, "Ada": 0}


def test_only_the_organiser_runs_it(server):
    swiss = Tournament.make(server, FOUR)
    for token, refused in [
        (None, (401, "token-missing")),
        ("wrong", (401, "tournament-token-wrong")),
        (swiss.tokens[0], (403, "not-organiser")),
    ]:
        assert refusal(swiss.api("POST", "/next", token)) == refused
        assert refusal(swiss.api("POST", "/players", token, json={"bot": "easy"})) == refused
        drop = {"op": "drop", "player": 1}
        assert refusal(swiss.api("POST", "/commands", token, json=drop)) == refused


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "bedtime"}, "no-tournaments"),
        ({"game": "duel", "pairing": "ladder"}, "tournament-setting"),
        ({"game": "duel", "decks": "borrowed"}, "tournament-setting"),
        ({"game": "duel", "best_of": 2}, "bad-request"),
        ({"game": "duel", "rounds": 0}, "bad-request"),
        ({"game": "duel", "options": {"colour": 1}}, "bad-option"),
        ({"game": "duel", "banned": ["Nobody"]}, "ban-unknown"),
    ],
)
def test_wrong_settings_are_named(server, body, code):
    assert refusal(server.request("POST", "api/tournaments", json=body)) == (422, code)


def test_nobody_changes_a_matchs_table(server):
    duel = Tournament.make(server, ["Ada", "Bo"])
    table, ada = duel.table(*duel.next()), duel.tokens[0]
    for response in (
        table.api("POST", "/again", ada),
        table.api("PUT", "/deck", ada, json={"deck": "basic"}),
        table.api("POST", "/seats", json={"name": "Cy"}),
        table.command(ada, "leave"),
    ):
        assert refusal(response) == (409, "tournament-table")


def test_lists_stay_hidden_until_the_end(server):
    swiss = Tournament.make(server, ["Bo"], rounds=2)
    ada = swiss.tokens[swiss.join("Ada", deck=TINY_DECK)]
    shelf = {"X-Shelf-Key": f"shelf-of-a-rival-{swiss.code}"}
    (match,) = swiss.next()
    table = swiss.table(match)
    answer(table.page("PUT", "/shelf", swiss.tokens[0], json={}, headers=shelf))
    assert refusal(swiss.api("PUT", "/deck", ada, json={"deck": "basic"})) == (409, "deck-locked")
    assert (swiss.view(ada)["deck"]["size"], swiss.view(swiss.organiser)["deck"]) == (9, None)
    swiss.concede(match, 1)
    assert refusal(table.api("GET", "/replay", ada)) == (409, "lists-hidden")
    (kept,) = answer(server.request("GET", "_page/shelf/history", headers=shelf))["entries"]
    assert kept["facts"]["winner"] == match["players"].index(0)
    saved = server.request("GET", f"_page/shelf/history/{kept['id']}/saved", headers=shelf)
    assert refusal(saved) == (404, "not-on-shelf")
    swiss.play_round()
    assert answer(table.api("GET", "/replay"))["outcome"]["winner"] is not None


def test_a_ban_or_a_least_size_sends_a_deck_back_to_its_player(server):
    swiss = Tournament.make(server, ["Ada"])
    bo = swiss.tokens[swiss.join("Bo", deck=TINY_DECK)]
    answer(swiss.command("configure", options={"min_deck": 10}))
    assert [line["ready"] for line in swiss.view()["standings"]] == [True, False]
    assert refusal(swiss.api("POST", "/next", swiss.organiser)) == (409, "decks-missing")
    answer(swiss.command("configure", options={"min_deck": 8}, banned=["lost boy"]))
    refused = swiss.api("PUT", "/deck", bo, json={"deck": TINY_DECK})
    assert refusal(refused) == (422, "deck-refused")
    assert "Lost Boy is banned" in refused.json()["error"]["message"]
    answer(swiss.command("configure", banned=[]))
    for token in swiss.tokens.values():
        answer(swiss.api("PUT", "/deck", token, json={"deck": TINY_DECK}))
    assert len(swiss.next()) == 1


def test_a_drop_forfeits_and_closes_the_table_and_a_latecomer_is_paired(server):
    swiss = Tournament.make(server, FOUR)
    first, second = swiss.next()
    leaver, stayer = first["players"]
    answer(swiss.command("drop", swiss.tokens[leaver], player=leaver))
    assert swiss.view()["matches"][0]["winner"] == stayer
    assert swiss.table(first).snapshot()["status"] == "lobby"
    late = swiss.join("Eve")
    swiss.concede(second, second["players"][0])
    paired = {player for match in swiss.next() for player in match["players"]}
    assert paired == {stayer, late, *second["players"]}


def test_a_dropped_player_is_restored_and_paired_again(server):
    swiss = Tournament.make(server, FOUR)
    swiss.play_round()
    swiss.until(lambda seen: all(match["over"] for match in seen["matches"]))
    answer(swiss.command("drop", player=3))
    assert [line["name"] for line in swiss.view()["standings"] if line["dropped"]] == ["Di"]
    answer(swiss.command("restore", player=3))
    assert {player for match in swiss.next() for player in match["players"]} == {0, 1, 2, 3}


def test_the_organiser_features_a_table_until_its_match_is_over(server):
    swiss = Tournament.make(server, FOUR)
    first, second = swiss.next()
    answer(swiss.command("feature", match=second["id"]))
    assert swiss.view()["featured"] == second["id"]
    swiss.concede(second, second["players"][0])
    swiss.until(lambda seen: seen["featured"] == first["id"])


def test_a_tournament_that_is_ended_early_keeps_its_points(server):
    swiss = Tournament.make(server, FOUR)
    swiss.play_round()
    swiss.until(lambda seen: all(match["over"] for match in seen["matches"]))
    answer(swiss.command("end"))
    assert swiss.view()["status"] == "over"
    assert sorted(swiss.points().values()) == [0, 0, 3, 3]
    assert swiss.api("POST", "/next", swiss.organiser).status_code == 409


def test_the_organisers_card_set_reaches_decks_and_tables(server):
    swiss, shelf = Tournament.make(server, ["Ada", "Bo"]), Shelf(server)
    deck = {"deck": f"{TINY_DECK}\n2 Laser Penguin"}
    assert refusal(swiss.api("PUT", "/deck", swiss.tokens[0], json=deck)) == (422, "deck-refused")
    shelf.save_card(PENGUIN)
    path = f"tournaments/{swiss.code}/extras"
    assert shelf.call("PUT", path, swiss.tokens[0], json={"item": "set"}).status_code == 403
    assert shelf.call("PUT", path, swiss.organiser, json={"item": "set"}).is_success
    answer(swiss.api("PUT", "/deck", swiss.tokens[0], json=deck))
    [match] = swiss.next()
    table = swiss.table(match)
    table.until(lambda seen: seen["status"] == "playing")
    assert "Laser Penguin" in table.page("GET", "/duel/faces", swiss.tokens[0]).text


def test_the_organiser_enters_a_printed_match_and_corrects_it_on_the_shelf(server):
    duel = Tournament.make(server, ["Ada"], best_of=3)
    shelf = {"X-Shelf-Key": f"shelf-of-a-player-{duel.code}"}
    answer(duel.page("PUT", "/shelf", duel.tokens[0], headers=shelf))
    answer(duel.command("add", name="Grandad"))
    (match,) = duel.next()
    assert match["table"] is None

    def kept():
        results = answer(server.request("GET", "_page/shelf/tournaments", headers=shelf))
        return [(each["name"], each["rank"], each["points"]) for each in results]

    assert refusal(duel.command("result", match=0, winner=1, wins=[2, 2]))[1] == "wins-do-not-fit"
    answer(duel.command("result", match=0, winner=1))
    assert (duel.view()["status"], kept()) == ("over", [("Ada", 2, 0)])
    answer(duel.command("result", match=0, winner=None, wins=[1, 1]))
    assert (duel.points(), kept()) == ({"Ada": 1, "Grandad": 1}, [("Ada", 1, 1)])


def test_a_link_moves_a_player_to_a_new_device_once(server):
    duel = Tournament.make(server, ["Ada", "Bo"])
    table, old = duel.table(*duel.next()), duel.tokens[0]
    hand = table.snapshot(old)["view"]
    key = answer(duel.command("link", player=0))["key"]
    new = answer(duel.api("POST", "/claim", json={"key": key}))["token"]
    assert (duel.view(new)["you"], table.snapshot(new)["view"]) == (0, hand)
    assert duel.api("GET", "", old).status_code == table.api("GET", "", old).status_code == 401
    assert refusal(duel.api("POST", "/claim", json={"key": key})) == (401, "tournament-link-used")


def test_the_role_is_handed_to_a_player_or_to_a_new_device(server):
    swiss = Tournament.make(server, FOUR)
    answer(swiss.command("hand_over", player=2))
    assert swiss.api("POST", "/next", swiss.organiser).status_code == 401
    key = answer(swiss.command("link", swiss.tokens[2], player=None))["key"]
    swiss.organiser = answer(swiss.api("POST", "/claim", json={"key": key}))["token"]
    assert refusal(swiss.api("POST", "/next", swiss.tokens[2])) == (403, "not-organiser")
    assert len(swiss.next()) == 2


def test_a_resent_command_lands_once(server):
    swiss = Tournament.make(server)
    bots = {"op": "add_bots", "level": "easy", "count": 3}
    for _ in range(2):
        sent = swiss.api(
            "POST", "/commands", swiss.organiser, json=bots, headers={"X-Edit-Id": "a"}
        )
        assert len({line["name"] for line in answer(sent)["tournament"]["standings"]}) == 3


def test_names_stay_text_in_the_csv(server):
    names = ["=1+1", 'Zoë, "Z"', "a;@b"]
    text = Tournament.make(server, names).api("GET", "/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["Name"] for row in rows] == ["'=1+1", 'Zoë, "Z"', "a;'@b"]
    assert [(row["Rank"], row["Points"]) for row in rows] == [("1", "0"), ("2", "0"), ("3", "0")]


def test_a_quiet_socket_hears_only_the_end_of_its_own_match(server):
    swiss = Tournament.make(server, FOUR)
    own, other = swiss.next()
    with swiss.live() as tv, swiss.live(swiss.tokens[own["players"][0]]) as phone:
        # As the page does, it does not wait for the answer to its token.
        phone.send({"type": "quiet"})
        phone.send({"type": "ping"})
        phone.next("pong")
        swiss.concede(other, other["players"][0])
        tv.next("snapshot", lambda seen: seen["matches"][other["id"]]["over"])
        swiss.concede(own, own["players"][0])
        assert all(match["over"] for match in phone.next("snapshot")["matches"])
