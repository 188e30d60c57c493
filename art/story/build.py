"""Story Box's card faces, card backs and pile emblems."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from art.scenery import compose

HERE = Path(__file__).parent
CARD = (630, 880)
EMBLEM = (400, 400)


def faces() -> Iterator[tuple[str, str]]:
    for file in sorted((HERE / "scenes").glob("*.toml")):
        for card, layers in _read(file).items():
            yield card, compose([*layers, ["vignette"]], *CARD, seed=card)


def pictures() -> Iterator[tuple[str, str]]:
    yield from faces()
    backs = _read(HERE / "backs.toml")
    for back, clue in backs["clues"].items():
        yield f"back-{back}", compose([*backs["ground"], *clue], *CARD, seed="back")
    for pile, layers in backs["piles"].items():
        yield f"pile-{pile}", compose(layers, *EMBLEM, seed=pile)


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text("utf-8"))
