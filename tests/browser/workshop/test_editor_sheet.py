"""The card editor's sheet under a finger."""

from playwright.sync_api import expect

from tests.support.browser import button
from tests.support.fingers import Fingers, centre


def test_a_swipe_from_the_save_bar_leaves_the_sheet_in_sight(devices):
    page = devices.phone("workshop", is_mobile=True)
    button(page, "shop-make-card").tap()
    button(page, "shop-slot-add-abilities").tap()
    sheet, save = page.get_by_role("dialog"), button(page, "shop-save-card")
    fingers, (x, y) = Fingers(page), centre(save)
    for up in range(0, 500, 50):
        fingers.press(x, y - up)
    fingers.lift()
    assert sheet.evaluate(
        "(sheet) => [sheet.scrollTop, sheet.scrollHeight - sheet.clientHeight]"
    ) == [0, 0]
    expect(save).to_be_in_viewport(ratio=1)
