"""The Long Night on a shelf and at its tables, through the page's routes."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.support.archives import archive_of, exported, imported, records_in
from tests.support.campaign import SHORT_NIGHT, Night, concede
from tests.support.server import Server, answer, refusal


@pytest.fixture(scope="module")
def short_server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("night"), command=SHORT_NIGHT)) as server:
        yield server.start()


@pytest.fixture
def night(short_server):
    night = Night(short_server)
    answer(night.begin())
    return night


def test_a_won_night_opens_more_and_its_deck_goes_on_the_shelf_once(any_db, start_server):
    night = Night(start_server(command=SHORT_NIGHT, db=any_db))
    assert refusal(night.begin(difficulty=2)) == (409, "night-locked")
    assert refusal(night.begin(deck="none"))[1] == "night-no-such-choice"
    answer(night.begin("nightmareweaver", "haunts"))
    assert refusal(night.begin()) == (409, "night-under-way")
    assert refusal(night.post("deck")) == (409, "night-not-over")
    night.lose()
    night.win_night()

    view = night.view()
    assert (view["run"]["status"], view["run"]["opened_difficulty"]) == ("won", 2)
    assert [deck["wins_needed"] for deck in view["decks"]] == [0, 0, 0, 1, 2, 3]
    assert answer(night.post("deck")) == answer(night.post("deck"))
    [deck] = night.shelf.contents()["decks"]
    assert (deck["cards"], deck["problems"]) == (view["run"]["cards"], [])
    answer(night.begin(deck=view["run"]["opened_deck"], difficulty=2))


def test_a_second_loss_ends_the_night(night):
    first = night.lose()
    assert (night.run["status"], night.run["forgiven"]) == ("playing", False)
    assert night.lose().code != first.code
    assert (night.run["status"], night.view()["nights_won"]) == ("lost", 0)
    assert refusal(night.knock(0, 0)) == (409, "night-house-closed")


def test_an_offer_stays_as_it_is_and_is_taken_once(night):
    night.win()
    before = night.view()
    assert night.view() == before
    choice, size = before["run"]["offer"]["choices"][1], sum(before["run"]["cards"].values())
    assert refusal(night.choose("pick", choice="sharp-teeth"))[1] == "night-no-such-choice"
    assert refusal(night.knock(1, 0)) == (409, "night-moved-on")

    pick = {"step": before["step"], "choice": choice["id"]}
    for _ in range(2):
        answer(night.post("pick", edit="resent", **pick))
    assert refusal(night.post("pick", **pick)) == (409, "night-moved-on")
    assert sum(night.run["cards"].values()) == size + len(choice["cards"])


def test_a_win_that_a_crash_kept_from_the_run_arrives_once(start_server):
    server = start_server(command=SHORT_NIGHT)
    night = Night(server)
    answer(night.begin())
    table = night.enter()

    def run_sql(sql):
        with closing(sqlite3.connect(server.db, timeout=60)) as database, database:
            return database.execute(sql).fetchall()

    fail = "BEFORE INSERT ON shelf_items BEGIN SELECT RAISE(ABORT, 'stopped'); END"
    run_sql(f"CREATE TRIGGER stop {fail}")
    table.finish()
    server.kill()
    assert len(run_sql("SELECT * FROM finished_rounds")) == 1
    run_sql("DROP TRIGGER stop")
    server.start()

    assert refusal(night.knock(0, 0)) == (409, "night-moved-on")
    assert (night.run["dreams_won"], night.run["offer"]["prize"]) == (1, "bundle")
    assert run_sql("SELECT * FROM finished_rounds") == []


def test_every_way_in_leads_to_the_one_duel(night, short_server):
    devices = [Night(short_server, night.shelf.key) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        seats = list(pool.map(lambda device: answer(device.knock(0, 1)), devices))
    assert seats == [seats[0]] * 4
    assert night.run["table"] == seats[0]["code"]
    assert refusal(night.knock(0, 0)) == (409, "night-house-closed")


def test_nobody_can_change_or_replay_a_duel_of_the_run(night):
    table = night.enter()
    token = table.host
    seen = table.snapshot(token)
    assert (seen["origin"], seen["host"], seen["options"]["stack"]) == ("night/-", False, None)

    def tries():
        return [
            table.api("POST", "/again", token, json={"options": {"stack": [["dragon"], []]}}),
            table.api("POST", "/start", token),
            table.api("PUT", "/deck", token, json={"deck": "basic"}),
            table.api("POST", "/seats", json={"name": "Ben"}),
            table.api("POST", "/seats", token, json={"bot": "random"}),
            table.command(token, "configure", options={"first": 0}),
            *(table.command(token, op) for op in ("end", "leave", "tv")),
        ]

    assert {refusal(each) for each in tries()} == {(409, "dealt-table")}
    assert not table.api("GET", "/replay", token).is_success
    concede(table)
    assert {refusal(each) for each in tries()} == {(409, "dealt-table")}
    assert table.snapshot(token)["controls"] == []
    assert night.run["forgiven"] is False
    for path, body in (("enter", {"street": 0, "place": 0, "name": "Ana"}), ("pick", {})):
        assert refusal(night.post(path, **body, options={"first": 0}, won=True))[0] == 422


def test_the_duel_of_a_night_that_was_given_up_counts_for_nothing(night):
    table = night.enter()
    answer(night.choose("put-away"))
    answer(night.begin())
    night.enter()
    table.finish()
    assert (night.run["dreams_won"], night.run["latest"]) == (0, None)


def test_each_player_has_a_night_of_their_own(night, short_server):
    ana = Night(short_server, night.shelf.key, "ana")
    assert refusal(ana.begin()) == (404, "not-on-shelf")
    fields = {"name": "Ana", "animal": "fox", "language": "en"}
    answer(ana.shelf.call("PUT", "shelf/players/ana", json=fields))
    answer(ana.begin())
    assert ana.win().snapshot()["origin"] == "night/ana"
    assert (ana.run["dreams_won"], night.run["dreams_won"]) == (1, 0)


def test_a_run_travels_in_the_shelfs_file_and_its_duel_is_dealt_again_there(night, short_server):
    night.win()
    night.take_rewards()
    table, elsewhere = night.enter(), Night(short_server)
    file = exported(night.shelf)
    assert [answer(imported(elsewhere.shelf, file))["added"] for _ in range(2)] == [1, 0]
    assert elsewhere.run == night.run
    assert elsewhere.win().code != table.code
    assert (elsewhere.run["dreams_won"], night.run["dreams_won"]) == (2, 1)
    answer(imported(night.shelf, exported(elsewhere.shelf)))
    assert night.run == elsewhere.run


def test_an_older_file_gives_no_second_chance(night):
    file = exported(night.shelf)
    night.lose()
    night.lose()
    assert answer(imported(night.shelf, file))["added"] == 0
    answer(night.choose("put-away"))
    assert answer(imported(night.shelf, file))["added"] == 0
    assert night.run is None


def test_a_file_with_a_broken_run_is_refused(night, short_server):
    [record] = records_in(exported(night.shelf))
    broken = replace(record, body=record.body.replace(b'"difficulty":1', b'"difficulty":0'))
    elsewhere = Night(short_server)
    assert not imported(elsewhere.shelf, archive_of([broken])).is_success
    assert elsewhere.run is None
