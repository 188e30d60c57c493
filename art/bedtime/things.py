"""The tiles of the five things. Each picture fills its own outline."""

from collections.abc import Callable

from art.bedtime import wardrobe
from art.bedtime.outlines import OUTLINES
from art.bedtime.pen import CREAM, box, darker, dot, fade, lighter, line, oval, pair, placed, shape
from art.icons import Canvas

_BLUE = "#5b86d6"
_TRIM = lighter(_BLUE, 0.7)
_RED = "#d9646a"
_TEAL = "#48b0a8"


def _cotton(canvas: Canvas) -> str:
    bolt = wardrobe.cloth(canvas, "cotton", "M-80 0H80V160H-80Z", _BLUE, "stars")
    return placed(100, 0, 1.4, bolt)


def _toy(canvas: Canvas) -> str:
    backing = shape(OUTLINES["toy"], darker(wardrobe.TEDDY, 0.3))
    return backing + placed(100, 96, 2.32, wardrobe.teddy(_RED))


def _top(canvas: Canvas) -> str:
    seam = darker(_BLUE, 0.3)
    collar = pair(shape("M0 58L-1 30L24 18Q48 50 22 70Z", _TRIM), line("M98 86L62 116", _TRIM, 20))
    buttons = "".join(dot(0, y, 8, seam) + dot(0, y, 6, _TRIM) for y in (86, 116, 146))
    return _cotton(canvas) + placed(100, 0, 1, line("M0 56V180", seam, 2.4), collar, buttons)


def _bottoms(canvas: Canvas) -> str:
    bow = pair(line("M0 24Q22 8 22 24Q20 34 0 24L12 54", CREAM, 4))
    bands = box(0, 0, 200, 28, darker(_BLUE, 0.3)) + box(0, 176, 200, 24, _TRIM)
    return _cotton(canvas) + bands + placed(100, 0, 1, bow)


def _toothbrush(canvas: Canvas) -> str:
    tufts = "".join(f"M{x} -44V0" for x in range(48, 104, 12))
    head = box(30, -50, 90, 50, "#a9c6dc") + line(tufts, "#ffffff", 8, "butt")
    grip = line("M-104 13H-44", lighter(_TEAL, 0.6), 11) + dot(-24, 13, 5.5, lighter(_TEAL, 0.6))
    return box(0, 0, 200, 200, _TEAL) + placed(100, 98, 0.93, head, grip, turn=-45)


def _slippers(canvas: Canvas) -> str:
    footbed = oval(76, 122, 72, 28, _RED) + oval(70, 121, 54, 17, darker(_RED, 0.45))
    toe = "M78 96Q94 60 150 60L210 124Q190 156 108 150Q112 116 78 96Z"
    fluff = "".join(
        dot(x, y, 10, CREAM) for x, y in ((84, 96), (96, 106), (104, 119), (108, 133), (109, 144))
    )
    upper = shape(toe, fade(canvas, lighter(_RED, 0.15), _RED))
    return box(0, 0, 200, 200, "#d8b88c") + footbed + upper + fluff + dot(150, 76, 25, CREAM)


THINGS: dict[str, Callable[[Canvas], str]] = {
    "toy": _toy,
    "top": _top,
    "bottoms": _bottoms,
    "toothbrush": _toothbrush,
    "slippers": _slippers,
}
