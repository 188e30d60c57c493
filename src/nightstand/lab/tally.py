"""Counts over many games. Tallies add up in any order, so workers cannot change a result."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Final

import msgspec

from nightstand.engine.match import Match

DIGEST_BYTES: Final = 16


@dataclass
class Tally:
    """The totals of some finished games, and a digest of their results."""

    games: int = 0
    decisions: int = 0
    digest: int = 0
    winners: Counter[int | None] = field(default_factory=Counter)
    figures: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """For each of a game's figures, how often each value came up."""

    def count(self, number: int, match: Match) -> None:
        """Adds one finished game."""
        outcome = match.outcome
        assert outcome is not None
        figures = match.game.figures(match.state)
        record = msgspec.json.encode([number, outcome, figures, match.decisions], order="sorted")
        self.games += 1
        self.decisions += match.decisions
        self.digest += int.from_bytes(blake2b(record, digest_size=DIGEST_BYTES).digest())
        for name, value in figures.items():
            self.figures[name][value] += 1
        if "winner" in outcome:
            self.winners[outcome["winner"]] += 1
        for role in match.game.capabilities.roles:
            if role in figures:
                self.figures[f"{role}_won"][int(figures[role] == outcome["winner"])] += 1
        if outcome.get("score") is not None and "score" not in figures:
            self.figures["score"][outcome["score"]] += 1

    def add(self, other: "Tally") -> None:
        """Adds another tally's games."""
        self.games += other.games
        self.decisions += other.decisions
        self.digest += other.digest
        self.winners.update(other.winners)
        for name, values in other.figures.items():
            self.figures[name].update(values)

    @property
    def results(self) -> str:
        """The digest in hex. It is equal for runs whose games all came out the same."""
        return f"{self.digest % 256**DIGEST_BYTES:0{2 * DIGEST_BYTES}x}"

    def games_with(self, figure: str) -> int:
        """In how many games this figure was not 0."""
        return sum(times for value, times in self.figures[figure].items() if value)

    def median(self, figure: str) -> float:
        """The figure's median over the games."""
        values = self.figures[figure]
        low, high = _nth(values, (values.total() - 1) // 2), _nth(values, values.total() // 2)
        return low if low == high else (low + high) / 2


def _nth(values: Counter[int], place: int) -> int:
    for value in sorted(values):
        place -= values[value]
        if place < 0:
            return value
    return 0
