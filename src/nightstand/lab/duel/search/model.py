"""Learning what each card adds to a deck, by Bayesian linear regression on games.

A card counts by how early the shuffle put it. That place is chance alone, so a card cannot look
good merely because long games show more cards, and one at the bottom is not blamed for a loss.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from typing import Final, NamedTuple, TypeAlias

from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.legality import MAX_COPIES
from nightstand.lab.duel.search.building import CopyValues

Term: TypeAlias = tuple[str, str]
"""`("card", id)`; `("again", id)` for holding it twice; or `("kind", kind)`, which cards share."""

_PRIOR_SPREAD: Final = {"card": 0.06, "again": 0.02, "kind": 0.04}
_NOISE: Final = 0.3
"""The standard deviation of a game's score."""
_IN_DECK: Final = 0.1
"""What a card counts for if it is never drawn, since a search of the deck may fetch it."""
_SWEEPS: Final = 3


class Sample(NamedTuple):
    """One game: the deck as it was shuffled, how much of it was drawn, and the score."""

    order: tuple[str, ...]
    drawn: int
    score: float


class CardModel:
    """A belief about each card's worth: a mean, and a precision."""

    def __init__(self, pool: Pool, cards: Sequence[str]) -> None:
        self._kinds = {card: "result" if pool[card].bases else pool[card].kind for card in cards}
        terms = [(term, card) for card in cards for term in ("card", "again")]
        terms += [("kind", kind) for kind in sorted(set(self._kinds.values()))]
        self._means = dict.fromkeys(terms, 0.0)
        self._evidence = dict.fromkeys(terms, 0.0)
        self._mean_weight = 0.5

    def values(self, rng: Random | None = None, daring: float = 1) -> CopyValues:
        """Each copy's likeliest worth; or with `rng`, a draw whose spread `daring` scales."""
        drawn = self._means
        if rng is not None:
            drawn = {
                term: rng.gauss(mean, daring / sqrt(self._precision(term)))
                for term, mean in drawn.items()
            }
        values = {}
        for card, kind in self._kinds.items():
            first = drawn["card", card] + drawn["kind", kind]
            step = drawn["again", card] * self._mean_weight
            values[card] = [first + copy * step for copy in range(MAX_COPIES)]
        return values

    def learn(self, groups: Sequence[Sequence[Sample]], memory: float = 1) -> None:
        """Takes in games, compared within groups that met the same opponent's same shuffle.

        Earlier evidence is first scaled by `memory`, since a card's worth moves with its deck.
        """
        games = [game for group in groups for game in group]
        weights = [
            _IN_DECK + (1 - _IN_DECK) * sum(game.drawn > place for game in games) / len(games)
            for place in range(len(games[0].order))
        ]
        self._mean_weight = sum(weights) / len(weights)
        columns: defaultdict[Term, list[tuple[int, float]]] = defaultdict(list)
        errors: list[float] = []
        for group in groups:
            left = []
            for row, game in enumerate(group, len(errors)):
                terms = self._terms(game.order, weights)
                for term, amount in terms.items():
                    columns[term].append((row, amount))
                left.append(game.score - sum(self._means[t] * x for t, x in terms.items()))
            usual = sum(left) / len(left)
            errors += [error - usual for error in left]
        for term in self._evidence:
            self._evidence[term] *= memory
        self._fit(columns, errors)

    def _precision(self, term: Term) -> float:
        return self._evidence[term] + _PRIOR_SPREAD[term[0]] ** -2

    def _terms(self, order: Sequence[str], weights: Sequence[float]) -> dict[Term, float]:
        terms: defaultdict[Term, float] = defaultdict(float)
        for card, weight in zip(order, weights, strict=True):
            if ("card", card) in terms:
                terms["again", card] += weight * terms["card", card]
            terms["card", card] += weight
            terms["kind", self._kinds[card]] += weight
        return terms

    def _fit(self, columns: Mapping[Term, list[tuple[int, float]]], errors: list[float]) -> None:
        """Coordinate descent on centred columns, held back by the belief so far."""
        sums = {term: sum(x for _, x in column) for term, column in columns.items()}
        gained = {
            term: (sum(x * x for _, x in column) - sums[term] ** 2 / len(errors)) / _NOISE**2
            for term, column in columns.items()
        }
        before, mean_error = dict(self._means), 0.0
        for term in sorted(columns, reverse=True) * _SWEEPS:
            column, precision = columns[term], self._precision(term)
            pull = (sum(errors[row] * x for row, x in column) - mean_error * sums[term]) / _NOISE**2
            held = precision * (self._means[term] - before[term])
            step = (pull - held) / (precision + gained[term])
            self._means[term] += step
            mean_error -= step * sums[term] / len(errors)
            for row, x in column:
                errors[row] -= step * x
        for term, evidence in gained.items():
            self._evidence[term] += evidence
