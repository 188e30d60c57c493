"""The eight animals' heads and tails, around (0, 0). All share one body, so all clothes fit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from art.bedtime.pen import (
    BLUSH,
    CREAM,
    INK,
    darker,
    dot,
    fade,
    faint,
    lighter,
    line,
    oval,
    pair,
    placed,
    shape,
)
from art.icons import Canvas

Mood = Literal["awake", "asleep", "happy"]
Pattern = Literal["stars", "dots", "stripes", "moons", "hearts"]

PINK = "#eea3ad"
SKULL = "M0-56C42-56 70-26 70 10C70 42 40 56 0 56C-40 56-70 42-70 10C-70-26-42-56 0-56Z"


@dataclass(frozen=True)
class Animal:
    """One animal's colours, clothes and features."""

    fur: str
    tummy: str
    pyjamas: str
    pattern: Pattern
    slippers: str
    face: Callable[[str, str, Mood], str]
    """Takes the fur's colour, the skull already painted, and the mood."""
    tail: str = ""
    paws: str = ""

    @property
    def limbs(self) -> str:
        """The colour of its paws."""
        return self.paws or self.fur

    def head(self, canvas: Canvas, mood: Mood = "awake") -> str:
        """Draws its head, around (0, 0)."""
        paint = fade(canvas, lighter(self.fur, 0.16), self.fur, darker(self.fur, 0.07))
        return self.face(self.fur, shape(SKULL, paint), mood)


def eyes(mood: Mood, x: float = 28, y: float = 4, lids: str = INK) -> str:
    """Two eyes, `x` to each side of the middle, open or shut as the mood says."""
    if mood == "awake":
        eye = oval(0, 0, 7, 8, INK) + dot(-2, -3, 2.6, "#ffffff") + dot(2.6, 2.8, 1.1, "#ffffff")
    else:
        eye = line("M-8 0Q0 8 8 0" if mood == "asleep" else "M-8 3Q0-7 8 3", lids, 3.2)
    return placed(-x, y, 1, eye) + placed(x, y, 1, eye)


def cheeks(x: float = 46, y: float = 24) -> str:
    """Two rosy cheeks, `x` to each side of the middle."""
    return faint(0.5, pair(oval(x, y, 11, 7.5, BLUSH)))


def _snout(y: float, size: float, colour: str = INK) -> str:
    nose = shape("M-9-4Q0-8 9-4Q9 4 0 7Q-9 4-9-4Z", colour) + faint(
        0.4, oval(-2, -3, 3, 1.3, CREAM)
    )
    smile = pair(line(f"M0 {y + 3}V{y + 9}Q4 {y + 17} 11 {y + 11}", INK, 2.4))
    return smile + placed(0, y, size, nose)


def _bear(fur: str, skull: str, mood: Mood) -> str:
    ears = pair(dot(49, -43, 23, fur), dot(49, -43, 13, "#e8bf94"))
    return ears + skull + oval(0, 25, 26, 21, "#f0d3ab") + cheeks() + eyes(mood) + _snout(17, 1.1)


def _bunny(fur: str, skull: str, mood: Mood) -> str:
    ears = "".join(
        oval(x, y, 18, 42, fur, turn) + oval(x, y + 2, 9, 30, PINK, turn)
        for x, y, turn in ((-27, -78, -8), (36, -74, 22))
    )
    teeth = shape("M-5 30H5V37Q0 40-5 37Z", "#ffffff")
    return ears + skull + cheeks() + eyes(mood) + teeth + _snout(17, 0.75, "#d9738a")


def _fox(fur: str, skull: str, mood: Mood) -> str:
    ears = pair(
        shape("M14-50Q36-84 60-90Q74-60 62-18Z", fur),
        shape("M28-46Q42-68 55-73Q62-54 56-30Z", "#6b3a3c"),
    )
    ruff = pair(shape("M-1 24Q26 26 42 12Q58 2 70 8L82 22L70 26L75 36Q44 58-1 56Z", CREAM))
    return ears + skull + ruff + cheeks(48, 29) + eyes(mood, y=2) + _snout(24, 0.95)


def _mouse(fur: str, skull: str, mood: Mood) -> str:
    ears = pair(dot(58, -44, 39, fur), dot(59, -44, 27, PINK))
    whiskers = faint(0.55, pair(line("M52 22L82 16M52 30L81 34", CREAM, 1.8)))
    muzzle = oval(0, 28, 22, 17, lighter(fur, 0.55))
    return ears + skull + muzzle + cheeks() + whiskers + eyes(mood) + _snout(20, 0.8, "#d9738a")


def _panda(fur: str, skull: str, mood: Mood) -> str:
    patch = "#54496b"
    patches = pair(oval(30, 5, 16, 20, patch, -28))
    whites = pair(dot(28, 3, 9.5, CREAM)) if mood == "awake" else ""
    face = patches + whites + cheeks(50, 30) + eyes(mood, y=3, lids=CREAM) + _snout(22, 1)
    return pair(dot(50, -43, 23, patch)) + skull + face


def _elephant(fur: str, skull: str, mood: Mood) -> str:
    ears = pair(
        oval(72, -6, 38, 47, darker(fur, 0.1), 12), faint(0.8, oval(76, -4, 25, 33, PINK, 12))
    )
    curl = "M0 14C-2 44 10 56 30 44"
    trunk = line(curl, darker(fur, 0.22), 23) + line("M0 9V14" + curl[5:], fur, 20)
    creases = line("M-5 21H5M-4 29H6", darker(fur, 0.25), 1.8)
    tuft = line("M0-55Q-2-66-9-68M1-55Q4-66 11-66", fur, 3.4)
    smile = line("M-27 33Q-22 41-14 41", INK, 2.4)
    return ears + tuft + skull + cheeks() + smile + trunk + creases + eyes(mood, 30, 1)


def _frog(fur: str, skull: str, mood: Mood) -> str:
    top = lighter(fur, 0.15)
    whites = pair(dot(36, -44, 16, CREAM)) if mood == "awake" else ""
    chin = shape("M-56 36Q0 20 56 36Q38 56 0 56Q-38 56-56 36Z", lighter(fur, 0.5))
    mouth = line("M-30 8Q0 34 30 8", INK, 3) + pair(dot(7, -8, 1.9, INK))
    big_eyes = placed(0, -43, 1.3, eyes(mood, 27, 0))
    return skull + pair(dot(36, -43, 25, top)) + whites + big_eyes + chin + cheeks(48, 10) + mouth


def _koala(fur: str, skull: str, mood: Mood) -> str:
    fluff = "".join(dot(x, y, 13, fur) for x, y in ((88, -44), (94, -26), (86, -8), (72, -56)))
    ears = pair(fluff, dot(64, -31, 31, fur), dot(68, -29, 20, "#f1dbe0"))
    nose = shape("M0-8C12-8 16 14 14 22Q0 34-14 22C-16 14-12-8 0-8Z", "#4a3f5c")
    shine = faint(0.3, oval(-4, 3, 3, 6, CREAM))
    smile = line("M-9 37Q0 44 9 37", INK, 2.4)
    return ears + skull + cheeks(48) + eyes(mood, 33) + nose + shine + smile


_BRUSH = shape("M30 6C74 22 104-10 92-58C62-50 62-20 30-20Z", "#e08444") + shape(
    "M92-58Q98-36 92-20L84-30L78-22L74-34L66-35Q74-52 92-58Z", CREAM
)

ANIMALS = {
    "bear": Animal("#b9804f", "#f0d3ab", "#5b86d6", "stars", "#d9646a", _bear),
    "bunny": Animal(
        "#ecdfd6", "#fdf3ea", "#dd7fa5", "dots", "#9a82dd", _bunny, dot(48, 2, 15, "#fdf3ea")
    ),
    "fox": Animal("#e8904c", CREAM, "#3f9f96", "moons", "#e3b74f", _fox, _BRUSH),
    "mouse": Animal(
        "#b4a9c4",
        "#e6dde6",
        "#e0ad4c",
        "hearts",
        "#5fa8c9",
        _mouse,
        line("M34 4C70 30 78 8 84 20S104 30 104 14", PINK, 5),
    ),
    "panda": Animal("#efe8e2", "#efe8e2", "#d4626a", "stripes", "#5fb08c", _panda, paws="#54496b"),
    "elephant": Animal("#93abd4", "#c3d2ec", "#8d6fd0", "stars", "#e9976a", _elephant),
    "frog": Animal("#7fbb6c", "#d3e6ae", "#e2855a", "dots", "#6a8fdc", _frog),
    "koala": Animal("#9fa3b5", "#e4e0e4", "#62a869", "stripes", "#dd7fa5", _koala),
}
