"""Each folder here was written by `tools.stored_samples`, and is never changed afterwards."""

import json
import shutil
from pathlib import Path

import pytest

import nightstand
from nightstand.games import game_named
from nightstand.store.backup import restore
from nightstand.store.opening import is_postgres
from tests.support.command import answer_of
from tests.support.history import Home
from tests.support.server import Table, answer
from tests.support.voices import silence

SAMPLES = sorted(path.parent for path in Path(__file__).parent.glob("*/held.json"))
SAVES = [file for each in SAMPLES for file in sorted(each.glob("*.json")) if file.stem != "held"]
FOR_EVER = 100_000
KEPT = ("version", "round", "status", "seat", "people", "view", "events", "actions", "past")


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def sample(request):
    return request.param


def test_the_first_formats_have_a_sample():
    assert SAMPLES[0].name == "format-1"
    assert [file.stem for file in SAVES[:3]] == ["bedtime", "duel", "story"]


def assert_holds(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def test_a_database_opens_whole_and_its_games_go_on(sample, any_db, start_server):
    if is_postgres(any_db):
        restore(sample / "database.db", any_db)
    else:
        shutil.copy(sample / "database.db", any_db)
    server = start_server(db=any_db, expire_days=FOR_EVER)
    held = json.loads((sample / "held.json").read_text("utf-8"))

    home = Home(server, held["shelf"])
    assert_holds(home.rounds(), held.get("history", []))
    for kept in held.get("history", []):
        assert home.open(kept["id"])
        if kept["game"] == "bedtime":
            [sound] = answer(home.call("GET", f"shelf/recordings/{kept['id']}"))["pages"].values()
            assert server.request("GET", sound["url"]).content == silence()
    for stored in held.get("tournaments", []):
        seen = server.request("GET", f"api/tournaments/{stored['code']}", stored["organiser"])
        assert_holds(answer(seen), stored["seen"])

    for stored in held["tables"]:
        table = Table(server, stored["code"], stored["host"], stored["tokens"])
        for token, then in zip(table.tokens, stored["seen"], strict=True):
            assert_holds(table.snapshot(token), {field: then[field] for field in KEPT})
        seen = table.snapshot(table.host)
        first_round = json.loads((sample / f"{seen['game']}.json").read_text("utf-8"))
        assert_holds(answer(table.api("GET", "/replay?round=1")), first_round)
        for control in seen["controls"]:
            if control["type"] == "resume":
                answer(table.act(table.host, control))
        assert table.finish()["outcome"]

    shelf = home.contents()
    [deck], [cards], [pack] = shelf["decks"], shelf["sets"], shelf["packs"]
    assert (deck["name"], sum(deck["cards"].values()), deck["problems"]) == ("Ice", 10, [])
    assert cards["size"] == 1
    assert server.request("GET", pack["pictures"][0]["url"]).content.startswith(b"\xff\xd8")


@pytest.mark.parametrize("file", SAVES, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_saved_game_is_read_and_under_its_own_rules_verified(file):
    saved = json.loads(file.read_text("utf-8"))
    same_rules = saved["rules_version"] == game_named(saved["game"]).rules_version

    report = nightstand.replay(file)

    assert (report["verified"], report["outcome"]) == (same_rules, saved["outcome"])


@pytest.mark.parametrize("kind", ["toml", "csv", "xlsx"])
def test_an_exported_deck_and_card_set_are_read(sample, kind):
    verdict = answer_of("deck", "check", sample / "deck.txt", "--cards", sample / f"cards.{kind}")
    assert verdict["cards"] == {"Dragon": 3, "Elf": 3, "Laser Penguin": 2, "Siren": 2}
    assert verdict["legal"]
