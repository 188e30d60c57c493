"""What the bedtime bag shows, tells and accepts, as JSON."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from nightstand.engine.schemas import Message

Animal: TypeAlias = Literal["bear", "bunny", "fox", "mouse", "panda", "elephant", "frog", "koala"]
Thing: TypeAlias = Literal["toy", "top", "bottoms", "toothbrush", "slippers"]
Outline: TypeAlias = Literal[Thing, "round", "square", "flower"]
TileKind: TypeAlias = Literal[Thing, "picture", "smack", "clown", "cat", "chicken", "dog"]
Draw: TypeAlias = Literal["feel", "whole_bag", "lucky_dip"]
Greeting: TypeAlias = Literal["kiss", "wave", "hug"]
Length: TypeAlias = Literal["short", "usual", "long"]
Phase: TypeAlias = Literal["draw", "give", "perform", "story", "tuck", "asleep"]
Fate: TypeAlias = Literal["kept", "spare", "unwanted", "row", "perform"]


class TileView(TypedDict):
    id: str
    kind: TileKind
    outline: Outline
    title: str | Message
    picture: str
    """A relative URL."""


class FeltTile(TypedDict):
    tile: int
    """A handle that lasts for this draw only."""
    outline: Outline


class Sleeper(TypedDict):
    animal: Animal
    things: list[Thing]
    tucked_in: bool


class BookPage(TypedDict):
    tile: TileView | None
    """None on the cover."""
    teller: int
    opening: Message
    """A few words to start a teller off."""
    lines: list[Message]
    """This page of the composed story."""


class Book(TypedDict):
    title: Message
    pages: list[BookPage]
    ending: list[Message]
    page: int
    narrated: bool
    """Someone asked for "Tell it for us"."""


class BedtimeView(TypedDict):
    phase: Phase
    turn: int | None
    """The seat that draws or tells. None from tucking-in onwards."""
    draw: Draw
    greeting: Greeting
    sleepers: list[Sleeper]
    bag: int
    felt: list[FeltTile]
    """What the hand meets. Empty for all but the drawing seat."""
    let_go: int
    """How often the hand has let go in this draw."""
    shown: TileView | None
    """The tile that waits to be given away or acted out."""
    row: list[TileView]
    winner: int | None
    book: Book | None


class PlainAction(TypedDict):
    type: Literal[
        "dip",
        "let_go",
        "put_back",
        "perform",
        "tell",
        "turn_page",
        "one_more",
        "tell_for_us",
        "tell_ourselves",
        "tuck",
        "skip",
        "story_now",
        "lights_out",
    ]
    mark: str


class Pull(TypedDict):
    type: Literal["pull"]
    mark: str
    tile: int


class Give(TypedDict):
    type: Literal["give"]
    mark: str
    to: int


class SetDraw(TypedDict):
    type: Literal["set_draw"]
    mark: str
    draw: Draw


class SetGreeting(TypedDict):
    type: Literal["set_greeting"]
    mark: str
    greeting: Greeting


BedtimeAction: TypeAlias = PlainAction | Pull | Give | SetDraw | SetGreeting


class Drew(TypedDict):
    type: Literal["drew"]
    seat: int
    tile: TileView
    fate: Fate


class Gave(TypedDict):
    type: Literal["gave"]
    seat: int
    to: int
    tile: TileView


class TileEvent(TypedDict):
    type: Literal["put_back", "performed", "added"]
    seat: int
    tile: TileView


class SeatEvent(TypedDict):
    type: Literal["let_go", "won", "told", "tucked", "skipped"]
    seat: int


class NightEvent(TypedDict):
    type: Literal["story_began", "story_ended", "lights_out"]


BedtimeEvent: TypeAlias = Drew | Gave | TileEvent | SeatEvent | NightEvent


class BedtimeOutcome(TypedDict):
    winner: int | None


__all__ = [
    "Animal",
    "BedtimeAction",
    "BedtimeEvent",
    "BedtimeOutcome",
    "BedtimeView",
    "Draw",
    "Greeting",
    "Length",
    "Outline",
    "Thing",
]
