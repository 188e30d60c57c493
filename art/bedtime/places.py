"""Buildings, playthings and furniture for the story pictures, where the icon set has none."""

from collections.abc import Callable

from art.bedtime.pen import (
    CREAM,
    GOLD,
    INK,
    box,
    darker,
    dot,
    faint,
    glow,
    line,
    oval,
    pair,
    shape,
    star,
)
from art.icons import Canvas

_RED = "#d9545a"
_WOOD = "#8a5a48"
_STRAW = "#d9a566"


def _bath(_: Canvas) -> str:
    tap = line("M-43-4V-36a8 8 0 0 1 16 0", GOLD, 3.6)
    puffs = ((-32, -7, 9), (-19, -11, 11), (-3, -7, 9), (12, -5, 8), (26, -10, 11), (38, -6, 8))
    foam = "".join(dot(x, y, radius, "#f4f0ff") for x, y, radius in puffs)
    body = oval(4, -17, 14, 9, "#f7cf4d") + shape("M12-22L21-28L18-14Z", "#f7cf4d")
    head = shape("M-9-34L-17-30L-9-27Z", "#e5824f") + dot(-3, -31, 8, "#f7cf4d")
    duck = body + head + dot(-5, -33, 1.3, INK) + oval(6, -18, 7, 4, "#e5b13c")
    feet = pair(line("M28 26L33 35", GOLD, 5))
    tub = shape("M-46 0H46Q46 30 20 30H-20Q-46 30-46 0Z", "#8fc4dc")
    return tap + duck + foam + feet + tub + box(-50, -4, 100, 7, "#d5ecf5", 3.5) + star(0, 16, 7)


def _sandcastle(_: Canvas) -> str:
    sand = "#ecc98c"
    shade = darker(sand, 0.14)

    def tower(x: float, top: float, width: float, colour: str) -> str:
        step = width / 5
        notches = "".join(box(x + step * n, top - 6, step, 8, colour, 1) for n in (0, 2, 4))
        window = box(x + width / 2 - 3, top + 8, 6, 10, _WOOD, 3)
        return box(x, top, width, 44 - top, colour) + notches + window

    flag = line("M0-22V-52", CREAM, 1.6) + shape("M1-52L21-45L1-38Z", _RED)
    keep = tower(-15, -20, 30, sand) + box(-30, 12, 60, 32, shade)
    gate = shape("M-9 44V30a9 9 0 0 1 18 0V44Z", _WOOD)
    return flag + keep + pair(tower(22, 0, 24, sand)) + gate + oval(0, 46, 54, 5, sand)


def _barn(canvas: Canvas) -> str:
    walls = shape("M-42 48V-6L-28-32L0-46L28-32L42-6V48Z", "#c2505a")
    roof = line("M-47 0L-29-33L0-47L29-33L47 0", CREAM, 5)
    doorway = box(-15, 8, 30, 40, GOLD) + shape("M-15 48Q0 22 15 48Z", _STRAW)
    doors = pair(line("M16 8H33V47H16ZL33 47M33 8L16 47", CREAM, 2))
    loft = dot(0, -17, 9, CREAM) + dot(0, -17, 7, GOLD) + line("M-7-17H7M0-24V-10", _WOOD, 1.4)
    return walls + roof + doorway + doors + loft + glow(canvas, 0, 28, 44)


def _lighthouse(canvas: Canvas) -> str:
    beams = faint(0.3, pair(shape("M0-29L62-44V-12Z", GOLD)))
    tower = shape("M-9-20H9L16 42H-16Z", CREAM)
    stripes = shape("M-10.1-10H10.1L11.5 2H-11.5ZM-12.8 14H12.8L14.2 26H-14.2Z", _RED)
    lamp = glow(canvas, 0, -29, 34) + box(-7, -36, 14, 14, GOLD)
    roof = shape("M-11-35L0-47L11-35Z", _RED) + box(-13, -23, 26, 4, _RED, 2)
    rock = shape("M-38 54Q-32 38-16 39H16Q34 38 40 54Z", "#5d5480")
    return beams + tower + stripes + lamp + roof + box(-3.5, 30, 7, 12, _WOOD, 3.5) + rock


def _swing(_: Canvas) -> str:
    trunk = line("M-33 38Q-29 0-33-30", "#7a5040", 11) + line("M-31-10Q-12-26 36-23", "#7a5040", 5)
    crown = ((-40, -34, 19), (-18, -42, 17), (6, -44, 16), (30, -41, 15))
    leaves = "".join(dot(x, y, radius, "#2f7260") for x, y, radius in crown)
    lights = "".join(dot(x - 3, y - 2, radius * 0.6, "#469070") for x, y, radius in crown)
    blossom = "".join(dot(x, y, 1.7, "#f5b8c4") for x, y in ((-36, -28), (-16, -34), (24, -36)))
    ropes = line("M-2-22V20M22-23V20", CREAM, 1.4)
    seat = box(-7, 18, 34, 5, _RED, 2.5)
    return trunk + leaves + lights + blossom + ropes + seat + star(10, -2, 5)


def _basket(_: Canvas) -> str:
    weave = line("M-38 16H38M-33 30H33M-22 4L-18 42M0 4V42M22 4L18 42", _WOOD, 2)
    bowl = shape("M-45 0H45L35 38Q34 44 26 44H-26Q-34 44-35 38Z", "#c48f56")
    return bowl + faint(0.6, weave) + line("M-46 0H46", _STRAW, 8)


def _wagon(_: Canvas) -> str:
    handle = line("M-28 8L-44-24M-49-22L-39-27", CREAM, 3)
    tray = shape("M-30-10H46L42 14H-26Z", _RED) + line("M-31-10H47", "#ee8088", 4)
    wheels = "".join(
        dot(x, 20, 11, INK) + dot(x, 20, 7, CREAM) + dot(x, 20, 2.5, _RED) for x in (-13, 29)
    )
    return handle + tray + star(8, 2, 6) + wheels


def _reeds(_: Canvas) -> str:
    stems = line("M0 50V-30M-8 50Q-10 10-20-10M8 50Q10 20 20 0", "#5fae72", 3)
    return stems + line("M0-44V-22M-26-24L-19-8", "#b9804f", 9)


PROPS: dict[str, Callable[[Canvas], str]] = {
    "bath": _bath,
    "sandcastle": _sandcastle,
    "barn": _barn,
    "lighthouse": _lighthouse,
    "swing": _swing,
    "basket": _basket,
    "wagon": _wagon,
    "reeds": _reeds,
    "pad": lambda _: shape("M0 0L30 12A50 15 0 1 1 44 7Z", "#469070"),
    "road": lambda _: (
        box(-50, -3, 100, 12, "#4a4468") + line("M-30 5h8M-12 5h8M6 5h8M24 5h8", CREAM, 0.8)
    ),
}
"""Each is about 100 wide, around (0, 0)."""
