"""Prints the balance and bot tables of docs/card-makers/duel-figures.md.

python -m bench.duel.balance [SEED]
"""

import sys
from itertools import combinations
from pathlib import Path
from typing import Any

from bench.duel.builds import compiled_copy, print_head, print_row, simulate
from nightstand.games.duel.decks.ready import STARTERS

SEED = "published"
"""Cards and bots are tuned on other seeds."""
DECK_GAMES = 2000
BOT_GAMES = 400
CONTESTS = [("easy", "random"), ("normal", "easy"), ("hard", "normal"), ("hard", "random")]
MONSTER_HEAVY = Path(__file__).with_name("monster-heavy.txt")


def share(count: int, result: Any) -> str:
    """A count as a percentage of a simulation's games."""
    return f"{count / result['games']:.1%}"


def print_mirrors(build: Path, seed: str) -> None:
    """Prints how each built-in deck does against itself."""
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
    """Prints how the built-in decks do against each other."""
    print_head("Deck", "Against", "Wins", "Loses", "Median turns", "Empty deck")
    for one, other in combinations(STARTERS, 2):
        result = simulate(build, games=DECK_GAMES, seed=seed, decks=f"{one},{other}").answer
        wins = (share(count, result) for count in result["wins"])
        empty = share(result["empty_deck_endings"], result)
        print_row(f"`{one}`", f"`{other}`", *wins, result["median_turns"], empty)


def print_contests(build: Path, seed: str) -> None:
    """Prints how the bot levels do against each other."""
    print_head("Bot", "Against", "Wins")
    for one, other in CONTESTS:
        result = simulate(build, games=BOT_GAMES, seed=seed, bots=f"{one},{other}").answer
        print_row(f"`{one}`", f"`{other}`", share(result["wins"][0], result))


def main() -> None:
    """Prints the three tables."""
    seed = sys.argv[1] if len(sys.argv) > 1 else SEED
    with compiled_copy() as build:
        for print_table in (print_mirrors, print_pairings, print_contests):
            print_table(build, seed)


if __name__ == "__main__":
    main()
