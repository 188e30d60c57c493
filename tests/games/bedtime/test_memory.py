"""What a family has heard, and a month of nights that stay new."""

import json

import msgspec
import pytest

from bench import tales
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import steps, verify
from nightstand.games.bedtime.composer import compose
from nightstand.games.bedtime.composer.memory import heard_after, heard_by_either, plot_of
from nightstand.games.bedtime.composer.passages import PLOTS
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.keepsake import KEEPSAKES
from nightstand.games.bedtime.options import Heard
from nightstand.games.bedtime.tiles import PICTURES
from nightstand.locales import LANGUAGES


@pytest.fixture(scope="module")
def season():
    return list(tales.play_nights(0, 50))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_month_of_stories_stays_new(language, capsys):
    tales.main(["--families", "1", "--nights", "30", "--language", language, "--json"])
    families = json.loads(capsys.readouterr().out)["families"]
    assert [len(stories) for stories in families] == [30]
    for stories in families:
        heard = tales.heard_before(stories, language)
        assert tales.soonest_return(stories) is None
        assert tales.share_heard(heard, 2, 7) <= 0.2
        assert tales.share_heard(heard, 24, 30) <= 0.5


def test_the_benchmark_counts_a_sentence_with_other_names_as_heard():
    first = {"plot": "a", "pages": ["“Look!” Fox thanked the owl for a toy trumpet."]}
    second = {"plot": "a", "pages": ["Bear thanked the cat for a paper windmill. It rained."]}
    assert tales.heard_before([first, second], "en") == [[False, False], [True, False]]
    assert tales.soonest_return([first, second]) == 1


def test_the_same_nights_give_the_same_books(season):
    assert list(tales.play_nights(0, 3)) == season[:3]


def test_plots_stay_far_apart_once_all_are_heard(season):
    assert tales.soonest_return([{"plot": plot_of(book)} for book in season]) > 25


def test_what_is_heard_stays_small_and_is_a_valid_option(season):
    heard = msgspec.to_builtins(heard_after(season))
    assert (set(heard["plots"]), set(heard["pictures"])) == (set(PLOTS), set(PICTURES))
    assert len(json.dumps(heard)) < 3000
    assert GAME.options({"heard": heard})["heard"] == heard


def test_the_bag_holds_the_pictures_that_have_not_been_heard(evening):
    pictures = list(PICTURES)
    night = evening(heard={"pictures": pictures[9:]})
    assert set(night.in_bag) & set(pictures) == set(pictures[:9])


def test_playing_again_remembers_and_each_save_tells_its_own_story(evening):
    options, plots = {}, set()
    for _ in range(12):
        night = evening(draw="lucky_dip", heard=options.get("heard", {}))
        night.host("story_now")
        night.play_out()
        options = GAME.rematch_options(night.options, night.state)
        plots.add(plot_of(compose(night.state)))
    assert len(plots) == 12
    saved = json.loads(json.dumps(night.saved()))
    verify(GAME, saved)
    *_, (replayed, _) = steps(GAME, saved)
    assert compose(replayed) == compose(night.state)


def test_what_is_recent_in_either_of_two_memories_is_recent():
    both = heard_by_either(Heard(plots=list(PLOTS)), Heard(plots=list(PLOTS[::-1])))
    assert set(both.plots[-20:]) == {*PLOTS[:10], *PLOTS[-10:]}


def test_ids_from_another_release_are_passed_over(evening):
    night = evening(heard={"plots": ["unicorn"], "wordings": {"unicorn": 3, "opening": 99}})
    night.play_out()
    assert "unicorn" not in json.dumps(GAME.rematch_options(night.options, night.state))


@pytest.mark.parametrize(
    "heard", [{"plots": ["star"] * 201}, {"pictures": ["<b>"]}, {"wordings": {"cat": 0}}, []]
)
def test_an_unfit_memory_is_refused(heard):
    with pytest.raises(BadInputError, match="heard"):
        GAME.options({"heard": heard})


def test_an_odd_book_on_the_shelf_is_passed_over(season):
    earlier = [{"pages": 7}, json.loads(json.dumps(season[0]))]
    assert KEEPSAKES.options_from(earlier, {})["heard"]["plots"] == [plot_of(season[0])]
