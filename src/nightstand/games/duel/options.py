"""What a host may set for a duel. Both players see all of it."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from nightstand.engine.options import CommonOptions

MIN_DECK: Final = 8
MAX_DECK: Final = 60

_Stacked = Annotated[list[Annotated[str, Meta(max_length=80)]], Meta(max_length=MAX_DECK)]


class DuelOptions(CommonOptions, kw_only=True, frozen=True):
    """The options of a duel."""

    first: Literal[0, 1] | None = None
    """The seat that starts. None draws lots."""
    dreamweaver: Literal[0, 1] | None = None
    tricks_per_turn: Annotated[int, Meta(ge=1, le=MAX_DECK)] | None = None
    min_deck: Annotated[int, Meta(ge=0, le=MAX_DECK)] = MIN_DECK
    clock: Annotated[int, Meta(ge=1, le=4 * 3600)] | None = None
    """Each person's seconds for the whole duel. With None, no time is kept."""
    increment: Annotated[int, Meta(ge=0, le=600)] = 0
    """The seconds that a person's clock gains after each of their turns."""
    stack: Annotated[list[_Stacked], Meta(min_length=2, max_length=2)] | None = None
    """For each seat, card ids to lay on top of its shuffled deck, topmost first."""
    puzzle: int | None = None
    """The number of a built-in puzzle, which is dealt whatever the decks and other options say."""
