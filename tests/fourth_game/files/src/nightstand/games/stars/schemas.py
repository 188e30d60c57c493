"""What the page is sent. `make types` turns `__all__` into TypeScript."""

from typing import Literal

from typing_extensions import TypedDict


class StarsView(TypedDict):
    """What one seat sees. The public's hand is empty."""

    hand: list[int]
    shown: list[int]
    scores: list[int]


class StarsAction(TypedDict):
    """A seat shows a star, or a host skips an away seat, which shows its first."""

    type: Literal["show", "skip"]
    star: int | None
    mark: str


class StarsOutcome(TypedDict):
    """There is always a winner."""

    winner: int


__all__ = ["StarsAction", "StarsOutcome", "StarsView"]
