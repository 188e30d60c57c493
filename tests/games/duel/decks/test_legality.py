import pytest

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks import check_deck, legal_deck
from nightstand.games.duel.decks.advice import advice_for
from nightstand.games.duel.decks.ready import READY_DECKS

POOL = pool_for(None)
EIGHT = "3 Elf\n3 Dragon\n2 Siren\n"


def problems(text, **rules):
    return [problem["message"] for problem in check_deck(text, POOL, **rules).problems]


def advice(text):
    return [each["message"] for each in advice_for(check_deck(text, POOL).cards, POOL)]


def test_d3_three_of_a_name_however_it_is_spelt():
    assert problems(EIGHT + "1 Elfe") == [
        "Line 4: A deck may have at most 3 cards of one name. This one has 4 of Elf."
    ]


def test_d3_a_variant_is_another_name():
    assert problems("3 Banshee\n3 Crazy Banshee\n3 Calculating Banshee") == []


@pytest.mark.parametrize(
    ("one", "other", "kind"),
    [
        ("Kyla", "Alternate Kyla", "Dreamweaver cards"),
        ("Lost Boy", "Sleepwalker", "Humans"),
        ("Shadow Hound", "Shadow Cloak", "Shadows"),
    ],
)
def test_d4_counts_cards_not_names(one, other, kind):
    assert problems(f"{EIGHT}2 {one}\n1 {other}") == []
    assert problems(f"{EIGHT}2 {one}\n2 {other}") == [
        f"A deck may have at most 3 {kind}. This one has 4."
    ]


def test_dr2_eight_cards_are_the_fewest():
    assert problems(EIGHT) == []
    assert problems("3 Elf\n3 Dragon\n1 Siren") == [
        "A deck needs at least 8 cards. This one has 7."
    ]


def test_dr2_a_deck_needs_a_monster_with_no_base():
    (problem,) = problems("3 Elf Queen\n3 Upgrade\n3 Lost Boy")
    assert "without a base" in problem


def test_dr2_under_forty_cards_earns_advice():
    (small,) = advice(EIGHT)
    assert "40" in small


def test_dr4_a_table_can_ask_for_more_cards():
    assert problems(EIGHT, min_deck=8) == []
    assert problems(EIGHT, min_deck=50) == [
        "This table’s house rule asks for at least 50 cards. This deck has 8."
    ]


def test_advice_names_a_missing_base_trick_or_result():
    said = " ".join(advice(EIGHT + "1 Cyan Dragon\n1 Blue Dragon\n1 Morph"))
    assert "Cyan Dragon cannot be played without Crystal Dragon" in said
    assert "without Blue Dragon" not in said
    assert "without the Trick Fuse" in said
    assert "is played with Morph" in said


def test_advice_gives_the_odds_with_too_few_monsters():
    assert "30% of opening hands" in advice("1 Elf\n3 Cleansweep\n3 Mountains\n3 Fairy Wings")[-1]


@pytest.mark.parametrize("name", READY_DECKS)
def test_the_ready_decks_need_no_advice(name):
    assert advice_for(READY_DECKS[name], POOL) == []


@pytest.mark.parametrize("text", ["", "hello", "4 Elf"])
def test_a_refusal_always_lists_problems(text):
    with pytest.raises(BadInputError) as refused:
        legal_deck(text, POOL)
    assert refused.value.problems[0].keys() >= {"line", "message", "words"}
