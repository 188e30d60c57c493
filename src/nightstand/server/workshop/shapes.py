"""What the page is told about a shelf."""

from typing_extensions import TypedDict

from nightstand.games.duel.cardsets.shapes import CardFields
from nightstand.games.duel.decklists.shapes import Finding
from nightstand.games.duel.shapes import CardFace


class ShelfDeck(TypedDict):
    id: str
    version: int
    share: str
    name: str
    cards: dict[str, int]
    set: str | None
    """The id of the card set that it is built with."""
    needs_set: bool
    """It holds cards from that set."""
    problems: list[Finding]
    advice: list[Finding]
    text: str
    """As a decklist."""


class SharedDeck(TypedDict):
    name: str
    cards: dict[str, int]
    faces: list[CardFace]


class SetSummary(TypedDict):
    id: str
    name: str
    size: int
    edition: str
    """Also in a table's label of its copy. It changes whenever the contents do."""
    pictures: list[str]
    """The art of its first few cards."""


class SetView(TypedDict):
    id: str
    name: str
    cards: list[CardFields]
    faces: list[CardFace]
    """Of the built-in cards too, as this set leaves them."""


class SetImported(TypedDict):
    name: str
    size: int
    notes: list[Finding]


class PictureView(TypedDict):
    id: str
    title: str
    url: str


class PackView(TypedDict):
    id: str
    name: str
    edition: str
    pictures: list[PictureView]


class ShelfView(TypedDict):
    decks: list[ShelfDeck]
    sets: list[SetSummary]
    packs: list[PackView]


__all__ = ["PictureView", "SetImported", "SetView", "SharedDeck", "ShelfView"]
