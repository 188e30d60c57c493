from collections import Counter

import pytest

from nightstand.games.story.deck import CARDS
from nightstand.locales import LANGUAGES, has_message, render


def test_the_deck_has_110_cards_and_five_backs_of_each_icon():
    assert Counter(card.back for card in CARDS.values()) == {
        "neutral": 90,
        "animal": 5,
        "object": 5,
        "place": 5,
        "character": 5,
    }


def test_an_icon_is_true_to_its_picture_and_does_not_give_it_away():
    for nature in ("animal", "object", "place", "character"):
        backs = Counter(card.back for card in CARDS.values() if card.nature == nature)
        assert backs.keys() == {nature, "neutral"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_card_has_a_title_and_a_description_of_its_own(language):
    assert all(has_message(card.title["id"], language) for card in CARDS.values())
    assert len({render(card.title, language) for card in CARDS.values()}) == 110
    assert len({render(card.description, language) for card in CARDS.values()}) == 110


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_judge_has_words_for_all_that_the_cards_show(language):
    meanings = {meaning for card in CARDS.values() for meaning in card.meanings}
    assert {m for m in meanings if not has_message(f"story-word-{m}", language)} == set()
