"""How much of a month of bedtime stories is new: `python -m bench.tales --families 20`."""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import mean
from typing import Final, TypedDict, get_args

import msgspec

from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.games.bedtime.composer import compose
from nightstand.games.bedtime.composer.memory import NIGHTS_REMEMBERED, heard_after, plot_of
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.schemas import Book, Length
from nightstand.games.bedtime.tiles import ANIMALS
from nightstand.locales import DEFAULT_LANGUAGE, LANGUAGES, message_files, render, say

SPANS: Final = ((2, 7), (24, 30))
_SENTENCE_END: Final = re.compile(r"(?<=[.!?…])[\s”»]+")


class Story(TypedDict):
    """One night: the cover, a page for each tile, and the ending."""

    plot: str
    pages: list[str]


def play_nights(family: int, nights: int, seed: str = "", **chosen: str) -> Iterator[Book]:
    """One family's books, from real games that start as the page starts them.

    The child keeps one animal. The first night is a lucky dip and the others are felt for, by the
    `normal` bot. Each night is given the books that the shelf would give it.
    """
    child = ANIMALS[family % len(ANIMALS)]
    animals = (child, "bunny" if child == "bear" else "bear")
    seats = [Seat(loadout=GAME.loadout(animal, {}, None)) for animal in animals]
    shelf: list[Book] = []
    for night in range(nights):
        heard = msgspec.to_builtins(heard_after(shelf[-NIGHTS_REMEMBERED:]))
        options = {"draw": "feel" if night else "lucky_dip", "heard": heard, **chosen}
        match = Match(GAME, seats, f"{seed}:{family}:{night}", options, record=False)
        match.finish([GAME.bot("normal")] * len(seats))
        shelf.append(compose(match.state))
        yield shelf[-1]


def story_of(book: Book, language: str) -> Story:
    """A book's words, as "Tell it for us" reads them."""
    pages = [*(page["lines"] for page in book["pages"]), book["ending"]]
    return {
        "plot": plot_of(book),
        "pages": [" ".join(render(line, language) for line in lines) for lines in pages],
    }


def _names(language: str) -> re.Pattern[str]:
    """The animals, and the friends and things that are put into sentences which plots share."""
    ids = [f"bedtime-animal-{animal}" for animal in ANIMALS]
    for name in message_files(language):
        if name.startswith("tale-who-"):
            ids.append(name)
        elif name.startswith("tale-plot-"):
            ids.append(f"{name}.thing")
    names = sorted((say(one, language) for one in ids), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")


def heard_before(stories: Sequence[Story], language: str) -> list[list[bool]]:
    """For each sentence of each night, whether an earlier night had it, under whatever names."""
    names = _names(language)
    earlier: set[str] = set()
    nights = []
    for story in stories:
        parts = [part for page in story["pages"] for part in _SENTENCE_END.split(page)]
        plain = (" ".join(re.findall(r"\w+", names.sub("X", part))).lower() for part in parts)
        sentences = list(filter(None, plain))
        nights.append([sentence in earlier for sentence in sentences])
        earlier.update(sentences)
    return nights


def share_heard(nights: Sequence[Sequence[bool]], first: int, last: int) -> float:
    """The share of sentences heard before, over these nights, counted from 1."""
    return mean(heard for night in nights[first - 1 : last] for heard in night)


def soonest_return(stories: Sequence[Story]) -> int | None:
    """The fewest nights after which a plot came back, if any did."""
    pairs = combinations(enumerate(story["plot"] for story in stories), 2)
    return min((then - now for (now, one), (then, other) in pairs if one == other), default=None)


def summary(families: Sequence[Sequence[Story]], language: str) -> Iterator[str]:
    """The figures, as lines to print."""
    stories = [story for family in families for story in family]
    heard = [heard_before(family, language) for family in families]
    length = mean(len(" ".join(story["pages"]).split()) for story in stories)
    returns = list(filter(None, map(soonest_return, families)))
    yield f"{len(families)} families, {len(families[0])} nights each, in {language}"
    yield f"Words a story: {length:.0f}"
    yield f"Plots told: {len({story['plot'] for story in stories})}"
    yield f"Soonest return of a plot: {f'after {min(returns)} nights' if returns else 'none'}"
    for first, last in SPANS:
        if len(families[0]) >= last:
            shares = [share_heard(nights, first, last) for nights in heard]
            yield (
                f"Sentences heard before, nights {first} to {last}: "
                f"{mean(shares):.0%} on average, {max(shares):.0%} in the worst family"
            )


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> None:
    """Plays the nights, and prints their figures or their words."""
    parser = argparse.ArgumentParser(prog="python -m bench.tales", description=__doc__)
    parser.add_argument("--families", type=_count, default=20)
    parser.add_argument("--nights", type=_count, default=30)
    parser.add_argument("--language", choices=LANGUAGES, default=DEFAULT_LANGUAGE)
    parser.add_argument("--length", choices=get_args(Length), default="usual")
    parser.add_argument("--seed", default="published")
    parser.add_argument("--json", action="store_true", help="print every story, and no figures")
    asked = parser.parse_args(arguments)
    families = [
        [
            story_of(book, asked.language)
            for book in play_nights(family, asked.nights, asked.seed, length=asked.length)
        ]
        for family in range(asked.families)
    ]
    if asked.json:
        print(json.dumps({"families": families}))
    else:
        print(*summary(families, asked.language), sep="\n")


if __name__ == "__main__":
    main()
