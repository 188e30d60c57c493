"""The closed edge of each kind of tile, on a square of 200, fit to be cut from card."""

from math import cos, pi, sin

from art.bedtime.pen import Point, rounded

SIDE = 200


def _symmetric(right_half: list[Point]) -> list[Point]:
    return [*right_half, *((SIDE - x, y) for x, y in reversed(right_half))]


def _slanted(corners: list[Point]) -> list[Point]:
    """Lays a long shape, drawn around (0, 0), along the square's diagonal."""
    return [(100 + (x + y) * 0.66, 98 + (y - x) * 0.66) for x, y in corners]


def _flower(petals: int = 9, radius: float = 84) -> str:
    angles = [(step + 0.5) * 2 * pi / petals for step in range(petals + 1)]
    notches = [f"{100 + radius * sin(a):.1f} {100 - radius * cos(a):.1f}" for a in angles]
    return f"M{'A32 32 0 0 1 '.join(notches)}Z"


OUTLINES = {
    "toy": "M80 22Q100 15 120 22A22 22 0 1 1 146 52Q151 76 134 92L168 100A18 18 0 0 1 162 136"
    "L140 132L160 160A22 22 0 0 1 122 184L110 168H90L78 184A22 22 0 0 1 40 160L60 132L38 136"
    "A18 18 0 0 1 32 100L66 92Q49 76 54 52A22 22 0 1 1 80 22Z",
    "top": rounded(
        _symmetric([(108, 38), (122, 24), (154, 32), (198, 92), (166, 118), (150, 98), (152, 178)]),
        10,
    ),
    "bottoms": rounded(_symmetric([(152, 8), (172, 193), (114, 193), (104, 84)]), 11),
    "toothbrush": rounded(
        _slanted([(-122, -6), (40, 0), (40, -42), (104, -42), (104, 0), (112, 28), (-122, 32)]), 12
    ),
    "slippers": "M6 128Q6 100 44 98L78 96Q94 72 126 74A24 24 0 1 1 168 92Q196 108 196 134"
    "Q196 164 150 164H52Q6 164 6 128Z",
    "round": "M4 100A96 96 0 0 1 196 100A96 96 0 0 1 4 100Z",
    "square": rounded([(8, 8), (192, 8), (192, 192), (8, 192)], 22),
    "flower": _flower(),
}
