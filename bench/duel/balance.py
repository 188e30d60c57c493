"""Prints the starters' tables of docs/card-makers/duel-figures.md.

python -m bench.duel.balance [SEED]
"""

import sys
from contextlib import nullcontext
from itertools import combinations
from pathlib import Path
from typing import Any

import nightstand
from bench.duel.builds import compiled_copy, print_head, print_row, simulate
from nightstand.games.duel.decks.ready import STARTERS
from nightstand.lab.duel.build import duel_is_compiled

SEED = "published"
"""Cards and bots are tuned on other seeds."""
DECK_GAMES = 600
MONSTER_HEAVY = Path(__file__).with_name("monster-heavy.txt")


def share(count: int, result: Any) -> str:
    """A count as a percentage of a simulation's games."""
    return f"{count / result['games']:.1%}"


def print_mirrors(build: Path, seed: str) -> None:
    """Prints how each starter does against itself."""
    counted = {
        "Empty deck": "empty_deck_endings",
        "First player wins": "first_player_wins",
        "Dreamweaver wins": "dreamweaver_wins",
        "Upgrade": "games_with_upgrade",
        "Morph": "games_with_morph",
        "Fusion": "games_with_fusion",
    }
    print_head("Mirror", "Median turns", *counted)
    for deck in [*STARTERS, str(MONSTER_HEAVY)]:
        result = simulate(build, games=DECK_GAMES, seed=seed, decks=f"{deck},{deck}").answer
        shares = (share(result[key], result) for key in counted.values())
        print_row(f"`{Path(deck).stem}`", result["median_turns"], *shares)


def print_pairings(build: Path, seed: str) -> None:
    """Prints how the starters do against each other."""
    print_head("Deck", "Against", "Wins", "Loses", "Median turns", "Empty deck")
    for one, other in combinations(STARTERS, 2):
        result = simulate(build, games=DECK_GAMES, seed=seed, decks=f"{one},{other}").answer
        wins = (share(count, result) for count in result["wins"])
        empty = share(result["empty_deck_endings"], result)
        print_row(f"`{one}`", f"`{other}`", *wins, result["median_turns"], empty)


def main() -> None:
    """Prints the two tables, on a compiled build."""
    seed = sys.argv[1] if len(sys.argv) > 1 else SEED
    installed = Path(nightstand.__file__).parents[1]
    with nullcontext(installed) if duel_is_compiled() else compiled_copy() as build:
        print_mirrors(build, seed)
        print_pairings(build, seed)


if __name__ == "__main__":
    main()
