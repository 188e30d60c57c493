"""Small things that the icon set lacks."""

import math
from collections.abc import Sequence
from itertools import pairwise

from art.scenery.colour import darker, lighter
from art.scenery.shapes import box, disc, glow, line, oval, path
from art.scenery.stage import Stage


def notes(stage: Stage, colour: str, size: float, *places: Sequence[float]) -> None:
    """A musical note at each place."""
    for index, (x, y) in enumerate(places):
        with stage.frame(x, y, size, stage.between(-20, 20)):
            oval(stage, 26, 82, 19, 14, colour)
            if index % 2:
                oval(stage, 76, 72, 19, 14, colour)
            line(stage, "M41 80V16L91 6V70" if index % 2 else "M41 80V8Q50 28 70 36", colour, 9)


def ladder(
    stage: Stage, x: float, y: float, length: float, width: float, colour: str, lean: float = 0
) -> None:
    """It hangs from (x, y)."""
    line(stage, f"M{x} {y}l{lean} {length}", colour, width, dash=f"{width / 7} {width / 1.7}")
    rails = "".join(f"M{x + side * width / 2} {y}l{lean} {length}" for side in (-1, 1))
    line(stage, rails, darker(colour, 0.15), width / 7)


def pane(stage: Stage, x: float, y: float, size: float, wood: str = "#5a3524") -> None:
    """A small lit window, seen from outside."""
    glow(stage, x, y, size * 1.5, "#ffd978", 0.55)
    with stage.frame(x, y, size):
        outline = "M10 100V40a40 40 0 0 1 80 0V100Z"
        path(stage, outline, ["#fff3b8", "#ffb93f"])
        line(stage, f"{outline}M50 0V100M10 55H90", wood, 9)


def doorway(stage: Stage, x: float, y: float, height: float, colour: str) -> None:
    """A little round-topped door that stands on (x, y)."""
    with stage.frame(x, y - height / 2, height):
        outline = "M20 100V32a30 30 0 0 1 60 0V100Z"
        path(stage, outline, [lighter(colour, 0.15), colour])
        line(stage, f"{outline}M40 5V100M60 5V100", darker(colour, 0.4), 4)
        disc(stage, 69, 60, 5, "#ffd978")


def streetlamp(stage: Stage, x: float, y: float, height: float, iron: str = "#231a3a") -> None:
    """A lit street lamp that stands on (x, y)."""
    glow(stage, x, y - height * 0.87, height * 0.45)
    with stage.frame(x, y - height / 2, height):
        line(stage, "M50 99V22M46 99h8", iron, 2.6)
        path(stage, "M43 7H57L54 21H46Z", ["#fffbe0", "#ffcf5a"])
        path(stage, "M40 8L50 0L60 8ZM45 20h10v3h-10z", iron)


def tower(stage: Stage, x: float, y: float, width: float, colour: str) -> None:
    """A round stone shaft from the height `y` down."""
    stone = stage.gradient([colour, lighter(colour), colour, darker(colour, 0.4)], across=True)
    box(stage, x - width / 2, y, width, stage.bottom - y, stone)
    area = (x - width / 2 + 1, y + 2, x + width / 2 - 6, stage.bottom)
    for left, top in stage.spots(int((stage.bottom - y) * width / 110), area):
        box(stage, left, top, 5, 2.4, darker(colour), 0.7, 0.4)


def crystals(stage: Stage, x: float, y: float, size: float, colour: str, turn: float = 0) -> None:
    """A cluster that grows from (x, y)."""
    glow(stage, x, y - size * 0.35 * math.cos(math.radians(turn)), size, colour, 0.5)
    for lean, share in ((-38, 0.6), (34, 0.7), (-4, 1)):
        with stage.frame(x, y, size * share, turn + lean):
            path(stage, "M40 52L34-24L50-50L66-24L60 52Z", [lighter(colour, 0.7), colour])
            path(stage, "M50-50L66-24L60 52H51L53-20Z", darker(colour, 0.35), 0.55)


def firework(stage: Stage, x: float, y: float, radius: float, colour: str) -> None:
    """A burst centred on (x, y)."""
    glow(stage, x, y, radius * 1.3, colour, 0.45)
    for count, start, end, ink in ((16, 0.55, 1, colour), (11, 0.15, 0.5, lighter(colour, 0.7))):
        ways = [
            (math.cos(i * math.tau / count), math.sin(i * math.tau / count)) for i in range(count)
        ]
        streaks = "".join(
            f"M{x + a * radius * start} {y + b * radius * start}"
            f"L{x + a * radius * end} {y + b * radius * end}"
            for a, b in ways
        )
        line(stage, streaks, ink, radius / 16)


def popcorn(stage: Stage, count: int, area: Sequence[float], size: float) -> None:
    """Popcorn scattered over `area`."""
    for x, y in stage.spots(count, area):
        with stage.frame(x, y, size * stage.between(0.7, 1.25), stage.between(0, 360)):
            puffs = "M22 62a21 21 0 0 1 6-40a23 23 0 0 1 44 0a21 21 0 0 1 6 40a29 26 0 0 1-56 0"
            path(stage, puffs, ["#fffdf2", "#ffe9ad"])
            line(stage, "M38 48q12 14 24-2", "#e8a83a", 8)


def rainbow(stage: Stage, x: float, y: float, radius: float, band: float) -> None:
    """The upper half of a circle round (x, y)."""
    colours = ("#ff6b6b", "#ffa94d", "#ffe066", "#69db7c", "#4dabf7", "#9775fa")
    for index, colour in enumerate(colours):
        r = radius - (index + 0.5) * band
        line(stage, f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0", colour, band + 0.1)


def heap(
    stage: Stage, x: float, y: float, width: float, step: float, count: int, *colours: str
) -> None:
    """A wobbly pile of mattresses, pancakes or books that rises from (x, y)."""
    for index in range(count):
        colour = colours[index % len(colours)]
        left = x - width / 2 + math.sin(index / 2.2) * width / 12 + stage.between(-1, 1)
        top = y - step * (index + 1)
        box(stage, left, top, width, step + 0.3, [lighter(colour), darker(colour, 0.15)], step / 2)
        seam = f"M{left + step / 2} {top + step / 2}h{width - step}"
        line(stage, seam, lighter(colour, 0.7), step / 8, 0.8, f"{step / 3} {step / 5}")


def braid(stage: Stage, colour: str, width: float, *curve: Sequence[float]) -> None:
    """Plaited along a Bézier curve with any number of points."""
    for step in range(34, -1, -1):
        (x, y), (next_x, next_y) = _bezier(curve, step / 34), _bezier(curve, step / 34 + 0.01)
        heading = math.degrees(math.atan2(x - next_x, next_y - y))
        with stage.frame(x, y, width, heading, flip=step % 2 == 0):
            lock = "M4-14C-14 40 20 80 66 96C84 50 56 4 4-14"
            path(stage, lock, [lighter(colour, 0.4), colour])
            line(stage, lock, darker(colour, 0.3), 4)


def _bezier(points: Sequence[Sequence[float]], share: float) -> Sequence[float]:
    if len(points) == 1:
        return points[0]
    nearer = [(a + (c - a) * share, b + (d - b) * share) for (a, b), (c, d) in pairwise(points)]
    return _bezier(nearer, share)
