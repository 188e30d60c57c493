"""Prints the pool's tables of docs/card-makers/duel-figures.md, and rewrites `measured.json`.

python -m bench.duel.pool [--seed S] [--workers N] [--only PART …]
"""

import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from statistics import mean

from bench.duel.builds import compiled_copy, print_head, print_row
from bench.duel.pool import measures, record
from bench.duel.pool.measures import decks, games_of, win_rate
from nightstand.games.duel.bots.bot import BOTS
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.ready import CHAMPIONS, READY_DECKS, STARTERS
from nightstand.lab.duel.arena import Deck, Field
from nightstand.lab.duel.build import duel_is_compiled
from nightstand.lab.duel.search.objectives import OBJECTIVES
from nightstand.lab.duel.search.search import DEFAULT_GAMES, DeckSearch, search_deck
from nightstand.lab.workers import BatchRunner

SEED = "published"
"""Cards and decks are tuned on other seeds."""
FOUND_GAMES = 480
FAST_GAMES = 60
FAST_GAMES_OF_SLOW_DECKS = 20
"""The expert is dear, so a deck that was not built for speed gets fewer of its games."""
PAIRING_GAMES = 400
LOCK_GAMES = 50
SEARCHES: dict[str, tuple[str, int, tuple[str, ...]]] = {
    **{f"champions-{size}": ("win", size, CHAMPIONS) for size in (12, 40, 60)},
    **{f"basic-{size}": ("win", size, ("basic",)) for size in (12, 40, 60)},
    **{f"fast-{size}": ("fast", size, tuple(READY_DECKS)) for size in (12, 40)},
    "empty-60": ("empty", 60, CHAMPIONS),
    "stall-60": ("stall", 60, CHAMPIONS),
}
"""Each search's objective, deck size and opponents."""
PARTS = (*SEARCHES, "rush", "league", "locks")


def judged(deck: Deck, budget: int, seed: str, fast_games: int) -> record.Finding:
    """Every figure for one deck, whatever it was sought for."""
    champions = games_of(deck, Field(decks(CHAMPIONS)), f"{seed}:champions", FOUND_GAMES)
    basic = games_of(deck, Field(decks(["basic"])), f"{seed}:basic", FOUND_GAMES)
    everyone = Field(tuple(READY_DECKS.values()))
    fast = measures.fast_wins(deck, everyone, BOTS["expert"].think, f"{seed}:fast", fast_games)
    emptied = mean(map(OBJECTIVES["empty"].reached, champions))
    shares = (round(share, 4) for share in (win_rate(champions), win_rate(basic), emptied, fast))
    return record.Finding(deck, budget, *shares)


def find(part: str, options: Namespace) -> record.Finding:
    """Runs one search, or takes the rush deck, and judges the deck."""
    seed = f"{options.seed}:{part}"
    if part == "rush":
        return judged(measures.listed("rush.txt"), 0, seed, FAST_GAMES)
    objective, size, opponents = SEARCHES[part]
    search = DeckSearch(
        Field(decks(opponents)),
        size=size,
        objective=OBJECTIVES[objective],
        games=options.games,
        seed=seed,
    )
    found = search_deck(search, measure=0, workers=BatchRunner(options.workers))
    fast_games = FAST_GAMES if objective == "fast" else FAST_GAMES_OF_SLOW_DECKS
    return judged(found.cards, options.games, seed, fast_games)


def print_searches(parts: list[str], options: Namespace) -> None:
    """Prints a row for each search, and records it at once."""
    print_head("Search", "Beats the champions", "Beats `basic`", "Wins fast", "Empties a champion")
    for part in parts:
        found = find(part, options)
        shares = (found.against_champions, found.against_basic, found.wins_fast)
        print_row(f"`{part}`", *(f"{each:.1%}" for each in (*shares, found.empties_a_champion)))
        now, last = record.fingerprints(built_in()), record.load()
        kept = last.found if last.fingerprints == now else {}
        record.save(record.Record(now, dict(sorted({**kept, part: found}.items()))))


def print_league(seed: str) -> None:
    """Prints how the champions do against each other, and how alike they are."""
    league = measures.league(f"{seed}:league", PAIRING_GAMES)
    print_head("Champion", "Average", *(f"`{name}`" for name in CHAMPIONS))
    for name, wins in league.wins.items():
        cells = (f"{wins[other]:.0%}" if other in wins else "" for other in CHAMPIONS)
        print_row(f"`{name}`", f"{league.average(name):.1%}", *cells)
    print(f"\nGames that end by an empty deck: {league.by_empty_deck:.1%}")
    print(f"The most that two champions share: {measures.most_shared():.0%}")
    print(f"The most champions that hold one card: {measures.most_holders()}", flush=True)


def print_locks(seed: str) -> None:
    """Prints how often a full row locks a hand."""
    heavy = {"monster-heavy": measures.listed("monster-heavy.txt")}
    print_head("Mirror", "Turns with a locked hand")
    for name, deck in {**{n: READY_DECKS[n] for n in (*STARTERS, *CHAMPIONS)}, **heavy}.items():
        print_row(f"`{name}`", f"{measures.locked_turns(deck, f'{seed}:locks', LOCK_GAMES):.1%}")


def main() -> None:
    """Measures the parts asked for, on a compiled build."""
    parser = ArgumentParser(prog="python -m bench.duel.pool")
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--workers", type=int, help="by default, every core")
    parser.add_argument("--games", type=int, default=DEFAULT_GAMES, help="each search's budget")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    if not duel_is_compiled():
        with compiled_copy() as build:
            command = [sys.executable, "-m", "bench.duel.pool", *sys.argv[1:]]
            sys.exit(subprocess.call(command, env={**os.environ, "PYTHONPATH": str(build)}))
    if searches := [part for part in options.only if part not in ("league", "locks")]:
        print_searches(searches, options)
    if "league" in options.only:
        print_league(options.seed)
    if "locks" in options.only:
        print_locks(options.seed)


if __name__ == "__main__":
    main()
