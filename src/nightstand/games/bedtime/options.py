"""What a family can choose before the night begins."""

import re
from typing import Annotated, Final, TypeAlias

import msgspec

from nightstand.engine.options import CommonOptions
from nightstand.games.bedtime.schemas import Draw, Greeting, Length

_UNPRINTABLE: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_Id: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A[a-z-]{1,24}\Z")]
_Number: TypeAlias = Annotated[int, msgspec.Meta(ge=1, le=99)]
MOST_HEARD: Final = 200
_BOUNDED: Final = msgspec.Meta(max_length=MOST_HEARD)


class Heard(msgspec.Struct, kw_only=True, frozen=True, forbid_unknown_fields=True):
    """What earlier nights told. Each list names a thing once, and ends with the latest."""

    plots: Annotated[list[_Id], _BOUNDED] = []
    pictures: Annotated[list[_Id], _BOUNDED] = []
    wordings: Annotated[dict[_Id, _Number], _BOUNDED] = {}
    """For each passage that has several wordings, the number of the last one told."""


class BedtimeOptions(CommonOptions, kw_only=True, frozen=True, forbid_unknown_fields=True):
    """The options of a night. They are pinned in its save, so a replay tells the same story."""

    draw: Draw = "feel"
    greeting: Greeting = "kiss"
    """What SMACK asks for."""
    short_night: bool = False
    length: Length = "usual"
    """How much the composed story says on each page."""
    child: Annotated[str, msgspec.Meta(max_length=40)] = ""
    """The name of whoever the story is for."""
    heard: Heard = msgspec.field(default_factory=Heard)

    def __post_init__(self) -> None:
        if _UNPRINTABLE.search(self.child):
            raise ValueError("`child` must be one line of printable text")
