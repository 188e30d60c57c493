"""Ground, plants and towns. Most run across the picture at a height `y`, and fill all below."""

from collections.abc import Sequence
from itertools import pairwise

from art.scenery.colour import darker, lighter, mix
from art.scenery.shapes import box, disc, line, oval, path
from art.scenery.stage import Stage

_LAMPLIGHT = "#ffd978"


def hills(stage: Stage, y: float, colour: str, rise: float = 6, span: float = 45) -> None:
    """Rolling ground at the height `y`: hills, dunes, snowdrifts or the seabed."""
    tops = [
        (x, y + rise * stage.between(0.4, 1) * (-1) ** index)
        for index, x in enumerate(stage.across(span))
    ]
    ridge = f"M{tops[0][0]} {tops[0][1]}" + "".join(
        f"C{(a + c) / 2} {b} {(a + c) / 2} {d} {c} {d}" for (a, b), (c, d) in pairwise(tops)
    )
    path(stage, f"{ridge}V{stage.bottom + 1}H{tops[0][0]}Z", [colour, darker(colour, 0.22)])
    line(stage, ridge, lighter(colour, 0.3), 0.6, 0.6)


def mountains(stage: Stage, y: float, height: float, colour: str, cap: str = "") -> None:
    """A range that stands on the height `y`, with peaks in the colour `cap` if given."""
    feet = stage.across(height * 0.85)
    stage.random.shuffle(feet)
    for x in feet:
        tall = height * stage.between(0.7, 1.1)
        with stage.frame(x, y - tall / 2, tall):
            path(stage, "M-35 101L22 38L50 0L84 46L135 101Z", [colour, lighter(colour, 0.2)])
            if cap:
                path(stage, "M50 0L76 35L63 29L55 41L45 29L34 38L26 33Z", cap)
            path(stage, "M50 0L84 46L135 101H66L52 64L59 40Z", "#241a5a", 0.2)
    box(stage, 0, y, stage.right, stage.bottom - y, lighter(colour, 0.2))


def pine(stage: Stage, x: float, y: float, height: float, colour: str, snowy: bool = False) -> None:
    """One pine tree, with its foot at (x, y)."""
    with stage.frame(x, y - height / 2, height):
        box(stage, 47, 80, 6, 22, darker(colour))
        for top, half in ((42, 27), (20, 21), (0, 14)):
            foot = top + 18 + half
            tier = f"M50 {top}Q{50 + half / 2} {foot - 12} {50 + half} {foot}Q50 {foot + 6} "
            tier += f"{50 - half} {foot}Q{50 - half / 2} {foot - 12} 50 {top}"
            path(stage, tier, ["#ffffff", "#e6f0ff", colour] if snowy else colour)


def pines(stage: Stage, y: float, height: float, colour: str, snowy: bool = False) -> None:
    """A row of pine trees at the height `y`."""
    for x in stage.across(height * 0.34):
        pine(stage, x, y + height * 0.14, height * stage.between(0.7, 1.2), colour, snowy)
    box(stage, 0, y, stage.right, stage.bottom - y, colour)


def trunks(
    stage: Stage, y: float, colour: str, width: float = 4, gap: float = 17, birch: bool = False
) -> None:
    """Trees so tall that their crowns are out of sight."""
    for step in stage.across(gap):
        x, half = step + stage.between(-3, 3), width * stage.between(0.35, 0.65)
        lean, fork, side = stage.between(-4, 4), stage.between(12, y / 2), stage.between(-1, 1)
        reach = 11 if side > 0 else -11
        line(stage, f"M{x + lean * 0.7} {fork + 10}q{reach} -5 {reach * 1.2} -22", colour, half / 2)
        path(
            stage,
            f"M{x + lean - half * 0.7} -1L{x - half} {y - 8}Q{x - half} {y} {x - half * 2} {y + 2}"
            f"H{x + half * 2}Q{x + half} {y} {x + half} {y - 8}L{x + lean + half * 0.7} -1Z",
            colour,
        )
        if birch:
            heights = [stage.between(0, y - 6) for _ in range(9)]
            marks = "".join(
                f"M{x + lean * (1 - h / y) - half * stage.between(0, 0.6)} {h}h{half * 0.6}"
                for h in heights
            )
            line(stage, marks, darker(colour, 0.6), width / 7)


def foliage(stage: Stage, count: int, area: Sequence[float], size: float, *colours: str) -> None:
    """Crowns and bushes. The colours go from the back to the front."""
    for depth, colour in enumerate(colours):
        for x, y in stage.spots(count, area):
            radius = size * stage.between(0.7, 1.1) * (1 - depth * 0.18)
            disc(stage, x, y, radius, [lighter(colour, 0.08), darker(colour, 0.1)])


def frond(stage: Stage, x: float, y: float, length: float, turn: float, colour: str) -> None:
    """A big leaf that grows from (x, y), upright unless turned."""
    with stage.frame(x, y, length, turn):
        path(stage, "M50 50C14 24 24-24 58-50C78-16 82 26 50 50", [lighter(colour, 0.15), colour])
        veins = "".join(f"M37 {h - 12}L51 {h}L66 {h - 12}" for h in (-8, 10, 28))
        line(stage, f"M50 50Q48 0 57-42{veins}", darker(colour), 1.4, 0.6)


def grass(stage: Stage, count: int, area: Sequence[float], colour: str, height: float = 4) -> None:
    """Tufts of grass scattered over `area`."""
    blades = ""
    for x, y in stage.spots(count, area):
        for lean in (-0.45, 0.05, 0.5):
            tall = height * stage.between(0.7, 1.2)
            blades += f"M{x + lean} {y}q0 {-tall * 0.6} {lean * tall} {-tall}"
    line(stage, blades, colour, 0.35 + height / 25)


def flowers(stage: Stage, count: int, area: Sequence[float], *colours: str) -> None:
    """Small flowers scattered over `area`."""
    for index, (x, y) in enumerate(stage.spots(count, area)):
        petals = f"M{x} {y - 1}h0M{x + 1} {y - 0.3}h0m-.4 1.1h0m-1.2 0h0m-.4-1.1h0"
        line(stage, petals.replace("h0", "h.01"), colours[index % len(colours)], 1.2)
        disc(stage, x, y, 0.45, "#ffcf3f")


def reeds(stage: Stage, count: int, area: Sequence[float], colour: str, head: str) -> None:
    """Bulrushes or wheat, rooted in `area`."""
    for x, y in stage.spots(count, area):
        tall, lean = stage.between(14, 26), stage.between(-4, 4)
        line(stage, f"M{x} {y}q0 {-tall / 2} {lean} {-tall}M{x} {y}q0-8 {-lean} -12", colour, 0.6)
        line(stage, f"M{x + lean * 0.75} {y - tall + 3}l{lean / 4} -4", head, 1.8)


def stones(stage: Stage, count: int, area: Sequence[float], colour: str, size: float = 3) -> None:
    """Stones scattered over `area`."""
    for x, y in stage.spots(count, area):
        half = size * stage.between(0.5, 1.2)
        outline = f"M{x - half} {y}c0 {-half * 1.3} {half * 1.8} {-half * 1.5} {half * 2} 0"
        path(stage, f"{outline}q{-half} {half / 3} {-half * 2} 0", [lighter(colour), colour])


def craters(stage: Stage, count: int, area: Sequence[float], colour: str) -> None:
    """Craters scattered over `area`."""
    for x, y in stage.spots(count, area):
        radius = stage.between(3, 8)
        oval(stage, x, y, radius, radius * 0.34, lighter(colour, 0.4))
        oval(stage, x, y, radius * 0.8, radius * 0.23, [darker(colour, 0.45), colour])


def fence(stage: Stage, y: float, height: float, colour: str) -> None:
    """A fence across the picture, standing on the height `y`."""
    posts = "".join(f"M{x} {y}l{stage.between(-0.6, 0.6)} {-height}" for x in stage.across(height))
    rails = f"M0 {y - height * 0.3}H{stage.right}M0 {y - height * 0.7}H{stage.right}"
    line(stage, rails, darker(colour, 0.15), height / 9)
    line(stage, posts, colour, height / 6)


def fields(stage: Stage, y: float, *colours: str) -> None:
    """A patchwork seen from the air."""
    rows = [y + (stage.bottom + 14 - y) * (row / 6) ** 1.6 for row in range(7)]
    middle = stage.right / 2

    def corner(column: int, height: float) -> str:
        x = middle + (column - 0.4) * (9 + (height - y) * 0.55)
        return f"{x} {height + (x - middle) ** 2 / 700 + column * (height - y) / 30}"

    for top, foot in pairwise(rows):
        for column in range(-6, 7):
            places = ((column, top), (column + 1, top), (column + 1, foot), (column, foot))
            patch = "M" + "L".join(corner(*place) for place in places) + "Z"
            path(stage, patch, stage.random.choice(colours))
            line(stage, patch, darker(colours[0], 0.3), 0.25 + (top - y) / 70)


def town(
    stage: Stage, y: float, width: float, colour: str, roofs: str = "gables", lit: float = 0.5
) -> None:
    """A row of houses with their eaves near `y`. `roofs` is gables, flat or domes."""
    for x in stage.across(width):
        top = y + stage.between(-0.6, 0.5) * width * (1.6 if roofs == "flat" else 1)
        wall = mix(colour, "#fff", stage.between(0, 0.09))
        box(stage, x, top, width + 0.2, stage.bottom - top, wall)
        with stage.frame(x + width / 2, top - width / 2, width):
            for outline in _ROOFS[roofs]:
                path(stage, outline, darker(colour, 0.22))
        panes = [
            (x + width * share, top + width * (0.2 + 0.42 * row))
            for row in range(min(7, int((stage.bottom - top) / width / 0.42)))
            for share in (0.2, 0.6)
        ]
        shining = [pane for pane in panes if stage.random.random() < lit]
        for chosen, glass in ((panes, darker(colour, 0.2)), (shining, _LAMPLIGHT)):
            size = f"h{width * 0.2}v{width * 0.25}h{-width * 0.2}z"
            if chosen and lit:
                path(stage, "".join(f"M{a} {b}{size}" for a, b in chosen), glass)


_ROOFS = {
    "gables": ("M68 90V48H64V40H86V48H82V90Z", "M-8 102L50 38L108 102Z"),
    "flat": ("M0 102V94H25V76H48V60H52V76H70V94H100V102Z",),
    "domes": ("M14 102C-12 56 40 46 48 18V0H52V18C60 46 112 56 86 102Z",),
}


def cavern(stage: Stage, depth: float, colour: str) -> None:
    """Rock all round the picture, with spikes that reach about `depth` into it."""
    for edge, way in ((0, 1), (stage.bottom, -0.6)):
        outline = f"M-9 {edge}"
        for x in stage.across(9):
            rim = 0.45 + 2.2 * (x / stage.right - 0.5) ** 2
            root, tip = (
                edge + way * depth * rim * 0.6,
                way * depth * rim * stage.between(0.3, 1.1) ** 3,
            )
            outline += f"L{x} {root}q3 {tip / 5} 4.5 {tip}q1.5 {-tip * 0.8} 4.5 {-tip}"
        path(stage, f"{outline}V{edge}Z", colour)
    for edge, way in ((0, 1), (stage.right, -1)):
        bumps = "".join(
            f"L{edge + way * depth * stage.between(0.1, 0.3)} {y}"
            for y in range(0, int(stage.bottom) + 14, 14)
        )
        path(stage, f"M{edge} 0{bumps}H{edge}Z", colour)
