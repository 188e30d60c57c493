import json

import pytest
from typer.testing import CliRunner

from nightstand.cli import build_app
from tests.support.decklists import SAMPLES

EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


def check(*arguments):
    return CliRunner().invoke(build_app(), ["deck", "check", *map(str, arguments)])


@pytest.mark.parametrize("sample", EXPECTED)
def test_each_sample_gets_its_verdict(sample):
    expected = EXPECTED[sample]
    result = check(SAMPLES / sample, "--json")
    report = json.loads(result.stdout)
    legal = expected.get("legal", report["legal"])
    assert (result.exit_code, report["legal"]) == (int(not legal), legal)
    assert report["cards"] == expected.get("cards", report["cards"])
    assert report["total"] == sum(report["cards"].values())
    for word in expected.get("mentions", []):
        assert word in report["notes" if legal else "problems"][0]["message"]


def test_the_rulebook_s_misprint_is_corrected_aloud():
    result = check(SAMPLES / "rulebook-paste.txt")
    assert "Line 14: “Cieansweep” was read as Cleansweep." in result.stdout
    assert result.stdout.endswith("A legal deck of 60 cards.\n")


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_an_unreadable_file_gets_the_same_fields(tmp_path, name):
    result = check(tmp_path / name, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert (report["legal"], report["total"], report["cards"], report["notes"]) == (
        False,
        0,
        {},
        [],
    )
    assert report["problems"][0]["line"] is None
    assert "cannot be opened" in report["problems"][0]["message"]


def test_no_file_is_wrong_usage():
    assert check().exit_code == 2


def test_a_card_set_makes_its_names_known(tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("Name,Kind,ATK,HP\nLaser Penguin,Monster,4,2")
    report = json.loads(check(SAMPLES / "unknown-card.txt", "--cards", cards, "--json").stdout)
    assert (report["legal"], report["cards"]["Laser Penguin"]) == (True, 2)


def test_a_wrong_card_set_is_refused_by_row_and_field(tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("Name,Kind,ATK,HP\nLaser Penguin,Monster,four,2")
    result = check(SAMPLES / "counts.txt", "--cards", cards)
    assert result.exit_code == 1
    assert "Row 2: “Laser Penguin”, field “ATK”: Use a whole number." in result.stderr
