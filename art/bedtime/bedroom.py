"""Beds, the bag, the hand and the moon."""

from art.bedtime import wardrobe
from art.bedtime.heads import Animal, cheeks, eyes
from art.bedtime.pen import (
    CREAM,
    GOLD,
    INK,
    box,
    clipped,
    crescent,
    darker,
    dot,
    fade,
    faint,
    glow,
    lighter,
    line,
    oval,
    pair,
    placed,
    shape,
    star,
)
from art.icons import Canvas

_WOOD = "#8a5a48"
_LINEN = "#cfc6e6"
_VELVET = "#6a4cb0"


def _bedstead(canvas: Canvas) -> str:
    headboard = shape("M-88 200V62Q0-6 88 62V200Z", fade(canvas, _WOOD, darker(_WOOD, 0.4)))
    posts = pair(line("M90 52V230", darker(_WOOD, 0.12), 13), dot(90, 44, 10, lighter(_WOOD, 0.1)))
    mattress = box(-86, 128, 172, 130, darker(_LINEN, 0.3), 14)
    return headboard + crescent(0, 50, 10) + posts + mattress + box(-76, 82, 152, 74, _LINEN, 30)


def _quilt(canvas: Canvas, animal: Animal, top: int) -> str:
    colour = darker(animal.slippers, 0.25)
    path = f"M-92 {top + 10}Q0 {top - 14} 92 {top + 10}Q102 240 98 272H-98Q-102 240-92 {top + 10}Z"
    patches = (
        box(-100 + column * 40, 170 + row * 32, 40, 32, lighter(colour, 0.2))
        for row in range(4)
        for column in range(row % 2, 5, 2)
    )
    sheet = line(f"M-88 {top + 10}Q0 {top - 12} 88 {top + 10}", _LINEN, 15)
    return shape(path, colour) + clipped(canvas, "quilt", path, *patches) + sheet


def _footboard() -> str:
    board = shape("M-98 290V258Q0 238 98 258V290Z", _WOOD) + star(0, 269, 10)
    return board + pair(line("M99 250V304", darker(_WOOD, 0.12), 14), dot(99, 242, 10.5, _WOOD))


def empty_bed(canvas: Canvas, animal: Animal) -> str:
    """The animal's bed before it is tucked in."""
    return _bedstead(canvas) + _quilt(canvas, animal, 206) + _footboard()


def asleep(canvas: Canvas, animal: Animal) -> str:
    """The animal asleep with its toy, its slippers under the bed and its toothbrush in a cup."""
    sleeper = placed(-8, 22, 0.78, wardrobe.top(canvas, animal, "asleep"), turn=-4)
    toy = placed(50, 178, 0.85, wardrobe.teddy(animal.slippers), turn=14)
    paws = oval(-42, 203, 13, 10, animal.limbs, -10) + oval(36, 202, 13, 10, animal.limbs, 10)
    slippers = "".join(placed(x, 305, 0.72, wardrobe.slipper(animal.slippers)) for x in (-52, -12))
    brush = placed(62, 294, 0.55, wardrobe.brush(lighter(animal.slippers, 0.1)), turn=10)
    cup = shape("M48 292H74L71 314Q61 318 51 314Z", _LINEN)
    covers = _quilt(canvas, animal, 202) + paws + _footboard()
    return _bedstead(canvas) + sleeper + toy + covers + slippers + brush + cup


def bag(canvas: Canvas) -> str:
    """The cloth bag, around (0, 0) on a square of 200."""
    sack = "M-42-48C-96-6-104 86-40 90Q0 95 40 90C104 86 96-6 42-48Z"
    frill = "M-42-44L-62-76Q-46-92-30-84Q0-98 30-84Q46-92 62-76L42-44Z"
    stars = ((-48, 22, 8), (50, 54, 7), (46, 4, 6), (-36, 64, 6), (16, 74, 4), (-22, -10, 4))
    return (
        shape(sack, fade(canvas, _VELVET, darker(_VELVET, 0.55)))
        + faint(0.3, pair(line("M22-42Q34-26 38-10", INK, 3)))
        + shape(frill, lighter(_VELVET, 0.12))
        + oval(0, -74, 47, 11, "#140e33")
        + line("M-44-46Q0-32 44-46", GOLD, 6)
        + line("M20-40Q34-24 26-8M20-40Q46-36 56-22", GOLD, 3.4)
        + dot(26, -7, 5, GOLD)
        + dot(57, -21, 5, GOLD)
        + crescent(0, 32, 23)
        + faint(0.8, *(star(x, y, radius) for x, y, radius in stars))
    )


def hand(colour: str = CREAM) -> str:
    """An open hand around (0, 0), on a square of 200."""
    fingers = "M-28 0L-38-52M-4-6L-6-70M20-4L26-62M38 10L56-34M-30 44L-66 8"
    palm = shape("M-41-4H48Q54 40 32 62H-24Q-44 42-41-4Z", colour)
    return line(fingers, colour, 24) + palm + box(-34, 60, 76, 26, "#5b86d6", 10)


def moon(canvas: Canvas) -> str:
    """A dozing moon, around (0, 0) on a square of 200."""
    craters = faint(0.16, dot(-30, -34, 9, INK), dot(34, -28, 6, INK), dot(8, -48, 5, INK))
    face = placed(
        0, 2, 0.9, eyes("asleep", 25, 0), cheeks(38, 18), line("M-9 24Q0 32 9 24", INK, 3)
    )
    return glow(canvas, 0, 0, 100) + dot(0, 0, 62, fade(canvas, CREAM, GOLD)) + craters + face
