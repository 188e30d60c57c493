"""Times whichever build is on the path against the peers, in turns. Prints JSON."""

import json
import random
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import count
from statistics import mean, median
from time import process_time

from nightstand.engine.turns import bot_turn
from nightstand.games.duel.decks.ready import STARTERS
from nightstand.games.duel.game import GAME
from nightstand.lab.lineup import Dealer, line_up

ROUNDS = 40
SLICE_SECONDS = 0.1
"""Many short turns, so that a busy spell of the machine falls on every engine alike."""

Playout = Callable[[], int]
"""Plays one random game, and returns the players' decisions in it."""

choose = random.Random(0).choice


def duel() -> Playout:
    """A function that plays one random duel, and returns its decisions."""
    lineup, seeds = line_up("duel", ["random", "random"]), count()

    def playout() -> int:
        state = GAME.setup(lineup.options, lineup.seats, str(next(seeds)), lineup.pinned_content)
        seat = decisions = 0
        while GAME.outcome(state) is None:
            while moves := GAME.actions(state, seat):
                GAME.apply(state, seat, choose(moves), 0, None)
                decisions += 1
            seat = 1 - seat
        return decisions

    return playout


def simulated() -> Playout:
    """The same as `nightstand simulate` plays it, with no call from Python for each move."""
    dealer, numbers = Dealer(line_up("duel", ["random", "random"]), "speed"), count()
    return lambda: dealer.play(next(numbers)).decisions


def uno() -> Playout:
    """The same for RLCard's Uno."""
    game = import_module("rlcard.games.uno.game").UnoGame()

    def playout() -> int:
        state, _ = game.init_game()
        decisions = 0
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
            decisions += 1
        return decisions

    return playout


def crazy_eights() -> Playout:
    """The same for OpenSpiel's Crazy Eights."""
    game = import_module("pyspiel").load_game("crazy_eights")

    def playout() -> int:
        state = game.new_initial_state()
        decisions = 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(choose(state.chance_outcomes())[0])
            else:
                state.apply_action(choose(state.legal_actions()))
                decisions += 1
        return decisions

    return playout


def rate(playout: Playout) -> float:
    """Decisions per CPU-second, over one slice of time."""
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < SLICE_SECONDS:
        decisions += sum(playout() for _ in range(10))
    return decisions / spent


def rates() -> dict[str, float]:
    """The rate of each contender, measured in turns."""
    playouts = {
        "duel": duel(),
        "simulate": simulated(),
        "uno": uno(),
        "crazy_eights": crazy_eights(),
    }
    rounds = [{name: rate(playout) for name, playout in playouts.items()} for _ in range(ROUNDS)]
    return {name: median(each[name] for each in rounds) for name in playouts}


def latencies() -> dict[str, object]:
    """Each bot's mean and slowest answer, over a game between them in each starter's mirror."""
    levels, clones = ["hard", "expert"], []
    answers: list[list[float]] = [[], []]
    for deck in STARTERS:
        match = line_up("duel", levels, [deck]).deal("latency")
        while match.outcome is None:
            state, seat = match.state, match.state.waiting_on()
            bot, start = GAME.bot(levels[seat]), process_time()
            for _ in range(20):
                GAME.clone(state)
            cloned = process_time()
            action = bot(bot_turn(GAME, state, seat, bot, (), str(match.decisions)))
            clones.append((cloned - start) / 20)
            answers[seat].append(process_time() - cloned)
            match.play(seat, action)
    took = {level: [mean(each), max(each)] for level, each in zip(levels, answers, strict=True)}
    return {"clone": median(clones), **took}


if __name__ == "__main__":
    print(json.dumps({"rates": rates, "latencies": latencies}[sys.argv[1]]()))
