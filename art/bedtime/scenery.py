"""Night skies, grounds and drawn props for the story pictures, on a square of 200."""

from collections.abc import Callable
from random import Random

from art.bedtime import bedroom, creatures, places
from art.bedtime.heads import ANIMALS
from art.bedtime.pen import (
    CREAM,
    GOLD,
    INK,
    box,
    crescent,
    darker,
    dot,
    fade,
    faint,
    glow,
    heart,
    line,
    oval,
    pair,
    placed,
    shape,
    star,
)
from art.bedtime.wardrobe import HEAD_Y, top
from art.icons import Canvas

SKIES = {
    "midnight": ("#15174a", "#33408c"),
    "violet": ("#23164f", "#63429a"),
    "dusk": ("#2a1c5c", "#6d3f86", "#b5667a"),
    "teal": ("#0f2347", "#226a78"),
    "ember": ("#2f1a48", "#7a4460", "#b9764f"),
    "rose": ("#421c52", "#8c3f6e"),
    "deep": ("#24649a", "#16306a"),
}


def sky(canvas: Canvas, name: str, seed: str) -> str:
    """One of `SKIES` over the whole square, with stars placed by `seed`."""
    chance = Random(seed)
    stars = (
        dot(chance.randrange(200), chance.randrange(130), chance.choice((0.6, 0.9, 1.3)), CREAM)
        for _ in range(26)
    )
    return box(0, 0, 200, 200, fade(canvas, *SKIES[name])) + faint(0.7, *stars)


def _hills(far: str, near: str) -> Callable[[Canvas], str]:
    return lambda canvas: (
        shape("M0 136Q50 112 110 136T200 126V200H0Z", far)
        + shape("M0 160Q70 138 130 152T200 150V200H0Z", fade(canvas, near, darker(near, 0.4)))
    )


def _waves(y: int, colour: str) -> str:
    return shape(f"M-10 {y}q14-9 28 0{'t28 0' * 7}V200H-10Z", colour)


def _lake(canvas: Canvas) -> str:
    ripples = line("M30 150h26M140 142h30M70 180h40M132 170h24M24 170h14", CREAM, 1.6)
    shore = shape("M0 120Q40 100 90 118T200 108V130H0Z", "#1b3555")
    return shore + box(0, 124, 200, 76, fade(canvas, "#3569a0", "#1a2c62")) + faint(0.35, ripples)


def _cloud(colour: str = "#bdb4e6") -> str:
    puffs = dot(-24, 2, 16, colour) + dot(0, -8, 22, colour) + dot(25, 1, 17, colour)
    return puffs + box(-50, 2, 100, 20, colour, 10)


GROUNDS: dict[str, Callable[[Canvas], str]] = {
    "meadow": _hills("#23505e", "#2f7260"),
    "field": _hills("#63485a", "#96703f"),
    "snow": _hills("#7683bd", "#b6c0e6"),
    "sea": lambda _: _waves(126, "#27508f") + _waves(146, "#2f62a3"),
    "lake": _lake,
    "beach": lambda _: _waves(106, "#2f62a3") + shape("M0 140Q100 118 200 138V200H0Z", "#b3946c"),
    "seabed": lambda _: shape("M0 164Q60 148 120 166T200 160V200H0Z", "#a58c6c"),
    "floor": lambda _: box(0, 148, 200, 52, "#57384a") + oval(100, 168, 84, 17, "#86507a"),
    "clouds": lambda _: "".join(placed(x, 180, 1.2, _cloud("#6f63ad")) for x in (20, 100, 180)),
}


def _rainbow(_: Canvas) -> str:
    bands = enumerate(("#dd7f8b", "#e5a866", "#e8d37e", "#79bd92", "#6f9fdc", "#9a82dd"))
    return "".join(
        line(
            f"M{-(reach := 46 - 4.6 * n):g} 24a{reach:g} {reach * 1.15:g} 0 0 1 {2 * reach:g} 0",
            band,
            5,
        )
        for n, band in bands
    )


def _ladder(_: Canvas) -> str:
    rungs = "".join(f"M-9 {y}H9" for y in range(-40, 50, 14))
    return line(f"M-9-50V50M9-50V50{rungs}", "#d9a566", 3.4)


def _fence(_: Canvas) -> str:
    pickets = (
        shape(f"M{x - 6} 24V-16L{x}-24L{x + 6}-16V24Z", "#c9ad8c") for x in range(-40, 41, 20)
    )
    return line("M-50-6H50M-50 12H50", "#96785f", 5) + "".join(pickets)


def _door(canvas: Canvas) -> str:
    leaf = shape("M-30 50V-15A30 35 0 0 1 30-15V50Z", "#8a5a48")
    return leaf + glow(canvas, 0, -14, 50) + dot(0, -14, 13, GOLD) + dot(18, 20, 4, GOLD)


def _brolly(_: Canvas) -> str:
    canopy = "M-50 0Q-38 9-25 0Q-12 9 0 0Q12 9 25 0Q38 9 50 0Q44 40 0 42Q-44 40-50 0Z"
    panel = pair(shape("M0 42Q24 32 25 0Q38 9 50 0Q44 40 0 42Z", "#d9646a"))
    return line("M0 10V-44a8 8 0 0 0-16 0", "#d9a566", 4) + shape(canopy, "#efcf9a") + panel


def _balloons(_: Canvas) -> str:
    bunch = ((-24, -16, "#6f9fdc"), (24, -16, "#e8c56e"), (0, -28, "#dd7f8b"))
    return "".join(
        line(f"M{x} {y + 20}L{x / 2:g} 36", CREAM, 0.8)
        + oval(x, y, 17, 20, colour, x / 2)
        + faint(0.45, oval(x - 6, y - 8, 3, 5, CREAM, 25))
        for x, y, colour in bunch
    ) + (
        box(-15, 36, 30, 20, "#b9804f", 5) + line("M-16 37H16M-12 45H12M-11 51H11", "#8a5a48", 2.4)
    )


def _hen(_: Canvas) -> str:
    feathers, red = "#e9b877", "#d9545a"
    tail = "".join(oval(34, -4, 8, 24, darker(feathers, 0.15), turn) for turn in (14, 38, 62))
    comb = dot(-28, -41, 6, red) + dot(-20, -45, 7, red) + dot(-12, -41, 6, red)
    beak = oval(-35, -13, 4, 6, red) + shape("M-35-27L-48-21L-35-17Z", GOLD)
    hen = oval(4, 12, 38, 28, feathers) + oval(-20, -16, 18, 25, feathers)
    wing = shape("M-8 4Q14-6 32 6Q24 28 4 24Q-10 20-8 4Z", darker(feathers, 0.15))
    nest = shape("M-46 24Q0 38 50 24Q44 52 2 52Q-40 52-46 24Z", "#8a5a48")
    straw = line("M-48 26Q-10 42 30 32M-30 42Q10 48 46 32M8 35Q30 36 53 22", "#d9a566", 2)
    face = dot(-26, -26, 2.8, INK) + faint(0.5, dot(-21, -17, 4, red))
    return tail + comb + hen + beak + wing + face + nest + straw


def _clown(canvas: Canvas) -> str:
    bear = ANIMALS["bear"]
    tongue = shape("M-9 33H11V48Q1 60-9 48Z", "#e5697f") + line("M1 36V47", "#b9455f", 1.6)
    squint = pair(dot(28, 2, 15, CREAM)) + dot(-22, 5, 6.5, INK) + dot(22, -2, 6.5, INK)
    hat = placed(
        14, -50, 1, shape("M-24 0L0-46L24 0Q0 10-24 0Z", "#48b0a8"), dot(0, -46, 8, GOLD), turn=14
    )
    ruff = "".join(dot(x, 62 - abs(x) / 5, 14, "#e8c56e") for x in range(-44, 45, 22))
    nose = dot(0, 18, 13, "#e0484f") + faint(0.6, dot(-4, 13, 3.5, CREAM))
    return placed(0, 0, 0.6, ruff, bear.head(canvas), squint, tongue, nose, hat)


def _friend(canvas: Canvas, name: str, x: float, turn: float) -> str:
    """Head and shoulders, smiling."""
    animal = ANIMALS[name]
    return placed(x, 0, 0.42, placed(0, -HEAD_Y, 1, top(canvas, animal, "happy")), turn=turn)


def _hug(canvas: Canvas) -> str:
    arms = line("M-34 36Q-6 52 26 38", darker(ANIMALS["bear"].pyjamas, 0.15), 11)
    paws = dot(30, 36, 6.5, ANIMALS["bear"].fur) + dot(-37, 27, 6.5, ANIMALS["bunny"].fur)
    return _friend(canvas, "bunny", 23, -10) + _friend(canvas, "bear", -22, 10) + arms + paws


def _wave(_: Canvas) -> str:
    swish = faint(0.7, line("M-44-22Q-50-12-48 0M40-34Q48-26 49-14", GOLD, 3))
    return swish + placed(0, 0, 0.52, bedroom.hand("#f0d3ab"), turn=12)


def _lips(_: Canvas) -> str:
    lips = shape("M-46 0Q-22-34 0-18Q22-34 46 0Q28 30 0 30Q-28 30-46 0Z", "#e5697f")
    shine = faint(0.45, line("M-14 18Q0 22 14 18", CREAM, 3.5))
    return lips + line("M-40 0Q-14-4 0 3Q14-4 40 0", "#9c3152", 3.5) + shine


PROPS: dict[str, Callable[[Canvas], str]] = {
    "glow": lambda canvas: glow(canvas, 0, 0, 50),
    "crescent": lambda canvas: glow(canvas, 0, 0, 110) + crescent(0, 0, 50),
    "moon": lambda canvas: placed(0, 0, 0.8, bedroom.moon(canvas)),
    "star": lambda _: star(0, 0, 50),
    "heart": lambda _: heart(0, 0, 50, "#f08a94"),
    "cloud": lambda _: _cloud(),
    "wisp": lambda _: faint(0.3, _cloud()),
    "branch": lambda _: line("M-50 4Q0-4 50 2M26 0Q36-8 44-10", "#7a5040", 4.5),
    "rails": lambda _: line("M-50 0H50", "#c9ad8c", 1.6),
    "rug": lambda _: (
        shape("M-34-12H34L50 14H-50Z", "#c25a68")
        + line("M-40 0H40M-14-11L-20 13M14-11L20 13", CREAM, 1.6)
    ),
    "rain": lambda _: faint(
        0.6,
        line("M-40-30l-3 9M-16-44l-3 9M20-34l-3 9M44-18l-3 9M-26-4l-3 9M30 2l-3 9", "#9fd0f0", 1.6),
    ),
    "surf": lambda _: placed(-50, -50, 0.5, _waves(100, "#3a73b5")),
    "rainbow": _rainbow,
    "ladder": _ladder,
    "fence": _fence,
    "door": _door,
    "brolly": _brolly,
    "balloons": _balloons,
    "hen": _hen,
    "clown": _clown,
    "hug": _hug,
    "wave": _wave,
    "lips": _lips,
    **creatures.PROPS,
    **places.PROPS,
}
"""Each is about 100 wide, around (0, 0)."""
