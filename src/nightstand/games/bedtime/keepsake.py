"""What a night leaves on a shelf: its story, as a book."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Final

import msgspec

from nightstand.engine.keepsake import FinalSeat, Keepsakes, Storybook, StoryPage, Summary
from nightstand.engine.options import parse_options
from nightstand.engine.schemas import Json, Message
from nightstand.games.bedtime.composer import animal_name, compose, everyone
from nightstand.games.bedtime.composer.memory import NIGHTS_REMEMBERED, heard_after, heard_by_either
from nightstand.games.bedtime.options import BedtimeOptions
from nightstand.games.bedtime.schemas import Animal, Book
from nightstand.games.bedtime.state import Night
from nightstand.locales import render

_LAYERS: Final = ("body", "bottoms", "top", "slippers", "toy", "toothbrush")


class BedtimeKeepsakes(Keepsakes[Night]):
    """Pages have the numbers that they had in the view, and the last is `end`."""

    remembers = NIGHTS_REMEMBERED

    def summary(
        self, state: Night, options: Json, seats: Sequence[FinalSeat], own: Sequence[int]
    ) -> Summary:
        """The cover is the story's first picture of ours."""
        faces = (state.face_of(tile) for tile in state.row)
        pictures = (face["picture"] for face in faces if face["kind"] == "picture")
        first = next((url for url in pictures if url.startswith("art/")), _art("moon"))
        return Summary({"animals": state.animals}, [first])

    def book(self, state: Night, names: Sequence[str], language: str) -> Storybook:
        """Its tellers go by their animals, as they do in the story."""
        story, animals = compose(state), state.animals

        def page(
            name: str, picture: str, lines: Sequence[Message], teller: Animal | None = None
        ) -> StoryPage:
            return {
                "id": name,
                "picture": picture,
                "heading": "",
                "text": " ".join(render(line, language) for line in lines),
                "teller": render(animal_name(teller), language) if teller else "",
                "chapter": "",
                "caption": "",
            }

        pages = [
            page(
                str(number),
                told["tile"]["picture"] if told["tile"] else _art("bag"),
                told["lines"],
                animals[told["teller"]],
            )
            for number, told in enumerate(story["pages"])
        ]
        first_teller = animals[story["pages"][0]["teller"]]
        return {
            "title": render(story["title"], language),
            "subtitle": render(everyone(animals), language),
            "cover": [[_art(f"{animal}-{layer}") for layer in _LAYERS] for animal in animals],
            "cover_is_cards": False,
            "pages": [*pages, page("end", _art(f"{first_teller}-asleep"), story["ending"])],
            "ending": "",
            "missing_picture": _art("moon"),
        }

    def source(self, state: Night) -> Json:
        """The view's book, whose message ids say what has been heard."""
        return dict(compose(state))

    def options_from(self, earlier: Sequence[Json], options: Json) -> Json:
        """Adds what the shelf has heard to what this table has."""
        at_table = parse_options(BedtimeOptions, options).heard
        on_shelf = heard_after(_readable(earlier))
        return {"heard": msgspec.to_builtins(heard_by_either(at_table, on_shelf))}


def _readable(sources: Sequence[Json]) -> Iterator[Book]:
    """An imported shelf may hold anything, and one odd book must not stop every later bedtime."""
    for source in sources:
        with suppress(msgspec.ValidationError):
            yield msgspec.convert(source, Book)


def _art(stem: str) -> str:
    return f"art/bedtime/{stem}.svg"


KEEPSAKES: Final = BedtimeKeepsakes()
