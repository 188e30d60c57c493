"""`pick` chooses the set from a file, to which the other commands add proven puzzles."""

import gc
from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated, Final

import msgspec
import typer

from nightstand.games.duel.puzzles import library
from tools.puzzles import games, mining, picking, varying
from tools.puzzles.mechanics import OPEN_MECHANICS
from tools.puzzles.mining import Candidate

_SMALL: Final = 300
"""The moves and effects in the proof of a puzzle that is quick to vary."""

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _read(file: Path) -> list[Candidate]:
    return msgspec.json.Decoder(Candidate).decode_lines(file.read_bytes())


def _add(file: Path, found: Candidate | None) -> None:
    if found:
        with file.open("ab") as lines:
            lines.write(msgspec.json.encode(found) + b"\n")


@app.command()
def mine(file: Path, count: Annotated[int, typer.Option("--games")] = 1000, seed: str = "") -> None:
    """Plays bot games, and adds the puzzles found in them."""
    for game in (f"{seed}:{number}" for number in range(count)):
        rng = Random(game)
        for start in games.turn_starts(game):
            _add(file, mining.mine(game, start, rng))


@app.command()
def lengthen(file: Path, tries: int = 50, moves: int = 7, seed: str = "") -> None:
    """Adds longer versions of the file's puzzles."""
    rng = Random(seed)
    sources = [each for each in _read(file) if moves - 3 <= each.moves < moves]
    for source in rng.sample(sources, min(tries, len(sources))):
        _add(file, varying.lengthened(source, moves, rng))


@app.command()
def vary(file: Path, tries: int = 2000, seed: str = "") -> None:
    """Adds versions of the file's puzzles that take two moves, or need a card seldom needed."""
    rng, sources = Random(seed), [each for each in _read(file) if each.spent < _SMALL]
    played = Counter(card for each in sources for card in each.played)
    short = [each for each in sources if each.moves <= 3]
    for _ in range(tries):
        if rng.random() < 0.25:
            _add(file, varying.shortened(rng.choice(short), rng))
        elif found := varying.with_new_idea(rng.choice(sources), played, rng):
            played.update(found.played)
            _add(file, found)


@app.command()
def cover(file: Path, tries: int = 10_000, seed: str = "") -> None:
    """Adds an example of each mechanic that none of the file's puzzles shows."""
    rng, candidates = Random(seed), _read(file)
    shown = {each for names in picking.examples_in(candidates).values() for each in names}
    small = [each for each in candidates if each.spent < _SMALL]
    for mechanic in (each for each in OPEN_MECHANICS if each not in shown):
        attempts = (varying.example_of(mechanic, small, rng) for _ in range(tries))
        _add(file, found := next(filter(None, attempts), None))
        typer.echo(f"{mechanic}: {found.played if found else 'no example'}")


@app.command()
def pick(file: Path, output: Annotated[Path, typer.Option("-o")] = library.FILE) -> None:
    """Writes a set of the file's puzzles, which must have been found with today's cards."""
    chosen = picking.pick(candidates := _read(file))
    output.write_bytes(picking.encoded(chosen))
    lengths = Counter(each.moves for each in chosen.puzzles)
    shown = {mechanic for each in chosen.puzzles for mechanic in each.mechanics}
    typer.echo(f"{len(chosen.puzzles)} of {len(candidates)}, by length: {dict(lengths)}")
    typer.echo(f"Mechanics with no example: {[m for m in OPEN_MECHANICS if m not in shown]}")


if __name__ == "__main__":
    gc.set_threshold(500_000)  # A search holds thousands of states, and few of them in cycles.
    app()
