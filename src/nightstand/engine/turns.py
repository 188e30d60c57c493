"""Which bot moves next, and what it is given to choose from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from nightstand.engine.events import Event
from nightstand.engine.game import AnyGame, Bot, BotTurn
from nightstand.engine.inputs import listed_actions, listed_controls
from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json


class Due(NamedTuple):
    """The next thing that a game does by itself."""

    at: int
    """In play time."""
    seat: int | None
    """The bot that moves, or None when the deadline passes."""


def next_due(
    game: AnyGame, state: Any, bot_seats: Iterable[int], deadline: int | None, not_before: int
) -> Due | None:
    """The earliest bot's move or the deadline, for tables and simulations alike.

    No bot moves before `not_before`. On a tie the deadline goes first, then the lowest seat.
    """
    waiting = [(at, seat) for seat in bot_seats if (at := game.bot_due(state, seat)) is not None]
    if waiting:
        at, seat = min(waiting)
        at = max(at, not_before)
        if deadline is None or at < deadline:
            return Due(at, seat)
    return None if deadline is None else Due(deadline, None)


def random_bot(turn: BotTurn) -> Json:
    """Picks any listed action, or a control if there is none."""
    moves = turn.actions or turn.controls
    return moves[SeededRng(turn.seed).below(len(moves))]


@dataclass(frozen=True)
class OwnBot:
    """Wraps a programmer's bot, which is always given the documented view and its events."""

    choose: Bot

    def __call__(self, turn: BotTurn) -> Json:
        return self.choose(turn)


def bot_named(game: AnyGame, level: str) -> Bot:
    """The game's bot of this level."""
    return random_bot if level == "random" else game.bot(level)


def bot_turn(
    game: AnyGame, state: Any, seat: int, bot: Bot, events: Iterable[Event], seed: str
) -> BotTurn:
    """What the bot in this seat may know. `seed` must say nothing about the game's own seed."""
    own = isinstance(bot, OwnBot)
    show = game.view if own else game.bot_view
    return BotTurn(
        seat=seat,
        view=None if bot is random_bot else show(state, seat),
        actions=listed_actions(game, state, seat),
        controls=listed_controls(game, state, seat),
        events=[event.seen_by(seat) for event in events] if own or game.bots_read_events else (),
        seed=seed,
    )
