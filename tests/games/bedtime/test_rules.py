"""One test or more for each rule and ruling, as numbered in docs/players/bedtime.md."""

from collections import Counter
from itertools import permutations

import pytest

from nightstand.engine.game import HOST, Seat
from nightstand.engine.refusal import BadInputError
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.tiles import (
    CURRENT_EDITION,
    PICTURES,
    THINGS,
    kind_of,
    outline_of,
    pictures_of,
)

ALL_BUT_TOY = "top bottoms toothbrush slippers"


def test_b1_an_animal_needs_five_things_in_any_order(evening):
    for order in list(permutations(THINGS))[::17]:
        night = evening()
        for thing, picture in zip(order[:4], PICTURES, strict=False):
            night.draw(thing, picture)
        assert night.view()["winner"] is None
        night.draw(order[4])
        assert night.view()["winner"] == 0


def test_b2_every_tile_starts_in_the_bag(evening):
    night = evening()
    kinds = {*THINGS, "picture", "smack", "clown", "cat", "chicken", "dog"}
    assert set(map(kind_of, night.in_bag)) == kinds
    assert night.row == night.things(0) == night.things(1) == []


def test_b3_br9_the_youngest_in_seat_0_starts_and_play_goes_clockwise(evening):
    night = evening(3)
    assert night.refusal("pull", seat=1) == "bedtime-not-your-turn"
    turns = []
    for picture in ("owl", "boat", "moon", "kite"):
        turns.append(night.turn)
        night.draw(picture)
    assert turns == [0, 1, 2, 0]


def test_b4_a_tile_is_picked_by_its_outline_and_then_shown_to_all(evening):
    night = evening()
    night.meet("owl", "toy", "cat")
    felt = night.view(0)["felt"]
    assert [tile["outline"] for tile in felt] == ["round", "toy", "round"]
    assert "owl" not in str([night.view(0), night.open_to(0)])
    night.do("pull", tile=felt[0]["tile"])
    assert night.events[-1].seen_by(None)["tile"]["id"] == "owl"
    assert {"toy", "cat"} <= set(night.in_bag)


def test_b5_a_thing_you_lack_is_yours_and_the_turn_ends(evening):
    night = evening()
    night.draw("top")
    assert (night.things(0), night.turn) == (["top"], 1)


def test_b6_a_thing_you_have_can_go_to_a_friend_who_lacks_it(evening):
    night = evening(3, holding=["top", "top", ""])
    night.draw("top")
    assert night.refusal("give", to=1) == night.refusal("give", to=0) == "bedtime-has-one"
    assert night.refusal("pull") == "bedtime-give-first"
    night.do("give", to=2)
    assert (night.things(0), night.things(2), night.turn) == (["top"], ["top"], 1)


def test_b6_br6_or_it_can_go_back_for_a_gift_is_optional(evening):
    night = evening(holding=["top"])
    night.draw("top")
    night.do("put_back")
    assert (night.things(1), night.in_bag.count("top"), night.turn) == ([], 1, 1)


def test_b7_a_thing_that_nobody_lacks_goes_back(evening):
    night = evening(holding=["slippers", "slippers"])
    night.draw("slippers")
    assert (night.in_bag.count("slippers"), night.turn, night.phase) == (2, 1, "draw")


def test_b8_one_slipper_is_enough_and_a_second_is_a_duplicate(evening):
    night = evening()
    assert night.in_bag.count("slippers") == 4
    night.draw("slippers", "owl", "slippers")
    assert night.things(0) == ["slippers"]
    assert night.types(0) == ["give", "put_back"]


def test_b9_story_pictures_join_the_row_in_the_order_drawn(evening):
    night = evening()
    night.draw("whale", "boat", "moon")
    assert (night.row, night.turn) == (["whale", "boat", "moon"], 1)


def test_b10_smack_is_a_kiss_and_another_draw_and_smacks_chain(evening):
    night = evening()
    for _ in range(2):
        night.draw("smack")
        night.do("perform")
        assert (night.turn, night.phase) == (0, "draw")
    night.draw("toy")
    assert (night.row, night.things(0), night.turn) == (["smack", "smack"], ["toy"], 1)


def test_b10_the_extra_draw_is_spent_even_on_a_duplicate(evening):
    night = evening(holding=["toy"])
    night.draw("smack")
    night.do("perform")
    night.draw("toy")
    night.do("put_back")
    assert night.turn == 1


@pytest.mark.parametrize("tile", ["clown", "cat", "chicken", "dog"])
def test_b11_b12_br8_a_face_or_a_cry_is_confirmed_then_joins_the_row(evening, tile):
    night = evening()
    night.draw(tile)
    assert (night.types(0), night.row) == (["perform"], [])
    assert night.refusal("pull") == "bedtime-perform-first"
    night.do("perform")
    assert (night.row, night.turn) == ([tile], 1)


def test_b13_tiles_in_the_row_never_go_back(evening):
    night = evening(4, draw="lucky_dip")
    while night.outcome is None:
        before = night.row
        assert night.step([GAME.bot("normal")] * 4)
        assert night.row[: len(before)] == before
    pictures = {tile for tile in night.row if kind_of(tile) == "picture"}
    assert pictures
    assert not pictures & set(night.in_bag)


def test_b14_the_fifth_thing_ends_the_race_that_instant_with_no_points(evening):
    night = evening(holding=[ALL_BUT_TOY, ALL_BUT_TOY])
    night.draw("toy")
    assert night.refusal("pull", seat=1) == "bedtime-race-over"
    night.play_out()
    assert night.outcome == {"winner": 0}


def test_b15_br10_the_winner_begins_and_each_takes_the_next_tile(evening):
    night = evening(3, holding=["", ALL_BUT_TOY])
    night.draw("owl", "boat", "cat")
    night.do("perform")
    night.draw("moon", "toy")
    told = []
    while night.phase == "story":
        book = night.view()["book"]
        tile = book["pages"][book["page"]]["tile"]
        told.append((night.turn, tile and tile["id"]))
        night.do("tell")
    assert told == [(1, None), (1, "owl"), (2, "boat"), (0, "cat"), (1, "moon")]


@pytest.mark.parametrize(("seats", "tiles"), [(2, 28), (3, 34), (4, 40)])
def test_br1_the_bag_holds_a_set_for_each_seat_and_sixteen_more(evening, seats, tiles):
    night = evening(seats)
    assert night.view()["bag"] == tiles
    assert Counter(map(kind_of, night.in_bag)) == {
        **dict.fromkeys(THINGS, seats),
        "slippers": 2 * seats,
        "picture": 9,
        "smack": 2,
        "clown": 2,
        "cat": 1,
        "chicken": 1,
        "dog": 1,
    }


def test_br1_the_nine_pictures_differ_from_night_to_night(evening):
    nights = [frozenset(evening(seed=str(n)).in_bag) & set(PICTURES) for n in range(40)]
    assert {len(pictures) for pictures in nights} == {9}
    assert len(set(nights)) == 40
    assert len(set().union(*nights)) == len(pictures_of(CURRENT_EDITION)) >= 36


def test_br2_any_tile_of_a_kind_fits_any_animal(evening):
    night = evening(4)
    night.draw(*["top"] * 4)
    assert [night.things(seat) for seat in range(4)] == [["top"]] * 4


def test_br3_the_hand_meets_three_tiles_and_must_pull_one_of_them(evening):
    night = evening()
    assert night.types(0) == ["pull"] * 3
    assert night.refusal("let_go") == "bedtime-no-letting-go"
    assert night.refusal("pull", tile=999) == "bedtime-not-felt"


def test_br3_with_the_whole_bag_it_may_let_go_without_limit(evening):
    night = evening(draw="whole_bag")
    met = set()
    for _ in range(200):
        night.do("let_go")
        met |= set(night.state.felt)
    assert (met, night.turn) == (set(night.in_bag), 0)
    assert {action["type"] for action in night.actions(0)} == {"pull"}


def test_br3_each_thing_has_its_own_outline_and_the_rest_share_a_few():
    others = Counter(map(outline_of, [*PICTURES, "smack", "clown", "cat", "chicken", "dog"]))
    assert len(set(map(outline_of, THINGS)) - set(others)) == 5
    assert len(others) == 3
    assert min(others.values()) > 1


def test_br4_a_lucky_dip_is_one_tap(evening):
    night = evening(draw="lucky_dip")
    assert (night.types(0), night.view(0)["felt"]) == (["dip"], [])
    night.do("dip")
    assert night.events[0].public["type"] == "drew"


def test_br5_no_handle_lasts_and_only_the_drawing_seat_feels(evening):
    night = evening(draw="whole_bag")
    handles = []
    for _ in range(10):
        assert night.view(1)["felt"] == night.view(None)["felt"] == []
        handles += [tile["tile"] for tile in night.view(0)["felt"]]
        night.do("let_go")
    assert len(set(handles)) == 30


def test_br6_a_gift_can_complete_a_friend_who_then_begins_the_story(evening):
    night = evening(holding=["toy", ALL_BUT_TOY])
    night.draw("toy")
    night.do("give", to=1)
    assert (night.view()["winner"], night.phase, night.turn) == (1, "story", 1)


def test_br7_putting_back_costs_only_the_rest_of_this_turn(evening):
    night = evening(holding=["toy"])
    night.draw("toy")
    night.do("put_back")
    night.draw("owl")
    assert night.turn == 0


@pytest.mark.parametrize("greeting", ["wave", "hug"])
def test_br8_the_kiss_can_become_a_wave_or_a_hug(evening, greeting):
    chosen, changed = evening(greeting=greeting), evening()
    changed.host("set_greeting", greeting=greeting)
    for night in (chosen, changed):
        night.draw("smack")
        assert night.view()["shown"]["picture"].endswith(f"tile-{greeting}.svg")
    assert GAME.rematch_options(changed.options, changed.state)["greeting"] == greeting


def test_br10_a_short_row_is_offered_one_more_picture_up_to_four(evening):
    night = evening(holding=["", ALL_BUT_TOY])
    night.draw("owl", "toy")
    assert night.refusal("one_more") == "bedtime-story-long-enough"
    night.do("tell")
    for _ in range(3):
        before = night.in_bag
        night.do("one_more")
        assert night.row[-1] in set(before) & set(PICTURES) - set(night.in_bag)
    assert (night.view()["book"]["page"], "one_more" in night.types(night.turn)) == (4, False)
    assert GAME.figures(night.state)["story_tiles"] == 1


def test_br10_the_offer_can_be_declined_even_with_an_empty_row(evening):
    night = evening(holding=[ALL_BUT_TOY])
    night.draw("toy")
    assert [action["type"] for action in night.actions(0)] == ["tell", "one_more"]
    night.do("tell")
    assert night.phase == "tuck"


def test_br11_the_others_are_handed_what_they_lack_at_tucking_in(evening):
    night = evening(3, holding=[ALL_BUT_TOY])
    night.draw("toy")
    night.do("tell")
    night.do("tuck", 2)
    assert (sorted(night.things(2)), night.things(1)) == (sorted(THINGS), [])
    night.do("tuck", 0)
    assert night.outcome is None
    night.do("tuck", 1)
    assert night.outcome == {"winner": 0}
    assert [tile for tile in night.in_bag if tile in THINGS] == ["slippers"] * 3


def test_br12_on_a_short_night_each_animal_starts_with_two_things(evening):
    nights = [evening(4, short_night=True, seed=str(n)) for n in range(10)]
    starts = {frozenset(night.things(seat)) for night in nights for seat in range(4)}
    assert {len(things) for things in starts} == {2}
    assert len(starts) > 5
    assert nights[0].view()["bag"] == 40 - 8


def test_br13_story_now_ends_the_race_with_no_winner(evening):
    night = evening()
    night.draw("owl", "cat")
    assert night.refusal("story_now") == "bedtime-grown-up-only"
    night.host("story_now")
    assert (night.phase, night.row, night.turn) == ("story", ["owl", "cat"], 1)
    night.play_out()
    assert night.outcome == {"winner": None}


@pytest.mark.parametrize("draw", ["feel", "lucky_dip"])
def test_br13_lights_out_is_open_at_every_moment(evening, draw):
    night, phases = evening(3, draw=draw), set()
    while night.outcome is None:
        early = GAME.clone(night.state)
        (lights_out,) = [move for move in GAME.controls(early, HOST) if move.type == "lights_out"]
        GAME.apply(early, HOST, lights_out, 0, None)
        assert GAME.outcome(early) == {"winner": night.view()["winner"]}
        assert all(len(one["things"]) == 5 for one in GAME.view(early, None)["sleepers"])
        phases.add(night.phase)
        seat = next(seat for seat in range(3) if night.actions(seat))
        night.play(seat, night.actions(seat)[0])
    assert phases == {"draw", "give", "perform", "story", "tuck"}


@pytest.mark.parametrize("draw", ["feel", "whole_bag", "lucky_dip"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_always_the_first_action_ends_the_night(evening, draw, seats):
    for seed in range(5):
        night = evening(seats, draw=draw, seed=str(seed), short_night=seed == 0)
        night.play_out()
        assert night.outcome["winner"] in range(seats)


def test_the_grown_up_can_change_the_way_of_drawing_in_mid_turn(evening):
    night = evening()
    night.host("set_draw", draw="lucky_dip")
    assert (night.types(0), night.view()["bag"]) == (["dip"], 28)


def test_a_move_made_meanwhile_does_not_make_the_grown_ups_choice_stale(evening):
    night = evening()
    (story_now,) = [move for move in night.open_to(HOST) if move["type"] == "story_now"]
    night.draw("owl")
    night.play(HOST, story_now)
    assert night.phase == "story"


def test_a_second_tap_on_next_page_does_not_turn_two(evening):
    night = evening()
    night.draw("owl", "boat")
    night.host("story_now")
    tell = night.actions(0)[0]
    night.play(0, tell)
    assert night.turn == 0
    assert tell not in night.actions(0)


def test_a_seat_that_is_away_can_be_skipped_through_the_whole_night(evening):
    night = evening(draw="lucky_dip")
    night.notify(1, "away")
    assert "skip" not in night.types(HOST)
    while night.outcome is None:
        if night.actions(0):
            night.play(0, night.actions(0)[-1])
        else:
            night.host("skip")
    assert night.outcome == {"winner": 0}


def test_a_person_can_turn_a_bots_page_and_not_a_friends(evening):
    night = evening([Seat(), Seat(bot="normal")])
    night.draw("owl")
    night.host("story_now")
    night.do("turn_page", 0)
    night.notify(1, "person")
    assert (night.turn, "turn_page" in night.types(0)) == (1, False)


def test_anyone_can_turn_the_page_of_a_teller_who_is_away(evening):
    night = evening()
    night.host("story_now")
    night.notify(0, "away")
    night.do("one_more")
    night.do("turn_page", 1)
    assert night.phase == "tuck"


def test_every_seat_gets_an_animal_of_its_own(evening):
    bear = GAME.loadout(" Bear", {}, None)
    night = evening([Seat(), Seat(loadout=bear), Seat(loadout=bear), Seat()])
    animals = [sleeper["animal"] for sleeper in night.view()["sleepers"]]
    assert (animals[1], len(set(animals))) == ("bear", 4)
    with pytest.raises(BadInputError, match="bedtime-unknown-animal"):
        GAME.loadout("dragon", {}, None)


@pytest.mark.parametrize(("size", "in_bag"), [(2, 2), (30, 6)])
def test_a_familys_own_pictures_are_among_the_nine(evening, size, in_bag):
    pack = [{"id": "owl", "title": f"Photo {n}", "url": f"_page/pictures/{n}"} for n in range(size)]
    night = evening(pack=pack)
    pictures = [tile for tile in night.in_bag if kind_of(tile) == "picture"]
    own = [tile for tile in pictures if tile not in PICTURES]
    assert (len(pictures), len(own)) == (9, in_bag)
    assert "Photo" not in str([night.view(0), GAME.dump(night.state)])
    night.draw(own[0])
    (tile,) = night.view()["row"]
    assert {"id": "owl", "title": tile["title"], "url": tile["picture"]} in pack
