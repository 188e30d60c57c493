import re

import pytest

from nightstand.engine.rng import SeededRng
from nightstand.games.story import lines
from nightstand.games.story.deck import CARDS, own_card
from nightstand.locales import LANGUAGES, message_files, render, say

PHOTOS = [own_card(f"own-{number}", "Rex { $x } <b>", "photo.jpg") for number in range(12)]


def story(cards, key="story"):
    chance, told = SeededRng(key), []
    for previous, card in zip([None, *cards], cards, strict=False):
        told.append(lines.tell(card, previous, ["typed by a person", None, *told], chance))
    return told


def shuffled_deck():
    cards = list(CARDS.values())
    SeededRng("deal").shuffle(cards)
    return cards


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_line_brings_in_its_picture_and_follows_on_from_the_last(language):
    cards = shuffled_deck()
    told = [render(line, language) for line in story(cards)]
    assert len(set(told)) == 110
    for card, line in zip(cards, told, strict=True):
        assert say(f"story-card-{card.id}.scene", language) in line
        assert len(line) <= 280
    for previous, line in zip(cards, told[1:], strict=False):
        assert say(f"story-card-{previous.id}.the", language) in line


def test_no_wording_comes_back_while_a_fresh_one_is_left():
    animals = [card for card in CARDS.values() if card.nature == "animal"]
    links = [line["params"]["link"]["id"] for line in story(animals[:13])]
    assert len(set(links)) == 13


@pytest.mark.parametrize(
    ("language", "contracts"),
    [("fr", r"\b([dD]e|[àÀ]) @|\b(de|que) un\b"), ("es", r"\b([dD]e|[aA]) @")],
)
def test_no_link_needs_a_contraction_or_a_capital(language, contracts):
    """ "De le chat" and "a el gato" are wrong, so no link may put them together."""
    for name in message_files(language):
        if re.match(r"story-line-(opening|\w+-to-\w+)-", name):
            link = say(name, language, last="@", scene="un")
            assert not re.search(contracts, link), name
            assert not re.search(r"(^|[.!?] [¡¿]?)(@|un\b)", link), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_users_pictures_are_told_by_their_titles_and_never_twice_alike(language):
    told = [render(line, language) for line in story(PHOTOS)]
    assert all("Rex { $x } <b>" in line for line in told)
    assert len(set(told)) == len(PHOTOS)


def test_the_same_chance_tells_the_same_story():
    cards = shuffled_deck()[:10]
    assert story(cards) == story(cards) != story(cards, "another")


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_answer_names_its_card_or_gives_up(language):
    chance = SeededRng("answers")
    scene = say("story-card-snail.scene", language)
    assert all(scene in render(lines.answer(CARDS["snail"], chance), language) for _ in range(20))
    assert "Rex" in render(lines.answer(PHOTOS[0], chance), language)
    assert lines.answer(None, chance)["id"].startswith("story-guess-none-")
