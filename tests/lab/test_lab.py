import pytest

from nightstand.lab.duel.quick import quick_findings
from nightstand.lab.lineup import Dealer, line_up
from nightstand.lab.statistics import Record, difference, paired_difference, share
from tests.support.command import answer_of, nightstand


def test_the_lab_finds_the_same_with_any_number_of_workers(tmp_path):
    run = [
        "lab",
        "--decks",
        "basic,tides",
        "--games",
        12,
        "--card-games",
        1,
        "-o",
        tmp_path / "report.html",
    ]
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


def test_the_quick_form_meets_each_starter_deck():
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


def test_a_paired_difference_counts_only_the_deals_that_came_out_otherwise():
    few = paired_difference({(1, 0): 20, (0, 1): 10, (1, 1): 35, (0, 0): 35})
    assert few == pytest.approx({"value": 0.1, "low": -0.0074, "high": 0.2074}, abs=1e-4)
    assert paired_difference({(1, 1): 4})["high"] > 0.4
