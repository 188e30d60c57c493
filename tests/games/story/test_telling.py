"""The Story step. docs/players/story.md lists the rules under these numbers."""

from collections import Counter

import pytest

from nightstand.engine.game import HOST
from nightstand.engine.refusal import BadInputError
from nightstand.games.story.deck import CARDS
from nightstand.games.story.game import GAME
from tests.support.story import ANA, BEN, CLEO


def pile(table):
    return table.shown["piles"][0]


def test_s1_the_deck_is_110_shuffled_cards(story):
    one, other = story(seed="one"), story(seed="other")
    assert one.shown["draw_pile"] + 3 * 3 == 110
    assert one.hand(ANA) != other.hand(ANA)


def test_s2_each_player_holds_three_cards_that_only_they_see(story):
    table = story()
    assert len(table.hand(ANA)) == 3
    for card in table.hand(ANA):
        assert f'"{card}"' in table.sent_to(ANA)
        assert f'"{card}"' not in table.sent_to(BEN) + table.sent_to(None)


@pytest.mark.parametrize("opener", [ANA, BEN, CLEO])
def test_s3_any_player_opens_and_then_two_minutes_run(story, opener):
    table = story()
    assert table.deadline is None
    table.play(opener)
    table.do(opener, "go")
    assert table.deadline == table.now + 120_000


def test_s4_anyone_plays_at_any_moment_and_draws_back_to_three(story):
    table = story()
    for seat in (CLEO, CLEO, ANA, CLEO, BEN):
        face = table.play(seat)
        assert (pile(table)["top"]["face"], pile(table)["top"]["teller"]) == (face, seat)
        assert all(table.hand(seat))
    assert pile(table)["count"] == 5


def test_the_new_card_takes_the_place_of_the_one_played(story):
    table = story()
    left, middle, right = table.hand(ANA)
    table.play(ANA, place=1)
    assert table.hand(ANA)[::2] == [left, right]
    assert table.hand(ANA)[1] != middle


def test_s5_the_story_ends_the_moment_the_time_is_up(story):
    table = story()
    table.play(ANA)
    table.play(BEN)
    table.wait(119.999)
    assert table.can(ANA, "play")
    table.wait(0.001)
    assert not any(table.can(seat, "play") for seat in table.seats)
    assert not {"hand", "draw_pile"} & table.view(ANA).keys()


def test_sr1_a_table_seats_two_to_eight(story):
    assert (GAME.min_seats, GAME.max_seats) == (2, 8)
    table = story("pbbbbbbb")
    assert len({card for seat in table.seats for card in table.hand(seat)}) == 8 * 3


def test_sr2_everyone_draws_from_one_pile(story):
    first, second = story(), story()
    first.play(ANA)
    second.play(BEN)
    assert first.hand(ANA)[0] == second.hand(BEN)[0]


def test_sr3_cards_sent_together_all_land_in_order_of_arrival(story):
    table = story()
    sent = [(seat, table.actions(seat)[0]) for seat in (CLEO, ANA, BEN)]
    for seat, action in sent:
        table.match.play(seat, action)
    played = [event["card"] for event in table.events() if event["type"] == "played"]
    assert [card["teller"] for card in played] == [CLEO, ANA, BEN]


@pytest.mark.parametrize("expert", [False, True])
def test_one_tellers_card_never_makes_anothers_stale(story, expert):
    table = story(expert=expert)
    table.play(ANA, pile="dream" if expert else None)
    listed = table.actions(ANA)
    for _ in range(30):
        table.match.play(BEN, table.actions(BEN)[0])
        assert table.actions(ANA) == listed


def test_sr3_a_late_card_is_refused_kindly(story):
    table = story()
    late = table.actions(CLEO)[0]
    table.tell(ANA, BEN)
    assert table.refusal(CLEO, late) == "story-too-late"


def test_a_card_is_played_only_once_and_only_by_its_owner(story):
    table = story()
    action = table.actions(ANA)[0]
    assert table.refusal(BEN, action) == "story-not-in-hand"
    table.match.play(ANA, action)
    assert table.refusal(ANA, action) == "story-not-in-hand"


def test_sr4_only_the_opener_says_go(story):
    table = story()
    table.play(BEN)
    [go] = table.moves(BEN, "go")
    assert table.refusal(ANA, go) == "story-opener-says-go"
    table.match.play(BEN, go)
    assert table.refusal(BEN, go) == "story-timer-started"


def test_sr4_the_second_card_starts_the_timer(story):
    table = story()
    table.play(ANA)
    table.wait(4)
    assert table.shown["clock"] == "waiting"
    table.play(BEN)
    assert (table.shown["clock"], table.deadline) == ("running", 124_000)


def test_sr4_the_timer_starts_by_itself_ten_seconds_after_the_first_card(story):
    table = story()
    table.play(ANA)
    table.wait(10)
    assert (table.shown["clock"], table.deadline) == ("running", 130_000)


def test_sr4_bots_never_open_while_a_person_is_seated(story):
    table = story("bpb", pace=0)
    table.wait(3600)
    assert pile(table)["count"] == 0
    table.notify(BEN, "bot")
    table.wait(0)
    assert table.outcome["cards"] == 110


@pytest.mark.parametrize("seconds", [10, 600])
def test_sr4_the_host_sets_the_length(story, seconds):
    table = story(seconds=seconds)
    table.play(ANA)
    table.play(BEN)
    assert table.deadline == seconds * 1000


@pytest.mark.parametrize("seconds", [9, 601, "120", True])
def test_sr4_any_other_length_is_refused(story, seconds):
    with pytest.raises(BadInputError, match="seconds"):
        story(seconds=seconds)


def test_sr4_a_pause_stops_the_timer_and_hides_every_card(story):
    table = story("ppb")
    table.play(ANA)
    table.play(BEN)
    action = table.actions(ANA)[0]
    table.wait(2)
    assert table.refusal(ANA, table.moves(HOST, "pause")[0]) == "story-host-only"
    table.do(HOST, "pause")
    table.wait(1000)
    assert "picture" not in table.sent_to(ANA)
    assert table.refusal(ANA, action) == "story-paused"
    assert (table.shown["left_ms"], pile(table)["count"]) == (118_000, 2)
    table.do(HOST, "resume")
    assert table.deadline == table.now + 118_000
    assert table.refusal(ANA, action) is None


def test_a_late_pause_does_not_stop_the_story_again(story):
    table = story()
    table.play(ANA)
    [pause] = table.moves(HOST)
    table.match.play(HOST, pause)
    table.do(HOST, "resume")
    assert table.refusal(HOST, pause) == "not-open"


def test_sr5_a_story_is_told_aloud_unless_the_host_says_typed():
    assert GAME.options({})["typed"] is False


def test_sr5_a_typed_line_holds_up_to_280_characters(story):
    table = story(typed=True)
    table.play(ANA, "🐌" * 280)
    assert pile(table)["top"]["line"] == "🐌" * 280
    assert table.refusal(ANA, {**table.actions(ANA)[0], "text": "z" * 281}) == "story-line-too-long"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>{ $x }</b> #import", "<b>{ $x }</b> #import"),
        ("  two\r\nlines\x00 ", "two lines"),
        ("half \ud83d", "half"),
        ("👩‍👩‍👧 ça va", "👩‍👩‍👧 ça va"),
        (" \t", None),
    ],
)
def test_a_line_stays_one_line_of_plain_text(story, typed, kept):
    table = story(typed=True)
    table.play(ANA, typed)
    assert pile(table)["top"]["line"] == kept


def test_sr6_only_the_top_card_its_teller_and_its_line_show(story):
    table = story(typed=True)
    covered = table.play(ANA, "Once upon a time")
    table.wait(7)
    top = table.play(BEN, "And then")
    sent = table.sent_to(CLEO)
    assert top["picture"] in sent
    assert "And then" in sent
    assert covered["picture"] not in sent
    assert "Once upon a time" not in sent


def test_sr9_twenty_backs_carry_an_icon_five_of_each():
    backs = Counter(card.back for card in CARDS.values())
    assert backs == {"neutral": 90, "animal": 5, "object": 5, "place": 5, "character": 5}


def play_every_card(table):
    for seat in table.seats:
        while table.can(seat, "play"):
            last = table.play(seat)
    return last


def test_sr10_the_story_ends_early_once_all_110_cards_are_played(story):
    table = story(pace=0)
    play_every_card(table)
    assert (table.shown["phase"], pile(table)["count"], table.now) == ("memory", 110, 0)


def test_sr3_the_very_last_card_of_the_deck_is_shown_too(story):
    table = story()
    last = play_every_card(table)
    assert pile(table)["top"]["face"] == last
    table.wait(1)
    assert table.shown["phase"] == "memory"


def test_a_familys_own_pictures_join_the_deck_and_come_up_in_a_usual_story(story):
    pictures = [{"id": f"p{n}", "title": f"Photo {n}", "url": f"photos/{n}"} for n in range(3)]
    table = story("pp", custom_content={"pictures": pictures})
    assert table.shown["draw_pile"] + 2 * 3 == 113
    faces = [table.play(seat, place=n % 3) for n in range(10) for seat in table.seats]
    own = {(face["title"], face["picture"]) for face in faces if face["id"].startswith("own-")}
    assert own == {(picture["title"], picture["url"]) for picture in pictures}
