"""What the page is told about decks and card sets on a shelf."""

from typing_extensions import TypedDict

from nightstand.games.duel.cardsets.schemas import CardFields
from nightstand.games.duel.decks.schemas import Finding
from nightstand.games.duel.schemas import CardFace


class ShelfDeck(TypedDict):
    """A deck, judged by its card set as that is today."""

    id: str
    version: int
    share: str
    name: str
    cards: dict[str, int]
    set: str | None
    """The id of the card set that it is built with."""
    needs_set: bool
    """It holds cards from that set."""
    gone: list[Finding]
    """Its cards that the set does not have. They are among its problems too."""
    problems: list[Finding]
    advice: list[Finding]
    text: str
    """As a decklist."""


class SharedDeck(TypedDict):
    """A deck, for whoever has its link."""

    name: str
    cards: dict[str, int]
    faces: list[CardFace]
    gone: list[Finding]


class SetSummary(TypedDict):
    """A card set, for lists."""

    id: str
    name: str
    size: int
    origin: str
    """Identifies the set among all shelves. A table's copy has it in its label."""
    edition: str
    """A hash of the contents, which a table's copy also has in its label."""
    copied: bool
    """It came with someone else's deck."""
    pictures: list[str]
    """The art of its first few cards."""


class SetView(TypedDict):
    """A card set, whole."""

    id: str
    version: int
    name: str
    cards: list[CardFields]
    faces: list[CardFace]
    """Of the built-in cards too, as this set leaves them."""


class CardSaved(TypedDict):
    """The answer to saving a card, which a clash may have made into a new one."""

    id: str
    name: str
    forked: bool
    """It clashed with another device's, and became a card of its own."""
    picture_lost: bool


class SetImported(TypedDict):
    """The answer to importing a set's file."""

    name: str
    size: int
    notes: list[Finding]
