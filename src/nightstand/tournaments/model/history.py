"""What a tournament's matches so far mean for the next pairing."""

import random
from collections import Counter
from collections.abc import Iterable
from typing import Final, TypeAlias

from nightstand.tournaments.model.records import Match

WIN: Final = 3
DRAW: Final = 1

Pair: TypeAlias = tuple[int, int]


def points_in(match: Match, player: int) -> int:
    """What this match is worth to one of its players."""
    if match.decided in (None, "void"):
        return 0
    return DRAW if match.winner is None else WIN * (match.winner == player)


class History:
    """Each player's points, byes, first turns and opponents."""

    def __init__(self, matches: Iterable[Match]) -> None:
        self.points: Counter[int] = Counter()
        self.byes: Counter[int] = Counter()
        self.first_turns: Counter[int] = Counter()
        """Matches begun, less those that the opponent began."""
        self._meetings: Counter[Pair] = Counter()
        for match in matches:
            for player in match.players:
                self.points[player] += points_in(match, player)
            if len(match.players) == 1:
                self.byes[match.players[0]] += 1
            elif len(match.players) == 2:
                first, second = match.players
                self.first_turns[first] += 1
                self.first_turns[second] -= 1
                self._meetings[min(first, second), max(first, second)] += 1

    def meetings(self, one: int, other: int) -> int:
        """How often these two have been paired."""
        return self._meetings.get((one, other) if one < other else (other, one), 0)

    def seated(self, one: int, other: int, rng: random.Random) -> list[int]:
        """The two in seat order: whoever has had fewer first turns starts."""
        return sorted(rng.sample((one, other), 2), key=lambda player: self.first_turns[player])
