"""Story Box's card faces, card backs and the emblems of its piles and score bands."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from art.scenery import compose

HERE = Path(__file__).parent
CARD = (630, 880)
EMBLEM = (400, 400)

_RIM = ["disc", 50, 50, 50, ["#ffe6a0", "#d9a13f"]]
_DISC = "M3 50a47 47 0 1 0 94 0a47 47 0 1 0-94 0"


def faces() -> Iterator[tuple[str, str]]:
    """Yields the id and SVG of each card's face."""
    for file in sorted((HERE / "scenes").glob("*.toml")):
        for card, layers in _read(file).items():
            yield card, compose([*layers, ["vignette"]], *CARD, seed=card)


def pictures() -> Iterator[tuple[str, str]]:
    """Yields the file stem and SVG of each face, back and emblem."""
    yield from faces()
    backs = _read(HERE / "backs.toml")
    for back, clue in backs["clues"].items():
        yield f"back-{back}", compose([*backs["ground"], *clue], *CARD, seed="back")
    for emblem, layers in _read(HERE / "emblems.toml").items():
        yield emblem, compose([_RIM, ["inside", _DISC, layers]], *EMBLEM, seed=emblem)


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text("utf-8"))
