"""Nights that were stored with no `tale` keep their four errands."""

import json
from pathlib import Path

import pytest

from nightstand.engine.game import Seat
from nightstand.engine.saved import steps, verify
from nightstand.games.bedtime.composer import compose
from nightstand.games.bedtime.composer.first_edition import PLOTS
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.tiles import ACTED_OUT, pictures_of
from nightstand.locales import LANGUAGES, render

STORED = Path(__file__).parents[2] / "stored"
PACK = [{"id": str(n), "title": "<b>Gran</b> { $hero }", "url": f"_page/{n}"} for n in range(3)]
EVERY_TILE = [*ACTED_OUT, "own:0", "own:1", "own:2", *pictures_of(1)]


@pytest.fixture
def story(evening):
    def make(row, animals=("fox", "bunny"), plot=0, **options):
        night = evening([Seat(loadout={"animal": one}) for one in animals], pack=PACK, **options)
        night.state.row, night.state.plot, night.state.tale = list(row), plot, None
        return compose(night.state)

    return make


def pages_of(book, language="en"):
    pages = [*(page["lines"] for page in book["pages"]), book["ending"]]
    return [" ".join(render(line, language) for line in lines) for lines in pages]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("plot", range(len(PLOTS)))
def test_every_tile_has_a_page_of_its_own_in_every_plot(story, language, plot):
    book = story(EVERY_TILE, plot=plot, greeting=("kiss", "wave", "hug")[plot % 3])
    pages = pages_of(book, language)
    assert len(set(pages)) == len(EVERY_TILE) + 2
    assert max(map(len, pages)) < 330
    assert all(render(page["opening"], language) for page in book["pages"])
    assert render(book["title"], language)


def test_it_follows_the_row_with_its_kisses_faces_and_cries(story):
    cover, *pages, ending = pages_of(story(["whale", "smack", "dog", "clown"]))
    for page, word in zip(pages, ["whale", "kiss", "Woof", "face"], strict=True):
        assert word in page
    assert "Fox and Bunny" in cover
    assert "Fox and Bunny" in ending


def test_the_errand_runs_from_the_cover_to_the_end(story):
    pages = pages_of(story(["owl", "cat", "boat", "tent", "moon"], plot=PLOTS.index("lullaby")))
    assert ["lullaby" in page for page in pages[:4]] == [True, True, False, True]
    assert "lullaby" in pages[-1]


def test_one_more_picture_changes_no_page_already_read(story):
    assert pages_of(story(["owl", "bee"]))[:3] == pages_of(story(["owl", "bee", "swan"]))[:3]


def test_a_pictures_title_stays_text(story):
    assert "<b>Gran</b> { $hero }" in pages_of(story(["own:0"]))[1]


@pytest.mark.parametrize(
    ("language", "animals", "together", "alone"),
    [
        ("fr", ("mouse", "frog", "bunny"), "prêtes à", "polie,"),
        ("fr", ("mouse", "frog", "bear"), "prêts à", "polie,"),
        ("fr", ("bear", "frog"), "prêts à", "poli,"),
        ("es", ("mouse", "frog"), "listas", "educada"),
        ("es", ("koala", "frog"), "listos", "educado"),
    ],
)
def test_genders_agree(story, language, animals, together, alone):
    cover, swan, _ = pages_of(story(["swan"], animals), language)
    assert together in cover
    assert alone in swan


def test_a_saved_game_of_the_first_edition_replays_to_the_story_that_it_told():
    saved = json.loads((STORED / "format-1/bedtime.json").read_text("utf-8"))
    verify(GAME, saved)
    *_, (night, _) = steps(GAME, saved)
    assert pages_of(compose(night)) == json.loads((STORED / "bedtime-tales/first.json").read_text())


def test_tell_it_for_us_is_shared_and_makes_no_move_stale(evening):
    night = evening()
    night.host("story_now")
    before = night.actions(0)
    night.do("tell_for_us", 1)
    assert night.view()["book"]["narrated"]
    assert night.actions(0) == before
