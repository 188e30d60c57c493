"""Prints the bots' strength, as docs/card-makers/duel-figures.md gives it.

python -m bench.duel.bots [--games N] [--seed S] [--workers N] [CONTEST ...]

A contest is `LEVEL:LEVEL`, or `hard:release` for today's `hard` against the first release's.
"""

import argparse
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

from bench.duel.builds import compiled_copy, first_release, partner, print_head, print_row
from nightstand.games.duel.decks.ready import READY_DECKS, STARTERS

CONTESTS = ["easy:random", "normal:easy", "hard:normal", "expert:hard", "hard:release"]


class Deal(NamedTuple):
    """One game of a contest."""

    decks: list[str]
    seed: str
    seat: int
    """Of the bot under test."""


def deals(decks: list[str], games: int, seed: str) -> list[Deal]:
    """Goes round all pairings of decks. Each deal is played twice, with the bots swapped."""
    found = []
    for number in range(games):
        lap, first = divmod(number // 2, len(decks))
        pair = [decks[first], decks[(first + lap) % len(decks)]]
        found.append(Deal(pair, f"{seed}:{number // 2}", number % 2))
    return found


def play_levels(build: Path, levels: list[str], games: list[Deal]) -> list[Any]:
    """For each game, its winner and each seat's slowest answer."""
    with partner(build) as call:
        return [call("duel", levels[:: 1 - 2 * seat], decks, seed) for decks, seed, seat in games]


def play_release(build: Path, games: list[Deal]) -> list[Any]:
    """The same for `hard` here against `hard` there, with the first release's cards and decks."""
    results = []
    with first_release() as (_, old), partner(build) as ours, partner(old) as theirs:
        for decks, seed, seat in games:
            waiting = ours("deal_as", theirs("deal", decks, seed))
            while waiting["seat"] >= 0:
                mover, other = (ours, theirs) if waiting["seat"] == seat else (theirs, ours)
                other("play", waiting["seat"], mover("think"))
                waiting = ours("waiting")
            results.append({"winner": waiting["winner"], "slowest": None})
    return results


def print_contest(build: Path, contest: str, games: int, seed: str, workers: int) -> None:
    """Plays one contest, and prints its row."""
    levels = contest.split(":")
    if levels[1] == "release":
        dealt = deals(list(STARTERS), games, seed)
        results = play_release(build, dealt)
    else:
        dealt = deals(list(READY_DECKS), games, seed)
        shares = [dealt[start::workers] for start in range(workers)]
        with ThreadPoolExecutor(workers) as threads:
            parts = threads.map(lambda share: play_levels(build, levels, share), shares)
            results = [result for part in parts for result in part]
        dealt = [deal for share in shares for deal in share]
    played = list(zip(dealt, results, strict=True))
    won = Counter(deal.decks[deal.seat] for deal, result in played if result["winner"] == deal.seat)
    held = Counter(deal.decks[deal.seat] for deal in dealt)
    rate = won.total() / games
    slowest = [result["slowest"][deal.seat] for deal, result in played if result["slowest"]]
    print_row(
        *(f"`{level}`" for level in levels),
        games,
        f"{rate:.1%} ± {196 * sqrt(rate * (1 - rate) / games):.1f}",
        f"{max(slowest) * 1e3:.0f} ms" if slowest else "",
        ", ".join(f"{deck} {won[deck] / count:.0%}" for deck, count in held.items()),
    )


def main() -> None:
    """Prints a row for each contest."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contests", nargs="*", default=CONTESTS)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", default="published")
    parser.add_argument("--workers", type=int, default=1)
    given = parser.parse_args()
    with compiled_copy() as build:
        print_head("Bot", "Against", "Games", "Wins", "Slowest answer", "Wins by its deck")
        for contest in given.contests:
            print_contest(build, contest, given.games, given.seed, given.workers)


if __name__ == "__main__":
    main()
