"""The sky, its lights and its weather."""

import math
from collections.abc import Sequence

from art.scenery.colour import darker, mix
from art.scenery.shapes import box, disc, glow, line, path
from art.scenery.stage import Fill, Stage


def sky(stage: Stage, *colours: str, to: float | None = None) -> None:
    """Fills the picture. The last colour is reached at the height `to`."""
    box(stage, 0, 0, stage.right, stage.bottom, colours[-1])
    box(stage, 0, 0, stage.right, to or stage.bottom, list(colours))


def stars(stage: Stage, count: int = 50, to: float | None = None) -> None:
    """Stars scattered down to the height `to`."""
    for index, (x, y) in enumerate(stage.spots(count, (0, 0, stage.right, to or stage.bottom))):
        if index % 8:
            disc(stage, x, y, stage.between(0.15, 0.45), "#fff6dc", stage.between(0.4, 1))
        else:
            sparkle(stage, x, y, stage.between(1, 1.9))


def sparkle(stage: Stage, x: float, y: float, size: float, colour: str = "#fff6dc") -> None:
    """One four-pointed glint."""
    points = ((x + size, y), (x, y + size), (x - size, y), (x, y - size))
    path(stage, f"M{x} {y - size}" + "".join(f"Q{x} {y} {a} {b}" for a, b in points), colour)


def sparkles(
    stage: Stage, count: int, area: Sequence[float], colour: str = "#fff6dc", size: float = 2
) -> None:
    """Glints scattered over `area`."""
    for x, y in stage.spots(count, area):
        sparkle(stage, x, y, size * stage.between(0.5, 1.3), colour)


def fireflies(stage: Stage, count: int, area: Sequence[float], colour: str = "#f4ff9a") -> None:
    """Glowing specks scattered over `area`."""
    for x, y in stage.spots(count, area):
        glow(stage, x, y, stage.between(2, 3.6), colour, 0.6)
        disc(stage, x, y, 0.5, "#fffde8")


def moon(stage: Stage, x: float, y: float, radius: float, crescent: bool = False) -> None:
    """A glowing moon, full or crescent."""
    glow(stage, x, y, radius * 2.8, "#fff2c4", 0.45)
    with stage.frame(x, y, radius * 2):
        if crescent:
            path(stage, "M56 0A50 50 0 1 0 98 66A41 41 0 0 1 56 0", ["#fff8d6", "#ffd978"])
            return
        disc(stage, 50, 50, 50, ["#fffbe6", "#ffe7a3"])
        for crater in ((30, 32, 10), (66, 62, 13), (36, 72, 6), (68, 26, 5)):
            disc(stage, *crater, "#e9c877", 0.4)


def sun(stage: Stage, x: float, y: float, radius: float, colour: str = "#fff3b8") -> None:
    """A glowing sun."""
    glow(stage, x, y, radius * 4, colour, 0.8)
    disc(stage, x, y, radius, [mix(colour, "#fff", 0.9), mix(colour, "#fff", 0.5)])


def rays(
    stage: Stage, x: float, y: float, colour: str = "#fff", opacity: float = 0.12, count: int = 14
) -> None:
    """Beams all round a point, which may lie outside the picture."""
    outline = ""
    for index in range(count):
        start = (index + stage.between(0, 0.25)) * math.tau / count
        edges = (start, start + stage.between(0.35, 0.55) * math.tau / count)
        ends = "".join(f"L{x + 260 * math.cos(a):.0f} {y + 260 * math.sin(a):.0f}" for a in edges)
        outline += f"M{x} {y}{ends}Z"
    path(stage, outline, colour, opacity)


def cloud(
    stage: Stage, x: float, y: float, size: float, colour: str = "#fff", opacity: float = 1
) -> None:
    """One cloud."""
    outline = (
        "M12 66a12 12 0 0 1 1-24a15 15 0 0 1 19-12a20 20 0 0 1 38 2a13 13 0 0 1 17 12"
        "a11 11 0 0 1 1 22Z"
    )
    with stage.frame(x, y, size, flip=stage.random.random() < 0.5):
        path(stage, outline, [colour, colour, mix(colour, "#7a6fc0", 0.25)], opacity)


def cloudbank(stage: Stage, y: float, fill: Fill, puff: float = 16, opacity: float = 1) -> None:
    """A floor of clouds, from `y` down."""
    x = -stage.between(1, puff)
    outline = f"M{x} {stage.bottom + 1}V{y}"
    while x < stage.right:
        width = puff * stage.between(0.6, 1.4)
        x += width
        outline += f"A{width * 0.56} {width * 0.5} 0 0 1 {x} {y + stage.between(-3, 3)}"
    path(stage, f"{outline}V{stage.bottom + 1}Z", fill, opacity)


def overcast(stage: Stage, y: float, fill: Fill, puff: float = 20) -> None:
    """A ceiling of clouds, down to `y`."""
    with stage.group(f'transform="matrix(1 0 0 -1 0 {stage.bottom:g})"'):
        cloudbank(stage, stage.bottom - y, fill, puff)


def mist(stage: Stage, y: float, colour: str = "#ffffff", strength: float = 0.4) -> None:
    """A band of mist."""
    for x in stage.across(38):
        glow(stage, x, y + stage.between(-4, 4), 46, colour, strength, 0.24)


def aurora(stage: Stage, y: float, colour: str) -> None:
    """Northern lights."""
    phase = stage.between(0, math.tau)
    for x in stage.across(1.6):
        foot = y + 9 * math.sin(x / 17 + phase) - x * 0.12
        height = 30 + 7 * math.sin(x / 5 + phase) + stage.between(0, 5)
        veil = [f"{colour}00", f"{colour}20", f"{colour}60", f"{colour}b0", f"{colour}00"]
        box(stage, x, foot - height, 2.6, height, veil, opacity=0.7)


def rain(
    stage: Stage,
    count: int,
    area: Sequence[float] | None = None,
    colour: str = "#cfe6ff",
    slant: float = -1.5,
    width: float = 0.45,
) -> None:
    """Streaks of rain."""
    drops = "".join(f"M{x} {y}l{slant} 4" for x, y in stage.spots(count, area))
    line(stage, drops, colour, width, 0.75)


def snow(stage: Stage, count: int = 60, area: Sequence[float] | None = None) -> None:
    """Falling snowflakes."""
    for x, y in stage.spots(count, area):
        disc(stage, x, y, stage.between(0.3, 0.95), "#fff", stage.between(0.6, 1))


def lightning(stage: Stage, x: float, y: float, size: float) -> None:
    """One bolt of lightning."""
    glow(stage, x, y, size * 0.7, "#fff3a0", 0.55)
    with stage.frame(x, y, size):
        path(stage, "M50 0H68L53 34H66L44 66H54L28 100L37 72H27L43 42H33Z", ["#fffbd0", "#ffd23f"])


def planet(stage: Stage, x: float, y: float, radius: float, colour: str) -> None:
    """One planet."""
    with stage.frame(x, y, radius * 2, -18):
        disc(stage, 50, 50, 50, [mix(colour, "#fff", 0.35), colour, darker(colour, 0.4)])
        for crater in ((28, 34, 9), (66, 56, 12), (38, 72, 6), (62, 20, 5), (84, 36, 4)):
            disc(stage, *crater, darker(colour, 0.4), 0.3)
