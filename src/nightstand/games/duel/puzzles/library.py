"""The built-in puzzles, easiest first. `python -m tools.puzzles` writes their file."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Final, Literal, NamedTuple

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.games.duel.puzzles.position import Layout, Position, with_cards

FILE: Final = Path(__file__).with_name("puzzles.json")
_DAILY_MOVES: Final = range(3, 6)
_DAILY_STRIDE: Final = 997
"""A prime above the number of puzzles, so that the days go through them all, out of order."""


class StoredPuzzle(msgspec.Struct, frozen=True):
    """A built-in puzzle as its file has it."""

    moves: int
    """The length of its shortest solution."""
    mechanics: tuple[str, ...]
    """What is at work in it: see `tools.puzzles.mechanics`."""
    layout: Layout


class PuzzleFile(msgspec.Struct, frozen=True):
    """Progress and scripts name a puzzle by its place here, so new ones go at the end."""

    format: Literal[1]
    cards: tuple[CardRecord, ...]
    puzzles: tuple[StoredPuzzle, ...]


class Puzzle(NamedTuple):
    """A position in which seat 0 can win at once."""

    id: str
    """A built-in puzzle's number, or `own-` and a digest."""
    moves: int
    position: Position


@cache
def stored() -> PuzzleFile:
    """The file, read at first use."""
    return msgspec.json.decode(FILE.read_bytes(), type=PuzzleFile)


def puzzle(number: int) -> Puzzle:
    """The built-in puzzle with this number, from 1. Raises `BadInputError` if there is none."""
    file = stored()
    if not 1 <= number <= len(file.puzzles):
        raise BadInputError("duel-no-such-puzzle", last=len(file.puzzles))
    found = file.puzzles[number - 1]
    pool = {record.id: record for record in file.cards}
    return Puzzle(str(number), found.moves, with_cards(found.layout, pool))


def daily(day: date) -> int:
    """The number of this day's puzzle: of middling length, and the same for everyone."""
    fit = [n for n, each in enumerate(stored().puzzles, 1) if each.moves in _DAILY_MOVES]
    return fit[day.toordinal() * _DAILY_STRIDE % len(fit)]
