"""Rooms: walls, floors and what is fixed to them."""

from itertools import pairwise

from art.scenery.colour import darker, lighter
from art.scenery.shapes import box, disc, line, path
from art.scenery.stage import Layers, Stage

# Each pattern is one tile's outline from its corner, the tile's size, and the stroke's width.
_PATTERNS = {
    "stripes": ("v12", (10, 12), 4.0),
    "tiles": ("h11m-11 0v11", (11, 11), 0.5),
    "bricks": ("h16m-16 0v7h16m-8 0v7", (16, 14), 0.6),
    "planks": ("v70m0-46h13", (13, 70), 0.6),
    "diamonds": ("m6 0l6 9l-6 9l-6-9z", (12, 18), 0.5),
    "dots": ("h.01m6 7h.01", (12, 14), 2.2),
}


def wall(stage: Stage, top: str, foot: str, pattern: str, ink: str = "#fff") -> None:
    """Fills the picture with patterned wallpaper, shaded from `top` to `foot`."""
    box(stage, 0, 0, stage.right, stage.bottom, [top, foot])
    tile, (width, height), stroke = _PATTERNS[pattern]
    rows = range(-3, int(stage.bottom), height)
    tiles = "".join(f"M{x:.1f} {y}{tile}" for x in stage.across(width) for y in rows)
    line(stage, tiles, ink, stroke, 0.1 if stroke > 1 else 0.22)


def floor(stage: Stage, y: float, colour: str, chequer: str = "", skirting: bool = True) -> None:
    """Boards in perspective, or tiles if a second colour is given."""
    depth, middle = stage.bottom - y, stage.right / 2
    box(stage, 0, y, stage.right, depth, colour)

    def corner(column: int, share: float) -> str:
        return f"{middle + column * (10 + 14 * share)} {y + depth * share}"

    columns = range(-int(middle / 10) - 1, int(middle / 10) + 1)
    if chequer:
        tiles = "".join(
            f"M{corner(c, far)}L{corner(c + 1, far)}L{corner(c + 1, near)}L{corner(c, near)}Z"
            for row, (far, near) in enumerate(pairwise((0, 0.14, 0.34, 0.62, 1)))
            for c in columns
            if (row + c) % 2
        )
        path(stage, tiles, chequer)
    else:
        joints = "".join(f"M{corner(c, 0)}L{corner(c, 1)}" for c in columns)
        line(stage, joints, darker(colour), 0.5)
    box(stage, 0, y, stage.right, depth * 0.6, ["#140a2e58", "#140a2e00"])
    if skirting:
        box(stage, 0, y - 3, stage.right, 3, [lighter(colour, 0.3), darker(colour, 0.1)])


def window(
    stage: Stage,
    x: float,
    y: float,
    width: float,
    height: float,
    view: Layers,
    wood: str = "#f3e3c8",
    bars: bool = True,
) -> None:
    """An arched window. `view` is drawn behind it, in the picture's own coordinates."""
    half = width / 2
    outline = f"M{x} {y + height}V{y + half}a{half} {half} 0 0 1 {width} 0V{y + height}Z"
    with stage.clipped(outline):
        stage.paint(view)
    if bars:
        line(stage, f"M{x + half} {y}v{height}M{x} {y + height * 0.55}h{width}", wood, 0.9)
    line(stage, outline, wood, 1.8)
    box(stage, x - 3, y + height, width + 6, 2.4, [wood, darker(wood)], 0.8)


def bookshelves(stage: Stage, wood: str, *spines: str) -> None:
    """Fills the picture with shelves of books in the colours of `spines`."""
    box(stage, 0, 0, stage.right, stage.bottom, darker(wood, 0.65))
    for shelf in range(20, int(stage.bottom) + 22, 22):
        x = -1.0
        while x < stage.right:
            width, height = stage.between(2.6, 5), stage.between(12, 18)
            colour = stage.random.choice(spines)
            box(stage, x, shelf - height, width - 0.4, height, colour, 0.5)
            line(stage, f"M{x + 0.7} {shelf - height + 3}h{width - 1.8}", "#ffd978", 0.6, 0.5)
            x += width + stage.random.choice((0, 0, 0, 0, 0, 4))
        box(stage, 0, shelf, stage.right, 2.6, [lighter(wood, 0.15), darker(wood)])


def curtains(stage: Stage, colour: str, width: float = 26) -> None:
    """A folded curtain at each side."""
    folds = stage.gradient([darker(colour, 0.4), colour] * 4, across=True)
    waist = stage.bottom * 0.62
    for edge, way in ((0, 1), (stage.right, -1)):
        tie = edge + way * width * 0.32
        upper = f"M{edge} 0h{way * width}Q{edge + way * width} {waist * 0.7} {tie} {waist}"
        lower = f"Q{tie + way * 7} {waist + 20} {tie + way * 5} {stage.bottom}H{edge}Z"
        path(stage, upper + lower, folds)
        line(stage, f"M{edge} {waist + 2}L{tie} {waist}", "#ffcf5a", 2)
    swags = "M0 6" + f"q{stage.right / 8} 14 {stage.right / 4} 0" * 4
    path(stage, f"{swags}V0H0Z", [darker(colour, 0.4), colour])
    line(stage, swags, "#ffcf5a", 0.9)


def bigtop(stage: Stage, colour: str, other: str) -> None:
    """The striped canvas of a circus tent, from inside."""
    middle = stage.right / 2
    box(stage, 0, 0, stage.right, stage.bottom, other)
    for column in range(-7, 7, 2):
        left, right = middle + column * 15, middle + (column + 1) * 15
        down = f"M{middle} -14Q{(middle + left) / 2} 36 {left} 62V{stage.bottom}"
        path(stage, f"{down}H{right}V62Q{(middle + right) / 2} 36 {middle} -14", colour)
    box(stage, 0, 0, stage.right, stage.bottom, ["#140a2e20", "#140a2e60", "#140a2eb0"])


def bunting(stage: Stage, left: float, right: float, *colours: str) -> None:
    """Flags on a string, from the height `left` to the height `right`."""

    def height(x: float) -> float:
        share = x / stage.right
        return left + (right - left) * share + 32 * share * (1 - share)

    knots = range(0, int(stage.right) + 9, 9)
    for index, x in enumerate(knots):
        flag = f"M{x} {height(x)}L{x + 7} {height(x + 7)}L{x + 3.5} {height(x + 3.5) + 8}Z"
        path(stage, flag, colours[index % len(colours)])
    line(stage, "M" + "L".join(f"{x} {height(x)}" for x in knots), "#fff3d6", 0.4)


def crowd(stage: Stage, y: float, size: float, colour: str) -> None:
    """A row of spectators' silhouettes at the height `y`."""
    for x in stage.across(size * 2.6):
        top = y + stage.between(-1, 1) * size / 2
        disc(stage, x, top, size, colour)
        box(stage, x - size * 1.4, top + size * 0.8, size * 2.8, stage.bottom - top, colour, size)
