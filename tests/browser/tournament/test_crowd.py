"""Story Box for a crowd, on the organiser's phone and a TV."""

import re

from playwright.sync_api import expect

from nightstand.locales import render, say
from tests.support.browser import button, check_access, check_everywhere
from tests.support.server import answer
from tests.support.story_room import LONGEST, Room
from tests.support.tournament_page import enter_name
from tests.support.tournaments import Tournament

TEAMS = [say("teams-name-cat"), say("teams-name-rabbit")]


def test_a_full_table_leads_to_teams_one_scoreboard_and_everyones_books(
    story_devices, windable_server
):
    full = windable_server.table("story", bots=["normal"] * 8)
    answer(full.command(full.host, "sit", name="Ada"))
    ada = story_devices.seated(full.code, full.host)
    ada.get_by_role("link", name=say("tournament-crowd")).tap()
    expect(button(ada, "club-open")).to_be_visible()
    ada.goto("#/g/story/more")
    ada.get_by_role("link", name=say("tournament-crowd")).tap()
    button(ada, "club-open").tap()
    button(ada, "club-play-too").tap()
    enter_name(ada, "Ada")
    [kept] = ada.evaluate("JSON.parse(localStorage['nightstand.1.tournaments'])")
    crowd = Tournament(windable_server, kept["code"], kept["token"], {0: kept["token"]})
    answer(crowd.command("configure", options={"seconds": LONGEST}))
    for name in ("Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy"):
        crowd.join(name)
    tv = story_devices.tv(f"club/{crowd.code}/tv")
    button(ada, "club-start-round", round=1).tap()

    matches = crowd.until(lambda seen: seen["round"])["matches"]
    ours, theirs = sorted(matches, key=lambda match: 0 not in match["players"])
    expect(ada.get_by_text(TEAMS[ours["slot"]], exact=True)).to_be_visible()
    expect(tv.get_by_text(say("teams-open", count=2))).to_be_visible()
    expect(tv.get_by_text(say("teams-no-books"))).to_be_visible()
    rooms = [Room(crowd.table(match), []) for match in (ours, theirs)]
    for room in rooms:
        room.post(0, "play")
        room.post(1, "play")
    rooms[0].time_up()
    own_story, other_story = (room.table.finish()["view"]["stories"][0] for room in rooms)

    # The phone comes back by itself, but need not wait.
    back, board = button(ada, "tournament-back"), ada.get_by_role("list", name="Scoreboard")
    expect(back.or_(board)).to_be_visible()
    back.evaluate_all("(found) => found[0]?.click()")
    teams = crowd.view()["teams"]
    for page in (ada, tv):
        lines = page.get_by_role("list", name=say("teams-scoreboard")).locator("> li")
        expect(lines).to_contain_text([TEAMS[line["team"]] for line in teams])
        expect(lines).to_contain_text([say("tournament-points", count=t["points"]) for t in teams])
    check_everywhere(ada)

    button(ada, "teams-finish").tap()
    button(ada.get_by_role("dialog"), "teams-finish").tap()
    for page in (ada, tv):
        expect(page.get_by_role("region", name=say("club-podium"))).to_contain_text(TEAMS[0])
        page.get_by_role("button", name=TEAMS[theirs["slot"]]).click()
        button(page, "story-read").click()
        expect(page.get_by_role("dialog")).to_contain_text(render(other_story[0]["face"]["title"]))
        page.keyboard.press("Escape")
        button(page, "teams-scoreboard").click()
    check_access(tv)

    ada.goto("#/shelf")
    expect(ada.get_by_text(render(own_story[0]["face"]["title"])).first).to_be_visible()
    expect(ada.get_by_text(re.compile(r"Ada\W*: place \W*\d\W* of \W*2"))).to_be_visible()
