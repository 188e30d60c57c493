"""Fields that several of the shelf's routes take."""

from typing import Annotated, Final

from fastapi import Body, Path, Query
from pydantic import AfterValidator, BaseModel, Field

from nightstand.engine.schemas import Json
from nightstand.games.duel.decks.findings import excerpt
from nightstand.server.routes import bodies
from nightstand.shelf.duel.decks import MOST_COPIES_KEPT, Deck
from nightstand.shelf.edits import NAME_LENGTH

ID_PATTERN: Final = r"^[A-Za-z0-9_-]{1,40}$"

ItemId = Annotated[str, Path(pattern=ID_PATTERN)]
"""The page picks each id, so that a resent request makes nothing twice."""
Name = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(excerpt)]
NameBody = Annotated[Name, Body(embed=True)]
BaseName = Annotated[str | None, Body(max_length=200)]
"""The name that a renaming began from."""
Seen = Annotated[int | None, Query(ge=0)]
"""The version that was on the screen when a person chose to delete or replace it."""
NameQuery = Annotated[Name, Query()]
ShareBody = Annotated[str, Body(embed=True, max_length=100)]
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
