"""The ways to pair a tournament: who meets next, and when there is nobody left to meet."""

import random
from abc import ABC, abstractmethod
from itertools import combinations
from typing import Final

from nightstand.tournaments.model.history import History, Pair
from nightstand.tournaments.model.records import Tournament
from nightstand.tournaments.model.swiss import best_matching, pair_swiss
from nightstand.tournaments.model.teams import split
from nightstand.tournaments.schemas import MAX_ROUNDS


class Pairing(ABC):
    """One way to pair. It keeps no state."""

    eliminates: bool = False
    """Whether a loser is out. Then no match is drawn, and nobody enters late."""
    in_teams: bool = False
    """Whether those at a table play together, for one score."""

    @abstractmethod
    def pair(self, tournament: Tournament, rng: random.Random) -> list[list[int]]:
        """The next round's groups by slot, each in seat order. One alone has a bye."""

    @abstractmethod
    def planned_rounds(self, tournament: Tournament) -> int:
        """How many rounds there will be, if nobody comes or goes."""

    @abstractmethod
    def is_complete(self, tournament: Tournament) -> bool:
        """Whether the round that has just ended was the last."""

    def contenders(self, tournament: Tournament) -> list[int]:
        """The players who are still in, and have a deck."""
        return [number for number in tournament.active() if tournament.players[number].ready]


def _halvings(players: int) -> int:
    return max(1, (players - 1).bit_length())


class Swiss(Pairing):
    """Everyone plays every round, against someone on the same score."""

    def pair(self, tournament: Tournament, rng: random.Random) -> list[list[int]]:
        """See `pair_swiss`."""
        return pair_swiss(self.contenders(tournament), History(tournament.matches), rng)

    def planned_rounds(self, tournament: Tournament) -> int:
        """By default, enough to leave one player unbeaten."""
        return tournament.rounds or _halvings(len(tournament.active()))

    def is_complete(self, tournament: Tournament) -> bool:
        """After the planned rounds, or once fewer than two players are left."""
        return tournament.round >= self.planned_rounds(tournament) or len(tournament.active()) < 2


class Knockout(Pairing):
    """A bracket that is drawn by lot, with all its byes in the first round."""

    eliminates = True

    def pair(self, tournament: Tournament, rng: random.Random) -> list[list[int]]:
        """Winners of neighbouring slots meet. One whose opponent has dropped gets a bye."""
        players, history = self.contenders(tournament), History(tournament.matches)
        if tournament.round == 0:
            rng.shuffle(players)
            seeds = [0]
            while len(seeds) < len(players):
                seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
            places = {place: players[s] for place, s in enumerate(seeds) if s < len(players)}
        else:
            latest = tournament.latest_matches()
            places = {m.slot: m.winner for m in latest if m.winner in players}
        groups = [
            [places[place] for place in (2 * slot, 2 * slot + 1) if place in places]
            for slot in range(max(places) // 2 + 1)
        ]
        return [history.seated(g[0], g[1], rng) if len(g) == 2 else g for g in groups]

    def planned_rounds(self, tournament: Tournament) -> int:
        """As many as halve the field to one."""
        first = sum(len(match.players) for match in tournament.matches if match.round == 1)
        return _halvings(first or len(tournament.active()))

    def is_complete(self, tournament: Tournament) -> bool:
        """Once one player is left."""
        return len(self.contenders(tournament)) < 2

    def contenders(self, tournament: Tournament) -> list[int]:
        """Those who won their last match, or are still playing it."""
        players = super().contenders(tournament)
        if tournament.round == 0:
            return players
        latest = tournament.latest_matches()
        still_in = {p for m in latest for p in m.players if m.winner in (None, p)}
        return [player for player in players if player in still_in]


class RoundRobin(Pairing):
    """Everyone meets everyone once."""

    def pair(self, tournament: Tournament, rng: random.Random) -> list[list[int]]:
        """By the circle method. After a drop or a late arrival, as near to it as can be.

        Someone with no opponent gets a bye, but only once: after that they sit out.
        """
        players, history = self.contenders(tournament), History(tournament.matches)
        unmet = _unmet(players, history)
        timetable = _circle_round(tournament.circle or players, tournament.round)
        pairs = [pair for pair in timetable if (min(pair), max(pair)) in unmet]
        if len(pairs) < len(players) // 2:
            left = {player: sum(player in pair for pair in unmet) for player in players}
            kept = {(min(pair), max(pair)) for pair in pairs}
            # Those with the most matches left go first, so that a latecomer catches up.
            costs = {(a, b): -2 * (left[a] + left[b]) - ((a, b) in kept) for a, b in sorted(unmet)}
            groups = [history.seated(a, b, rng) for a, b in best_matching(costs)]
        else:
            groups = [list(pair) for pair in pairs]
        paired = {player for group in groups for player in group}
        return groups + [[p] for p in players if p not in paired and not history.byes[p]]

    def planned_rounds(self, tournament: Tournament) -> int:
        """Those played, and at least as many more as anyone has matches left."""
        players = tournament.active()
        unmet = _unmet(players, History(tournament.matches))
        left = dict.fromkeys(players, 0)
        for one, other in unmet:
            left[one] += 1
            left[other] += 1
        by_count = -(-len(unmet) // max(1, len(players) // 2))
        return max(1, tournament.round + max([by_count, *left.values()]))

    def is_complete(self, tournament: Tournament) -> bool:
        """Once all who are still in have met."""
        return not _unmet(tournament.active(), History(tournament.matches))


def _unmet(players: list[int], history: History) -> set[Pair]:
    return {pair for pair in combinations(players, 2) if not history.meetings(*pair)}


def _circle_round(players: list[int], played: int) -> list[Pair]:
    """One round of a Berger table, each pair in seat order, so that first turns alternate."""
    turning = len(players) - 1 + len(players) % 2
    pairs = [
        ((played + step) % turning, (played - step) % turning)[:: 1 if step % 2 else -1]
        for step in range(1, turning // 2 + 1)
    ]
    if turning < len(players):
        pairs.append((turning, played % turning)[:: 1 if played % 2 else -1])
    return [(players[one], players[other]) for one, other in pairs]


class Teams(Pairing):
    """The room is split into teams that play at once, and add up their scores."""

    in_teams = True

    def pair(self, tournament: Tournament, rng: random.Random) -> list[list[int]]:
        """See `split`."""
        return split(tournament, self.contenders(tournament), rng)

    def planned_rounds(self, tournament: Tournament) -> int:
        """By default none is planned ahead: they go on until the organiser ends them."""
        return tournament.rounds or max(1, tournament.round)

    def is_complete(self, tournament: Tournament) -> bool:
        """After the rounds that were set, or once fewer than two players are left."""
        return tournament.round >= (tournament.rounds or MAX_ROUNDS) or len(tournament.active()) < 2


PAIRINGS: Final[dict[str, Pairing]] = {
    "swiss": Swiss(),
    "knockout": Knockout(),
    "round_robin": RoundRobin(),
    "teams": Teams(),
}


def in_teams(tournament: Tournament) -> bool:
    """Whether those at each of this tournament's tables play together."""
    return PAIRINGS[tournament.pairing].in_teams


def next_groups(tournament: Tournament) -> list[list[int]]:
    """The next round's groups by slot. It is a job, and equal tournaments get equal pairings."""
    rng = random.Random(f"{tournament.seed} {tournament.round}")
    return PAIRINGS[tournament.pairing].pair(tournament, rng)
