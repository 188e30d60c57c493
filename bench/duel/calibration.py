"""Checks the chances that a replay plots against how bot duels ended.

python -m bench.duel.calibration [--games N] [--seed S] [--bots LEVEL,LEVEL...]

Every board of every duel is a prediction, but for the last, which shows the result. It exits with
1 if a tenth is more than 8 points out, or the Brier score is not a fifth better than 50% gets.
"""

import argparse
import random
import sys
from collections import Counter
from math import exp

from bench.duel.builds import print_head, print_row
from nightstand.engine.events import Event
from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.games.duel.bots.bot import BOTS
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.coach.chances import log_odds, percent_of
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.games.duel.game import GAME

MOST_POINTS_OUT = 8
LEAST_GAIN = 0.2

Tally = Counter[tuple[int, float]]
"""How many boards gave seat 0 this percentage, and went on to this score for it."""


def played(seed: str, levels: list[str]) -> tuple[list[int], float]:
    """One duel between two ready decks: its plot, and seat 0's score."""
    lot = random.Random(seed)
    level = lot.choice(levels)
    decks = lot.choices(sorted(READY_DECKS), k=2)
    seats = [Seat("", level, GAME.loadout(deck, GAME.options({}), None)) for deck in decks]
    state, think = Match(GAME, seats, seed).state, BOTS[level].think
    plot = [percent_of(state)]
    while (seat := state.waiting_on()) >= 0:
        events: list[Event] = []
        move = think(known_to(state, seat), seat, f"{seed}:{state.decisions}")
        GAME.apply(state, seat, move, 0, events)
        # As in a replay, a move that tells nothing has no board of its own.
        if events:
            plot.append(percent_of(state))
    return plot[:-1], 0.5 if state.winner < 0 else float(state.winner == 0)


def brier(tally: Tally, trust: float = 1.0) -> float:
    """The mean squared error, with each prediction's log-odds multiplied by `trust`."""
    errors = (
        count * (1 / (1 + exp(-trust * log_odds(percent / 100))) - score) ** 2
        for (percent, score), count in tally.items()
    )
    return sum(errors) / tally.total()


def print_tenths(tally: Tally) -> float:
    """Prints what was said and what happened in each tenth. Returns the largest gap, in points."""
    print_head("Plotted", "Boards", "Mean chance", "Won")
    gaps = []
    for low in range(0, 100, 10):
        part = Counter({key: count for key, count in tally.items() if low <= key[0] < low + 10})
        if boards := part.total():
            said = sum(percent * count for (percent, _), count in part.items()) / boards
            won = 100 * sum(score * count for (_, score), count in part.items()) / boards
            print_row(f"{low} to {low + 9}%", f"{boards:,}", f"{said:.1f}%", f"{won:.1f}%")
            gaps.append(abs(said - won))
    return max(gaps)


def main() -> int:
    """Prints the table and the scores."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="published", help="tune on any other")
    parser.add_argument("--bots", default="normal", help="each duel draws one level for both seats")
    args = parser.parse_args()
    tally = Tally()
    for number in range(args.games):
        plot, score = played(f"calibration:{args.seed}:{number}", args.bots.split(","))
        tally.update((percent, score) for percent in plot)
    gap, score, even = print_tenths(tally), brier(tally), brier(tally, trust=0)
    fit = min((step / 20 for step in range(10, 41)), key=lambda trust: brier(tally, trust))
    print(f"\nLargest gap: {gap:.1f} points")
    print(f"Brier score: {score:.3f}, which is {1 - score / even:.0%} better than {even:.3f}")
    print(f"The plotted log-odds would fit best if multiplied by {fit}")
    return int(gap > MOST_POINTS_OUT or 1 - score / even < LEAST_GAIN)


if __name__ == "__main__":
    sys.exit(main())
