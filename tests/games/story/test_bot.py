from collections import Counter
from functools import cache
from itertools import groupby, product
from random import Random

import pytest

from nightstand.engine.game import HOST
from nightstand.games.story.deck import CARDS
from nightstand.locales import render
from tests.support.story import ANA, BEN, CLEO, StoryTable

MODES = [
    dict(zip(("typed", "expert", "lineup"), switches, strict=True))
    for switches in product([False, True], repeat=3)
]


@cache
def bot_games():
    tables = [StoryTable("bbb", seed=str(seed)) for seed in range(40)]
    for table in tables:
        table.finish()
    return tables


def tellers(table):
    return [play.teller for play in table.state.plays]


def share_right_alone(chosen):
    cards = [
        card
        for table in bot_games()
        for card in table.shown["turned"]
        if chosen(card, table.outcome["cards"])
    ]
    return sum(card["points"] == 2 for card in cards) / len(cards)


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: "+".join(filter(mode.get, mode)))
@pytest.mark.parametrize("seats", ["pp", "pbr", "bb"])
def test_always_posting_the_first_action_ends_the_game(story, seats, mode):
    table = story(seats, pace=0, seconds=10, **mode)
    people = [seat for seat in table.seats if not table.bots[seat]]
    for _ in range(2000):
        table.wait(0)
        for seat in people:
            if table.actions(seat):
                table.match.play(seat, table.actions(seat)[0])
        if table.outcome:
            break
    assert table.outcome["cards"] == 110


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: "+".join(filter(mode.get, mode)))
def test_bots_finish_whatever_people_and_phones_do_meanwhile(story, mode):
    for seed in range(6):
        table, dice = story("ppb", seed=str(seed), seconds=90, **mode), Random(seed)
        for _ in range(dice.randrange(40, 120)):
            seat = dice.choice([ANA, BEN, HOST])
            if seat != HOST and dice.random() < 0.15:
                table.notify(seat, dice.choice(["away", "back", "bot", "person"]))
            elif moves := table.moves(seat):
                table.match.play(seat, dice.choice(moves))
            table.wait(dice.random() * 3)
        if table.can(HOST, "resume"):
            table.do(HOST, "resume")
        for seat in (ANA, BEN):
            table.notify(seat, "bot")
        table.finish()
        assert table.outcome["cards"] > 0


def test_sr5_a_bots_line_fits_its_picture_and_follows_on_from_the_one_before(story):
    table = story("pb")
    before = table.play(ANA)
    table.wait(5)
    top = table.shown["piles"][0]["top"]
    line = render(top["line"])
    assert render({"id": f"story-card-{top['face']['id']}.scene", "params": {}}) in line
    assert render({"id": f"story-card-{before['id']}.the", "params": {}}) in line


def test_bots_alone_share_a_story_of_the_usual_length_with_no_line_twice():
    table = bot_games()[0]
    lines = [render(card["line"]) for card in table.shown["stories"][0]]
    assert 20 <= len(lines) <= 35
    assert len(set(lines)) == len(lines)
    assert set(tellers(table)) == {ANA, BEN, CLEO}


def test_with_no_pace_bots_alone_never_wait(story):
    table = story("bbb", pace=0)
    table.finish()
    assert (table.now, table.outcome["cards"]) == (0, len(CARDS))


@pytest.mark.parametrize("pace", [0, 1])
def test_bots_leave_room_for_a_person(story, pace):
    table = story("pbbbbbbb", pace=pace)
    for _ in range(8):
        table.play(ANA)
        table.wait(14)
    runs = [len(list(run)) for by_bot, run in groupby(tellers(table), key=bool) if by_bot]
    assert len(runs) == 8
    assert max(runs) <= 3
    assert set(tellers(table)) == set(table.seats)


def test_bots_keep_a_story_going_through_a_silence(story):
    table = story("pb", pace=0)
    table.play(ANA)
    table.wait(119)
    assert 8 <= len(tellers(table)) <= 12


def test_bots_get_a_word_in_beside_a_quick_teller(story):
    table = story("pb")
    for _ in range(30):
        table.play(ANA)
        table.wait(3)
    assert tellers(table).count(BEN) >= 4


def test_bots_bring_both_expert_stories_to_eight_cards(story):
    table = story("bb", expert=True, seconds=80)
    table.finish()
    assert table.outcome["score"] is not None


def test_bots_remember_both_ends_of_a_story_better_than_its_middle():
    middle = share_right_alone(lambda card, length: 3 <= card["position"] < length - 3)
    assert share_right_alone(lambda card, length: card["position"] < 2) > middle + 0.15
    assert share_right_alone(lambda card, length: card["position"] >= length - 2) > middle + 0.15


def test_bots_remember_their_own_cards_best():
    own = share_right_alone(lambda card, length: card["teller"] == card["holder"])
    others = share_right_alone(lambda card, length: card["teller"] != card["holder"])
    assert own > others + 0.15


def test_bots_ask_for_help_and_can_be_wrong_either_way():
    turned = [card for table in bot_games() for card in table.shown["turned"]]
    kinds = Counter((card["alone"], card["points"]) for card in turned)
    assert kinds.keys() == {(True, 2), (True, -1), (False, 1), (False, -1)}
    assert min(kinds.values()) > len(turned) / 20


def test_a_bot_that_signals_the_card_is_worth_asking(story):
    points = {"card": [], "teller": [], "nothing": []}
    for seed in range(12):
        table = story("pb", seed=str(seed))
        table.tell(*[ANA] * 20)
        while table.shown["step"] != "finish":
            table.wait(10)
            signal = table.shown["signals"][BEN]
            table.do(ANA, "ask", helper=BEN)
            table.wait(2.5)
            points[signal].append(table.latest["points"])
            table.do(ANA, "blurt")
            table.do(ANA, "right")
    assert points["card"].count(1) > len(points["card"]) * 0.6
    assert set(points["teller"]) == set(points["nothing"]) == {-1}


def test_a_bot_asks_the_person_who_signalled(story):
    asked = []
    for seed in range(20):
        table = story("pbp", seed=str(seed))
        table.tell(ANA, ANA, ANA, ANA, ANA, ANA, ANA, ANA, ANA, BEN)
        for _ in range(3):
            table.do(ANA, "blurt")
            table.do(ANA, "right")
        table.do(CLEO, "signal", signal="card")
        table.wait(7)
        asked += [event["helper"] for event in table.events() if event["type"] == "asked"]
    assert set(asked) == {CLEO}
