"""Scenes as data: a list of layers, back to front, becomes one SVG file.

A layer is `[painter, *arguments]`, with a last table for keyword arguments. The painters are the
public functions of this package's modules. `":snail"` stands for `"noto", "snail"`.
"""

import inspect
from collections.abc import Callable

from art.scenery import figures, indoors, land, props, shapes, sky, water
from art.scenery.stage import Layers, Stage

PAINTERS: dict[str, Callable[..., None]] = {
    name: painter
    for module in (figures, indoors, land, props, shapes, sky, water)
    for name, painter in inspect.getmembers(module, inspect.isfunction)
    if painter.__module__ == module.__name__ and not name.startswith("_")
}


def compose(layers: Layers, width: int, height: int, seed: str) -> str:
    """In layers, the shorter side is 100 long. `seed` fixes where stars, trees and so on fall."""
    stage = Stage(width, height, seed, PAINTERS)
    with stage.group(f'transform="scale({min(width, height) / 100:g})"'):
        stage.paint(layers)
    return stage.svg()
