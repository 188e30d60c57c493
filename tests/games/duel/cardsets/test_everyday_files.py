"""The everyday effects in files and on paper."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from nightstand.games.duel.cards.check import CardError, read_card
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.editing import with_card
from nightstand.printing.duel import print_duel
from nightstand.printing.layout import Settings
from tests.games.duel.cardsets.test_files import WRITERS, mistakes, read
from tests.support.duel_cards import EVERYDAY

SET = CardSet("Everyday", tuple(map(read_card, EVERYDAY)))


@pytest.mark.parametrize(("form", "language"), [("toml", "en"), ("csv", "fr"), ("xlsx", "es")])
def test_they_come_back_from_a_file_as_they_went_in(form, language):
    cardset, notes = read(WRITERS[form](SET, language))
    assert (cardset.cards, notes) == (SET.cards, [])


def test_they_are_read_from_a_sheet_typed_by_hand():
    cardset, _ = read(
        "Name,Kind,ATK,HP,Token,When,Once,Effect,Amount,Find cards,Only on,Flavor\n"
        "Pip,Monster,1,1,x,,,,,,,Tiny.\n"
        "Sow,Trick,,,,play,yes,flip,,,,\n"
        ",,,,,play,,summon,2,Pip,Heads,\n"
    )
    pip, sow = cardset.cards
    (ability,) = sow.abilities
    assert (pip.token, pip.flavour, ability.once) == (True, "Tiny.", True)
    assert (ability.effects[1].cards, ability.effects[1].on) == ((pip.id,), "heads")


def test_an_older_sheets_own_columns_of_those_titles_are_still_left_out():
    cardset, notes = read(f"Name,Kind,ATK,HP,Token,Flavour\nPip,Monster,1,1,blue,{'la ' * 60}\n")
    assert (cardset.cards[0].token, cardset.cards[0].flavour, len(notes)) == (False, "", 2)


def test_only_a_token_can_be_summoned_and_a_summoned_one_stays_a_token():
    (mistake,) = mistakes("Name,Kind,When,Effect,Amount,Find cards\nSow,Trick,play,summon,1,Elf\n")
    assert "must be a token" in mistake
    with pytest.raises(CardError) as caught:
        with_card(SET, EVERYDAY[0] | {"token": False})
    assert caught.value.field == "token"


def test_a_deck_prints_with_its_tokens_and_their_flavour():
    printed = print_duel(Settings(), {"swarm": 1}, SET.custom_content())
    text = "".join(page.extract_text() for page in PdfReader(BytesIO(printed.pdf)).pages)
    assert text.count("Small, but there.") == 3
