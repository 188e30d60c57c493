"""Arranging a table, by the public routes and by the page's commands."""

import pytest

from nightstand.games.duel.decks.ready import READY_DECKS
from tests.support.club import pair, person
from tests.support.server import answer, refusal


def seating(snapshot):
    seated = [each for each in snapshot["people"] if each["seat"] is not None]
    return [each["name"] or each["bot"] for each in sorted(seated, key=lambda each: each["seat"])]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0308 \n Li ", "Zoë Li"),
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("\u202eevil", "evil"),
        ("👩\u200d🚀 小明", "👩\u200d🚀 小明"),
    ],
)
def test_a_name_stays_text(club, typed, kept):
    assert seating(club.table("highcard", names=[typed]).snapshot()) == [kept]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" ", "name-empty"),
        ("\u200b", "name-empty"),
        ("a\0", "name-unprintable"),
        ("a" * 41, "name-too-long"),
    ],
)
def test_an_unfit_name_is_refused(club, typed, code):
    assert refusal(club.table("highcard").api("POST", "/seats", json={"name": typed})) == (
        422,
        code,
    )


def test_a_host_sits_down_with_the_same_token_and_orders_the_seats(club):
    table = club.table("story", names=["Ada"], bots=["normal"])
    seen = answer(table.command(table.host, "sit", name="Mum"))["snapshot"]
    assert (seen["seat"], seen["host"]) == (2, True)
    ids = [each["id"] for each in seen["people"]]
    assert refusal(table.command(table.host, "reorder", people=ids[:2])) == (409, "seats-changed")
    assert refusal(table.command(table.tokens[0], "reorder", people=ids)) == (403, "not-host")
    answer(table.command(table.host, "reorder", people=ids))
    assert seating(table.snapshot()) == ["Mum", "Ada", "normal"]


def test_the_first_phone_to_join_a_tv_hosts(club):
    table = club.table("story")
    assert answer(table.command(table.host, "tv"))["snapshot"]["tv"]
    assert [table.snapshot(table.join(name))["host"] for name in "AB"] == [True, False]


def test_options_merge_and_are_checked(club):
    table = club.table("story", seconds=30)
    answer(table.command(table.host, "configure", options={"expert": True}))
    refused = table.command(table.host, "configure", options={"seconds": 1})
    assert refusal(refused) == (422, "bad-option")
    assert table.snapshot()["options"].items() >= {"seconds": 30, "expert": True}.items()


def test_a_watcher_takes_the_seat_of_someone_who_leaves_the_lobby(club):
    table = club.table("highcard", names=["Ada", "Bo", "Cy"])
    assert answer(table.command(table.tokens[0], "leave"))["snapshot"]["you"] is None
    assert seating(table.snapshot()) == ["Bo", "Cy"]
    assert refusal(table.api("GET", "", table.tokens[0])) == (401, "token-wrong")


def test_a_bot_finishes_the_round_of_someone_who_leaves_and_then_goes(club):
    table, ada, _ = pair(club, tricks=3)
    answer(table.command(ada, "leave"))
    table.tokens.remove(ada)
    assert person(table.finish(), "Ada")["bot"] == "normal"
    assert seating(table.again()) == ["Bo"]


def test_a_host_who_leaves_passes_the_right_on(club):
    table = club.table("story", names=["Ada"])
    table.command(table.host, "sit", name="Mum")
    table.command(table.host, "leave")
    seen = table.snapshot(table.tokens[0])
    assert seen["host"]
    assert [(news["type"], news["name"]) for news in seen["news"]] == [
        ("left", "Mum"),
        ("hosts", "Ada"),
    ]


def test_the_last_host_cannot_be_removed(club):
    table = club.table("story")
    answer(table.command(table.host, "remove", person=table.snapshot(table.host)["you"]))
    assert table.snapshot(table.host)["host"]


@pytest.mark.parametrize("game", ["story", "duel", "bedtime"])
def test_a_host_can_end_any_game(club, game):
    table = club.table(game, names=["Ada", "Bo"], start=True)
    assert refusal(table.command(table.tokens[0], "end")) == (403, "not-host")
    seen = answer(table.command(table.host, "end"))["snapshot"]
    assert (seen["status"], seen["view"], seating(seen)) == ("lobby", None, ["Ada", "Bo"])
    assert table.start()["round"] == 2


def test_the_same_people_play_any_game_and_those_who_do_not_fit_watch(club):
    table = club.table("story", bots=["normal"])
    for name in ("Ada", "Bo", "Cy"):
        table.join(name)
    table.start()
    table.join("Di")
    assert seating(table.again()) == ["normal", "Ada", "Bo", "Cy", "Di"]
    assert seating(table.again(game="duel")) == ["Ada", "Bo"]
    table.start()
    assert [table.snapshot(token)["seat"] for token in table.tokens] == [0, 1, None, None]
    assert seating(table.again(game="bedtime")) == ["Ada", "Bo", "Cy", "Di"]
    assert table.start()["options"]["pace"] == 0


def test_a_bot_whose_level_the_next_game_lacks_plays_on_as_normal(club):
    table = club.table("duel", names=["Ada"], bots=["hard"])
    assert seating(table.again(game="story")) == ["Ada", "normal"]


def test_a_rematch_swaps_the_duels_roles(club):
    table = club.table("duel", bots=["random", "random"], start=True, dreamweaver=0)
    table.until(lambda seen: seen["status"] == "over")
    assert table.again()["options"]["dreamweaver"] == 1


def test_an_illegal_deck_is_refused_with_its_problems_and_others_see_only_a_label(club):
    table = club.table("duel", names=["Ada"])
    refused = table.api("PUT", "/deck", table.tokens[0], json={"deck": "3 Elf\n2 Nonesuch Qq"})
    assert refused.status_code == 422
    assert any(problem["line"] == 2 for problem in refused.json()["problems"])
    for_a_bot = table.api("POST", "/seats", table.host, json={"bot": "easy", "deck": "3 Elf"})
    assert for_a_bot.json()["problems"]
    assert refusal(table.api("PUT", "/deck", table.host, json={"deck": "basic"})) == (
        403,
        "no-seat",
    )
    assert not person(table.snapshot(), "Ada")["ready"]
    answer(table.api("PUT", "/deck", table.tokens[0], json={"deck": "basic"}))
    ada = person(table.snapshot(), "Ada")
    assert (ada["ready"], ada["kit"]) == (True, {"name": "basic", "size": 60})
    assert refusal(table.command(table.host, "bring", kit=None, person=ada["id"]))[0] == 403
    table.add_bot()
    table.start()
    late = table.api("PUT", "/deck", table.tokens[0], json={"deck": "basic"})
    assert refusal(late) == (409, "already-started")


def test_a_deck_that_new_options_forbid_gives_way_to_the_default_and_the_table_is_told(club):
    table = club.table("duel", names=["Ada"], min_deck=50)
    cards = {**READY_DECKS["basic"]}
    for card in list(cards)[-2:]:
        del cards[card]
    text = "\n".join(f"{count} {card.replace('-', ' ')}" for card, count in cards.items())
    answer(table.api("PUT", "/deck", table.tokens[0], json={"deck": text}))
    assert person(table.snapshot(), "Ada")["kit"]["size"] < 60
    seen = table.again(options={"min_deck": 60})
    assert (person(seen, "Ada")["kit"]["size"], person(seen, "Ada")["ready"]) == (60, False)
    assert seen["news"][-1]["type"] == "kit_reset"


@pytest.mark.parametrize("tv", [True, False])
def test_when_the_only_host_has_left_the_next_to_join_hosts(club, tv):
    table = club.table("story")
    if tv:
        answer(table.command(table.host, "tv"))
    else:
        answer(table.command(table.host, "leave"))
    for name in ("Ada", "Bo", "Cy"):
        phone = table.join(name)
        assert table.snapshot(phone)["host"]
        answer(table.command(phone, "leave"))
    assert [table.snapshot(table.join(name))["host"] for name in ("Di", "Ed")] == [True, False]
    assert len(table.snapshot()["people"]) == 2 + tv
