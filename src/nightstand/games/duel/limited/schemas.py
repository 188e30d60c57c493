"""What a device is shown of a draft or a sealed pool, and what its player may do there."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from nightstand.games.duel.decks.schemas import Finding

Phase: TypeAlias = Literal["picking", "building", "done"]


class DraftSeat(TypedDict):
    """What everyone may know of a player."""

    player: int
    phase: Phase
    picked: int
    waiting: int
    """How many packs lie before them."""


class DraftPod(TypedDict):
    """Players who pass packs to each other, in the order of their seats."""

    seats: list[DraftSeat]
    round: int
    """Which pack is open, from 1. Odd ones pass to the next seat, and even ones back."""


class OwnCards(TypedDict):
    """What only one player may know."""

    phase: Phase
    pack: list[str]
    """The one that they hold. Empty while they wait for it."""
    deadline: int | None
    """When a bot picks for them, in epoch ms."""
    cards: list[str]
    """Their pool, in the order that they got it."""
    deck: dict[str, int]
    problems: list[Finding]
    advice: list[Finding]


class LimitedView(TypedDict):
    """A tournament's `stage`."""

    packs: int
    pack_size: int
    deck_size: int
    """That of a bot's deck, which is also the advice to people."""
    pods: list[DraftPod]
    """A player is sent their own, and a TV all. Sealed has none."""
    own: OwnCards | None


class PickCard(TypedDict):
    """Takes a card from the pack held."""

    type: Literal["pick"]
    card: str
    picked: int
    """How many cards the player has so far, so that a late tap takes nothing from the next pack."""


class SetCount(TypedDict):
    """Puts so many copies of a card from the pool in the deck."""

    type: Literal["count"]
    card: str
    count: int


class PlainAction(TypedDict):
    """`auto_pick` leaves the remaining picks to a bot, `build` the deck. `done` locks the deck."""

    type: Literal["auto_pick", "build", "done"]


LimitedAction: TypeAlias = PickCard | SetCount | PlainAction

__all__ = ["LimitedAction", "LimitedView"]
