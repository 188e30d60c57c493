"""What a finished round leaves on a shelf. Each game declares its own, as a `Keepsakes`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Generic, TypeVar

import msgspec
from typing_extensions import TypedDict

from nightstand.engine.schemas import Json
from nightstand.locales import say

State = TypeVar("State")

BOT_NAMES: Final = 12


class FinalSeat(msgspec.Struct, frozen=True):
    """Who sat in a seat when the round ended."""

    name: str
    """Empty for a bot in its own right."""
    bot: str | None
    person: int
    loadout: Json | None = msgspec.field(name="kit")
    """Only its public label."""


class StoryPage(TypedDict):
    """One page of a picture book."""

    id: str
    """The same in every language, and known while the page is being told."""
    picture: str
    heading: str
    text: str
    teller: str
    chapter: str
    caption: str
    """The players' own words, which they may mend."""


class Storybook(TypedDict):
    """A told story in one language. It is plain text, so it outlives whatever composed it."""

    title: str
    subtitle: str
    cover: list[list[str]]
    """Figures in a row, each as its pictures from the back."""
    cover_is_cards: bool
    pages: list[StoryPage]
    ending: str
    missing_picture: str
    """Shown in place of a photo that has been deleted."""


class Result(TypedDict):
    """A score, which is compared with the others of its series: one deck's, or one group's."""

    series: dict[str, Any]
    score: int


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of rounds shows of one. It is small, and in no language."""

    facts: Json = field(default_factory=dict)
    cover: Sequence[str] = ()
    """Our own pictures only, since a photo may be deleted."""
    results: Sequence[Result] = ()


class Keepsakes(Generic[State]):
    """A game's answers to what a shelf keeps of it. By default, only that it was played."""

    keeps_saved_game: bool = False
    remembers: int = 0
    """How many earlier rounds `options_from` is given."""

    def wants(self, pinned_content: Json) -> bool:
        """Whether a round that was dealt with this content belongs in a shelf's history."""
        return True

    def summary(
        self, state: State, options: Json, seats: Sequence[FinalSeat], own: Sequence[int]
    ) -> Summary:
        """The round, as listed on the shelf of the seats `own`."""
        return Summary()

    def book(self, state: State, names: Sequence[str], language: str) -> Storybook | None:
        """The round as a picture book, with these names in its seats."""
        return None

    def source(self, state: State) -> Json | None:
        """What `options_from` will need to know of this round."""
        return None

    def options_from(self, earlier: Sequence[Json], options: Json) -> Json:
        """Options that a new round takes from the `source` of earlier ones, the oldest first."""
        return {}


def seat_names(seats: Sequence[FinalSeat], language: str) -> list[str]:
    """Each seat's name, with the bots named as the page names them."""
    names = {seat.person: seat.name for seat in seats if seat.name}
    for person in sorted(seat.person for seat in seats if not seat.name):
        numbers = ((person + step) % BOT_NAMES for step in range(BOT_NAMES))
        candidates = (say(f"table-bot-name-{number}", language) for number in numbers)
        names[person] = next(name for name in candidates if name not in names.values())
    return [names[seat.person] for seat in seats]
