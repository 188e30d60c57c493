"""Lays a plot over the row: a trouble, a thing met early, a failed try, the answer, then quiet."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from nightstand.engine.schemas import Message, Params, words
from nightstand.games.bedtime.composer.cast import cast_of
from nightstand.games.bedtime.composer.passages import HELPERS, UNFINISHED, WORDINGS
from nightstand.games.bedtime.moves import FULL_STORY
from nightstand.games.bedtime.schemas import Book, BookPage, Length
from nightstand.games.bedtime.state import Night, Tale
from nightstand.games.bedtime.tiles import own_picture

OPENINGS: Final = 8
"""The phrases that start off a family who tell the story themselves."""
PAGES_PER_REFRAIN: Final = 3


class Beats(NamedTuple):
    """The page on which each step of a plot falls, counting the row's first tile as 1."""

    meeting: int
    attempt: int | None
    solution: int | None
    """None when the row is so short that the ending has to tell it."""


def beats_for(raced: Sequence[str], length: Length) -> Beats:
    """Goes by the row as the race left it, so that one more picture changes no page already read.

    Up to three pages are left after the solution, for the way home. A short story turns home
    halfway, since those pages have one sentence each.
    """
    if len(raced) < FULL_STORY:
        return Beats(meeting=1, attempt=2, solution=None)
    meeting = 2 if raced[0] not in HELPERS and raced[1] in HELPERS else 1
    solution = len(raced) - min((len(raced) + 2) // 4, 3)
    if length == "short":
        solution = min(solution, len(raced) // 2 + 1)
    halfway = (meeting + solution + 1) // 2
    return Beats(meeting, halfway if halfway < solution else None, solution)


class Composer:
    """Writes one book from front to back, taking each passage's wordings in turn."""

    def __init__(self, night: Night, tale: Tale) -> None:
        self._night, self._tale = night, tale
        self._beats = beats_for(night.row[: len(night.row) - night.added], tale.length)
        self._last_wordings = dict(tale.wordings)
        self._short, self._long = tale.length == "short", tale.length == "long"
        self._everyone = cast_of(night, night.first_teller)["everyone"]
        self._lead = self._cast(0)
        met = night.row[self._beats.meeting - 1] if night.row else None
        self._helper = words(f"tale-who-{met}") if met in HELPERS else None

    def book(self) -> Book:
        """The cover, a page for each tile, and the ending."""
        night = self._night
        return {
            "title": words(f"tale-plot-{self._tale.plot}"),
            "pages": [self._cover(), *(self._page(n + 1) for n in range(len(night.row)))],
            "ending": self._ending(),
            "page": night.page,
            "narrated": night.narrated,
        }

    def _cover(self) -> BookPage:
        first = self._next("opening", everyone=self._everyone)
        if self._tale.child:
            dedication = self._next("dedication", child=self._tale.child)
            # One line, since a bot amid people's own story tells only a page's first.
            first = words("tale-together", first=dedication, second=first)
        teller = self._night.first_teller
        return {
            "tile": None,
            "teller": teller,
            "opening": words("bedtime-opening-cover", **cast_of(self._night, teller)),
            "lines": [first, self._plot("start"), self._plot("refrain")],
        }

    def _page(self, number: int) -> BookPage:
        night, solution = self._night, self._beats.solution
        if solution is not None and number > solution:
            lines = self._sleepy_lines(number)
        else:
            lines = self._tile_lines(number) + self._plot_lines(number)
        opening = "first" if number == 1 else (night.plot + number) % OPENINGS + 1
        return {
            "tile": night.face_of(night.row[number - 1]),
            "teller": night.teller(number),
            "opening": words(f"bedtime-opening-{opening}", **cast_of(night, night.teller(number))),
            "lines": lines,
        }

    def _tile_lines(self, number: int) -> list[Message]:
        passage, params = self._subject(number)
        line = self._next(passage, **params)
        if self._short and line["id"] not in UNFINISHED:
            return [line]
        return [line, words(line["id"] + ".more", **params)]

    def _plot_lines(self, number: int) -> list[Message]:
        meeting, attempt, solution = self._beats
        if number == solution:
            return [*self._solution(), self._next("homeward", **self._lead)]
        lines = self._meeting() if number == meeting else []
        if self._long:
            lines.append(self._next("aside", **self._cast(number)))
        if self._short:
            return [*lines, self._plot("refrain")] if number == attempt else lines
        if number == attempt:
            lines.append(self._plot("attempt"))
        if number > meeting and (number - (attempt or 0)) % PAGES_PER_REFRAIN == 0:
            lines.append(self._plot("refrain"))
        return lines

    def _sleepy_lines(self, number: int) -> list[Message]:
        passage, params = self._subject(number)
        lines = [self._next(f"{passage}-sleepy", **params)]
        if self._long or (number == len(self._night.row) and not self._short):
            lines.append(self._next("hush"))
        return lines

    def _meeting(self) -> list[Message]:
        thing = self._plot("thing")
        if self._helper:
            met = self._next("gift", helper=self._helper, thing=thing, **self._lead)
        else:
            met = self._next("find", thing=thing, **self._lead)
        return [met, self._plot("keep")]

    def _solution(self) -> list[Message]:
        if self._helper is None or self._short:
            return [self._plot("solve")]
        return [self._plot("solve"), self._next("thanks", helper=self._helper, **self._lead)]

    def _ending(self) -> list[Message]:
        lines = [] if self._night.row else self._meeting()
        if self._beats.solution is None:
            lines += self._solution()
        if self._long:
            lines.append(self._next("hush"))
        if self._tale.child:
            last = words("tale-goodnight-child", everyone=self._everyone, child=self._tale.child)
        else:
            last = words("tale-goodnight", everyone=self._everyone)
        return [*lines, self._plot("sleep"), last]

    def _subject(self, number: int) -> tuple[str, Params]:
        """The passage that tells this page's tile, and its parameters."""
        night, cast = self._night, self._cast(number)
        tile = night.row[number - 1]
        if own_picture(tile, night.pack):
            return "own", {**cast, "title": night.face_of(tile)["title"]}
        return (night.greeting if tile == "smack" else tile), cast

    def _cast(self, number: int) -> Params:
        cast = cast_of(self._night, self._night.teller(number))
        return {part: cast[part] for part in ("hero", "friend", "group")}

    def _plot(self, part: str) -> Message:
        """Whoever opened the book is the plot's hero throughout."""
        cast = {} if part in ("refrain", "thing") else self._lead
        return words(f"tale-plot-{self._tale.plot}.{part}", **cast)

    def _next(self, passage: str, **params: str | int | Message) -> Message:
        number = self._last_wordings.get(passage, 0) % WORDINGS[passage] + 1
        self._last_wordings[passage] = number
        return words(f"tale-{passage}-{number}", **params)
