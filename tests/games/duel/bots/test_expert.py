import json
import pickle
from statistics import mean

import msgspec
import pytest

from nightstand.engine.match import Match
from nightstand.engine.turns import bot_turn
from nightstand.games.duel.bots import greedy
from nightstand.games.duel.bots.expert import analysis, network
from nightstand.games.duel.bots.expert.features import NAMES
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.ready import STARTERS
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.moves import END_TURN, actions
from nightstand.games.duel.rules.turn import play
from tests.support.duel import card, do, seats_with, when
from tests.support.duel_bots import take_turn
from tools import train_expert

RAT = card("Rat", atk=1, hp=3)
WOLF = card("Wolf", atk=3, hp=4)


def chance(table):
    return analysis.chance_of_winning(known_to(table.state, 0), 0)


def mid_game(*decks, moves=20):
    match = Match(GAME, seats_with(*decks, bot="normal"), "middle")
    for _ in range(moves):
        match.step([GAME.bot("normal")] * 2)
    return match.state


@pytest.mark.parametrize(("level", "wins"), [("normal", False), ("expert", True)])
def test_a_long_win_that_starts_with_losses_is_found(duel, level, wins):
    storm = card("Storm", "trick", when("play", do("damage", "all", amount=1)))
    table = duel(
        cards=[storm, RAT, card("Imp", atk=9, hp=3), card("Moth", atk=0, hp=3)],
        mine=["Imp", "Imp"], theirs=["Moth"], hand=["Storm"] * 3 + ["Mouse"], their_hits=2,
        their_traps=["Trapdoor"],
    )  # fmt: skip
    take_turn(table, level)
    assert (table.outcome is not None) == wins


def test_it_stops_the_attack_that_would_lose_it_the_duel(duel):
    lancer = card("Lancer", "monster", when("always", do("grant", "self", trait="pierce")), atk=5)
    nap = card("Nap", "trick", when("play", do("sleep", "enemy")))
    table = duel(
        cards=[lancer, nap, WOLF, card("Bear", atk=9, hp=9)],
        mine=["Wolf", "Wolf"], theirs=["Bear", "Lancer"], hand=["Nap"], hits=2,
    )  # fmt: skip
    take_turn(table, "expert")
    table.attack("Bear", "Wolf")
    assert table.outcome is None


def test_it_plays_the_same_whatever_is_hidden(duel):
    def plans(**hidden):
        table = duel(
            cards=[WOLF], mine=["Wolf"], theirs=["Wolf"], hand=["Spark", "Mouse"], **hidden
        )
        return analysis.plans(known_to(table.state, 0), 0, "seed")

    one = plans(their_hand=["Titan"], their_traps=["Trapdoor"], deck=["Hat", "Ogre"] * 4)
    other = plans(their_hand=["Hat"], their_traps=["Whirlpool"], deck=["Ogre", "Hat"] * 4)
    assert one == other


def test_a_card_is_worth_the_same_under_another_name(duel):
    for record in list(built_in().values())[::20]:
        if record.in_decks and not record.bases and not record.enables:
            fields = json.loads(msgspec.json.encode(record))
            twins = [fields | {"id": name.lower(), "name": name} for name in ("One", "Other")]
            assert len({chance(duel(cards=twins, hand=[each["name"]])) for each in twins}) == 1


def test_a_set_with_larger_numbers_gets_the_same_verdict(duel):
    def verdict(times):
        cards = [
            card("Big", atk=4 * times, hp=6 * times),
            card("Small", atk=2 * times, hp=2 * times),
        ]
        table = duel(
            cards=cards, mine=["Big"], theirs=["Small"], deck=["Big", "Small", "Small"] * 5
        )
        table.state.setting.decks[0] = table.state.sides[0].deck.copy()
        return chance(table)

    assert verdict(1000) == pytest.approx(verdict(1), abs=0.1)


def test_chances_foretell_bot_games_better_than_a_coin():
    errors = []
    for deck in [*STARTERS] * 4:
        match = Match(GAME, seats_with(deck, deck), f"{deck} {len(errors)}", record=False)
        chances = []
        while match.outcome is None:
            if match.decisions % 5 == 0:
                chances.append(analysis.chance_of_winning(known_to(match.state, 0), 0))
            match.step([GAME.bot("normal")] * 2)
        result = analysis.chance_of_winning(known_to(match.state, 0), 0)
        assert result == {0: 1, 1: 0, None: 0.5}[match.outcome["winner"]]
        errors.append(mean((each - result) ** 2 for each in chances))
    assert mean(errors) < 0.24


def test_each_plan_can_be_played_and_the_best_comes_first():
    state = mid_game("basic", "basic", moves=0)
    seat = state.waiting_on()
    plans = analysis.plans(known_to(state, seat), seat, "seed")
    assert [plan.chance for plan in plans] == sorted((plan.chance for plan in plans), reverse=True)
    for plan in plans:
        after = state.clone()
        for move in plan.moves:
            assert move in actions(after, seat)
            play(after, move, None)
            if after.surprises and after.choice is None:
                break


def test_every_open_move_gets_a_verdict_and_a_blunder_the_worst(duel):
    table = duel(cards=[WOLF], theirs=["Wolf"], hand=["Wolf"], hits=2)
    by_move = analysis.plans_by_move(known_to(table.state, 0), 0, "seed")
    assert list(by_move) == actions(table.state, 0)
    assert by_move[END_TURN].chance < 0.1 < next(iter(by_move.values())).chance


def test_it_gives_the_same_answer_in_another_process():
    state, expert = mid_game("tides", "toybox"), GAME.bot("expert")
    turn = bot_turn(GAME, state, state.waiting_on(), expert, [], "seed")
    sent_bot, sent_turn = pickle.loads(pickle.dumps((expert, turn)))
    assert sent_bot(sent_turn) == expert(turn)


def test_it_keeps_to_its_budgets_with_more_lines_than_it_could_try(duel, monkeypatch):
    darts = [
        card(f"Dart {n}", "trick", when("play", do("damage", "any", amount=n)))
        for n in range(1, 13)
    ]
    row, hand = ["Ogre", "Troll", "Titan"], [each["name"] for each in darts]
    table = duel(cards=darts, mine=row, theirs=row, hand=hand, their_hits=2)
    effort = analysis.Effort(win_budget=500, turn_budget=500, reply_budget=1000)
    tried = []

    def counted(state, move, sink):
        play(state, move, sink)
        tried.append(1 + state.effects_run)

    monkeypatch.setattr(greedy, "play", counted)
    assert analysis.best_move(known_to(table.state, 0), 0, "", effort) in actions(table.state, 0)
    assert 1000 < sum(tried) < 2100


def test_the_shipped_weights_are_for_todays_features():
    weights = json.loads(train_expert.WEIGHTS.read_text("utf-8"))
    board = {name for name in weights["inputs"] if ": " not in name}
    assert weights["format"] == network.FORMAT
    assert board <= set(NAMES)
    assert len(board) > 0.8 * len(NAMES)


def test_training_writes_weights_that_tell_a_won_duel_from_a_lost_one(duel, tmp_path):
    train_expert.play(tmp_path, 4, "normal", "test")
    train_expert.play(tmp_path, 1, "planner", "test")
    train_expert.fit(tmp_path, 20, tmp_path / "weights.json")
    learned = network.Network(json.loads((tmp_path / "weights.json").read_text("utf-8")))

    def best(**layout):
        known = known_to(duel(cards=[WOLF], **layout).state, 0)
        return analysis.plans(known, 0, "", analysis.Effort(worlds=1), learned)[0].chance

    assert best(mine=["Wolf"] * 2, their_hits=1) > 0.5 > best(theirs=["Wolf"] * 2, hits=1)
