"""The shared body and the five things. x = 0 is the middle of the figure, and y runs to 320."""

from collections.abc import Callable, Iterator

from art.bedtime.heads import Animal, Mood, Pattern
from art.bedtime.pen import (
    CREAM,
    INK,
    box,
    clipped,
    crescent,
    darker,
    dot,
    fade,
    faint,
    heart,
    lighter,
    line,
    oval,
    pair,
    placed,
    shape,
    star,
)
from art.icons import Canvas

HEAD_Y = 124
TEDDY = "#d9a566"

_TORSO = "M-32 168Q-52 214-45 244Q-40 270 0 270Q40 270 45 244Q52 214 32 168Z"
_TOP = (
    "M-32 170Q-56 182-75 212L-54 230L-45 217Q-50 236-49 250Q0 262 49 250"
    "Q50 236 45 217L54 230L75 212Q56 182 32 170Z"
)
_BOTTOMS = "M-48 232Q0 240 48 232Q50 262 43 291H5L0 268L-5 291H-43Q-50 262-48 232Z"
_MOTIFS: dict[Pattern, Callable[[float, float, float, str], str]] = {
    "stars": star,
    "moons": crescent,
    "hearts": heart,
    "dots": dot,
}


def cloth(canvas: Canvas, name: str, path: str, colour: str, pattern: Pattern) -> str:
    """Fills a path with printed cotton."""
    paint = fade(canvas, lighter(colour, 0.08), darker(colour, 0.1))
    return shape(path, paint) + clipped(canvas, name, path, faint(0.7, *_print(pattern)))


def _print(pattern: Pattern) -> Iterator[str]:
    for row, y in enumerate(range(0, 320, 19)):
        if pattern == "stripes":
            yield faint(0.7, box(-120, y, 240, 6, CREAM))
            continue
        motif = _MOTIFS[pattern]
        size = 3.2 if pattern == "dots" else 5
        yield from (motif(x + row % 2 * 14, y, size, CREAM) for x in range(-105, 105, 28))


def _paw(animal: Animal, side: int) -> str:
    return dot(side * 68, 227, 13.5, animal.limbs)


def body(canvas: Canvas, animal: Animal, mood: Mood = "awake") -> str:
    """The whole animal, undressed."""
    limbs = animal.limbs
    leg = line("M23 256V292", darker(limbs, 0.06), 32) + oval(26, 299, 21, 12, limbs)
    toes = faint(0.3, line("M23 303V308M32 303V308", INK, 1.8))
    return (
        faint(0.3, oval(0, 308, 74, 9, "#05041a"))
        + placed(0, 252, 1, animal.tail)
        + pair(leg, toes, line("M34 187Q52 200 66 224", limbs, 24), _paw(animal, 1))
        + shape(_TORSO, fade(canvas, darker(animal.fur, 0.14), animal.fur, animal.fur))
        + oval(0, 226, 29, 33, animal.tummy)
        + placed(0, HEAD_Y, 1, animal.head(canvas, mood))
    )


def top(canvas: Canvas, animal: Animal, mood: Mood = "awake") -> str:
    """The pyjama top. The head is drawn again, so that the chin rests on the collar."""
    trim = lighter(animal.pyjamas, 0.7)
    seam = darker(animal.pyjamas, 0.3)
    return (
        cloth(canvas, "top", _TOP, animal.pyjamas, animal.pattern)
        + line("M0 190V255", seam, 1.6)
        + pair(line("M73 213L55 228", trim, 6), line("M45 217L40 204", seam, 1.6))
        + "".join(dot(0, y, 4.4, seam) + dot(0, y, 3.2, trim) for y in (206, 223, 240))
        + pair(shape("M0 188L32 170Q36 190 18 199Z", trim))
        + placed(0, HEAD_Y, 1, animal.head(canvas, mood))
    )


def bottoms(canvas: Canvas, animal: Animal) -> str:
    """The pyjama bottoms, where the body wears them."""
    trim = lighter(animal.pyjamas, 0.7)
    return (
        cloth(canvas, "bottoms", _BOTTOMS, darker(animal.pyjamas, 0.12), animal.pattern)
        + line("M-45 235Q0 243 45 235", trim, 6)
        + pair(line("M7 289H41", trim, 6))
    )


def slipper(colour: str) -> str:
    """One slipper, around (0, 0)."""
    return (
        oval(0, 7, 25, 8, darker(colour, 0.35))
        + shape("M-25 6Q-25-14 0-14Q25-14 25 6Q0 16-25 6Z", colour)
        + dot(1, -9, 7.5, CREAM)
    )


def slippers(animal: Animal) -> str:
    """Both slippers, on the body's feet."""
    return pair(placed(27, 302, 1, slipper(animal.slippers)))


def teddy(bow: str) -> str:
    """A teddy around (0, 0), about 80 tall."""
    limb, patch = darker(TEDDY, 0.08), lighter(TEDDY, 0.6)
    return (
        pair(line("M10 6L26 10", limb, 12), line("M8 22L16 32", limb, 15), dot(17, 33, 4.5, patch))
        + oval(0, 13, 16, 17, TEDDY)
        + oval(0, 16, 9, 10, patch)
        + pair(dot(15, -30, 8, limb), dot(15, -30, 4.2, patch))
        + oval(0, -17, 20, 17.5, TEDDY)
        + oval(0, -11, 8, 6.4, patch)
        + pair(dot(8, -19, 2, INK), line("M0-12V-9.5Q2-7 4-9", INK, 1))
        + oval(0, -13, 3, 2.1, INK)
        + pair(shape("M0 2L10-3Q12 2 10 7Z", bow))
        + dot(0, 2, 2.8, darker(bow))
    )


def toy(animal: Animal) -> str:
    """The teddy, held in one paw."""
    return placed(-86, 246, 0.95, teddy(animal.slippers), turn=-14) + dot(
        -65, 232, 12, animal.limbs
    )


def brush(colour: str) -> str:
    """An upright toothbrush, held at (0, 0)."""
    bristles = line("M3-60H15M3-54H15M3-48H15M3-42H15", CREAM, 4.6)
    paste = line("M19-61Q24-56 19-51Q24-46 19-41", "#9fe3d8", 5)
    return bristles + paste + line("M0-62V-10", colour, 7.5) + line("M0-22V22", colour, 11)


def toothbrush(animal: Animal) -> str:
    """The toothbrush, held in the other paw."""
    return placed(72, 226, 1, brush(lighter(animal.slippers, 0.1)), turn=16) + _paw(animal, 1)
