"""What the page is told about a shelf."""

from typing_extensions import TypedDict

from nightstand.shelf.duel.views import (
    CardSaved,
    SetImported,
    SetSummary,
    SetView,
    SharedDeck,
    ShelfDeck,
)
from nightstand.shelf.packs import PackView
from nightstand.shelf.pictures import PictureView
from nightstand.shelf.tournaments import KeptTournament


class ShelfView(TypedDict):
    """All that is on a shelf."""

    decks: list[ShelfDeck]
    sets: list[SetSummary]
    packs: list[PackView]


__all__ = [
    "CardSaved",
    "KeptTournament",
    "PictureView",
    "SetImported",
    "SetView",
    "SharedDeck",
    "ShelfView",
]
