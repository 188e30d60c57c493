"""Half-typed words are kept, and any verdict can be changed."""

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button
from tests.support.story_room import hand


def test_a_half_typed_line_and_answer_survive_a_reload_and_leaving_the_page(story_room):
    room = story_room(2, phones=1, typed=True)
    [phone] = room.phones
    line = phone.get_by_role("textbox", name=say("story-your-line"))
    line.fill("Once upon a")
    phone.reload()
    expect(line).to_have_value("Once upon a")
    hand(phone).first.tap()
    room.wait_until_told(1)
    assert room.view["piles"][0]["top"]["line"] == "Once upon a"
    phone.wait_for_function("() => !localStorage['nightstand.1.story-drafts']")
    room.post(0, "play")
    room.time_up()

    answer = phone.get_by_role("textbox", name=say("story-your-answer"))
    answer.fill("the one with the")
    phone.goto("about:blank")
    phone.go_back()
    expect(answer).to_have_value("the one with the")
    room.post(0, "no_idea")
    room.post(1, "ask", helper=0)
    expect(phone.locator(".story-row img")).to_have_count(1)
    expect(answer).to_have_value("")


def test_sr7_the_change_sheet_stays_as_cards_turn_and_reaches_every_verdict(story_room):
    room = story_room(2, phones=1, typed=True)
    [phone] = room.phones
    for _ in range(3):
        room.post(0, "play")
    room.time_up()
    room.post(0, "no_idea")
    button(phone, "story-change").tap()
    room.post(1, "no_idea")
    expect(phone.get_by_role("dialog")).to_contain_text(
        say("story-change-title", number=1, count=2)
    )
    button(phone, "story-row-alone").tap()
    expect(phone.get_by_role("dialog")).to_have_count(0)

    room.post(0, "no_idea")
    room.everyone_sees(".story-row img", 3)
    button(phone, "story-change").tap()
    button(phone, "story-change-earlier").tap()
    expect(phone.get_by_role("dialog")).to_contain_text(
        say("story-change-title", number=2, count=3)
    )
    button(phone, "story-row-helped").tap()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert [card["points"] for card in room.view["turned"]] == [2, 1, -1]
