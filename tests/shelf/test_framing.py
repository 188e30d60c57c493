import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from nightstand.shelf.framing import FRAMES, Fit, fitted, shown, whole
from tests.support.photos import striped_photo, stripes_in
from tests.support.server import answer, refusal
from tests.support.shelves import PENGUIN, Shelf, picture_file

LEFT = {"zoom": 3 * 1024 / 717, "x": 0, "y": 0.5}
STORED = Path(__file__).parents[1] / "stored" / "fitted-photo-1.jpg"


@pytest.mark.parametrize(
    ("fit", "stripes"),
    [
        (Fit(1, 0.5, 0.5), "rgb"),
        (Fit(4.3, 0, 0.5), "r"),
        (Fit(4.3, 0.5, 0), "g"),
        (Fit(9, 1, 1), "b"),
    ],
)
def test_a_fit_shows_its_part_of_the_photo_whatever_fit_came_before(fit, stripes):
    body = fitted(fitted(striped_photo(), "story", Fit(9, 0, 0)), "story", fit)
    assert stripes_in(shown(body)) == stripes
    assert whole(body)[0] == striped_photo()


@given(
    st.sampled_from([(1, 1), (1024, 1), (1, 1024), (64, 48)]),
    st.sampled_from(list(FRAMES)),
    st.builds(Fit, st.floats(1, 10_000), st.floats(0, 1), st.floats(0, 1)),
)
@settings(max_examples=25, deadline=None, derandomize=True)
def test_any_fit_of_any_shape_gives_a_picture_of_the_frames_size(size, card, fit):
    drawn = Image.open(io.BytesIO(shown(fitted(picture_file(size=size), card, fit))))
    assert drawn.size == FRAMES[card][:2]


def test_a_stored_fitted_photo_opens_whole():
    jpeg, facts = whole(STORED.read_bytes())
    assert (stripes_in(shown(STORED.read_bytes())), stripes_in(jpeg)) == ("r", "rgb")
    assert facts["fit"] == {"zoom": 4.3, "x": 0, "y": 0.5}


@pytest.fixture
def shelf(server):
    return Shelf(server)


def fit_at(shelf, card, url, fit=LEFT):
    return shelf.call("PUT", f"shelf/framing/{card}", params={"url": url}, json=fit)


def test_a_packs_photo_is_fitted_in_place_and_only_its_shelf_gets_what_was_cut(server, shelf):
    path = "shelf/packs/pack/pictures/a"
    before = answer(shelf.call("PUT", path, content=striped_photo()))
    after = answer(fit_at(shelf, "story", before["url"]))
    assert shelf.contents()["packs"][0]["pictures"] == [{**before, "url": after["url"]}]
    assert after["url"] != before["url"]
    for url in (before["url"], after["url"]):
        served = server.request("GET", url).content
        assert (stripes_in(served), served.count(b"JFIF")) == ("r", 1)

    kept = shelf.call("GET", "shelf/framing/whole", params={"url": after["url"]})
    assert stripes_in(kept.content) == "rgb"
    assert json.loads(kept.headers["Nightstand-Photo"])["fit"] == LEFT
    other = Shelf(server)
    asked = other.call("GET", "shelf/framing/whole", params={"url": after["url"]})
    assert refusal(asked) == refusal(fit_at(other, "story", after["url"])) == (404, "not-on-shelf")


def test_a_cards_photo_is_fitted_beside_the_saved_one_and_a_resend_lands_once(server, shelf):
    url = answer(shelf.call("POST", "shelf/sets/set/pictures", content=striped_photo()))["url"]
    shelf.save_card({**PENGUIN, "picture": url})
    first, again = (answer(fit_at(shelf, "duel", url))["url"] for _ in range(2))
    assert first == again
    assert [stripes_in(server.request("GET", one).content) for one in (url, first)] == ["rgb", "r"]


@pytest.mark.parametrize("fit", [[], {**LEFT, "zoom": 0}, {**LEFT, "x": 2}, {**LEFT, "y": "up"}])
def test_a_fit_that_is_none_is_refused(shelf, fit):
    url = shelf.add_picture()["url"]
    assert refusal(fit_at(shelf, "story", url, fit))[1] == "picture-bad-fit"
