"""A player's puzzles on a shelf: those that they have solved, and those of their own."""

from collections.abc import Callable
from datetime import date
from hashlib import sha256
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from nightstand.engine.refusal import RefusedError
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.cards.text import picture_of
from nightstand.games.duel.puzzles import library
from nightstand.games.duel.puzzles.library import Puzzle
from nightstand.games.duel.puzzles.own import OWN
from nightstand.games.duel.puzzles.position import Layout, Position
from nightstand.games.duel.puzzles.schemas import PuzzleEntry, PuzzlePath
from nightstand.shelf.archive.format import Record
from nightstand.shelf.archive.kinds import check_address
from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.players import PLAYER
from nightstand.store.shelves import Put, Shelf, ShelfEntry, ShelfTransaction

PUZZLES: Final = "puzzles"
MAX_OWN: Final = 40

_PuzzleId = Annotated[str, Meta(pattern=r"\A(\d{1,5}|own-[0-9a-f]{20})\Z")]


class _OwnPuzzle(msgspec.Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"\Aown-[0-9a-f]{20}\Z")]
    moves: Annotated[int, Meta(ge=1, le=1000)]
    position: Position


class _Progress(msgspec.Struct, frozen=True):
    format: Literal[1] = 1
    solved: Annotated[tuple[_PuzzleId, ...], Meta(max_length=10_000)] = ()
    own: Annotated[tuple[_OwnPuzzle, ...], Meta(max_length=MAX_OWN)] = ()
    """The oldest first."""


class _Label(msgspec.Struct):
    format: Literal[1]
    player: Annotated[str, Meta(max_length=40)]


def _entry_of(entries: list[ShelfEntry], player: str) -> ShelfEntry | None:
    return next((entry for entry in entries if entry.label.get(PLAYER) == player), None)


async def _progress(shelf: Shelf, player: str) -> _Progress:
    entry = _entry_of(await shelf.entries(PUZZLES), player)
    item = await shelf.get(PUZZLES, entry.id) if entry else None
    return msgspec.json.decode(item.body, type=_Progress) if item else _Progress()


async def _change(
    transaction: ShelfTransaction, player: str, change: Callable[[_Progress], _Progress]
) -> str | None:
    """Stores the player's changed progress and returns its item's id, or None if it is the same."""
    before = await _progress(transaction.shelf, player)
    after = change(before)
    if after == before:
        return None
    entry = _entry_of(transaction.entries(PUZZLES), player)
    item_id = entry.id if entry else sha256(player.encode()).hexdigest()[:32]
    label = {"format": 1, PLAYER: player}
    return transaction.put(Put(PUZZLES, item_id, msgspec.json.encode(after), label)).id


def _joined(mine: _Progress, more: _Progress) -> _Progress:
    """Past `MAX_OWN`, the oldest solved puzzles make room. An unsolved one is never dropped."""
    solved = tuple(dict.fromkeys(mine.solved + more.solved))
    held = {each.id for each in mine.own}
    new = [each for each in more.own if each.id not in held]
    own = [*mine.own, *new]
    spare = [each for each in [*more.own, *mine.own] if each.id in solved and each in own]
    while len(own) > MAX_OWN:
        if not spare:
            raise RefusedError("duel-own-puzzles-full", limit=MAX_OWN)
        if (dropped := spare.pop(0)) in own:
            own.remove(dropped)
    kept = {each.id for each in own}
    solved = tuple(each for each in solved if each in kept or not each.startswith(OWN))
    return _Progress(solved=solved, own=tuple(own))


async def _add(shelf: Shelf, player: str, more: _Progress) -> None:
    await shelf.edit(lambda transaction: _change(transaction, player, lambda p: _joined(p, more)))


async def mark_solved(shelf: Shelf, player: str, puzzle_id: str) -> None:
    """Notes that the player has solved it. Twice is as once."""
    await _add(shelf, player, _Progress(solved=(puzzle_id,)))


async def keep_own(shelf: Shelf, player: str, puzzle: Puzzle) -> None:
    """Adds what `own_puzzle` made to the player's path. Twice is as once."""
    await _add(shelf, player, _Progress(own=(_OwnPuzzle(*puzzle),)))


async def delete_own(shelf: Shelf, player: str, puzzle_id: str) -> None:
    """Takes one of the player's own puzzles off their path, if it is there."""

    def without(progress: _Progress) -> _Progress:
        own = tuple(each for each in progress.own if each.id != puzzle_id)
        return _joined(replace(progress, own=own), _Progress())

    await shelf.edit(lambda transaction: _change(transaction, player, without))


async def find_puzzle(shelf: Shelf, player: str, puzzle_id: str) -> Puzzle:
    """A built-in puzzle, or one of this player's own."""
    if puzzle_id.isascii() and puzzle_id.isdigit():
        return library.puzzle(int(puzzle_id))
    for each in (await _progress(shelf, player)).own:
        if each.id == puzzle_id:
            return Puzzle(each.id, each.moves, each.position)
    raise NotOnShelfError("not-on-shelf")


async def path_of(shelf: Shelf, player: str, day: date) -> PuzzlePath:
    """Every puzzle, as this player sees it on this day."""
    progress, file = await _progress(shelf, player), library.stored()
    solved = set(progress.solved)

    def entry(name: str, moves: int, layout: Layout, pictures: dict[str, str]) -> PuzzleEntry:
        row = layout.sides[1].creatures or layout.sides[0].creatures
        picture = pictures[row[-1].card[0]] if row else "art/duel/back.svg"
        return {"id": name, "moves": moves, "picture": picture, "solved": name in solved}

    pictures = {record.id: picture_of(record) for record in file.cards}
    return {
        "puzzles": [
            entry(str(number), each.moves, each.layout, pictures)
            for number, each in enumerate(file.puzzles, 1)
        ],
        "own": [
            entry(
                each.id,
                each.moves,
                each.position.layout,
                {record.id: picture_of(record) for record in each.position.cards},
            )
            for each in reversed(progress.own)
        ],
        "daily": str(library.daily(day)),
    }


def check_record(record: Record) -> None:
    """Raises unless a shelf could have stored this item of an archive."""
    msgspec.convert(record.label, _Label)
    for each in msgspec.json.decode(record.body, type=_Progress).own:
        pool_for(each.position.content())
        each.position.state(each.id)
        for card in each.position.cards:
            check_address(card.picture)


async def merge_record(transaction: ShelfTransaction, record: Record, _: object) -> str | None:
    """What was solved on either shelf is solved."""
    more = msgspec.json.decode(record.body, type=_Progress)
    return await _change(transaction, record.label[PLAYER], lambda mine: _joined(mine, more))
