"""Prints the table of docs/players/draft.md: how the bots' drafted and sealed decks play.

python -m bench.duel.draft [PODS] [SEED]
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import product

from bench.duel.builds import print_head, print_row
from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json
from nightstand.engine.tournament import Terms
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.legality import legality_problems
from nightstand.games.duel.game import GAME
from nightstand.games.duel.limited.building import DECK_SIZE, Builder
from nightstand.games.duel.limited.dealers import DRAFT, SEALED, Sealed
from nightstand.lab.duel.arena import Arena, Deck, Field, Result

SEED = "published2"
"""The ratings are tuned on other seeds."""
PODS = 40
GAMES = 4
"""For each pair of decks: each starts twice, once as each Weaver."""


def dealt(dealer: Sealed, levels: Sequence[str], seed: str) -> list[Json]:
    """The cards and the deck of each of these bots, once the dealer is done with them."""
    terms = Terms(GAME.options({}), None, [], dealer.settings({}))
    state = dealer.start(dict(enumerate(levels)), terms, seed, 0)
    dealer.advance(state, terms, 0)
    return list(state["players"].values())


def unchosen(cards: Sequence[str], seed: str) -> Deck:
    """A legal deck of these cards, taken by lot."""
    shuffled = list(cards)
    SeededRng(seed).shuffle(shuffled)
    return dict(Counter(Builder(built_in(), 0).playable(shuffled)[:DECK_SIZE]))


def duels(decks: Sequence[Deck], opponents: Sequence[Deck], seed: str) -> list[Result]:
    """Each deck against each opponent, with `normal` bots playing both."""
    arena = Arena(Field(tuple(opponents)))
    games = product(enumerate(decks), range(GAMES * len(opponents)))
    return [arena.play(arena.deck(deck), f"{seed}:{n}", game) for (n, deck), game in games]


def main() -> None:
    """Prints the table, and how many of the bots' decks were legal."""
    pods = int(sys.argv[1]) if len(sys.argv) > 1 else PODS
    seed = sys.argv[2] if len(sys.argv) > 2 else SEED
    rows: dict[tuple[str, str], list[Result]] = {}
    built: list[Deck] = []
    for key in (f"{seed}:{pod}" for pod in range(pods)):
        mixed = dealt(DRAFT, ["normal"] * 4 + ["random"] * 4, key)
        drafted, random = ([each["deck"] for each in half] for half in (mixed[:4], mixed[4:]))
        by_lot = [unchosen(each["cards"], key) for each in mixed[4:6]]
        pod = [each["deck"] for each in dealt(DRAFT, ["normal"] * 8, f"{key}:all")]
        sealed = [each["deck"] for each in dealt(SEALED, ["normal"] * 4, key)]
        built += [*drafted, *random, *pod, *sealed]
        for row, decks, opponents in (
            (("Drafted", "Random picks, built by lot"), drafted, by_lot),
            (("Drafted", "Random picks, built by the bot"), drafted, random),
            (("Drafted", "Drafted"), pod[:4], pod[4:6]),
            (("Sealed", "Sealed"), sealed[:2], sealed[2:]),
        ):
            rows.setdefault(row, []).extend(duels(decks, opponents, key))
    print_head("Deck", "Against", "Games", "Wins", "Empty deck", "Plays a result")
    results = {card for card, record in built_in().items() if record.bases}
    for row, games in rows.items():
        counts = (
            sum(game.points == 1 for game in games),
            sum(game.by_empty_deck for game in games),
            sum(not results.isdisjoint(game.played) for game in games),
        )
        print_row(*row, len(games), *(f"{count / len(games):.1%}" for count in counts))
    legal = sum(not legality_problems(deck, built_in(), DECK_SIZE) for deck in built)
    print(f"\n{legal} of {len(built)} decks are legal.")


if __name__ == "__main__":
    main()
