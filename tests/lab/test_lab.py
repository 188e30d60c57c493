import json
import re

import pytest

from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.lab.duel.quick import quick_findings
from nightstand.lab.lineup import Dealer, line_up
from nightstand.lab.statistics import Record, difference, share
from tests.support.command import answer_of, nightstand

TITAN = {"id": "titan", "name": "<b>Titan", "kind": "monster", "atk": 12, "hp": 12}
TITAN["abilities"] = [{"when": "play", "effects": [{"op": "hit", "player": "opponent"}]}]
DUD = {"id": "dud", "name": "Dud", "kind": "monster", "atk": 1, "hp": 1}
DUD |= {"evolves_by": "morph", "bases": ["banshee"]}


def test_the_report_singles_out_an_overpowered_card_and_a_useless_one(tmp_path):
    kept = {
        card: n for card, n in READY_DECKS["basic"].items() if card not in ("siren", "mountains")
    }
    lines = [f"{copies} {built_in().name(card)}" for card, copies in kept.items()]
    (tmp_path / "planted.txt").write_text("\n".join([*lines, "2 <b>Titan", "2 Dud"]))
    (tmp_path / "set.json").write_text(json.dumps({"format": 1, "cards": [TITAN, DUD]}))
    files = ["--decks", tmp_path / "planted.txt", "--cards", tmp_path / "set.json"]
    answer = answer_of("lab", *files, "--games", 200, "-o", tmp_path / "report.html")
    cards = answer["decks"][0]["cards"]
    assert (cards[0]["name"], cards[0]["verdict"]) == ("<b>Titan", "strong")
    assert [card["name"] for card in cards if card["verdict"] == "unplayed"] == ["Dud"]
    assert sum(card["verdict"] is not None for card in cards) <= 4

    html = (tmp_path / "report.html").read_text()
    singled_out = html.split('id="singled-out"')[1].split("</section>")[0]
    assert re.search(r"&lt;b&gt;Titan</b> \(planted\)\s+may be too strong", singled_out)
    assert re.search(r"Dud</b> \(planted\)\s+was never played", singled_out)
    assert not re.search(r"<b>Titan|<script|src=|href=|url\(", html)


def test_the_lab_finds_the_same_with_any_number_of_workers(tmp_path):
    run = ["lab", "--decks", "basic,tides", "--games", 12, "-o", tmp_path / "report.html"]
    alone = answer_of(*run, "--workers", 1, "--language", "es")
    assert "Informe" in (tmp_path / "report.html").read_text()
    assert [(m["deck"], m["opponent"], m["games"]) for m in alone["matchups"]] == [
        (0, 0, 12),
        (0, 1, 12),
        (1, 1, 12),
    ]
    assert answer_of(*run, "--workers", 2) == alone


def test_a_report_that_cannot_be_written_is_refused_before_any_game(tmp_path):
    report = tmp_path / "nowhere" / "report.html"
    assert str(report) in nightstand("lab", "--games", 10**7, "-o", report, expect=1).stderr


def test_the_quick_form_meets_each_ready_deck():
    found = quick_findings("3 Elf\n3 Upgrade\n3 Mountains")
    assert [matchup["opponent"] for matchup in found["matchups"]] == [1, 2, 3, 4]
    assert all(matchup["wins"]["high"] < 0.5 for matchup in found["matchups"])


def test_roles_and_first_player_alternate_evenly():
    dealer = Dealer(line_up("duel", ["random", "random"]), "0")
    played = (dealer.play(number) for number in range(4))
    figures = [match.game.figures(match.state) for match in played]
    assert [(f["first"], f["dreamweaver"]) for f in figures] == [(0, 0), (1, 1), (1, 0), (0, 1)]


def test_a_share_has_wilsons_interval():
    assert share(8, 10) == pytest.approx({"value": 0.8, "low": 0.4902, "high": 0.9433}, abs=1e-4)


def test_a_card_that_only_comes_with_long_games_has_no_effect():
    short, long = (Record(2, 10), Record(18, 90)), (Record(72, 90), Record(8, 10))
    assert difference([short, long])["value"] == pytest.approx(0)
    assert difference([(Record(3, 5), Record(0, 0))]) is None
