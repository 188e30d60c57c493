"""One night, and its stored form."""

from typing import Final

import msgspec

from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json
from nightstand.games.bedtime.schemas import Animal, Draw, Greeting, Length, Phase, Thing, TileView
from nightstand.games.bedtime.tiles import THINGS, OwnPicture, tile_view

STATE_FORMAT: Final = 2
"""Format 1 has no `tale`."""
RACE: Final = ("draw", "give", "perform")


class Tale(msgspec.Struct, frozen=True, kw_only=True):
    """What is settled about tonight's story before the first tile is drawn."""

    plot: str
    length: Length
    child: str
    wordings: dict[str, int]
    """For each passage that tonight may need, the number of the wording before its first."""


class Night(msgspec.Struct, kw_only=True):
    chance: SeededRng
    pack: list[OwnPicture]
    pace: float
    draw: Draw
    greeting: Greeting
    animals: list[Animal]
    things: list[list[Thing]]
    bag: list[str]
    felt: list[str] = []
    """Out of `bag` while the hand meets them. Their handles count up from `first_handle`."""
    first_handle: int = 0
    let_go: int = 0
    shown: str | None = None
    row: list[str] = []
    phase: Phase = "draw"
    turn: int = 0
    turns: int = 1
    winner: int | None = None
    first_teller: int = 0
    page: int = 0
    """0 is the cover, and page n shows the row's nth tile."""
    added: int = 0
    """Pictures that joined the row after the race."""
    plot: int = 0
    """Picks the words of a night with no `tale`. It is drawn when the story begins."""
    tale: Tale | None = None
    """None in a round of the first edition, which has 40 pictures and four plots."""
    narrated: bool = False
    tucked_in: list[int] = []
    away: list[int] = []
    bots: list[int] = []
    decision: int = 0
    moved_at: int = 0

    @property
    def seats(self) -> range:
        return range(len(self.animals))

    def lacks(self, seat: int) -> list[Thing]:
        return [thing for thing in THINGS if thing not in self.things[seat]]

    def teller(self, page: int) -> int:
        """Whoever opens the book also takes its first tile."""
        return (self.first_teller + max(page - 1, 0)) % len(self.animals)

    def face_of(self, tile: str) -> TileView:
        return tile_view(tile, self.greeting, self.pack)


def clone(night: Night) -> Night:
    return msgspec.structs.replace(
        night,
        chance=night.chance.copy(),
        things=[things.copy() for things in night.things],
        bag=night.bag.copy(),
        felt=night.felt.copy(),
        row=night.row.copy(),
        tucked_in=night.tucked_in.copy(),
        away=night.away.copy(),
        bots=night.bots.copy(),
    )


def dump(night: Night) -> Json:
    fields: Json = msgspec.to_builtins(night, enc_hook=lambda chance: [chance.key, chance.count])
    del fields["pack"]
    return {"format": STATE_FORMAT, **fields}


def load(dumped: Json, pack: list[OwnPicture]) -> Night:
    if dumped["format"] not in (1, STATE_FORMAT):
        raise ValueError(f"a night stored in format {dumped['format']} needs a newer release")
    return msgspec.convert(
        {**dumped, "pack": pack}, Night, dec_hook=lambda _, stored: SeededRng(*stored)
    )
