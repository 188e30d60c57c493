"""A tournament on the organiser's phone, the players' phones and a TV."""

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_access, check_everywhere, check_fit
from tests.support.server import answer
from tests.support.tournament_page import enter_name, expect_standings, holding, make_tournament
from tests.support.tournaments import Tournament


def token_on(page):
    return page.evaluate("JSON.parse(localStorage['nightstand.1.tournaments'])[0].token")


def heading(page, message_id, **params):
    return page.get_by_role("heading", name=say(message_id, **params), exact=True)


def test_phones_go_to_their_table_and_back_and_every_screen_ends_alike(devices, server):
    ada, bo = devices.phone(), devices.phone()
    code = make_tournament(ada)
    button(ada, "club-play-too").tap()
    enter_name(ada, "Ada")
    bo.get_by_label(say("home-code")).fill(code.lower())
    button(bo, "home-join").tap()
    enter_name(bo, "Bo")
    button(bo, "shop-kit-change").tap()
    bo.get_by_role("radio").nth(1).tap()
    button(bo, "shop-pick-use").tap()
    expect(bo.get_by_role("dialog")).to_have_count(0)
    swiss = Tournament(server, code, token_on(ada), {0: token_on(ada), 1: token_on(bo)})
    assert swiss.view(swiss.tokens[1])["deck"]["name"] != "basic"
    tv = devices.tv(f"club/{code}/tv")
    expect(tv.get_by_role("listitem")).to_have_text(["Ada", "Bo"])
    button(ada, "ui-more", label=say("club-rounds")).tap()
    expect(ada.get_by_role("status", name=say("club-rounds"))).to_have_text("2")
    check_everywhere(ada)

    for number in (1, 2):
        button(ada, "club-start-round", round=number).tap()
        expect(heading(tv, "club-round-of", round=number, rounds=2)).to_be_visible()
        expect(tv.get_by_role("timer")).to_be_visible()
        if number == 1:
            bo.reload()
        for phone in (ada, bo):
            expect(button(phone, "duel-end-turn").or_(phone.locator(".duel"))).not_to_have_count(0)
            expect(heading(phone, "duel-end-you-win")).to_have_count(0)
        swiss.concede(swiss.view()["matches"][-1], 0)
        expect(heading(bo, "duel-end-you-win")).to_be_visible()
        # Both come back by themselves, but need not wait.
        for phone in (ada, bo):
            back = button(phone, "tournament-back")
            standings = phone.get_by_role("table", name=say("club-standings"))
            expect(back.or_(standings)).to_be_visible()
            back.evaluate_all("(found) => found[0]?.click()")
            expect(standings).to_be_visible()

    for page in (ada, bo, tv):
        expect_standings(page, swiss.view()["standings"])
        expect(page.get_by_role("region", name=say("club-podium"))).to_contain_text("Bo")
    check_access(tv)
    check_everywhere(bo)
    with ada.expect_download() as saving:
        button(ada, "club-save-csv").tap()
    assert "1,Bo,6," in saving.value.path().read_text("utf-8")
    bo.goto("#/shelf")
    expect(bo.get_by_text(say("tournament-placed", name="Bo", rank=1, players=2))).to_be_visible()


def test_the_organiser_moves_a_player_settles_a_match_and_hands_over(devices, server):
    cup = Tournament.make(server, ["Ada", "Bo", "Cy", "Di"], pairing="knockout")
    first, second = cup.next()
    names = {line["player"]: line["name"] for line in cup.view()["standings"]}
    mover, rival = first["players"]
    organiser = holding(devices, cup, cup.organiser)
    phone = holding(devices, cup, cup.tokens[mover])
    expect(phone.locator(".duel")).to_be_visible()

    organiser.get_by_role("button", name=names[mover], exact=True).tap()
    button(organiser, "club-move").tap()
    link = organiser.locator(".copy-link > span").inner_text()
    new_phone = devices.phone("".join(link.split()).partition("#/")[2])
    expect(new_phone.locator(".duel")).to_be_visible()
    expect(phone.get_by_role("table", name=say("club-standings"))).to_be_visible()
    organiser.reload()

    both = f"{names[mover]} and {names[rival]}"
    button(organiser, "club-result", names=both).tap()
    check_everywhere(organiser)
    button(organiser, "club-result-won", name=names[mover]).tap()
    expect(new_phone.get_by_text(say("club-own-won", name=names[rival]))).to_be_visible()

    organiser.get_by_role("button", name=names[second["players"][0]], exact=True).tap()
    button(organiser, "club-drop").tap()
    question = say("club-drop.title", name=names[second["players"][0]])
    button(organiser.get_by_role("dialog", name=question), "club-drop").tap()
    expect(organiser.get_by_text(say("club-match-forfeit"))).to_be_visible()
    expect(organiser.get_by_role("dialog")).to_have_count(0)

    answer(cup.command("hand_over", player=mover))
    button(new_phone, "club-start-round", round=2).tap()
    expect(new_phone.locator(".duel")).to_be_visible()
    expect(heading(organiser, "club-final")).to_be_visible()
    expect(button(organiser, "club-start-round", round=3)).to_have_count(0)
    check_fit(organiser)
