"""Swiss pairing, as a minimum-cost perfect matching."""

import random
from collections import Counter
from collections.abc import Iterable
from itertools import combinations, islice
from typing import Final

from nightstand.tournaments.model.history import History, Pair

BYE: Final = -1
NEIGHBOURS: Final = 12
"""Each player is first offered only so many new opponents: those next below in the standings."""

# Each cost outweighs any sum of those below it, for the most players and rounds.
_REPEAT: Final = 10**16
_BYE_POINT: Final = 10**12
_GAP: Final = 10**4


def best_matching(costs: dict[Pair, int]) -> list[Pair]:
    """As many of these pairs as can meet at once, at the least total cost."""
    # Its import takes a while, and only a pairing job needs it.
    import networkx

    graph, ceiling = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, ceiling - cost) for pair, cost in costs.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matched)


def pair_swiss(players: list[int], history: History, rng: random.Random) -> list[list[int]]:
    """Pairs a round, the leaders first and the bye last.

    In order of weight: no rematch and no second bye; the bye to the lowest score; the smallest
    gaps in points; and opponents of whom one is owed a first turn.
    """
    points: Counter[int] = history.points
    order = sorted(rng.sample(players, len(players)), key=lambda player: -points[player])
    byes = [(BYE, player) for player in order] if len(order) % 2 else []

    def cost(pair: Pair) -> int:
        one, other = pair
        if one == BYE:
            return history.byes[other] * _REPEAT + points[other] * _BYE_POINT
        gap = points[one] - points[other]
        same_need = max(0, history.first_turns[one] * history.first_turns[other])
        return history.meetings(one, other) * _REPEAT + gap * gap * _GAP + min(same_need, 100)

    def solve(pairs: Iterable[Pair]) -> list[Pair]:
        return best_matching({pair: cost(pair) for pair in (*pairs, *byes)})

    matched = solve(
        (player, other)
        for place, player in enumerate(order)
        for other in islice(
            (other for other in order[place + 1 :] if not history.meetings(player, other)),
            NEIGHBOURS,
        )
    )
    if 2 * len(matched) < len(order) or any(cost(pair) >= _REPEAT for pair in matched):
        matched = solve(combinations(order, 2))
    places = {player: place for place, player in enumerate(order)}
    matched.sort(key=lambda pair: (pair[0] == BYE, min(places.get(one, 0) for one in pair)))
    return [[b] if a == BYE else history.seated(a, b, rng) for a, b in matched]
