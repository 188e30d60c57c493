"""Small animals for the story pictures, and the things that they play with or rest on."""

from collections.abc import Callable

from art.bedtime.pen import (
    BLUSH,
    CREAM,
    GOLD,
    INK,
    box,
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


def _songbird(_: Canvas) -> str:
    blue, wing = "#6f9fdc", "#4f78bd"
    legs = line("M-2 26V42M12 26V42", "#d9a566", 3)
    tail = shape("M-20 0L-52-14Q-52 12-22 20Z", wing)
    body = oval(2, 6, 31, 26, blue) + dot(14, -20, 21, blue) + oval(15, 12, 17, 17, "#f3c9a0")
    face = shape("M33-25L47-19L33-13Z", GOLD) + dot(22, -23, 3, INK)
    cheek = faint(0.7, dot(18, -13, 4.5, BLUSH))
    return legs + tail + body + oval(-9, 6, 18, 12, wing, -20) + face + cheek


def _caterpillar(_: Canvas) -> str:
    rings = ((42, 14), (28, 12), (14, 6), (0, 8), (-14, 12), (-26, 4))
    body = "".join(
        oval(x, y + 12, 3.5, 4, "#d9a566") + dot(x, y, 11.5, ("#79bd72", "#a3d47e")[index % 2])
        for index, (x, y) in enumerate(rings)
    )
    feelers = line("M-36-26L-41-40M-24-26L-19-40", "#a3d47e", 2)
    tips = dot(-41, -41, 3, GOLD) + dot(-19, -41, 3, GOLD)
    eyes = dot(-36, -16, 2.2, INK) + dot(-24, -16, 2.2, INK)
    cheeks = faint(0.7, dot(-40, -9, 3, BLUSH), dot(-20, -9, 3, BLUSH))
    smile = line("M-34-8Q-30-4-26-8", INK, 1.5)
    return body + feelers + tips + dot(-30, -14, 16, "#b9e08c") + eyes + cheeks + smile


def _blanket(_: Canvas) -> str:
    quilt = shape("M-50-12Q0-24 50-12V20H-50Z", "#48a0a8")
    stars = "".join(star(x, y, 3) for x, y in ((-24, 0), (-8, 7), (0, -4), (10, 7), (24, 0)))
    paws = pair(oval(17, -18, 7, 6, "#f5b942"), line("M15-16v3M19-16v3", "#b9804f", 0.8))
    return quilt + line("M-50-12Q0-24 50-12", CREAM, 7) + stars + paws


def _leaf(_: Canvas) -> str:
    veins = "M-50 0H40M-28 0L-14-18M-28 0L-14 18M0 0L14-18M0 0L14 18M22 0L31-9M22 0L31 9"
    return shape("M-42 0C-34-40 22-38 50 0C22 38-34 40-42 0Z", "#5fae72") + line(
        veins, "#a3d48e", 1.6
    )


def _ball(_: Canvas) -> str:
    stripes = pair(shape("M0-50A50 50 0 0 1 0 50Q44 0 0-50Z", "#d9646a"))
    return dot(0, 0, 50, CREAM) + stripes + star(0, 0, 19, "#e5a866")


def _bubbles(_: Canvas) -> str:
    return "".join(
        faint(0.4, dot(x, y, radius, "#bfe4f7"))
        + faint(0.9, dot(x - radius / 3, y - radius / 3, radius / 4, "#ffffff"))
        for x, y, radius in ((-8, 42, 10), (-20, 10, 15), (16, -20, 23))
    )


def _fireflies(canvas: Canvas) -> str:
    spots = ((-44, 14), (-18, -8), (8, -24), (26, -2), (44, -20))
    return "".join(glow(canvas, x, y, 11) + dot(x, y, 1.8, GOLD) for x, y in spots)


PROPS: dict[str, Callable[[Canvas], str]] = {
    "songbird": _songbird,
    "caterpillar": _caterpillar,
    "fireflies": _fireflies,
    "pillow": lambda _: box(-50, -30, 100, 66, "#d9d0f0", 18),
    "blanket": _blanket,
    "leaf": _leaf,
    "ball": _ball,
    "bubbles": _bubbles,
    "weed": lambda _: line("M0 50Q-16 24 0 0T0-50M24 50Q38 30 24 10T26-22", "#5fae72", 9),
    "puddle": lambda _: (
        oval(0, 0, 50, 12, "#7a5040") + faint(0.5, line("M-38 2h12M22 4h14", "#d9a566", 1.6))
    ),
}
"""Each is about 100 wide, around (0, 0)."""
