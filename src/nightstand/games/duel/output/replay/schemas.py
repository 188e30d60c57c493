"""What the replay viewer is sent. The duel is over, so nothing in it is secret."""

from typing_extensions import TypedDict

from nightstand.games.duel.schemas import CardFace, DuelEvent, DuelView


class Frame(TypedDict):
    """The board after one move."""

    views: list[DuelView]
    """By seat."""
    told: int
    """How many of the events have happened."""


class Replay(TypedDict):
    """A saved duel, ready to be shown."""

    verified: bool
    """The moves were played again. If not, the file is taken at its word."""
    cut_short: bool
    """The file holds only what was public, so no hand or set Trap is shown."""
    names: list[str]
    faces: list[CardFace]
    events: list[DuelEvent]
    frames: list[Frame]
    """Empty if the duel can be neither played again nor watched. Its events are still shown."""


__all__ = ["Replay"]
