"""Prints the speed tables of docs/card-makers/duel-figures.md.

pip install -r bench/requirements.txt && python -m bench.duel.speed [bots] [random] [answers]
"""

import sys
from pathlib import Path
from typing import Any

from bench.duel.builds import (
    FIRST_RELEASE,
    PURE,
    compiled_copy,
    first_release,
    partner,
    print_head,
    print_row,
    run,
    simulate,
)
from nightstand.games.duel.decks.ready import STARTERS

GAMES = (1, 100_000)
TURNS = 20
"""How often each build plays each starter's mirror, so that a busy spell falls on both alike."""


def probe(build: Path, what: str) -> Any:
    """Runs one of `bench.duel.probe`'s measurements on a build."""
    return run(build, "bench.duel.probe", what).answer


def print_rate(name: str, ours: float, peer: str, theirs: float) -> None:
    """Prints our rate beside a peer's, with the ratio."""
    print_row(name, f"{ours:,.0f}", peer, f"{theirs:,.0f}", f"{ours / theirs:.2f}×")


def bot_rates(build: Path, other: Path, games_a_turn: int) -> list[float]:
    """The games between `normal` bots that two builds play in a CPU-second, taking turns."""
    spent = [0.0, 0.0]
    with partner(build) as one, partner(other) as another:
        for start in range(0, TURNS * games_a_turn, games_a_turn):
            for deck in STARTERS:
                for place, call in enumerate((one, another)):
                    spent[place] += call("bot_games", deck, start, games_a_turn)
    return [TURNS * games_a_turn * len(STARTERS) / seconds for seconds in spent]


def print_bot_games(compiled: Path) -> None:
    """Prints the rate of games between `normal` bots, beside the first release's."""
    with first_release() as (old_pure, old_compiled):
        print_head("Build", "Games per CPU-second", "Peer", "Its rate", "Ratio")
        ours, theirs = bot_rates(PURE, old_pure, 2)
        print_rate("Pure Python", ours, f"Release {FIRST_RELEASE}, pure", theirs)
        ours, theirs = bot_rates(compiled, old_compiled, 20)
        print_rate("Compiled", ours, f"Release {FIRST_RELEASE}, compiled", theirs)


def print_random_games(compiled: Path) -> None:
    """Prints the rate of random playouts beside the peers', and the memory that they take."""
    print_head("Build", "Decisions per CPU-second", "Peer", "Its rate", "Ratio")
    pure, fast = probe(PURE, "rates"), probe(compiled, "rates")
    print_rate("Pure Python", pure["duel"], "RLCard UNO", pure["uno"])
    print_rate("Compiled", fast["duel"], "OpenSpiel `crazy_eights`", fast["crazy_eights"])
    print_rate("Compiled, as `simulate` plays", fast["simulate"], "The same", fast["crazy_eights"])
    print_head("Games in one `simulate`", "Peak memory")
    for games in GAMES:
        peak = simulate(compiled, games=games, bots="random,random", workers=1).peak_mib
        print_row(f"{games:,}", f"{peak:.1f} MiB")


def print_answers(compiled: Path) -> None:
    """Prints how long the searching bots think."""
    print_head("Build", "Clone", "`hard`, mean", "Slowest", "`expert`, mean", "Slowest")
    for name, build in [("Pure Python", PURE), ("Compiled", compiled)]:
        took = probe(build, "latencies")
        answers = (f"{seconds * 1e3:.0f} ms" for seconds in took["hard"] + took["expert"])
        print_row(name, f"{took['clone'] * 1e6:.1f} µs", *answers)


TABLES = {"bots": print_bot_games, "random": print_random_games, "answers": print_answers}


def main() -> None:
    """Prints the tables that the command line names, or all of them."""
    with compiled_copy() as compiled:
        for name in sys.argv[1:] or TABLES:
            TABLES[name](compiled)


if __name__ == "__main__":
    main()
