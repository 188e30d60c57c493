"""The rules of Brightest Star."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Final

import msgspec
from nightstand.games.stars.capabilities import CAPABILITIES
from nightstand.games.stars.schemas import StarsOutcome, StarsView

from nightstand.engine.events import Event, Sink
from nightstand.engine.game import HOST, Bot, BotTurn, GameRules, Notice, Seat
from nightstand.engine.options import CommonOptions
from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json

HAND: Final = 3
STARS: Final = range(1, 100)
SKIP: Final = 0
"""Any other move is the star to show."""


class Sky(msgspec.Struct):
    """The whole state of a round."""

    hands: list[list[int]]
    shown: list[int]
    away: list[bool]
    bot_delay_ms: int
    moved_at: int = 0
    format: int = 1

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return len(self.shown) % 2 if self.hands[1] else None

    @property
    def scores(self) -> list[int]:
        """The pairs that each seat has won."""
        pairs = list(zip(self.shown[::2], self.shown[1::2], strict=False))
        return [sum(pair[seat] == max(pair) for pair in pairs) for seat in (0, 1)]


def brightest(turn: BotTurn) -> Json:
    """The `normal` bot."""
    return max(turn.actions, key=lambda action: action["star"])


class BrightestStar(GameRules[Sky, int]):
    """Two seats, three hidden stars each."""

    name = "stars"
    rules_version = 1
    min_seats = max_seats = 2
    options_record = CommonOptions
    capabilities = CAPABILITIES

    def setup(self, options: Json, seats: Sequence[Seat], seed: str, pinned_content: Json) -> Sky:
        stars = list(STARS)
        SeededRng(seed).shuffle(stars)
        hands = [stars[:HAND], stars[HAND : 2 * HAND]]
        return Sky(hands, [], [False, False], round(500 * options["pace"]))

    def actions(self, state: Sky, seat: int) -> Sequence[int]:
        return state.hands[seat] if seat == state.turn else []

    def controls(self, state: Sky, seat: int) -> Sequence[int]:
        return [SKIP] if seat == HOST and state.turn is not None and state.away[state.turn] else []

    def encode(self, state: Sky, seat: int, move: int) -> Json:
        kind = "skip" if move == SKIP else "show"
        return {"type": kind, "star": move or None, "mark": str(len(state.shown))}

    def apply(self, state: Sky, seat: int, move: int, now_ms: int, sink: Sink) -> None:
        hand = state.hands[len(state.shown) % 2]
        star = hand[0] if move == SKIP else move
        hand.remove(star)
        state.shown.append(star)
        state.moved_at = now_ms
        if sink is not None:
            sink.append(Event({"type": "shown", "star": star}))

    def notify(self, state: Sky, seat: int, notice: Notice, now_ms: int, sink: Sink) -> None:
        state.away[seat] = notice == "away"

    def view(self, state: Sky, seat: int | None) -> StarsView:
        hand = [] if seat is None else state.hands[seat].copy()
        return {"hand": hand, "shown": state.shown.copy(), "scores": state.scores}

    def outcome(self, state: Sky) -> StarsOutcome | None:
        return {"winner": state.scores.index(max(state.scores))} if state.turn is None else None

    def clone(self, state: Sky) -> Sky:
        return deepcopy(state)

    def dump(self, state: Sky) -> Json:
        dumped: Json = msgspec.to_builtins(state)
        return dumped

    def load(self, dumped: Json, pinned_content: Json) -> Sky:
        return msgspec.convert(dumped, Sky)

    def bot_due(self, state: Sky, seat: int) -> int | None:
        return state.moved_at + state.bot_delay_ms if seat == state.turn else None

    def bot(self, level: str) -> Bot:
        return brightest

    def figures(self, state: Sky) -> dict[str, int]:
        return {"pairs_won": max(state.scores)}


GAME: Final = BrightestStar()
