"""The three kinds of input that change a game, and the one way to apply them."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

from nightstand.engine.events import Sink
from nightstand.engine.game import AnyGame, GameRules, Move, Notice, State
from nightstand.engine.refusal import BadInputError, Refusal, RefusedError
from nightstand.engine.schemas import Json


class MoveInput(TypedDict):
    """A seat, or a host, played a listed action or control."""

    kind: Literal["move"]
    at: int
    seat: int
    action: Json


class ExpiryInput(TypedDict):
    """The game's deadline passed."""

    kind: Literal["expire"]
    at: int


class NoticeInput(TypedDict):
    """The table told the game of a change in who is at a seat."""

    kind: Literal["notice"]
    at: int
    seat: int
    notice: Notice


Input: TypeAlias = MoveInput | ExpiryInput | NoticeInput


def listed_actions(game: AnyGame, state: Any, seat: int) -> list[Json]:
    """The seat's actions, as JSON."""
    return [game.encode(state, seat, move) for move in game.actions(state, seat)]


def listed_controls(game: AnyGame, state: Any, seat: int) -> list[Json]:
    """The seat's controls, as JSON."""
    return [game.encode(state, seat, move) for move in game.controls(state, seat)]


def resolve(
    game: GameRules[State, Move], state: State, seat: int, action: Mapping[str, Any]
) -> Move:
    """The listed move that equals this action, apart from its `text`."""
    wanted = {key: value for key, value in action.items() if key != "text"}
    text = action.get("text")
    if text is not None and not isinstance(text, str):
        raise BadInputError("text-not-a-string")
    for listing in (game.actions, game.controls):
        for move in listing(state, seat):
            if _same_json(game.encode(state, seat, move), wanted):
                return move if text is None else game.with_text(state, move, text)
    refusal = game.explain(state, seat, wanted)
    raise RefusedError(refusal.code, **refusal.params)


def _same_json(listed: Json, wanted: Json) -> bool:
    # Python has True == 1, and JSON does not.
    return listed == wanted and all(
        isinstance(value, bool) == isinstance(wanted[key], bool) for key, value in listed.items()
    )


def check(game: AnyGame, state: Any, seat: int, action: Mapping[str, Any]) -> Refusal | None:
    """Why this action would be refused, or None if it is listed."""
    try:
        resolve(game, state, seat, action)
    except RefusedError as error:
        return error.refusal
    return None


def run_input(game: AnyGame, state: Any, entry: Input, sink: Sink) -> None:
    """Applies one input in place. A refused one raises before anything has changed."""
    if entry["kind"] == "move":
        move = resolve(game, state, entry["seat"], entry["action"])
        game.apply(state, entry["seat"], move, entry["at"], sink)
    elif entry["kind"] == "notice":
        game.notify(state, entry["seat"], entry["notice"], entry["at"], sink)
    else:
        deadline = game.deadline(state)
        if deadline is None or deadline > entry["at"]:
            raise RefusedError("not-open")
        game.expire(state, entry["at"], sink)
