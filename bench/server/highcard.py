"""High Card, the benchmark's game. `boardgame.mjs` has the same rules.

Two seats each hold five hidden cards. In turn they play one and draw one. The higher card of each
pair scores a point, and the game ends after a set number of pairs.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

import msgspec

from nightstand.engine.events import Event, Sink
from nightstand.engine.game import HOST, Bot, BotTurn, GameRules, Notice, Seat
from nightstand.engine.options import CommonOptions
from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json

HAND = 5
CARDS = 52
SKIP = -1


class Options(CommonOptions, kw_only=True, frozen=True):
    """The length of a game, and an optional time limit."""

    tricks: Annotated[int, msgspec.Meta(ge=1)] = 10
    turn_ms: int | None = None
    """After so long, a seat's first card plays itself."""


@dataclass(slots=True)
class State:
    """The whole state of a round."""

    hands: list[list[int]]
    deck: list[int]
    scores: list[int]
    away: list[bool]
    led: int | None
    moves: int
    last_move: int
    moved_at: int
    turn_ms: int | None
    pause_ms: int


def highest(turn: BotTurn) -> Json:
    """The `normal` bot: it plays its highest card."""
    return max(turn.actions, key=lambda action: action["card"])


class HighCard(GameRules[State, int]):
    """The rules. A move is the card to play."""

    name = "highcard"
    rules_version = 1
    min_seats = max_seats = 2
    options_record = Options

    def setup(self, options: Json, seats: Sequence[Seat], seed: str, pinned_content: Json) -> State:
        deck = list(range(CARDS))
        SeededRng(seed).shuffle(deck)
        return State(
            hands=[deck[:HAND], deck[HAND : 2 * HAND]],
            deck=deck[2 * HAND :],
            scores=[0, 0],
            away=[False, False],
            led=None,
            moves=0,
            last_move=2 * options["tricks"],
            moved_at=0,
            turn_ms=options["turn_ms"],
            pause_ms=int(500 * options["pace"]),
        )

    def _turn(self, state: State) -> int | None:
        return state.moves % 2 if state.moves < state.last_move else None

    def actions(self, state: State, seat: int) -> Sequence[int]:
        return state.hands[seat] if seat == self._turn(state) else ()

    def controls(self, state: State, seat: int) -> Sequence[int]:
        if seat == HOST and (turn := self._turn(state)) is not None and state.away[turn]:
            return (SKIP,)
        return ()

    def encode(self, state: State, seat: int, move: int) -> Json:
        if move == SKIP:
            return {"type": "skip", "mark": str(state.moves)}
        return {"type": "play", "card": move, "mark": str(state.moves)}

    def apply(self, state: State, seat: int, move: int, now_ms: int, sink: Sink) -> None:
        seat = state.moves % 2
        hand = state.hands[seat]
        card = hand[0] if move == SKIP else move
        hand.remove(card)
        hand.append(state.deck.pop(0))
        state.deck.append(card)
        if state.led is None:
            state.led = card
        else:
            state.scores[card > state.led] += 1
            state.led = None
        state.moves += 1
        state.moved_at = now_ms
        if sink is not None:
            played = {"type": "played", "seat": seat, "card": card}
            sink.append(Event(played, seat, {**played, "drew": hand[-1]}))

    def deadline(self, state: State) -> int | None:
        if state.turn_ms is None or not 0 < state.moves < state.last_move:
            return None
        return state.moved_at + state.turn_ms

    def expire(self, state: State, now_ms: int, sink: Sink) -> None:
        self.apply(state, HOST, SKIP, now_ms, sink)

    def notify(self, state: State, seat: int, notice: Notice, now_ms: int, sink: Sink) -> None:
        state.away[seat] = notice == "away"

    def view(self, state: State, seat: int | None) -> Mapping[str, Any]:
        return {
            "hand": None if seat is None else state.hands[seat],
            "led": state.led,
            "scores": state.scores,
            "moves": state.moves,
        }

    def outcome(self, state: State) -> Mapping[str, Any] | None:
        if state.moves < state.last_move:
            return None
        first, second = state.scores
        return {"winner": None if first == second else int(second > first)}

    def clone(self, state: State) -> State:
        hands = [hand[:] for hand in state.hands]
        return replace(
            state, hands=hands, deck=state.deck[:], scores=state.scores[:], away=state.away[:]
        )

    def dump(self, state: State) -> Json:
        return {"format": 1, **msgspec.to_builtins(state)}

    def load(self, dumped: Json, pinned_content: Json) -> State:
        return msgspec.convert(dumped, State)

    def bot_due(self, state: State, seat: int) -> int | None:
        return state.moved_at + state.pause_ms if seat == self._turn(state) else None

    def bot(self, level: str) -> Bot:
        return highest


GAME = HighCard()
