import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import nightstand
from bench.judge.labelled import load
from bench.judge.recalls import load_recalls
from nightstand.engine.rng import SeededRng
from nightstand.games.story import lines
from nightstand.games.story.deck import CARDS, own_card
from nightstand.games.story.game import GAME
from nightstand.games.story.judge import Told, is_right
from nightstand.games.story.judge.hints import hint_table
from nightstand.locales import LANGUAGES, say

SAVED = Path(__file__).parent / "saved"
STORY = {
    "snail": Told(CARDS["snail"], "Gerald was waiting for his date"),
    "whale": Told(CARDS["whale"], "the snail was furious and took the bus"),
    "tower": Told(CARDS["tower"], None),
    "jellyfish": Told(CARDS["jellyfish"], ""),
    "photo": Told(own_card("own-1", "Grandpa at the zoo", "1.jpg"), "he lost his dentures"),
    "scan": Told(own_card("own-2", "猫", "2.jpg"), None),
}


def judged(card, answer):
    return is_right(answer, STORY[card], [told for key, told in STORY.items() if key != card])


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        ("snail", "SNAILS!!"),
        ("snail", "snale"),
        ("snail", "the slug in a hat"),
        ("snail", "lighthouse"),
        ("snail", "Gerald"),
        ("snail", "he waited for his girlfriend"),
        ("snail", "l'escargot"),
        ("snail", "el caracol del faro"),
        ("snail", "il attendait sa fiancée"),
        ("snail", "🐌"),
        ("snail", "not the whale, the snail"),
        ("whale", "the snail got angry and caught a bus"),
        ("whale", "c'était pas la baleine ?"),
        ("jellyfish", "jelly fish"),
        ("tower", "Let down your hair"),
        ("photo", "grandad"),
        ("photo", "el abuelo"),
        ("photo", "the denturs"),
        ("scan", "猫"),
        ("snail", "a posh mollusc"),
        ("jellyfish", "luminous blobs"),
        ("tower", "la longue natte blonde"),
        ("whale", "un cetáceo dirigible"),
    ],
)
def test_a_right_answer(card, answer):
    assert judged(card, answer)


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        ("snail", ""),
        ("snail", " ?! "),
        ("snail", "an animal"),
        ("snail", "it was night"),
        ("snail", "the whale"),
        ("snail", "a penguin in a top hat"),
        ("snail", "not the snail"),
        ("snail", "snail or tower"),
        ("snail", "snail cat dog pig cow"),
        ("whale", "the snail"),
        ("whale", "a wall"),
        ("tower", "a towel"),
        ("jellyfish", ""),
        ("photo", "the"),
        ("photo", "granny"),
        ("scan", "犬"),
        ("snail", "luminous blobs"),
        ("snail", "not a mollusc"),
    ],
)
def test_a_wrong_answer(card, answer):
    assert not judged(card, answer)


def test_a_users_picture_of_a_cat_and_the_decks_cat_are_both_a_cat():
    photo, card = Told(own_card("own-1", "Our cat", "1.jpg"), None), Told(CARDS["cat"], None)
    assert is_right("cat", photo, [card])
    assert is_right("cat", card, [photo])
    assert not is_right("cat in a teacup", photo, [card])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_recalled_by_its_name_and_not_by_the_one_its_bot_line_mentions(language):
    cards, chance = list(CARDS.values()), SeededRng("judge")
    chance.shuffle(cards)
    for previous, card in zip([cards[-1], *cards], cards, strict=False):
        told, before = Told(card, lines.tell(card, previous, [], chance)), Told(previous, None)
        for form in ("the", "scene", "picture"):
            assert is_right(say(f"story-card-{card.id}.{form}", language), told, [before]), card.id
        assert not is_right(say(f"story-card-{previous.id}.the", language), told, [before]), card.id


@pytest.mark.parametrize(
    ("name", "at_least"), [("held-out", 300), ("held-out-fr", 80), ("held-out-es", 80)]
)
def test_nine_in_ten_held_out_answers_are_judged_as_labelled(name, at_least):
    answers = load(name)
    assert len(answers) >= at_least
    assert sum(answer.right for answer in answers) * 2 == len(answers)
    assert sum(answer.misjudged() for answer in answers) <= len(answers) / 10


def test_a_fair_recall_of_each_picture_is_accepted():
    recalls = load_recalls("recalls-short")
    assert len(recalls) == len(CARDS)
    assert [one.answer for one in recalls if one.given_for(one.story[0]).misjudged()] == []


@pytest.mark.parametrize("name", ["recalls-abstract", "recalls-abstract-fr", "recalls-abstract-es"])
def test_recalls_in_other_words_count_for_their_own_card_and_seldom_for_another(name):
    recalls = load_recalls(name)
    refused = sum(one.given_for(one.story[0]).misjudged() for one in recalls)
    swapped = [one.given_for(told) for one in recalls for told in one.story[1:6]]
    assert refused <= 0.12 * len(recalls)
    assert sum(case.misjudged() for case in swapped) <= 0.03 * len(swapped)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_hints_know_every_card_and_no_other(language):
    assert {card for line in hint_table(language).values() for card in line.split()[::2]} == set(
        CARDS
    )


@pytest.mark.parametrize("edition", [1, 2])
def test_a_saved_story_verifies_under_the_judge_that_it_began_with(edition):
    assert nightstand.replay(SAVED / f"judge-{edition}.json")["verified"]


def test_todays_judge_would_change_a_verdict_of_the_first(tmp_path):
    saved = json.loads((SAVED / "judge-1.json").read_text("utf-8"))
    saved["material"]["judge"] = 2
    (tmp_path / "story.json").write_text(json.dumps(saved))
    with pytest.raises(nightstand.RefusedError) as refused:
        nightstand.replay(tmp_path / "story.json")
    assert refused.value.code == "replay-event-differs"


def test_a_stored_round_keeps_its_judge(story):
    dumped = GAME.dump(story().state)
    assert GAME.load(dumped, GAME.pinned_content([], None)).judge_edition == 2
    assert GAME.load(dumped, {"format": 1, "deck": [], "pictures": []}).judge_edition == 1


@given(st.text(max_size=280), st.text(max_size=280))
def test_any_text_gets_a_verdict_that_ignores_the_order_of_the_story(answer, line):
    told, others = Told(CARDS["cat"], line), list(STORY.values())
    assert is_right(answer, told, others) is is_right(answer, told, reversed(others))


def test_a_story_may_hold_the_whole_deck():
    first, *others = (Told(card, None) for card in CARDS.values())
    assert is_right("snail", first, others)
    assert not is_right("whale", first, others)
