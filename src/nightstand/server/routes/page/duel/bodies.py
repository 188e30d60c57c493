"""The request bodies that carry a deck or a card."""

from typing import Annotated

from pydantic import BaseModel, Field

from nightstand.engine.schemas import Json
from nightstand.server.routes import bodies
from nightstand.server.routes.page.bodies import ID_PATTERN, Name
from nightstand.shelf.duel.decks import MOST_COPIES_KEPT, Deck

_CardId = Annotated[str, Field(max_length=80)]
_Copies = Annotated[int, Field(ge=1, le=MOST_COPIES_KEPT)]


class DeckFields(bodies.Body):
    """A deck as the page holds it."""

    name: Name = ""
    cards: Annotated[dict[_CardId, _Copies], Field(max_length=500)]
    set: Annotated[str, Field(pattern=ID_PATTERN)] | None = None

    def deck(self) -> Deck:
        """As the shelf takes it."""
        return Deck(self.name, self.cards, self.set)


class DeckEdit(DeckFields):
    """A deck, and the version that it was changed from: by its values, or else by its number."""

    base: DeckFields | None = None
    version: Annotated[int, Field(ge=0, lt=2**31)] | None = None


class CardEdit(BaseModel, extra="allow"):
    """A card's fields, which the duel checks, beside the card that it was changed from."""

    base: Json | None = None
