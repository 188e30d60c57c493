import pytest

from nightstand.engine.game import Seat
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.tiles import CURRENT_EDITION, PICTURES, pictures_of, tile_view
from nightstand.locales import LANGUAGES, render

SEATS = [Seat(), Seat()]


def dealt(pinned_content):
    nights = [GAME.setup(GAME.options({}), SEATS, str(n), pinned_content) for n in range(100)]
    return {tile for night in nights for tile in night.bag + night.felt} & set(PICTURES)


def test_a_round_that_pins_no_edition_deals_from_the_first_forty_pictures():
    assert dealt({}) == set(list(PICTURES)[:40]) == set(pictures_of(1))


def test_the_second_edition_deals_all_sixty_four():
    assert len(dealt({"edition": 2})) == len(PICTURES) == 64


def test_a_new_round_pins_the_current_edition_beside_its_pack():
    pinned = GAME.pinned_content(SEATS, {"pictures": []})
    assert (pinned["edition"], pinned["pictures"]) == (CURRENT_EDITION, [])


def test_an_edition_of_a_later_release_is_refused():
    with pytest.raises(ValueError, match="needs a newer release"):
        dealt({"edition": 3})


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_picture_has_a_name_of_its_own(language):
    assert len({render(tile_view(tile)["title"], language) for tile in PICTURES}) == len(PICTURES)
