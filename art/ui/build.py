"""The page's own pictures."""

from collections.abc import Iterator
from random import Random

from art.icons import Canvas
from art.ui import boxes
from art.ui.paint import LAMP, block, crescent, fade, glow, shape, sparkle, stars


def pictures() -> Iterator[tuple[str, str]]:
    """Yields the file stem and SVG of each box lid, backdrop and icon."""
    yield "box-story", boxes.story()
    yield "box-duel", boxes.duel()
    yield "box-bedtime", boxes.bedtime()
    yield "nightstand", _nightstand()
    yield "icon", _icon()
    yield "owl", _owl()
    yield "stars", _stars()
    yield "rooftops", _rooftops()


def _lamp(canvas: Canvas) -> None:
    shade = fade(canvas, "shade", "#fff3cf", "#ffc35a")
    block(canvas, 96, 78, 8, 22, 2, "#c98a3a")
    shape(canvas, "M88 128C72 112 84 94 100 94S128 112 112 128z", "#8fb8f5")
    shape(
        canvas,
        "M82 30H118Q122 30 123 34L138 78Q139 83 134 83H66Q61 83 62 78L77 34Q78 30 82 30z",
        shade,
    )
    crescent(canvas, 99, 58, 12, "#e2922f")


def _nightstand() -> str:
    canvas = Canvas(200, 200)
    glow(canvas, 100, 76, 76, LAMP, 0.95)
    _lamp(canvas)
    for x, turn, colour in ((58, -14, "#ff9fb8"), (64, 6, "#fbf1dc")):
        canvas.add(f'<g transform="rotate({turn} {x} 128)">')
        block(canvas, x - 11, 98, 22, 31, 3, colour)
        sparkle(canvas, x, 113, 7, "#6a4fc4")
        canvas.add("</g>")
    block(canvas, 122, 119, 36, 9, 2, "#8be3b4")
    block(canvas, 126, 110, 29, 9, 2, "#c3aeff")
    shape(canvas, "M54 172h13l-5 22h-7zM133 172h13l-1 22h-7z", "#7c4a3a")
    block(canvas, 45, 132, 110, 45, 7, fade(canvas, "wood", "#9a5c42", "#b8744a"))
    block(canvas, 55, 144, 90, 24, 5, "#d08f58")
    block(canvas, 36, 127, 128, 10, 5, "#e9b072")
    canvas.add('<circle cx="100" cy="156" r="4.5" fill="#fff3cf"/>')
    for x, y, size in ((38, 52, 7), (160, 36, 9), (172, 82, 5)):
        sparkle(canvas, x, y, size)
    return canvas.svg()


def _icon() -> str:
    canvas = Canvas(128, 128)
    block(canvas, 0, 0, 128, 128, 28, "#1e1c4e")
    glow(canvas, 64, 56, 60, LAMP, 0.6)
    canvas.add('<g transform="translate(-36 -15)">')
    _lamp(canvas)
    canvas.add("</g>")
    return canvas.svg()


def _owl() -> str:
    canvas = Canvas(200, 200)
    glow(canvas, 100, 100, 100, LAMP, 0.55)
    canvas.add('<circle cx="100" cy="100" r="66" fill="#ffe6a8"/>')
    shape(canvas, "M14 160Q90 142 188 152L186 160Q96 154 18 170z", "#6b4436")
    canvas.icon("noto", "owl", 100, 104, 112)
    for x, y, size in ((24, 44, 8), (178, 60, 6), (160, 20, 9)):
        sparkle(canvas, x, y, size)
    return canvas.svg()


def _stars() -> str:
    canvas = Canvas(800, 800)
    stars(canvas, 1, 130, 800, largest=1.3)
    for x, y in ((90, 310), (410, 120), (520, 480), (720, 170), (250, 690), (660, 740)):
        sparkle(canvas, x, y, 5, opacity=0.55)
    return canvas.svg()


def _rooftops() -> str:
    """A sleeping street that repeats from side to side."""
    canvas = Canvas(960, 144)
    chance = Random(4)
    shape(canvas, "M0 84Q120 40 240 76T480 70T720 66Q860 124 960 84V144H0z", "#1d1552")
    for left in range(0, 960, 60):
        top = chance.randrange(78, 112)
        middle = left + 30
        if chance.random() < 0.25:
            shape(canvas, f"M{middle} {top - 34}L{left + 54} 144H{left + 6}z", "#0d0b29")
            continue
        house = f"M{left + 5} 144V{top}h-4L{middle} {top - 26}L{left + 59} {top}h-4V144z"
        shape(canvas, house, "#0d0b29")
        block(canvas, left + 42, top - 24, 7, 18, 1, "#0d0b29")
        for x in (left + 16, left + 36):
            block(canvas, x, top + 8, 8, 11, 2, "#c99a4e" if chance.random() < 0.3 else "#1d1552")
    block(canvas, 0, 136, 960, 8, 0, "#0d0b29")
    return canvas.svg()
