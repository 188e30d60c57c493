"""The bodies of the public API, as `/api/openapi.json` describes them."""

from typing import Annotated, Any, Final, NotRequired

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from nightstand.engine.schemas import Json

ID_LENGTH: Final = 64


class Body(BaseModel):
    """The base of every request body."""

    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    """The game and options of a table to make."""

    game: Annotated[str, Field(examples=["story", "duel", "bedtime"])]
    options: Json | None = None


class NewSeat(Body):
    """Either `name`, for a person, or `bot` and perhaps its `deck`."""

    name: Annotated[str | None, Field(examples=["Mia"])] = None
    bot: str | None = None
    deck: str | None = None


class Deck(Body):
    """A built-in deck's name, or a decklist's text."""

    deck: Annotated[str, Field(examples=["basic"])]


class Move(Body):
    """A listed action, and an id that makes a resend harmless."""

    id: Annotated[str, Field(max_length=ID_LENGTH)]
    action: Json


class Again(Body):
    """The game and options for the next round."""

    game: str | None = None
    options: Json | None = None


class Health(TypedDict):
    """The answer of a server that can serve."""

    status: str
    version: str
    faults: int
    """How many faults of its own this process has logged since it started."""


class TableMade(TypedDict):
    """A new table's code, and its host's token."""

    code: str
    token: str


class Seated(TypedDict):
    """The seat that was given."""

    seat: int | None
    token: NotRequired[str]


class Error(TypedDict):
    """Why a request was refused."""

    code: str
    params: dict[str, Any]
    message: str


class Refusal(TypedDict):
    """The body of every refusal."""

    error: Error
    problems: NotRequired[list[Json]]
