"""Times whichever build is on the path against the peers, in turns. Prints JSON."""

import json
import random
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import count
from statistics import median
from time import process_time

from nightstand.engine.turns import bot_turn
from nightstand.games.duel.decks.ready import STARTERS
from nightstand.games.duel.game import GAME
from nightstand.lab.lineup import line_up

ROUNDS = 60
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
    playouts = {"duel": duel(), "uno": uno(), "crazy_eights": crazy_eights()}
    rounds = [{name: rate(playout) for name, playout in playouts.items()} for _ in range(ROUNDS)]
    return {name: median(each[name] for each in rounds) for name in playouts}


def latencies() -> dict[str, float]:
    """The bots' thinking times, over one game in each built-in deck's mirror."""
    hard, clones, answers = GAME.bot("hard"), [], []
    for deck in STARTERS:
        match = line_up("duel", ["hard", "hard"], [deck]).deal("latency")
        while match.outcome is None:
            state, seat = match.state, match.state.waiting_on()
            start = process_time()
            for _ in range(200):
                GAME.clone(state)
            cloned = process_time()
            action = hard(bot_turn(GAME, state, seat, hard, (), str(match.decisions)))
            clones.append((cloned - start) / 200)
            answers.append(process_time() - cloned)
            match.play(seat, action)
    return {"clone": median(clones), "hard": median(answers), "hard_slowest": max(answers)}


if __name__ == "__main__":
    print(json.dumps({"rates": rates, "latencies": latencies}[sys.argv[1]]()))
