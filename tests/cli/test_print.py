import pytest
from pypdf import PdfReader

from tests.support.command import answer_of, nightstand


def test_a_deck_with_a_card_of_ones_own_is_printed_as_asked(tmp_path):
    (tmp_path / "set.csv").write_text("Name,Kind,ATK,HP\n月 #Penguin,Monster,4,2\n", "utf-8")
    (tmp_path / "deck.txt").write_text("3 月 #Penguin\n3 Elf\n3 Dragon\n", "utf-8")
    files = ["--deck", tmp_path / "deck.txt", "--cards", tmp_path / "set.csv"]
    pdf = tmp_path / "deck.pdf"
    answer = answer_of("print", "duel", "-o", pdf, "--paper", "Letter", "--language", "fr", *files)
    assert [warning[-1] for warning in answer["warnings"]] == ["月"]
    cards = PdfReader(pdf).pages[2]
    assert cards.mediabox.width == pytest.approx(8.5 * 72)
    assert cards.extract_text().count("#Penguin") == 3
    assert cards.extract_text().count("Monstre") >= 9


def test_a_refusal_writes_no_file(tmp_path):
    pdf = tmp_path / "story.pdf"
    assert "no deck" in nightstand("print", "story", "-o", pdf, "--deck", "basic", expect=1).stderr
    assert not pdf.exists()


def test_a_folder_that_does_not_exist_is_named(tmp_path):
    pdf = tmp_path / "nowhere" / "tiles.pdf"
    assert str(pdf) in nightstand("print", "bedtime", "-o", pdf, expect=1).stderr
