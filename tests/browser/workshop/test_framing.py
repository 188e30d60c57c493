"""Fitting a photo to its card: what the owner sees in the frame is what the card shows."""

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_everywhere, wait_for_pictures
from tests.support.fingers import Fingers, centre
from tests.support.photos import shares_in, striped_photo, stripes_in

PHOTO = {"name": "stripes.jpg", "mimeType": "image/jpeg", "buffer": striped_photo()}


def frame_on(page):
    return page.get_by_role("application", name=say("framing-frame"))


def seen_in(locator):
    expect(locator).to_be_visible()
    wait_for_pictures(locator.page)
    return locator.screenshot(animations="disabled")


def test_a_cards_photo_is_dragged_and_pinched_and_the_card_shows_what_the_frame_did(devices):
    page = devices.phone("workshop")
    button(page, "shop-make-card").tap()
    page.get_by_label(say("shop-card-name"), exact=True).fill("Stripes")
    page.get_by_label(say("shop-picture-add")).set_input_files(PHOTO)
    art = page.locator(".shop-preview img[src^='_page/pictures/']")
    unfitted = art.get_attribute("src")
    button(page, "framing-title").tap()
    frame = frame_on(page)
    assert stripes_in(seen_in(frame)) == "rgb"
    check_everywhere(page)

    fingers, (x, y) = Fingers(page), centre(frame)
    for step in range(0, 151, 30):
        fingers.press(x + step, y)
    fingers.lift()
    assert stripes_in(seen_in(frame)) == "rg"
    fingers.press(x - 60, y)
    for apart in (60, 40, 20):
        fingers.press(x + apart, y, finger=1)
    fingers.lift(1)
    fingers.lift()
    expect(page.get_by_role("slider")).not_to_have_attribute("aria-valuetext", "205%")
    framed = shares_in(seen_in(frame))
    button(page, "framing-save").tap()
    expect(art).not_to_have_attribute("src", unfitted)
    expect(frame).to_have_count(0)
    page.set_viewport_size({"width": 1280, "height": 720})
    # The card's badges cover its picture's corners.
    assert shares_in(seen_in(art)) == pytest.approx(framed, abs=0.06)

    button(page, "framing-title").tap()
    assert shares_in(seen_in(frame)) == pytest.approx(framed, abs=0.02)


@pytest.mark.both
def test_a_packs_photo_is_moved_and_shown_whole_by_keyboard(devices):
    page = devices.phone("workshop")
    page.locator("input[type=file][multiple]").set_input_files(PHOTO)
    title = say("picture-first-title", number=1)
    picture, frame = page.get_by_role("img", name=title), frame_on(page)

    def fit(keys):
        before = picture.get_attribute("src")
        button(page, "framing-open", name=title).press("Enter")
        keys()
        button(page, "framing-save").press("Enter")
        expect(frame).to_have_count(0)
        expect(picture).not_to_have_attribute("src", before)
        picture.evaluate("(picture) => picture.decode()")
        return stripes_in(seen_in(picture))

    assert fit(lambda: [frame.press("ArrowLeft") for _ in range(30)]) == "b"
    assert fit(lambda: button(page, "framing-whole").press("Enter")) == "rgb"
