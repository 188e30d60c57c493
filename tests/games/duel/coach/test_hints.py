"""A hint says what its move achieves, from what the player may know."""

import random
from typing import get_args

import pytest

from nightstand.engine.match import Match
from nightstand.games.duel.bots.bot import bot_view
from nightstand.games.duel.bots.expert.analysis import Plan
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.coach.hint import advise
from nightstand.games.duel.coach.reasons import reason_for
from nightstand.games.duel.coach.schemas import ReasonKind
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.state import Piece
from nightstand.games.duel.rules.turn import play
from nightstand.locales import LANGUAGES, say
from tests.support.duel import Table, card, do, seats_with, when
from tests.support.duel_cards import everyday_seats

CARDS = [
    card("Club", "equip", when("always", do("boost", "self", atk=17))),
    card("Wish", "trick", when("play", do("draw", player="you", amount=2))),
]


def hint(table):
    place, reason = advise(bot_view(table.state, 0), 0)
    return table.me.actions[place]["type"], reason


def reason_of(kinds, **zones):
    """For the plan that plays the first listed action of each of these types."""
    state = Table(cards=CARDS, **zones).state
    after, moves = state.clone(), []
    for kind in kinds.split():
        listed = GAME.actions(after, 0)
        moves.append(next(move for move in listed if GAME.encode(after, 0, move)["type"] == kind))
        play(after, moves[-1], None)
    return reason_for(known_to(state, 0), 0, Plan(moves, 0.5))


def test_a_hint_starts_a_win_and_says_how_long_it_is():
    table = Table(mine=["Ogre"], hand=["Spark"], theirs=["Mouse"], their_hits=2)
    assert hint(table) == ("trick", {"kind": "wins", "amount": 2})


def test_a_win_past_a_face_down_trap_is_not_promised():
    table = Table(mine=["Titan"], their_hits=2, their_traps=["Dreamcatcher"])
    assert hint(table)[1]["kind"] == "wins-unless-trapped"


def test_a_hint_blocks_the_last_hit():
    table = Table(hand=["Troll"], theirs=["Ogre"], hits=2)
    assert hint(table) == ("place", {"kind": "stops-last-hit", "card": "ogre"})


def test_a_knock_out_is_told_with_the_upgrade_that_it_prevents():
    reason = reason_of("attack", mine=["Titan"], theirs=["Elf"])
    words = say(f"coach-why-{reason['kind']}", **{**reason, "card": "Elf"})
    assert words == "Knocks out Elf before it can Upgrade."


@pytest.mark.parametrize(
    ("plan", "mine", "held", "theirs", "expected"),
    [
        ("attack", "Ogre", "Hat", "Troll", {"kind": "damage", "card": "troll", "amount": 17}),
        ("attack", "Titan", "Hat", "Troll", {"kind": "knock-out", "card": "troll"}),
        ("equip attack", "Ogre", "Club", "Troll", {"kind": "leads-to-knock-out", "card": "troll"}),
        ("trick end_turn", "Ogre", "Wish", "Troll", {"kind": "draws", "amount": 2}),
        ("end_turn", "Ogre", "Hat", "Troll", {"kind": "waits"}),
    ],
)
def test_a_reason_names_what_the_move_achieves(plan, mine, held, theirs, expected):
    assert reason_of(plan, mine=[mine], hand=[held], theirs=[theirs]) == expected


def test_a_move_gets_no_credit_for_a_knock_out_that_needs_no_help():
    reason = reason_of("equip attack", mine=["Titan"], hand=["Club"], theirs=["Troll"])
    assert reason == {"kind": "stronger", "card": "titan", "amount": 47}


def with_other_secrets(state, seat, lot):
    """The same duel as this seat sees it, with other cards wherever it cannot see."""
    other = state.clone()
    enemy, cards = other.sides[1 - seat], list(state.setting.cards.values())
    traps = [each for each in cards if each.record.kind == "trap"]
    if not enemy.seen:
        enemy.hand = [Piece(lot.choice(cards), 1 - seat, each.handle) for each in enemy.hand]
    enemy.traps = tuple(Piece(lot.choice(traps), 1 - seat, each.handle) for each in enemy.traps)
    enemy.deck = lot.choices(cards, k=len(enemy.deck))
    lot.shuffle(other.sides[seat].deck)
    other.chances += 1
    return other


@pytest.mark.parametrize("everyday", [False, True])
def test_duels_that_differ_only_in_hidden_cards_get_the_same_hint(everyday):
    lot = random.Random(1)
    match = Match(GAME, everyday_seats() if everyday else seats_with("basic", "tides"), "hints")
    compared = 0
    while match.outcome is None and compared < 6:
        state, seat = match.state, match.state.waiting_on()
        if state.choice is None and match.decisions % 4 == 0:
            other = with_other_secrets(state, seat, lot)
            assert advise(bot_view(other, seat), seat) == advise(bot_view(state, seat), seat)
            compared += 1
        match.step([GAME.bot("easy")] * 2)
    assert compared >= 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_words(language):
    for kind in get_args(ReasonKind):
        assert say(f"coach-why-{kind}", language, card="A", other="B", amount=2, by="fuse")
