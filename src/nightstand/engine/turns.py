"""Asking a bot for its move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from nightstand.engine.events import Event
from nightstand.engine.game import AnyGame, Bot, BotTurn
from nightstand.engine.inputs import listed_actions, listed_controls
from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json


def random_bot(turn: BotTurn) -> Json:
    moves = turn.actions or turn.controls
    return moves[SeededRng(turn.seed).below(len(moves))]


@dataclass(frozen=True)
class OwnBot:
    """A programmer's bot. It gets the documented view and its events, whatever ours need."""

    choose: Bot

    def __call__(self, turn: BotTurn) -> Json:
        return self.choose(turn)


def bot_named(game: AnyGame, level: str) -> Bot:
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
