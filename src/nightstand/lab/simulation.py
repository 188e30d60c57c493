"""Playing many games of one lineup, and summing them up."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Final, TypeAlias

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.lab.lineup import Dealer, Lineup, checked_seed
from nightstand.lab.tally import Tally
from nightstand.lab.workers import BatchRunner

MAX_GAMES: Final = 100_000_000

Progress: TypeAlias = Callable[[int], None]
"""Told how many more games have ended."""


def batches(lineup: Lineup, games: int) -> Iterator[range]:
    """Splits the games into batches: long enough to be worth sending, quick to interrupt."""
    if not 1 <= games <= MAX_GAMES:
        raise BadInputError("lab-game-count", most=MAX_GAMES)
    capabilities = lineup.game.capabilities
    if any(level in lineup.players for level in capabilities.searching_levels):
        size = 1
    elif capabilities.fast_random_play and all(player == "random" for player in lineup.players):
        size = 500
    else:
        size = 10
    return (range(start, min(start + size, games)) for start in range(0, games, size))


def play_batch(lineup: Lineup, seed: str, numbers: range) -> Tally:
    """Plays the games with these numbers, and counts them."""
    dealer, tally = Dealer(lineup, seed), Tally()
    for number in numbers:
        tally.count(number, dealer.play(number))
    return tally


def run_simulation(
    lineup: Lineup, games: int, seed: str, workers: BatchRunner, into: Tally, progress: Progress
) -> None:
    """Plays the games, counting `into` as it goes, so that an interrupted caller keeps them."""
    seed = checked_seed(seed)
    with closing(workers.map(partial(play_batch, lineup, seed), batches(lineup, games))) as parts:
        for part in parts:
            into.add(part)
            progress(part.games)


def summary(lineup: Lineup, tally: Tally) -> Json:
    """The answer of `nightstand simulate`: the totals, then the figures that the game declares."""
    capabilities = lineup.game.capabilities
    answer: Json = {
        "game": lineup.game_name,
        "games": tally.games,
        "decisions": tally.decisions,
        "results": tally.results,
    }
    if capabilities.has_winner:
        answer["wins"] = [tally.winners[seat] for seat in range(len(lineup.seats))]
    if capabilities.summary is not None:
        return answer | capabilities.summary.load()(tally)
    return answer | {f"median_{name}": tally.median(name) for name in sorted(tally.figures)}
