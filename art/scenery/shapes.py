"""Plain shapes, light and shadow."""

from art.scenery.colour import mix
from art.scenery.stage import Fill, Layers, Stage


def path(stage: Stage, outline: str, fill: Fill, opacity: float = 1) -> None:
    """A filled SVG path."""
    stage.element("path", f'd="{outline}"', fill, opacity)


def line(
    stage: Stage, route: str, colour: str, width: float, opacity: float = 1, dash: str = ""
) -> None:
    """A stroked SVG path. Dashes have square ends, so that they can be stripes or rungs."""
    ends = f'stroke-dasharray="{dash}"' if dash else 'stroke-linecap="round"'
    stroke = f'stroke="{colour}" stroke-width="{width:g}" stroke-linejoin="round" {ends}'
    stage.element("path", f'd="{route}" {stroke}', "none", opacity)


def oval(
    stage: Stage, x: float, y: float, rx: float, ry: float, fill: Fill, opacity: float = 1
) -> None:
    """An ellipse centred on (x, y)."""
    stage.element("ellipse", f'cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"', fill, opacity)


def disc(stage: Stage, x: float, y: float, radius: float, fill: Fill, opacity: float = 1) -> None:
    """A circle centred on (x, y)."""
    stage.element("circle", f'cx="{x}" cy="{y}" r="{radius}"', fill, opacity)


def box(
    stage: Stage,
    x: float,
    y: float,
    width: float,
    height: float,
    fill: Fill,
    corner: float = 0,
    opacity: float = 1,
) -> None:
    """A rectangle from its top left corner, with corners rounded by `corner`."""
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    stage.element("rect", place + (f' rx="{corner}"' if corner else ""), fill, opacity)


def glow(
    stage: Stage,
    x: float,
    y: float,
    radius: float,
    colour: str = "#ffe29a",
    strength: float = 0.7,
    squash: float = 1,
) -> None:
    """A soft light centred on (x, y). `squash` scales its height."""
    full = mix(colour, colour, 0)
    fading = stage.gradient([full + alpha for alpha in ("ff", "a8", "50", "18", "00")], radial=True)
    oval(stage, x, y, radius, radius * squash, fading, strength)


def shadow(stage: Stage, x: float, y: float, radius: float, strength: float = 0.5) -> None:
    """A flat, soft shadow on the ground."""
    pool = stage.gradient(["#140a2eff", "#140a2ec0", "#140a2e00"], radial=True)
    oval(stage, x, y, radius, radius * 0.2, pool, strength)


def vignette(stage: Stage, strength: float = 0.26, colour: str = "#2a0f66") -> None:
    """Darkens the picture's edges."""
    edge = stage.gradient([colour + alpha for alpha in ("00", "00", "00", "50", "ff")], radial=True)
    x, y = stage.right / 2, stage.bottom / 2
    oval(stage, x, y, x * 1.45, y * 1.45, edge, strength)


def group(
    stage: Stage,
    x: float,
    y: float,
    size: float,
    layers: Layers,
    turn: float = 0,
    flip: bool = False,
    opacity: float = 1,
) -> None:
    """Layers drawn in a square of their own, 0 to 100, which is then placed like a drawing."""
    with stage.frame(x, y, size, turn, flip), stage.group(f'opacity="{opacity:g}"'):
        stage.paint(layers)


def inside(stage: Stage, outline: str, layers: Layers) -> None:
    """Paints the layers, cut to `outline`."""
    with stage.clipped(outline):
        stage.paint(layers)
