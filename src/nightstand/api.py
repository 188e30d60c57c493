"""The public Python interface. The package's `__init__` gives it its names."""

import json
import pickle
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from nightstand.engine.game import Bot
from nightstand.engine.inputs import listed_actions, listed_controls
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.lab.files import File, lineup_from_files, saved_game
from nightstand.lab.replays import review
from nightstand.lab.simulation import run_simulation, summary
from nightstand.lab.tally import Tally
from nightstand.lab.workers import BatchRunner


class Game:
    """One game in play, with no server. Its clock stands still until you `wait`."""

    def __init__(
        self,
        name: str,
        *,
        seats: int = 2,
        seed: int | str | None = None,
        options: Mapping[str, Any] | None = None,
        decks: Sequence[File] = (),
        cards: File | None = None,
    ) -> None:
        self._match = lineup_from_files(name, [None] * seats, options, decks, cards).deal(seed)

    @property
    def outcome(self) -> Json | None:
        """How the game ended, or None while it goes on."""
        outcome: Json | None = _detached(self._match.outcome)
        return outcome

    @property
    def to_move(self) -> list[int]:
        """The seats that have an action now."""
        match = self._match
        return [seat for seat in range(len(match.seats)) if match.game.actions(match.state, seat)]

    def actions(self, seat: int) -> list[Json]:
        """The moves that this seat may make to carry the game forward."""
        return listed_actions(self._match.game, self._match.state, self._checked(seat))

    def controls(self, seat: int) -> list[Json]:
        """The seat's optional moves, such as pausing or conceding."""
        return listed_controls(self._match.game, self._match.state, self._checked(seat))

    def apply(self, seat: int, action: Mapping[str, Any]) -> None:
        """Plays a listed action or control. Anything else raises `RefusedError`."""
        self._match.play(self._checked(seat), dict(action))

    def wait(self, seconds: float | None = None) -> None:
        """Lets time pass: that long, or by default until the next deadline."""
        match = self._match
        if seconds is None:
            until = match.game.deadline(match.state) or match.now
        else:
            until = match.now + max(0, round(seconds * 1000))
        while (deadline := match.game.deadline(match.state)) is not None and deadline <= until:
            match.run({"kind": "expire", "at": max(deadline, match.now)})
        match.now = max(until, match.now)

    def view(self, seat: int | None = None) -> Json:
        """What that seat may see; by default, what everyone may."""
        asking = None if seat is None else self._checked(seat)
        view: Json = _detached(self._match.game.view(self._match.state, asking))
        return view

    def clone(self) -> "Game":
        """A copy that plays on independently."""
        twin = Game.__new__(Game)
        twin._match = self._match.clone()
        return twin

    def save(self, file: File) -> None:
        """Writes the game so far, secrets included, for `replay`."""
        Path(file).write_text(json.dumps(self._match.saved()), "utf-8")

    def _checked(self, seat: int) -> int:
        if not 0 <= seat < len(self._match.seats):
            raise BadInputError("lab-no-such-seat", seat=seat, last=len(self._match.seats) - 1)
        return seat


def replay(file: File) -> Json:
    """What `nightstand replay --json` answers. A mismatch raises `RefusedError`."""
    return review(saved_game(Path(file)))


def simulate(
    game: str,
    bots: Sequence[str | Bot] = ("normal", "normal"),
    *,
    games: int = 100,
    seed: int | str = 0,
    options: Mapping[str, Any] | None = None,
    decks: Sequence[File] = (),
    cards: File | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> Json:
    """What `nightstand simulate --json` answers. A bot is a level's name, or your function."""
    lineup = lineup_from_files(game, bots, options, decks, cards)
    if workers > 1 and scheduler is None:
        _check_picklable(bots)
    tally = Tally()
    run_simulation(lineup, games, str(seed), BatchRunner(workers, scheduler), tally, lambda _: None)
    return summary(lineup, tally)


def _check_picklable(bots: Sequence[str | Bot]) -> None:
    try:
        pickle.dumps(bots)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise BadInputError("lab-bot-not-portable") from None


def _detached(data: object) -> Any:
    """A copy, so that a caller who changes it cannot reach into the state."""
    return json.loads(json.dumps(data))
