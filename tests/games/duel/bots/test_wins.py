import random

import pytest

from nightstand.engine.match import Match
from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.greedy import blindfolded
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.bots.wins import quick_win
from nightstand.games.duel.decks.ready import STARTERS
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.turn import play
from tests.support.duel import card, do, seats_with, when
from tests.support.duel_bots import LEVELS, take_turn

HIT = do("hit", player="opponent")
CARDS = [
    card("Pact", "trick", when("play", HIT, do("discard", player="you", amount=9))),
    card("Ruin", "trick", when("play", HIT, do("destroy", "all"))),
    card("Dare", "trick", when("play", do("hit", player="both"))),
    card(
        "Quake", "trick", when("play", do("destroy", "allies"), do("draw", player="you", amount=3))
    ),
    card("Seek", "trick", when("play", do("search", cards=["pact"]))),
    card("Flood", "trick", when("play", do("draw", player="opponent", amount=5))),
    card("Lure", "trick", when("play", do("control", "enemy"))),
    card("Lance", "trick", when("play", do("grant", "ally", trait="pierce"))),
    card(
        "Wager", "trick", when("play", do("flip"), HIT | {"on": "heads"}, do("destroy", "allies"))
    ),
    card("Bomb", "human", when("use", do("sacrifice", "self"), HIT)),
]
WINS = {
    "two hits that each cost more than they gain": {
        "mine": ["Titan", "Titan"], "hand": ["Ruin", "Ruin"], "theirs": ["Ogre"], "their_hits": 1,
    },
    "a hit on both, then an attack": {
        "mine": ["Mouse"], "hand": ["Dare"], "hits": 1, "their_hits": 1,
    },
    "an attack before a tempting play": {"mine": ["Mouse"], "hand": ["Quake"], "their_hits": 2},
    "a search for a hit": {
        "hand": ["Seek"], "deck": ["Titan", "Pact"] * 5, "theirs": ["Ogre"], "their_hits": 2,
    },
    "an emptied deck": {
        "hand": ["Flood"], "theirs": ["Ogre"], "their_deck": ["Mouse"] * 5, "their_hits": 2,
    },
    "borrowing the last shield": {"hand": ["Lure"], "theirs": ["Ogre"], "their_hits": 2},
    "piercing": {"mine": ["Titan"], "hand": ["Lance"], "theirs": ["Ogre"] * 2, "their_hits": 2},
    "a sure win before a toss": {
        "mine": ["Ogre"], "hand": ["Wager", "Spark"], "theirs": ["Mouse"], "their_hits": 2,
    },
    "a sacrifice": {"hand": ["Titan", "Bomb"], "theirs": ["Ogre"], "their_hits": 2},
}  # fmt: skip


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", WINS)
def test_a_win_in_two_moves_is_taken(duel, level, name):
    table = duel(cards=CARDS, **WINS[name])
    take_turn(table, level)
    assert (table.outcome or {}).get("winner") == 0


def wins_by_force(state, seat, depth):
    for move in actions(state, seat):
        after = state.clone()
        play(after, move, None)
        if after.chances != state.chances:
            continue
        if after.winner == seat:
            return True
        if depth > 1 and after.turn == state.turn and wins_by_force(after, seat, depth - 1):
            return True
    return False


def test_the_search_skips_no_win_that_trying_every_pair_of_moves_finds():
    rng, found = random.Random(1), 0
    for deck in STARTERS:
        state = Match(GAME, seats_with(deck, "basic", bot="normal"), deck).state
        while (seat := state.waiting_on()) >= 0:
            blind = blindfolded(known_to(state, seat), seat)
            blind.sides[1 - seat].hits = rng.choice([1, 2])
            if blind.active == seat and wins_by_force(blind, seat, 2):
                found += 1
                assert quick_win(blind, seat, Evaluator([], 1000)) >= 0
            play(state, rng.choice(actions(state, seat)), None)
    assert found > 20
