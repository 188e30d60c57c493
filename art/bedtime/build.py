"""Every picture of the bedtime bag, by file stem."""

import tomllib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from art.bedtime import bedroom, scenery, wardrobe
from art.bedtime.heads import ANIMALS, Animal
from art.bedtime.outlines import OUTLINES, SIDE
from art.bedtime.pen import faint, line, placed
from art.bedtime.things import THINGS
from art.icons import Canvas

SCENES = Path(__file__).with_name("scenes.toml")
EDGE = "#e3b868"

Drawing = Callable[[Canvas], str]


def pictures() -> Iterator[tuple[str, str]]:
    """Yields the file stem and SVG of each animal layer, outline and tile."""
    for name, animal in ANIMALS.items():
        yield from ((f"{name}-{layer}", svg) for layer, svg in _layers(animal))
    for name, path in OUTLINES.items():
        canvas = Canvas(SIDE, SIDE)
        canvas.add(line(path, EDGE, 4))
        yield f"outline-{name}", canvas.svg()
    for name, thing in THINGS.items():
        yield f"tile-{name}", _tile(name, thing)
    for name, scene in tomllib.loads(SCENES.read_text("utf-8")).items():
        yield f"tile-{name}", _tile(scene["outline"], partial(_stage, name, scene))
    yield "bag", _centred(SIDE, SIDE, 100, bedroom.bag)
    yield "hand", _centred(SIDE, SIDE, 100, lambda _: bedroom.hand())
    yield "moon", _centred(SIDE, SIDE, 100, bedroom.moon)


def _layers(animal: Animal) -> Iterator[tuple[str, str]]:
    """Stacked in this order, `body` to `toothbrush` make a dressed animal."""
    layers: dict[str, Drawing] = {
        "body": lambda canvas: wardrobe.body(canvas, animal),
        "bottoms": lambda canvas: wardrobe.bottoms(canvas, animal),
        "top": lambda canvas: wardrobe.top(canvas, animal),
        "slippers": lambda _: wardrobe.slippers(animal),
        "toy": lambda _: wardrobe.toy(animal),
        "toothbrush": lambda _: wardrobe.toothbrush(animal),
        "bed": lambda canvas: bedroom.empty_bed(canvas, animal),
        "asleep": lambda canvas: bedroom.asleep(canvas, animal),
    }
    for layer, drawing in layers.items():
        yield layer, _centred(240, 320, 0, drawing)
    yield "face", _centred(240, 240, 140, animal.head)


def _centred(width: int, height: int, y: int, drawing: Drawing) -> str:
    canvas = Canvas(width, height)
    canvas.add(placed(width / 2, y, 1, drawing(canvas)))
    return canvas.svg()


def _tile(outline: str, drawing: Drawing) -> str:
    canvas, path = Canvas(SIDE, SIDE), OUTLINES[outline]
    clip = canvas.define("edge", f'<clipPath id="edge"><path d="{path}"/></clipPath>')
    canvas.add(f'<g clip-path="{clip}">')
    canvas.add(drawing(canvas))
    canvas.add("</g>" + faint(0.9, line(path, EDGE, 3)))
    return canvas.svg()


def _stage(name: str, scene: dict[str, Any], canvas: Canvas) -> str:
    """Draws a scene straight onto the canvas, as Noto drawings must be, so the order holds."""
    canvas.add(scenery.sky(canvas, scene["sky"], seed=name))
    if "ground" in scene:
        canvas.add(scenery.GROUNDS[scene["ground"]](canvas))
    for part in scene["parts"]:
        drawing, *numbers = part.split()
        x, y, size, turn = map(float, [*numbers, 0][:4])
        if drawing.startswith("+"):
            canvas.add(placed(x, y, size / 100, scenery.PROPS[drawing[1:]](canvas), turn=turn))
        else:
            canvas.icon("noto", drawing, x, y, size, turn=turn)
    return ""
