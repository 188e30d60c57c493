"""Plays whole runs of the Long Night, and prints the figures of docs/players/long-night.md.

python -m bench.duel.campaign [--bot LEVEL] [--runs N] [--seed S] [--rivals] [CASE...]

A case is a difficulty, with `r` after it for random picks: `1 1r 5`. Runs alternate between the
roles and go round the starting decks. Run it on the compiled build, which is eight times quicker.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from typing import Final, get_args

from bench.duel.builds import print_head, print_row
from bench.duel.campaign_picks import Picker, RandomPicker, SensiblePicker
from nightstand.engine.match import Match
from nightstand.games.duel.bots.bot import BOTS
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.campaign import rules
from nightstand.games.duel.campaign.duels import PLAYER, Setup, result_of, setup_of
from nightstand.games.duel.campaign.records import Progress
from nightstand.games.duel.campaign.schemas import Role
from nightstand.games.duel.campaign.town import Town, built_in_town
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.state import State
from nightstand.lab.statistics import share

SEED: Final = "published"
"""The campaign is tuned on other seeds."""
ROLES: Final[tuple[Role, ...]] = get_args(Role)
MOVE_SECONDS: Final = 5
"""Assumed for each of a person's moves. The rival's take the table's own pauses."""
BETWEEN_SECONDS: Final = 45
"""Assumed for the map, the rival's lines and the rewards, once a duel."""


@dataclass
class DuelPlayed:
    """One duel of a run."""

    rival: str
    won: bool
    turns: int
    by_empty_deck: bool
    seconds: float


@dataclass
class RunPlayed:
    """One run."""

    role: Role
    deck: str
    won: bool = False
    duels: list[DuelPlayed] = field(default_factory=list)


def play_duel(setup: Setup, bot: str, seed: str) -> tuple[State, float]:
    """The finished duel, and how long a person would have taken over it, in seconds."""
    match = Match(GAME, setup.seats, seed, setup.options, record=False)
    state, seconds = match.state, 0.0
    thinkers = [BOTS[seat.bot or bot].think for seat in setup.seats]
    while GAME.outcome(state) is None:
        seat = state.waiting_on()
        seconds += MOVE_SECONDS if seat == PLAYER else state.bots_due / 1000
        move = thinkers[seat](known_to(state, seat), seat, f"{match.bot_seed}:{state.decisions}")
        GAME.apply(state, seat, move, 0, None)
    return state, seconds


def play_run(
    town: Town, played: RunPlayed, level: int, bot: str, picker: Picker, seed: str
) -> RunPlayed:
    """Plays a run to its end, by the rules that the server uses."""
    progress = Progress(nights_won=len(town.decks), hardest_won=level)
    run = rules.begin(town, progress, seed, played.role, played.deck, level)
    while run.status == "playing":
        if run.offer is not None:
            rules.pick(town, run, picker.choice(town, run, run.offer))
            continue
        place = picker.place(town, run)
        rival = rules.streets_of(town, run)[len(run.path)][place].id
        setup = setup_of(town, run, place, "Player")
        state, seconds = play_duel(setup, bot, f"{seed}:{len(played.duels)}")
        outcome = GAME.outcome(state)
        assert outcome is not None
        result = result_of(outcome["winner"])
        rules.record_result(town, progress, place, result)
        by_empty_deck = state.ending == "empty_deck"
        played.duels.append(
            DuelPlayed(rival, result == "won", state.turn, by_empty_deck, seconds + BETWEEN_SECONDS)
        )
    played.won = run.status == "won"
    return played


def play_case(town: Town, case: str, bot: str, runs: int, seed: str) -> list[RunPlayed]:
    """So many runs at one difficulty, with one way of picking."""
    decks, played = list(town.decks), []
    for number in range(runs):
        own_seed = f"{seed}-{number}"
        picker = RandomPicker(Random(own_seed)) if case.endswith("r") else SensiblePicker()
        start = RunPlayed(ROLES[number % 2], decks[number // 2 % len(decks)])
        played.append(play_run(town, start, int(case.rstrip("r")), bot, picker, own_seed))
    return played


def rate(wins: Iterable[bool]) -> str:
    """The share of wins, its 95% interval and the sample's size."""
    counts = Counter(wins)
    found = share(counts[True], counts.total())
    return f"{found['value']:.0%} ({found['low']:.0%}-{found['high']:.0%}, n={counts.total()})"


def print_by(title: str, runs: list[RunPlayed], key: Callable[[RunPlayed], str]) -> None:
    """Prints how often each group of runs was won."""
    groups = defaultdict(list)
    for run in runs:
        groups[key(run)].append(run.won)
    print_head(title, "Runs won")
    for name, wins in groups.items():
        print_row(name, rate(wins))


def print_rivals(town: Town, runs: list[RunPlayed]) -> None:
    """Prints how each rival fared."""
    print_head("Rival", "Duels won", "Mean turns", "By an empty deck")
    for rival in [*(each for street in town.streets for each in street.rivals), *town.bosses]:
        if duels := [duel for run in runs for duel in run.duels if duel.rival == rival.id]:
            turns = sum(duel.turns for duel in duels) / len(duels)
            empty = sum(duel.by_empty_deck for duel in duels) / len(duels)
            print_row(rival.name, rate(duel.won for duel in duels), f"{turns:.0f}", f"{empty:.0%}")


def print_lengths(runs: list[RunPlayed]) -> None:
    """Prints how long the runs that were won would take a person."""
    minutes = [sum(duel.seconds for duel in run.duels) / 60 for run in runs if run.won]
    duels = [duel for run in runs for duel in run.duels]
    if len(minutes) > 1:
        tenths = quantiles(minutes, n=10)
        print(f"A won run: {tenths[4]:.0f} minutes; 8 in 10 take {tenths[0]:.0f}-{tenths[8]:.0f}.")
    print(f"Duels ended by an empty deck: {rate(duel.by_empty_deck for duel in duels)}")


def main() -> None:
    """Prints the tables of each case."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=["1", "1r", "5"])
    parser.add_argument("--bot", default="hard", choices=list(BOTS))
    parser.add_argument("--runs", type=int, default=240)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--rivals", action="store_true", help="also print each rival's record")
    given, town = parser.parse_args(), built_in_town()
    for case in given.cases:
        began = time.process_time()
        runs = play_case(town, case, given.bot, given.runs, given.seed)
        spent = time.process_time() - began
        print(f"\nCase {case}: {rate(run.won for run in runs)} in {spent:.0f} CPU-seconds")
        print_lengths(runs)
        print_by("Role", runs, lambda run: run.role)
        print_by("Starting deck", runs, lambda run: run.deck)
        if given.rivals:
            print_rivals(town, runs)


if __name__ == "__main__":
    main()
