"""`nightstand cards`."""

import json

from typer.testing import CliRunner

from nightstand.cli import build_app
from nightstand.games.duel.cards.pool import built_in


def cards(*arguments):
    return CliRunner().invoke(build_app(), ["cards", *map(str, arguments)])


def test_it_lists_the_cards_and_the_decks_made_of_them():
    listing = json.loads(cards("--json").stdout)
    by_id = {card["id"]: card for card in listing["cards"]}
    assert (by_id["elf"]["name"], by_id["elf"]["kind"]) == ("Elf", "monster")
    assert "Elf Queen" in by_id["elf"]["text"]
    assert listing["decks"]["basic"]["tier"] == "starter"
    assert all(deck["cards"].keys() <= by_id.keys() for deck in listing["decks"].values())


def test_it_prints_for_people_in_their_language():
    printed = cards("--language", "fr").stdout
    assert f"3 {built_in().name('elf', 'fr')}, " in printed
    assert "(d’initiation)" in printed


def test_own_cards_are_listed_too(tmp_path):
    file = tmp_path / "ours.csv"
    file.write_text("Name,Kind,ATK,HP\nMoon Cat,Monster,3,4\n")
    last = json.loads(cards("--cards", file, "--json").stdout)["cards"][-1]
    assert (last["id"], last["name"], last["atk"]) == ("own-moon-cat", "Moon Cat", 3)


def test_a_file_that_is_not_there_is_refused(tmp_path):
    result = cards("--cards", tmp_path / "none.toml", "--json")
    assert result.exit_code == 1
    assert "none.toml" in json.loads(result.stdout)["error"]["message"]
