"""The Memory step and the score. docs/players/story.md lists the rules under these numbers."""

import pytest

from nightstand.engine.game import HOST
from nightstand.games.story.deck import CARDS
from tests.support.story import ANA, BEN, CLEO, DAN, described


def test_s1_everyone_plays_for_one_score(story):
    table = story()
    table.tell(ANA, BEN, CLEO)
    for _ in range(3):
        table.recall()
    table.do(BEN, "finish")
    assert table.outcome == {"score": 6, "band": 1, "cards": 3}


def test_s6_the_last_teller_holds_the_pile_and_recalls_the_oldest_card(story):
    table = story()
    faces = table.tell(ANA, CLEO, BEN)
    assert table.holder == BEN
    for face in faces:
        table.recall()
        assert table.latest["face"] == face


@pytest.mark.parametrize(("right", "points"), [(True, 2), (False, -1)])
def test_s7_alone_right_is_plus_two_and_wrong_is_minus_one(story, right, points):
    table = story()
    table.tell(ANA, BEN)
    table.recall(right)
    assert table.shown["score"] == points


@pytest.mark.parametrize(("right", "points"), [(True, 1), (False, -1)])
def test_s8_with_help_right_is_plus_one_and_wrong_is_minus_one(story, right, points):
    table = story()
    table.tell(ANA, BEN)
    table.recall(right, helper=CLEO)
    assert (table.shown["score"], table.latest["answerer"]) == (points, CLEO)


def test_s9_the_others_only_signal_that_they_remember_the_card_or_its_teller(story):
    table = story()
    table.tell(ANA, BEN)
    assert table.actions(ANA) == table.actions(CLEO) == []
    assert table.refusal(ANA, table.actions(BEN)[0]) == "story-not-your-turn"
    table.do(ANA, "signal", "It is the whale!", signal="card")
    table.do(CLEO, "signal", signal="teller")
    assert table.shown["signals"] == ["card", None, "teller"]
    assert "It is the whale!" not in table.sent_to(BEN)
    table.recall()
    assert table.shown["signals"] == [None, None, None]


def test_a_signal_leaves_the_holders_moves_open(story):
    table = story()
    table.tell(ANA, BEN)
    listed = table.actions(BEN)
    table.do(ANA, "signal", signal="card")
    table.do(ANA, "signal", signal="nothing")
    assert table.actions(BEN) == listed


@pytest.mark.parametrize(("verdict", "points"), [("right", 1), ("wrong", -1)])
def test_s10_an_uninvited_answer_is_checked_at_once_and_scored_as_help(story, verdict, points):
    table = story()
    first, _ = table.tell(ANA, BEN)
    table.do(CLEO, "blurt")
    assert table.latest["face"] == first
    table.do(ANA, verdict)
    assert table.shown["score"] == points


def test_s10_a_typed_uninvited_answer_is_scored_as_help(story):
    table = story(typed=True)
    first, _ = table.tell(ANA, BEN)
    assert not table.can(BEN, "blurt")
    table.do(CLEO, "blurt", described(first))
    assert (table.latest["answerer"], table.latest["points"]) == (CLEO, 1)


def test_s11_the_pile_passes_clockwise_from_the_holder_whoever_answered(story):
    table = story("pppp")
    table.tell(ANA, ANA, ANA, CLEO)
    table.recall(helper=ANA)
    assert table.holder == DAN
    table.do(BEN, "blurt")
    table.do(BEN, "right")
    assert table.holder == ANA


def test_s12_recalled_cards_stay_in_sight_beside_their_points(story):
    table = story()
    faces = table.tell(ANA, BEN, CLEO)
    table.recall()
    table.recall(right=False)
    table.recall(helper=ANA)
    board = [(card["face"], card["points"]) for card in table.shown["turned"]]
    assert board == list(zip(faces, [2, -1, 1], strict=True))


def test_s13_a_back_is_neutral_or_true_to_its_picture(story):
    table = story()
    faces = table.tell(*[ANA] * 60)
    backs = set()
    for face in faces:
        back = table.shown["piles"][0]["back"]
        assert back in ("neutral", CARDS[face["id"]].nature)
        backs.add(back)
        table.recall()
    assert len(backs) == 5


def test_s13_an_icon_never_limits_what_is_told_or_accepted(story):
    table = story(typed=True)
    while CARDS[table.hand(ANA)[0]].back != "animal":
        table.play(ANA)
    table.play(ANA, "Grandma repaired the trombone")
    table.time_up()
    while table.shown["piles"][0]["count"] > 1:
        table.do(table.holder, "no_idea")
    table.do(table.holder, "answer", "Grandma's trombone")
    assert table.latest["points"] == 2


@pytest.mark.parametrize(
    ("score", "band"),
    [
        (-3, 1),
        (10, 1),
        (11, 2),
        (20, 2),
        (21, 3),
        (30, 3),
        (31, 4),
        (40, 4),
        (41, 5),
        (50, 5),
        (51, 6),
    ],
)
def test_s14_the_total_falls_in_one_of_six_bands(story, score, band):
    rights = max(0, (score + 1) // 2)
    verdicts = [True] * rights + [False] * (2 * rights - score)
    table = story()
    table.tell(*[ANA] * len(verdicts))
    for right in verdicts:
        assert table.outcome is None
        table.recall(right)
    table.do(ANA, "finish")
    assert (table.outcome["score"], table.outcome["band"]) == (score, band)


@pytest.mark.parametrize("typed", [False, True])
def test_sr6_nothing_about_an_unturned_card_reaches_anyone(story, typed):
    table = story(typed=typed)
    told = [(table.play(n % 3, f"secret line {n}."), f"secret line {n}.") for n in range(9)]
    table.time_up()
    while told:
        for seat in (None, *table.seats):
            sent = table.sent_to(seat)
            assert not [face for face, line in told if face["picture"] in sent or line in sent]
            assert sent.count('"teller":') == sent.count('"holder":') - 1
        table.do(table.holder, "no_idea")
        face, line = told.pop(0)
        assert (table.latest["face"], table.latest["line"]) == (face, line)


def test_sr7_aloud_the_card_turns_and_then_the_first_verdict_stands(story):
    table = story()
    table.tell(ANA, BEN)
    assert not table.can(ANA, "right")
    table.do(BEN, "turn")
    assert table.latest["points"] is None
    [slower] = table.moves(ANA, "wrong")
    table.do(CLEO, "right")
    assert table.refusal(ANA, slower) == "story-first-verdict-stands"
    table.do(CLEO, "turn")
    assert table.refusal(ANA, slower) == "story-first-verdict-stands"
    assert table.shown["score"] == 2


def test_sr7_typed_the_game_gives_the_verdict(story):
    table = story(typed=True)
    first, _, third = table.tell(ANA, ANA, BEN)
    table.do(BEN, "answer", described(first))
    table.do(CLEO, "answer", described(third))
    table.do(ANA, "ask", helper=BEN)
    table.do(BEN, "answer", described(third))
    assert [card["points"] for card in table.shown["turned"]] == [2, -1, 1]


@pytest.mark.parametrize(("named", "points"), [(0, 1), (1, -1)])
def test_sr7_the_game_gives_the_verdict_on_a_bots_answer(story, named, points):
    table = story("pb")
    faces = table.tell(ANA, ANA)
    table.do(ANA, "ask", helper=BEN)
    assert table.actions(ANA) == []
    table.do(BEN, "answer", faces[named]["id"])
    assert table.latest["points"] == points


def test_sr7_a_change_that_names_no_card_means_the_latest_and_never_hits_the_next(story):
    table = story()
    table.tell(ANA, BEN)
    table.recall(right=False)
    for points in (1, -1, 2):
        table.do(ANA, "change", points=points)
        assert table.shown["score"] == points
    late = table.moves(ANA, "change")[0]
    table.do(CLEO, "turn")
    assert table.refusal(ANA, late) == "story-change-closed"
    table.do(CLEO, "right")
    assert table.refusal(ANA, late) == "story-change-closed"


def test_sr7_any_verdict_can_be_changed_while_later_cards_turn(story):
    table = story()
    table.tell(ANA, BEN, ANA)
    table.recall(right=False)
    [early] = [m for m in table.moves(ANA, "change") if (m.get("card"), m["points"]) == (0, 2)]
    table.recall(right=False)
    table.do(table.holder, "turn")
    assert {move.get("card") for move in table.moves(ANA, "change")} == {0, 1}

    table.match.play(ANA, early)

    assert [card["points"] for card in table.shown["turned"]] == [2, -1, None]
    assert table.events()[-1] == {"type": "changed", "card": table.shown["turned"][0]}
    assert table.refusal(BEN, early) == "story-change-closed"
    table.do(BEN, "right")
    table.do(BEN, "change", card=1, points=1)
    table.do(BEN, "finish")
    assert table.outcome["score"] == 5


def test_sr7_the_last_card_can_be_changed_until_someone_sees_the_score(story):
    table = story("pb")
    table.tell(ANA)
    table.recall(right=False)
    table.wait(3600)
    table.do(ANA, "change", points=2)
    table.do(ANA, "finish")
    assert table.outcome["score"] == 2
    assert table.moves(ANA) == []


def test_sr8_no_idea_scores_minus_one_even_on_the_opening_card(story):
    table = story()
    table.tell(ANA, BEN)
    table.do(BEN, "no_idea")
    table.do(CLEO, "no_idea")
    table.do(ANA, "finish")
    assert table.outcome["score"] == -2


def test_sr8_a_card_gets_one_helper(story):
    table = story()
    table.tell(ANA, BEN)
    second = table.moves(BEN, "ask")[1]
    table.do(BEN, "ask", helper=ANA)
    assert table.refusal(BEN, second) == "story-one-helper"
    assert not table.can(ANA, "ask")


def test_sr12_a_sleeping_phone_keeps_its_turn_and_anyone_may_tap_for_it(story):
    table = story()
    table.tell(ANA, BEN)
    listed = table.actions(BEN)
    table.notify(BEN, "away")
    assert table.actions(BEN) == table.actions(CLEO) == listed
    table.do(CLEO, "turn")
    table.do(CLEO, "right")
    assert (table.latest["answerer"], table.latest["points"]) == (BEN, 2)


def test_sr12_nobody_types_for_a_sleeping_phone(story):
    table = story(typed=True)
    table.tell(ANA, BEN)
    table.notify(BEN, "away")
    assert table.actions(CLEO) == []


def test_sr12_the_host_skips_a_seat_and_the_card_stays(story):
    table = story()
    first, _ = table.tell(ANA, BEN)
    table.do(HOST, "skip")
    assert (table.holder, table.shown["score"]) == (CLEO, 0)
    table.recall()
    assert table.latest["face"] == first


def test_sr12_a_seat_is_skipped_after_sixty_seconds_away_on_its_own_turn(story):
    table = story()
    table.tell(ANA, ANA, BEN)
    table.notify(CLEO, "away")
    table.wait(300)
    table.recall()
    table.wait(59)
    assert table.holder == CLEO
    table.wait(1)
    assert table.holder == ANA


def test_sr12_a_phone_that_wakes_in_time_is_not_skipped(story):
    table = story()
    table.tell(ANA, BEN)
    table.notify(BEN, "away")
    table.wait(59)
    table.notify(BEN, "back")
    table.wait(600)
    assert table.holder == BEN


def test_a_table_where_everyone_is_away_waits_for_them(story):
    table = story()
    table.tell(ANA, BEN)
    for seat in table.seats:
        table.notify(seat, "away")
    assert table.deadline is None


def test_a_host_can_go_on_from_a_verdict_that_nobody_is_there_to_give(story):
    table = story("pb")
    table.tell(ANA)
    table.do(ANA, "turn")
    assert not table.can(HOST, "skip")
    table.notify(ANA, "away")
    table.do(HOST, "skip")
    table.do(HOST, "skip")
    assert table.outcome["score"] == 2


def test_sr12_an_away_helper_can_be_changed(story):
    table = story(typed=True)
    first, _ = table.tell(ANA, BEN)
    table.do(BEN, "ask", helper=ANA)
    assert table.actions(BEN) == []
    table.notify(ANA, "away")
    table.do(BEN, "ask", helper=CLEO)
    table.do(CLEO, "answer", described(first))
    assert table.latest["points"] == 1


def test_sr12_a_holder_whose_only_helper_is_away_answers_alone(story):
    table = story("pp", typed=True)
    first, _ = table.tell(ANA, BEN)
    table.do(BEN, "ask", helper=ANA)
    table.notify(ANA, "away")
    table.do(BEN, "alone")
    table.do(BEN, "answer", described(first))
    assert table.latest["points"] == 2


def test_sr15_a_card_takes_two_taps_or_three_with_help(story):
    table = story()
    table.tell(ANA, BEN)
    offered = [(action["type"], action.get("helper")) for action in table.actions(BEN)]
    assert offered == [("turn", None), ("no_idea", None), ("ask", ANA), ("ask", CLEO)]
    before = table.match.decisions
    table.recall()
    assert table.match.decisions - before == 2
    table.recall(helper=ANA)
    assert table.match.decisions - before == 2 + 3


def test_sr15_every_phone_can_say_that_someone_said_it_and_bots_never_blurt(story):
    table = story("ppb")
    table.tell(ANA, BEN)
    assert [table.can(seat, "blurt") for seat in table.seats] == [True, True, False]
