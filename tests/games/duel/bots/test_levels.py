import pickle
import random

import pytest

from nightstand.engine.match import Match
from nightstand.engine.search import best_option
from nightstand.engine.turns import bot_named, bot_turn
from nightstand.games.duel.bots.knowledge import known_to, sample
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.fast_rng import FastRng
from tests.support.duel import card, do, seats_with, when
from tests.support.duel_bots import LEVELS, take_turn


@pytest.mark.parametrize("level", LEVELS)
class TestPlainSense:
    def test_it_clears_the_way_for_a_winning_hit(self, duel, level):
        table = duel(hand=["Ogre", "Spark"], theirs=["Child", "Mouse"], their_hits=2)
        take_turn(table, level)
        assert table.outcome["winner"] == 0

    def test_it_searches_for_what_completes_a_fusion(self, duel, level):
        deck = ["Mouse", "Kraken", "Cyan Dragon"] * 3
        mine = ["Blue Dragon", "Crystal Dragon"]
        table = duel(mine=mine, theirs=["Mouse"], hand=["Elvin Writing", "Fuse"], deck=deck)
        take_turn(table, level)
        assert "Cyan Dragon" in table.me.creatures

    def test_it_tells_users_good_cards_from_bad_by_what_they_do(self, duel, level):
        boon = card("A", "trick", when("play", do("destroy", "any")))
        bane = card("B", "trick", when("play", do("hit", player="you")))
        table = duel(cards=[boon, bane], mine=["Ogre"], theirs=["Titan"], hand=["A", "B"])
        take_turn(table, level)
        assert (table.them.limbo, table.me.hits) == (["Titan"], 0)


@pytest.mark.parametrize(
    ("stronger", "weaker", "least"), [("easy", "random", 34), ("normal", "easy", 26)]
)
def test_each_level_beats_the_one_below(stronger, weaker, least):
    wins = 0
    for seed in range(40):
        match = Match(GAME, seats_with("basic", "basic", bot="normal"), str(seed), record=False)
        match.finish([bot_named(GAME, stronger), bot_named(GAME, weaker)])
        wins += match.outcome["winner"] == 0
    assert wins >= least


def test_a_bot_is_given_nothing_of_the_other_decklist_or_the_seed():
    def knowledge(other, seed):
        options = {"first": 0, "dreamweaver": 0, "stack": [["elf", "fuse", "dragon"] * 3, []]}
        return GAME.bot_view(Match(GAME, seats_with("basic", other), seed, options).state, 0)

    one, another = knowledge({"kyla": 60}, "secret"), knowledge({"wisp": 60}, "other")
    assert one == another
    assert b"kyla" not in pickle.dumps(one)
    assert b"secret" not in pickle.dumps(one)


def test_hard_gives_the_same_answer_in_another_process_for_the_same_seed():
    match = Match(GAME, seats_with("tides", "toybox"), "repeat")
    for _ in range(20):
        match.step([GAME.bot("normal")] * 2)
    hard = GAME.bot("hard")
    turn = bot_turn(GAME, match.state, match.state.waiting_on(), hard, [], "seed")
    sent_bot, sent_turn = pickle.loads(pickle.dumps((hard, turn)))
    assert sent_bot(sent_turn) == hard(turn)


def test_a_sampled_duel_looks_like_the_real_one_to_the_seat():
    match = Match(GAME, seats_with("tides", "haunting"), "sample")
    while match.step([GAME.bot("normal")] * 2) and match.outcome is None:
        seat = match.state.waiting_on()
        world = sample(known_to(match.state, seat), seat, FastRng(""))
        assert GAME.view(world, seat)["sides"] == GAME.view(match.state, seat)["sides"]
        assert GAME.actions(world, seat) == GAME.actions(match.state, seat)


def test_halving_finds_the_best_option_within_its_budget():
    rng, played = random.Random(0), []

    def play_out(luck, option):
        played.append(option)
        return luck + option + rng.randint(-3, 3)

    assert best_option([1, 4, 2, 3, 0], lambda: rng.randint(0, 1000), play_out, 300) == 4
    assert len(played) <= 300
    assert played.count(4) > played.count(0)


@pytest.mark.parametrize("levels", [("normal", "normal"), ("easy", "normal")])
def test_the_shortcut_for_simulations_plays_the_same_duel_as_a_table(levels):
    bots = [GAME.bot(level) for level in levels]
    for seed in "abc":
        seats = seats_with("tides", "toybox", bot="normal")
        short, long = (Match(GAME, seats, seed, record=record) for record in (False, True))
        for match in (short, long):
            match.step(bots)
            match.finish(bots)
        assert (GAME.dump(short.state), short.decisions) == (GAME.dump(long.state), long.decisions)
