import re
from xml.etree import ElementTree

import pytest

from art.bedtime.build import pictures
from nightstand.games.bedtime.tiles import ACTED_OUT, ANIMALS, OUTLINES, PICTURES, THINGS, tile_view


@pytest.fixture(scope="module")
def drawn():
    return dict(pictures())


def path_of(svg):
    (path,) = ElementTree.fromstring(svg).iterfind(".//{*}path")
    return path.get("d")


def test_every_tile_has_a_picture_of_its_own_cut_to_the_outline_that_is_felt(drawn):
    tiles = [tile_view(tile) for tile in {*THINGS, *ACTED_OUT, *PICTURES}]
    tiles += [tile_view("smack", "wave"), tile_view("smack", "hug")]
    svgs = [drawn[re.fullmatch(r"art/bedtime/(.+)\.svg", tile["picture"])[1]] for tile in tiles]
    assert len(set(svgs)) == len(tiles) == sum(stem.startswith("tile-") for stem in drawn)
    for tile, svg in zip(tiles, svgs, strict=True):
        edge = ElementTree.fromstring(svg).find(".//*[@id='edge']/{*}path").get("d")
        assert edge == path_of(drawn[f"outline-{tile['outline']}"]), tile["id"]


def test_each_outline_is_one_closed_line_unlike_the_others(drawn):
    paths = {path_of(drawn[f"outline-{outline}"]) for outline in OUTLINES}
    assert len(paths) == 8
    assert all(re.fullmatch("M[^MmZz]+Z", path) for path in paths)


def test_every_animal_has_each_thing_to_wear_and_a_bed(drawn):
    layers = ("body", "face", "bed", "asleep", *THINGS)
    svgs = {drawn[f"{animal}-{layer}"] for animal in ANIMALS for layer in ("body", "asleep")}
    assert len(svgs) == 2 * len(ANIMALS) >= 12
    assert {f"{animal}-{layer}" for animal in ANIMALS for layer in layers} <= set(drawn)


def test_no_picture_holds_text_script_animation_or_a_filter(drawn):
    for stem, svg in drawn.items():
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.fromstring(svg).iter()}
        assert not tags & {"text", "script", "animate", "filter", "style", "image"}, stem
