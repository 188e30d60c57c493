"""Plays on whichever build is on the path, as `builds.partner` asks: a line of JSON each way.

It runs on the first release too, so all but `deal_as` use only names that have not changed.
"""

import json
import sys
from functools import cache
from time import process_time
from typing import Any

import msgspec

from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.engine.turns import bot_named
from nightstand.games.duel.game import GAME
from nightstand.lab.lineup import Dealer, line_up


class Partner:
    """The calls that a benchmark may make."""

    _match: Match

    def bot_games(self, deck: str, start: int, count: int) -> float:
        """The CPU-seconds that `simulate` spends on these mirror games between `normal` bots."""
        dealer, before = _dealer(deck), process_time()
        for number in range(start, start + count):
            dealer.play(number)
        return process_time() - before

    def duel(self, levels: list[str], decks: list[str], seed: str) -> dict[str, Any]:
        """Plays a duel, and returns its winner and each seat's slowest answer in CPU-seconds."""
        match = self._match = line_up("duel", levels, decks).deal(seed)
        bots, slowest = [bot_named(match.game, level) for level in levels], [0.0, 0.0]
        while match.outcome is None:
            seat, before = match.state.waiting_on(), process_time()
            match.step(bots)
            slowest[seat] = max(slowest[seat], process_time() - before)
        return {"winner": match.outcome["winner"], "slowest": slowest}

    def deal(self, decks: list[str], seed: str) -> Any:
        """Starts a duel, and returns its saved game, from which another build can deal the same."""
        self._match = line_up("duel", ["hard", "hard"], decks).deal(seed)
        return msgspec.to_builtins(self._match.saved())

    def deal_as(self, saved: dict[str, Any]) -> dict[str, Any]:
        """Deals the duel that another build's `deal` did. Returns what `waiting` does."""
        seats = msgspec.convert(saved["seats"], list[Seat])
        self._match = Match(
            GAME, seats, saved["seed"], saved["options"], pinned_content=saved["material"]
        )
        return self.waiting()

    def waiting(self) -> dict[str, Any]:
        """The seat that must move, or -1 and the winner."""
        return {"seat": self._match.state.waiting_on(), "winner": self._match.state.winner}

    def play(self, seat: int, action: dict[str, Any]) -> None:
        """Plays the other build's move."""
        self._match.play(seat, action)

    def think(self) -> Any:
        """Lets this build's `hard` move, and returns its action."""
        self._match.step([self._match.game.bot("hard")] * 2)
        return self._match.inputs[-1].get("action")


@cache
def _dealer(deck: str) -> Dealer:
    return Dealer(line_up("duel", ["normal", "normal"], [deck]), "speed")


if __name__ == "__main__":
    partner = Partner()
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(partner, name)(*arguments)), flush=True)
