"""From earlier nights' books to what has been heard, and from that to tonight's choices."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Message
from nightstand.games.bedtime.composer.passages import PLOTS, SHARED_WORDINGS, WORDINGS
from nightstand.games.bedtime.options import BedtimeOptions, Heard
from nightstand.games.bedtime.schemas import Book
from nightstand.games.bedtime.state import Tale
from nightstand.games.bedtime.tiles import PICTURES

NIGHTS_REMEMBERED: Final = 40
"""Enough books to have met every plot and every picture."""
OLDEST_PLOTS: Final = 4
"""Once all plots are heard, one of this many comes next, so that their order drifts."""

_WORDING: Final = re.compile(r"tale-([a-z-]+)-([1-9]\d?)")


def heard_after(books: Iterable[Book], before: Heard | None = None) -> Heard:
    """What has been heard once these books, the oldest first, are added to `before`.

    It keeps only ids that this release knows, so it is bounded however many nights there were.
    """
    before = before or Heard()
    plots, pictures, wordings = [*before.plots], [*before.pictures], dict(before.wordings)
    for book in books:
        plots.append(plot_of(book))
        pictures += [page["tile"]["id"] for page in book["pages"] if page["tile"]]
        lines = [line for page in book["pages"] for line in page["lines"]] + book["ending"]
        for found in filter(None, map(_WORDING.fullmatch, _ids(lines))):
            wordings[found[1]] = int(found[2])
    return Heard(
        plots=[plot for plot in _latest_of_each(plots) if plot in PLOTS],
        pictures=[picture for picture in _latest_of_each(pictures) if picture in PICTURES],
        wordings={name: last for name, last in wordings.items() if WORDINGS.get(name, 0) > 1},
    )


def heard_by_either(one: Heard, other: Heard) -> Heard:
    """Two memories as one, in which whatever is recent in either is recent."""
    both = Heard(
        plots=_interleaved(one.plots, other.plots),
        pictures=_interleaved(one.pictures, other.pictures),
        wordings={**one.wordings, **other.wordings},
    )
    return heard_after([], both)


def plot_of(book: Book) -> str:
    """The id of the plot that a book tells."""
    return book["title"]["id"].removeprefix("tale-plot-")


def least_heard_first(ids: Iterable[str], heard: Sequence[str]) -> list[str]:
    """Those never heard, in their own order, and then the others from the longest ago."""
    recency = {one: place for place, one in enumerate(heard)}
    return sorted(ids, key=lambda one: recency.get(one, -1))


def plan_tale(options: BedtimeOptions, pictures: Sequence[str], rng: SeededRng) -> Tale:
    """Picks a plot, and takes up each passage where the last night left it."""
    heard = options.heard
    unheard = [plot for plot in PLOTS if plot not in heard.plots]
    plot = rng.pick(unheard or least_heard_first(PLOTS, heard.plots)[:OLDEST_PLOTS])
    passages = [*SHARED_WORDINGS, *(one for one in pictures if one in PICTURES)]
    wordings = {
        passage: heard.wordings.get(passage, luck % WORDINGS[passage])
        for passage, luck in zip(passages, rng.numbers(len(passages)), strict=True)
    }
    child = " ".join(options.child.split())
    return Tale(plot=plot, length=options.length, child=child, wordings=wordings)


def _ids(values: Iterable[str | int | Message]) -> Iterator[str]:
    for value in values:
        if isinstance(value, dict):
            yield value["id"]
            yield from _ids(value["params"].values())


def _latest_of_each(ids: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(reversed(ids)))[::-1]


def _interleaved(*lists: Sequence[str]) -> list[str]:
    by_age = sorted((place - len(ids), one) for ids in lists for place, one in enumerate(ids))
    return [one for _, one in by_age]
