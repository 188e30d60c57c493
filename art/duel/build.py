"""Builds a square picture for each scene in `scenes/*.toml`, named by its card's id."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from art.duel.colours import SKIES, fade, glow
from art.duel.figures import Emblem
from art.duel.night import town
from art.duel.night.sleepers import Sleeper
from art.duel.portraits import Portrait, Teddy
from art.duel.settings import LAYERS, MIDDLE, SIZE, Stage
from art.icons import Canvas

SCENES = Path(__file__).parent / "scenes"
NIGHT = Path(__file__).parent / "night"
PUZZLES = Path(__file__).parent / "puzzles"
FIGURES = {"icon": Emblem, "fur": Teddy, "dream": Sleeper, "hair": Portrait}
"""A figure is known by the first of these fields that it has."""


def scenes(folder: Path = SCENES) -> dict[str, dict[str, Any]]:
    """Every scene of a folder's TOML files, by name."""
    return {
        name: scene
        for path in sorted(folder.glob("*.toml"))
        for name, scene in tomllib.loads(path.read_text("utf-8")).items()
    }


def pictures() -> Iterator[tuple[str, str]]:
    """Yields the file stem and SVG of each scene."""
    for name, scene in scenes().items():
        yield name, _picture(name, scene)
    for name, scene in scenes(NIGHT).items():
        yield f"night-{name}", _picture(name, scene)
    for name, scene in scenes(PUZZLES).items():
        yield f"puzzle-{name}", _picture(name, scene)
    yield "night-land", town.land()
    yield "night-houses", town.houses()
    yield "night-cover", town.cover()
    yield "night-morning", town.cover(morning=True)


def _picture(name: str, scene: dict[str, Any]) -> str:
    sky = SKIES[scene["sky"]]
    stage = Stage(Canvas(SIZE, SIZE), sky, Random(name))
    whole = f"M0 0H{SIZE}V{SIZE}H0Z"
    stage.shape(whole, fade(stage.canvas, sky.top, sky.horizon))
    glow(stage.canvas, sky.light, MIDDLE, MIDDLE, 220, 0.55)
    for part in scene["draw"]:
        if isinstance(part, str):
            for layer in part.split():
                LAYERS[layer](stage)
        else:
            figure = next(kind for field, kind in FIGURES.items() if field in part)
            figure(**part).draw(stage)
    stage.shape(whole, _vignette(stage))
    return stage.canvas.svg()


def _vignette(stage: Stage) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{stage.sky.land}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.62, 0), (1, 0.55))
    )
    return stage.canvas.define(
        "vignette", f'<radialGradient id="vignette" r=".74">{stops}</radialGradient>'
    )
