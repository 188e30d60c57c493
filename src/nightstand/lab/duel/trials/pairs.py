"""Playing one deal twice, with some cards swapped, so that luck cancels out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, count, zip_longest
from typing import Final, NamedTuple, TypeAlias

from nightstand.games.duel.capabilities import CAPABILITIES
from nightstand.games.duel.cards import pinned
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.games.duel.rules.state import Piece, State
from nightstand.lab.duel.arena import SEAT, Arena, Deck, Field
from nightstand.lab.schemas import Estimate
from nightstand.lab.simulation import Progress
from nightstand.lab.statistics import paired_difference, share
from nightstand.lab.workers import BatchMap

Swap: TypeAlias = tuple[tuple[str, CardRecord], ...]
"""Card ids, each with what takes the place of all its copies in the deck under test."""

_PAIRS_A_BATCH: Final = 20


class Contrast(NamedTuple):
    """Two versions of one deck to set side by side."""

    deck: int
    card: str | None
    """If given, only deals whose opening hand holds this card are played."""
    first: Swap
    second: Swap


@dataclass
class Pairs:
    """How the two versions did, deal by deal."""

    points: Counter[tuple[float, float]] = field(default_factory=Counter)
    earliest: dict[tuple[float, float], int] = field(default_factory=dict)
    """The number of the first deal that gave each pair of points."""

    def count(self, number: int, points: tuple[float, float]) -> None:
        """Adds one deal."""
        self.points[points] += 1
        self.earliest[points] = min(number, self.earliest.get(points, number))

    @property
    def deals(self) -> int:
        """How many were played."""
        return self.points.total()

    def difference(self) -> Estimate | None:
        """The first version's winning share less the second's."""
        return paired_difference(self.points)

    def wins(self, version: int) -> Estimate:
        """The winning share of version 0 or 1."""
        return share(sum(pair[version] * n for pair, n in self.points.items()), self.deals)


_Asked: TypeAlias = tuple[int, list[Contrast]]


class PairedGames:
    """Plays contrasts of a field's decks against that field, and keeps their pairs."""

    def __init__(self, field: Field, seed: str) -> None:
        self.field = field
        self.pairs: defaultdict[Contrast, Pairs] = defaultdict(Pairs)
        self._seed = seed

    def seed_of(self, deck: int) -> str:
        """The seed of this deck's deals."""
        return _seed_of(self._seed, deck)

    def play(
        self, contrasts: Sequence[Contrast], deals: int, workers: BatchMap, progress: Progress
    ) -> None:
        """Brings each contrast up to so many deals. Those that share a deal share its games."""
        queues = [
            self._batches(
                deck, {c: self.pairs[c].deals for c in contrasts if c.deck == deck}, deals
            )
            for deck in sorted({contrast.deck for contrast in contrasts})
        ]
        in_turn = filter(None, chain.from_iterable(zip_longest(*queues)))
        with closing(workers(partial(_play, self.field, self._seed), in_turn)) as parts:
            for part in parts:
                for contrast, number, points in part:
                    self.pairs[contrast].count(number, points)
                progress(len(part))

    def _batches(
        self, deck: int, had: Mapping[Contrast, int], deals: int
    ) -> Iterator[list[_Asked]]:
        arena = Arena(self.field)
        cards = arena.deck(self.field.opponents[deck])
        size = 1 if self.field.level in CAPABILITIES.searching_levels else _PAIRS_A_BATCH
        seen = dict.fromkeys((contrast for contrast in had if had[contrast] < deals), 0)
        batch: list[_Asked] = []
        for number in count():
            hand = arena.deal(cards, self.seed_of(deck), number).sides[SEAT].hand
            held = {None, *(piece.card.id for piece in hand)}
            fitting = [contrast for contrast in seen if contrast.card in held]
            if asked := [contrast for contrast in fitting if seen[contrast] >= had[contrast]]:
                batch.append((number, asked))
            for contrast in fitting:
                seen[contrast] += 1
                if seen[contrast] == deals:
                    del seen[contrast]
            if not seen or sum(len(asked) for _, asked in batch) >= size:
                yield batch
                batch = []
            if not seen:
                return


def _seed_of(seed: str, deck: int) -> str:
    return f"{seed}:pairs:{deck}"


def _play(
    field: Field, seed: str, batch: list[_Asked]
) -> list[tuple[Contrast, int, tuple[float, float]]]:
    arena, played = Arena(field), []
    for number, contrasts in batch:
        deck = contrasts[0].deck
        counts: Deck = field.opponents[deck]
        points = {}
        for swap in {swap for contrast in contrasts for swap in (contrast.first, contrast.second)}:
            state = arena.deal(arena.deck(counts), _seed_of(seed, deck), number)
            _swap(state, swap)
            points[swap] = arena.finish(state).points
        played += [(each, number, (points[each.first], points[each.second])) for each in contrasts]
    return played


def _swap(state: State, swap: Swap) -> None:
    """After the deal, since another card might have had the hand redrawn."""
    if not swap:
        return
    side, setting = state.sides[SEAT], state.setting
    # Compiling ties a card to the tokens that it summons, and either may have been swapped.
    records = {card.id: card.record for card in setting.cards.values() if card.token}
    records |= {card.id: card.record for card in setting.decks[SEAT] if card.summons}
    records |= swap
    compiled = pinned.cards_of(pinned.of_records(set(records.values())))
    instead = {card: compiled[record.id] for card, record in records.items()}
    side.hand = [Piece(instead.get(p.card.id, p.card), SEAT, p.handle) for p in side.hand]
    side.deck = [instead.get(card.id, card) for card in side.deck]
    setting.decks[SEAT] = [instead.get(card.id, card) for card in setting.decks[SEAT]]
