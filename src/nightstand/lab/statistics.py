"""Shares and differences, with the intervals that say how far to trust them."""

from collections.abc import Iterable, Mapping
from math import sqrt
from typing import Final, NamedTuple

from nightstand.lab.schemas import Estimate

Z_95: Final = 1.96


class Record(NamedTuple):
    """A group's wins out of its games. A draw counts as half a win."""

    wins: float
    games: int


def share(wins: float, games: int) -> Estimate:
    """The winning share with Wilson's 95% interval, which holds near 0 and 1 and for few games."""
    if games == 0:
        return {"value": 0.5, "low": 0, "high": 1}
    rate, spread = wins / games, Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = Z_95 * sqrt((rate * (1 - rate) + spread / 4) / games) / (1 + spread)
    return {"value": rate, "low": max(0, centre - margin), "high": min(1, centre + margin)}


def difference(strata: Iterable[tuple[Record, Record]]) -> Estimate | None:
    """The first group's winning share less the second's, compared within each stratum alone.

    Strata are weighted as by Mantel and Haenszel. None if no stratum has both groups.
    """
    total = weights = variance = 0.0
    for first, second in strata:
        if first.games and second.games:
            games = first.games + second.games
            weight = first.games * second.games / games
            # One extra win and loss keep a lopsided stratum from seeming certain.
            pooled = (first.wins + second.wins + 1) / (games + 2)
            total += weight * (first.wins / first.games - second.wins / second.games)
            variance += weight * pooled * (1 - pooled)
            weights += weight
    if not weights:
        return None
    value, margin = total / weights, Z_95 * sqrt(variance) / weights
    return {"value": value, "low": max(-1, value - margin), "high": min(1, value + margin)}


def paired_difference(points: Mapping[tuple[float, float], int]) -> Estimate | None:
    """The first's winning share less the second's, from how often each pair of points came up."""
    pairs = sum(points.values())
    if not pairs:
        return None
    value = sum((first - second) * n for (first, second), n in points.items()) / pairs
    squares = sum((first - second - value) ** 2 * n for (first, second), n in points.items())
    # One extra pair that differs keeps a run of like pairs from seeming certain.
    margin = Z_95 * sqrt(squares + 1) / pairs
    return {"value": value, "low": max(-1, value - margin), "high": min(1, value + margin)}


def standard_error(estimate: Estimate) -> float:
    """From the wider side of the interval, since the other may be cut off."""
    return max(estimate["high"] - estimate["value"], estimate["value"] - estimate["low"]) / Z_95
