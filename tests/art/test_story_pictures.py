import gzip
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageStat

from art.scenery import compose
from art.story import build
from nightstand.games.story.deck import CARDS, back_picture, pile_picture
from tools.deck_sheet import COLUMNS, sheet

DRAWING_TAGS = {
    *("svg", "defs", "g", "use", "clipPath", "linearGradient", "radialGradient", "stop"),
    *("path", "rect", "circle", "ellipse"),
}


@pytest.fixture(scope="module")
def pictures():
    return dict(build.pictures())


def test_every_picture_that_the_game_names_is_drawn_and_no_other(pictures):
    named = {card.picture for card in CARDS.values()}
    named |= {back_picture(card.back) for card in CARDS.values()}
    named |= {pile_picture("dream"), pile_picture("nightmare")}
    named |= {f"art/story/band-{band}.svg" for band in range(1, 7)}
    assert {f"art/story/{stem}.svg" for stem in pictures} == named


def test_faces_and_backs_have_the_shape_of_a_card(pictures):
    for stem in [*CARDS, "back-neutral"]:
        assert ElementTree.fromstring(pictures[stem]).get("viewBox") == "0 0 630 880"


def test_pictures_hold_only_shapes_and_their_references_resolve(pictures):
    for stem, svg in pictures.items():
        elements = list(ElementTree.fromstring(svg).iter())
        assert {element.tag.partition("}")[2] for element in elements} <= DRAWING_TAGS, stem
        assert not re.search(r" (on\w+|filter|style)=", svg), stem
        targets = set(re.findall(r'(?:url\(|href=")([^)"]+)', svg))
        assert targets <= {f"#{element.get('id')}" for element in elements}, stem


def test_pictures_are_small_enough_to_fetch_ahead(pictures):
    sizes = [len(gzip.compress(svg.encode())) for svg in pictures.values()]
    assert max(sizes) < 20_000
    assert sum(sizes) < 1_000_000


def test_no_two_faces_look_alike_as_thumbnails(pictures):
    whole = sheet({card: pictures[card] for card in CARDS}, 32)
    whole = whole.resize((COLUMNS * 8, len(CARDS) // COLUMNS * 11))
    thumbnails = {}
    for index, card in enumerate(CARDS):
        row, column = divmod(index, COLUMNS)
        thumbnails[card] = whole.crop((column * 8, row * 11, column * 8 + 8, row * 11 + 11))
    nearest = min(
        (sum(ImageStat.Stat(ImageChops.difference(a, b)).rms) / 3, one, other)
        for (one, a), (other, b) in combinations(thumbnails.items(), 2)
    )
    assert nearest[0] > 30, nearest


def test_a_build_gives_the_same_files_each_time(pictures):
    assert dict(build.pictures()) == pictures


@pytest.mark.parametrize("layer", [["hils", 90, "#fff"], [":snial", 50, 50, 20], ["hills", 90]])
def test_a_faulty_layer_names_itself_and_its_card(layer):
    with pytest.raises((KeyError, TypeError)) as raised:
        compose([layer], 630, 880, seed="snail")
    assert raised.value.__notes__ == [f"in the layer {layer} of snail"]


def test_a_drawing_stays_inside_its_square():
    svg = compose([["sky", "#000", "#000"], [":gorilla", 50, 70, 20]], 630, 880, seed="gorilla")
    left, top, right, bottom = sheet({"gorilla": svg}, 100).crop((0, 0, 100, 138)).getbbox()
    assert 39 <= left < right <= 61
    assert 59 <= top < bottom <= 81
