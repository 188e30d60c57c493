"""The basic shapes and colours of the bedtime pictures. Shapes are returned as SVG markup."""

from collections.abc import Sequence
from math import cos, dist, pi, sin

from art.icons import Canvas

Point = tuple[float, float]

INK = "#33243f"
CREAM = "#fbeed7"
GOLD = "#ffd98a"
BLUSH = "#f08a94"


def oval(x: float, y: float, rx: float, ry: float, fill: str, turn: float = 0) -> str:
    """An ellipse centred on (x, y), rotated by `turn` degrees."""
    rotated = f' transform="rotate({turn:g} {x:g} {y:g})"' if turn else ""
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}" fill="{fill}"{rotated}/>'


def dot(x: float, y: float, radius: float, fill: str) -> str:
    """A circle centred on (x, y)."""
    return oval(x, y, radius, radius, fill)


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    """A rectangle from its top left corner, with corners rounded by `radius`."""
    size = f'width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size} fill="{fill}"/>'


def shape(path: str, fill: str) -> str:
    """A filled SVG path."""
    return f'<path d="{path}" fill="{fill}"/>'


def line(path: str, colour: str, width: float, cap: str = "round") -> str:
    """A stroked SVG path."""
    stroke = f'stroke="{colour}" stroke-width="{width:g}" stroke-linecap="{cap}"'
    return f'<path d="{path}" fill="none" {stroke} stroke-linejoin="round"/>'


def faint(opacity: float, *parts: str) -> str:
    """The parts, made see-through together."""
    return f'<g opacity="{opacity:g}">{"".join(parts)}</g>'


def placed(x: float, y: float, scale: float, *parts: str, turn: float = 0) -> str:
    """Moves parts that were drawn around (0, 0)."""
    transform = f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})"
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def pair(*parts: str) -> str:
    """The parts, and their mirror image across x = 0."""
    return f'{"".join(parts)}<g transform="scale(-1 1)">{"".join(parts)}</g>'


def clipped(canvas: Canvas, name: str, path: str, *parts: str) -> str:
    """The parts, cut to `path`. `name` must be unique in the picture."""
    clip = canvas.define(name, f'<clipPath id="{name}"><path d="{path}"/></clipPath>')
    return f'<g clip-path="{clip}">{"".join(parts)}</g>'


def rounded(corners: Sequence[Point], radius: float) -> str:
    """A closed path through the corners, each softened by up to `radius`."""

    def towards(corner: Point, other: Point) -> str:
        share = min(0.5, radius / dist(corner, other))
        x, y = (own + (far - own) * share for own, far in zip(corner, other, strict=True))
        return f"{x:.1f} {y:.1f}"

    turns = (
        f"{towards(corner, corners[index - 1])}Q{corner[0]:.1f} {corner[1]:.1f} "
        + towards(corner, corners[(index + 1) % len(corners)])
        for index, corner in enumerate(corners)
    )
    return f"M{'L'.join(turns)}Z"


def star(x: float, y: float, radius: float, fill: str = GOLD) -> str:
    """A five-pointed star with soft tips."""
    reaches = [(radius * (0.5 if step % 2 else 1), step * pi / 5) for step in range(10)]
    corners = [(x + reach * sin(angle), y - reach * cos(angle)) for reach, angle in reaches]
    return shape(rounded(corners, radius / 6), fill)


def heart(x: float, y: float, radius: float, fill: str, turn: float = 0) -> str:
    """A heart centred on (x, y)."""
    outline = "M0 10C-16 0-10-14 0-5C10-14 16 0 0 10Z"
    return placed(x, y, radius / 10, shape(outline, fill), turn=turn)


def crescent(x: float, y: float, radius: float, fill: str = GOLD) -> str:
    """A crescent moon centred on (x, y)."""
    return placed(x, y, radius / 10, shape("M2-10A10 10 0 1 0 10 3A8 8 0 0 1 2-10Z", fill))


def fade(canvas: Canvas, *colours: str) -> str:
    """A paint that runs through the colours from top to bottom."""
    name = "fade" + "".join(colours).replace("#", "-")
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1):g}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    return canvas.define(
        name, f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
    )


def glow(canvas: Canvas, x: float, y: float, radius: float, colour: str = GOLD) -> str:
    """A soft light that fades out at `radius`."""
    name = f"glow-{colour[1:]}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0.5), (0.45, 0.17), (1, 0))
    )
    paint = canvas.define(name, f'<radialGradient id="{name}">{stops}</radialGradient>')
    return dot(x, y, radius, paint)


def mix(colour: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way from `colour` to `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (far - own) * share) for own, far in channels).hex()


def darker(colour: str, share: float = 0.2) -> str:
    """The colour mixed with night violet."""
    return mix(colour, "#3a2358", share)


def lighter(colour: str, share: float = 0.25) -> str:
    """The colour mixed with cream."""
    return mix(colour, CREAM, share)
