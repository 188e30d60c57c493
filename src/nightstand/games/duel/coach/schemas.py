"""What the coach tells the page."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from nightstand.games.duel.schemas import DuelAction, DuelView

ReasonKind: TypeAlias = Literal[
    "wins",
    "wins-unless-trapped",
    "stops-last-hit",
    "hit",
    "knock-out-base",
    "knock-out",
    "leads-to-hit",
    "leads-to-knock-out",
    "leads-to-result",
    "stops-hit",
    "saves",
    "result",
    "prepares",
    "takes-over",
    "removes",
    "undoes-hit",
    "sleep",
    "searches",
    "draws",
    "damage",
    "creature",
    "stronger",
    "tougher",
    "weakens",
    "trap",
    "gamble",
    "only-move",
    "waits",
    "best-chance",
]


class Reason(TypedDict):
    """Why a move is good. The message `coach-why-KIND` says it, given the other fields."""

    kind: ReasonKind
    card: NotRequired[str]
    """A card's id, as `other` is."""
    other: NotRequired[str]
    amount: NotRequired[int]
    by: NotRequired[str]
    """Upgrade, Morph or Fuse, as in the card vocabulary."""


class Hint(TypedDict):
    """The move that the coach would make in a player's seat."""

    action: DuelAction
    reason: Reason


class Chances(TypedDict):
    """How a saved duel stood on each board of its replay."""

    percent: list[int]
    """Seat 0's chance of winning, by frame. Seat 1 has the rest. Empty if it has no review."""
    levels: list[str]
    """The bot that takes each seat, when the duel is tried again from some board."""


class ShownMove(TypedDict):
    """A move with the board that it is made on, which gives its cards their names."""

    view: DuelView
    action: DuelAction


class Mistake(TypedDict):
    """What was played, and what would have been better."""

    played: DuelAction
    better: list[ShownMove]
    """The better turn, as far as its first draw or other surprise."""
    reason: Reason


class TurningPoint(TypedDict):
    """A move that decided much. A `swing` is one that was no mistake."""

    kind: Literal["missed-win", "mistake", "swing"]
    step: int
    """The frame just before the move."""
    turn: int
    seat: int
    """Who made the mistake, or whom the swing favoured."""
    points: int
    """The percentage points of chance that the mistake cost, or that the swing moved."""
    mistake: Mistake | None


__all__ = ["Chances", "Hint", "TurningPoint"]
