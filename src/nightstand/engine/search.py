"""Flat Monte Carlo with a fixed budget, spent by successive halving."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Option = TypeVar("Option")
World = TypeVar("World")


def best_option(
    options: Sequence[Option],
    sample: Callable[[], World],
    play_out: Callable[[World, Option], int | None],
    playouts: int,
) -> Option:
    """The option whose playouts score highest. Ties go to the earlier one.

    Every option that is still in the running is tried in the same sampled worlds, so the luck of
    a sample cancels out. After each round the worse half is dropped. A playout that gives None
    has run out of budget, and the best option so far is the answer.
    """
    totals = dict.fromkeys(range(len(options)), 0)
    rounds = (len(options) - 1).bit_length()
    for _ in range(rounds):
        for _ in range(max(1, playouts // rounds // len(totals))):
            world = sample()
            scores: dict[int, int] = {}
            for place, total in totals.items():
                score = play_out(world, options[place])
                if score is None:
                    return options[max(sorted(totals), key=totals.__getitem__)]
                scores[place] = total + score
            totals = scores
        ranked = sorted((-total, place) for place, total in totals.items())
        totals = {place: -total for total, place in ranked[: (len(ranked) + 1) // 2]}
    return options[next(iter(totals))]
