import pytest

from tests.support.story import ANA, StoryTable


def finished(alone=0, helped=0, wrong=0, **options):
    table = StoryTable("pp", **options)
    table.tell(*[ANA] * (alone + helped + wrong))
    for right, asks in [(True, False)] * alone + [(True, True)] * helped + [(False, False)] * wrong:
        table.recall(right, helper=1 - table.holder if asks else None)
    table.do(ANA, "finish")
    return table


def test_a_perfect_six_gets_six_stars_and_keeps_the_rulebooks_outcome():
    table = finished(alone=6)
    assert table.shown["rating"] == {"stars": 6, "right": 6, "praise": "perfect"}
    assert table.outcome == {"score": 12, "band": 2, "cards": 6}


@pytest.mark.parametrize("seconds", [10, 120, 600])
@pytest.mark.parametrize("cards", [1, 13, 25, 26, 40])
def test_a_perfect_memory_gets_six_stars_at_any_length(cards, seconds):
    assert finished(alone=cards, seconds=seconds).shown["rating"]["stars"] == 6


@pytest.mark.parametrize("wrong", range(0, 31, 3))
def test_a_full_story_of_two_minutes_gets_the_rulebooks_band(wrong):
    table = finished(alone=30 - wrong, wrong=wrong)
    assert table.shown["rating"]["stars"] == table.outcome["band"]


def test_a_long_story_earns_no_stars_by_its_length_alone():
    table = finished(alone=50, wrong=40, seconds=600)
    assert (table.outcome["band"], table.shown["rating"]["stars"]) == (6, 2)


@pytest.mark.parametrize(
    ("helped", "wrong", "stars", "praise"),
    [(1, 0, 5, "all"), (0, 1, 4, "most"), (0, 2, 3, None), (0, 6, 1, None)],
)
def test_stars_and_praise_follow_how_much_of_six_cards_was_remembered(helped, wrong, stars, praise):
    rating = finished(6 - helped - wrong, helped, wrong).shown["rating"]
    assert rating == {"stars": stars, "right": 6 - wrong, "praise": praise}


def test_stories_too_short_to_score_have_no_rating():
    table = StoryTable("pp", expert=True)
    table.tell_two(8, 2)
    assert table.shown["rating"] is None
