"""The story of four errands, which nights stored without a `tale` still tell word for word."""

from collections import Counter
from typing import Final

from nightstand.engine.schemas import words
from nightstand.games.bedtime.composer.cast import cast_of
from nightstand.games.bedtime.schemas import Book, BookPage
from nightstand.games.bedtime.state import Night
from nightstand.games.bedtime.tiles import PICTURES, own_picture

PLOTS: Final = ("star", "lullaby", "goodnight", "dream")
WORDINGS: Final = 2
"""How many ways there are to tell a kiss, a face, or a plot's step at one role of picture."""
OWN_WORDINGS: Final = 3
OPENINGS: Final = 8
PAGES_PER_PLOT_STEP: Final = 2


def compose(night: Night) -> Book:
    """One errand from the cover to the ending, and a fixed telling of each tile."""
    variety, plot_number = divmod(night.plot, len(PLOTS))
    plot = PLOTS[plot_number]
    lead = cast_of(night, night.first_teller)
    cover: BookPage = {
        "tile": None,
        "teller": night.first_teller,
        "opening": words("bedtime-opening-cover", **lead),
        "lines": [words("bedtime-tale-once", **lead), words(f"bedtime-plot-{plot}-start", **lead)],
    }
    return {
        "title": words(f"bedtime-plot-{plot}-title"),
        "pages": [cover, *_pages(night, plot, variety)],
        "ending": [words(f"bedtime-plot-{plot}-end", **lead), words("bedtime-tale-end", **lead)],
        "page": night.page,
        "narrated": night.narrated,
    }


def _pages(night: Night, plot: str, variety: int) -> list[BookPage]:
    used: Counter[str] = Counter()

    def next_wording(family: str, wordings: int = WORDINGS) -> int:
        used[family] += 1
        return (variety + used[family]) % wordings + 1

    pages: list[BookPage] = []
    plot_due = 1
    for number, tile in enumerate(night.row, start=1):
        cast = cast_of(night, night.teller(number))
        own = own_picture(tile, night.pack)
        if own:
            wording, title = next_wording("own", OWN_WORDINGS), night.face_of(tile)["title"]
            lines = [words(f"bedtime-tale-own-{wording}", title=title, **cast)]
        elif tile in ("smack", "clown"):
            deed = night.greeting if tile == "smack" else tile
            lines = [words(f"bedtime-tale-{deed}-{next_wording(tile)}", **cast)]
        else:
            lines = [words(f"bedtime-tale-{tile}", **cast)]
            role = PICTURES.get(tile)
            if role and used[role] < WORDINGS and number >= plot_due:
                lines.append(words(f"bedtime-plot-{plot}-{role}-{next_wording(role)}", **cast))
                plot_due = number + PAGES_PER_PLOT_STEP
        opening = "first" if number == 1 else next_wording("opening", OPENINGS)
        pages.append(
            {
                "tile": night.face_of(tile),
                "teller": night.teller(number),
                "opening": words(f"bedtime-opening-{opening}", **cast),
                "lines": lines,
            }
        )
    return pages
