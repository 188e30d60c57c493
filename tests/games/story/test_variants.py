"""The expert variant and the line-up. docs/players/story.md lists the rules under these numbers."""

import pytest

from nightstand.engine.game import HOST
from tests.support.story import ANA, BEN, CLEO


def counts(table):
    return {pile["name"]: pile["count"] for pile in table.shown["piles"]}


def lineup(table):
    return {held["face"]["id"]: held["handle"] for held in table.shown["lineup"]}


def test_s15_each_card_goes_on_the_pile_that_its_player_picks(story):
    table = story(expert=True)
    table.play(ANA, pile="nightmare")
    table.play(BEN, pile="dream")
    table.play(BEN, pile="nightmare")
    assert counts(table) == {"dream": 1, "nightmare": 2}
    assert table.deadline == 120_000


@pytest.mark.parametrize(
    ("dreams", "nightmares", "phase"), [(8, 8, "memory"), (7, 20, "over"), (8, 0, "over")]
)
def test_s16_the_story_counts_only_with_eight_cards_in_both_piles(story, dreams, nightmares, phase):
    table = story(expert=True)
    table.tell_two(dreams, nightmares)
    assert table.shown["phase"] == phase


def test_s17_in_turn_each_player_picks_a_pile_and_may_ask_for_help(story):
    table = story(expert=True)
    dream, nightmare = table.tell_two(8, 8)
    table.do(BEN, "pick", pile="nightmare")
    table.recall()
    table.do(CLEO, "pick", pile="dream")
    table.recall(helper=ANA)
    table.do(ANA, "pick", pile="nightmare")
    table.recall()
    turned = [(card["face"], card["points"]) for card in table.shown["turned"]]
    assert turned == [(nightmare[0], 2), (dream[0], 1), (nightmare[1], 2)]


def test_sr11_each_card_in_hand_has_a_dream_and_a_nightmare_move(story):
    table = story(expert=True)
    assert [action["pile"] for action in table.actions(ANA)] == ["dream", "nightmare"] * 3
    assert table.shown["needed"] == 8
    no_pile = {key: value for key, value in table.actions(ANA)[0].items() if key != "pile"}
    assert table.refusal(ANA, no_pile) == "story-pick-a-pile"


def test_sr11_both_backs_show_and_the_pile_is_picked_first(story):
    table = story(expert=True)
    table.tell_two(8, 8)
    assert all(pile["back"] for pile in table.shown["piles"])
    assert {move["type"] for seat in table.seats for move in table.moves(seat)} == {"pick"}


def test_the_last_pile_needs_no_picking(story):
    table = story(expert=True)
    table.tell_two(8, 9)
    for _ in range(8):
        table.do(table.holder, "pick", pile="dream")
        table.recall()
    assert (table.shown["step"], table.shown["pile"]) == ("choose", "nightmare")


def test_sr11_a_short_story_has_no_score_and_can_still_be_read(story):
    table = story(expert=True)
    told = table.tell_two(9, 3)
    assert table.outcome["score"] is None
    assert tuple([card["face"] for card in pile] for pile in table.shown["stories"]) == told


def test_sr13_the_answer_is_picked_from_four_pictures_three_from_outside_the_story(story):
    table = story(lineup=True)
    told = [face["id"] for face in table.tell(*[ANA] * 40)]
    places = set()
    for card in told:
        holder = table.holder
        assert lineup(table) == {}
        table.do(holder, "alone")
        assert len(lineup(table)) == 4
        assert lineup(table).keys() & set(told) == {card}
        assert list(lineup(table).values()) == sorted(lineup(table).values())
        places.add(list(lineup(table)).index(card))
        table.do(holder, "point", card=lineup(table)[card])
    assert places == {0, 1, 2, 3}
    assert table.shown["score"] == 80


@pytest.mark.parametrize(("right", "points"), [(True, 1), (False, -1)])
def test_sr13_a_helper_picks_from_the_lineup(story, right, points):
    table = story(lineup=True)
    first, _ = table.tell(ANA, BEN)
    table.do(BEN, "ask", helper=CLEO)
    handle = next(
        handle for card, handle in lineup(table).items() if (card == first["id"]) == right
    )
    table.do(CLEO, "point", card=handle)
    assert table.latest["points"] == points


def test_a_card_keeps_its_lineup_when_its_holder_is_skipped(story):
    table = story(lineup=True, expert=True)
    table.tell_two(8, 8)
    table.do(BEN, "pick", pile="nightmare")
    table.do(BEN, "alone")
    shown = lineup(table)
    table.do(HOST, "skip")
    table.do(CLEO, "alone")
    assert lineup(table) == shown


def test_a_story_of_the_whole_deck_still_has_lineups_of_four(story):
    table = story("pp", lineup=True, pace=0)
    first = table.play(ANA)
    for seat in table.seats:
        while table.can(seat, "play"):
            table.play(seat)
    table.do(BEN, "alone")
    assert len(lineup(table)) == 4
    assert first["id"] in lineup(table)
