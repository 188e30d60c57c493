"""Playing duel decks against each other, and counting what each card did."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain, combinations_with_replacement
from typing import Final, NamedTuple, TypeAlias

from nightstand.engine.match import Match
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.bot import DuelBot, Meter, OutOfBudgetError
from nightstand.games.duel.game import cards_drawn, cards_played
from nightstand.lab.lineup import Dealer, Lineup, checked_seed, line_up
from nightstand.lab.simulation import Progress, batches
from nightstand.lab.tally import Tally
from nightstand.lab.workers import BatchMap

MAX_DECKS: Final = 12
TURNS_A_STRATUM: Final = 4

Pairing: TypeAlias = tuple[int, int]


class Stratum(NamedTuple):
    """A group of games that are fair to compare, since a long game shows more cards."""

    deck: int
    opponent: int
    length: int


@dataclass
class Counts:
    """What a study has counted. Keys are `(stratum, card id)`, where None means any card."""

    pairings: defaultdict[Pairing, Tally] = field(default_factory=lambda: defaultdict(Tally))
    drawn: Counter[tuple[Stratum, str | None]] = field(default_factory=Counter)
    half_wins: Counter[tuple[Stratum, str | None]] = field(default_factory=Counter)
    played: Counter[tuple[Stratum, str | None]] = field(default_factory=Counter)

    def count(self, pairing: Pairing, number: int, match: Match) -> None:
        """Adds one finished game."""
        self.pairings[pairing].count(number, match)
        assert match.outcome is not None
        winner = match.outcome["winner"]
        length = match.game.figures(match.state)["turns"] // TURNS_A_STRATUM
        for seat in (0, 1):
            stratum = Stratum(pairing[seat], pairing[1 - seat], length)
            for card in (None, *cards_drawn(match.state, seat)):
                self.drawn[stratum, card] += 1
                self.half_wins[stratum, card] += 1 if winner is None else 2 * (winner == seat)
            self.played.update((stratum, card) for card in cards_played(match.state, seat))

    def add(self, other: "Counts") -> None:
        """Adds another batch's counts."""
        for pairing, tally in other.pairings.items():
            self.pairings[pairing].add(tally)
        self.drawn.update(other.drawn)
        self.half_wins.update(other.half_wins)
        self.played.update(other.played)


class _Batch(NamedTuple):
    pairing: Pairing
    lineup: Lineup
    seed: str
    numbers: range


class Study:
    """Plays pairings of decks, and keeps their counts."""

    def __init__(
        self,
        decks: Sequence[str],
        level: str = "normal",
        custom_content: Json | None = None,
        pairings: Sequence[Pairing] | None = None,
    ) -> None:
        """By default every deck meets every deck, itself included."""
        if not 1 <= len(decks) <= MAX_DECKS:
            raise BadInputError("lab-too-many-decks", most=MAX_DECKS)
        self.level = level
        self.custom_content = custom_content
        self.counts = Counts()
        self.lineups = {
            (one, other): line_up(
                "duel", [level] * 2, [decks[one], decks[other]], custom_content=custom_content
            )
            for one, other in pairings or combinations_with_replacement(range(len(decks)), 2)
        }
        self.loadouts: dict[int, Json] = {
            deck: seat.loadout or {}
            for pairing, lineup in self.lineups.items()
            for deck, seat in zip(pairing, lineup.seats, strict=True)
        }

    def run(self, games_each: int, seed: str, workers: BatchMap, progress: Progress) -> None:
        """Plays the games. Pairings take turns, so an interrupted study covers them all."""
        seed = checked_seed(seed)
        queues = [self._batches(pairing, games_each, seed) for pairing in self.lineups]
        in_turn = chain.from_iterable(zip(*queues, strict=True))
        with closing(workers(_play, in_turn)) as parts:
            for part in parts:
                self.counts.add(part)
                progress(sum(tally.games for tally in part.pairings.values()))

    def run_within(self, games_each: int, seed: str, budget: int) -> int:
        """As `run` with `normal` bots, until they have tried `budget` moves and effects.

        Returns how many games every pairing has had.
        """
        bots = [DuelBot(Meter(budget))] * 2
        dealers = {
            pairing: Dealer(lineup, _seed_of(pairing, seed), bots)
            for pairing, lineup in self.lineups.items()
        }
        for number in range(games_each):
            try:
                matches = {pairing: dealer.play(number) for pairing, dealer in dealers.items()}
            except OutOfBudgetError:
                return number
            for pairing, match in matches.items():
                self.counts.count(pairing, number, match)
        return games_each

    def _batches(self, pairing: Pairing, games: int, seed: str) -> Iterator[_Batch]:
        lineup, own_seed = self.lineups[pairing], _seed_of(pairing, seed)
        return (_Batch(pairing, lineup, own_seed, numbers) for numbers in batches(lineup, games))


def _seed_of(pairing: Pairing, seed: str) -> str:
    return f"{seed}:{pairing[0]}:{pairing[1]}"


def _play(batch: _Batch) -> Counts:
    dealer, counts = Dealer(batch.lineup, batch.seed), Counts()
    for number in batch.numbers:
        counts.count(batch.pairing, number, dealer.play(number))
    return counts
