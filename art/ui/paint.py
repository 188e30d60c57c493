"""The shapes and gradients that the boxes and the backdrop share."""

from random import Random

from art.icons import Canvas

LAMP = "#ffcf70"


def fade(canvas: Canvas, name: str, *colours: str, across: bool = False) -> str:
    """Defines a gradient, downwards or across, and returns the reference to it."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    direction = "" if across else ' x2="0" y2="1"'
    return canvas.define(name, f'<linearGradient id="{name}"{direction}>{stops}</linearGradient>')


def wash(canvas: Canvas, *colours: str, across: bool = False) -> None:
    """Fills the whole canvas with a gradient."""
    paint = fade(canvas, "wash", *colours, across=across)
    canvas.add(f'<rect width="{canvas.width}" height="{canvas.height}" fill="{paint}"/>')


def glow(canvas: Canvas, x: float, y: float, radius: float, colour: str, strength: float) -> None:
    """Adds a soft light centred on (x, y)."""
    name = f"glow{colour[1:]}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (0.3, 0.5), (0.65, 0.14), (1, 0))
    )
    paint = canvas.define(name, f'<radialGradient id="{name}">{stops}</radialGradient>')
    canvas.add(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{paint}" opacity="{strength}"/>')


def shape(canvas: Canvas, outline: str, fill: str, opacity: float = 1) -> None:
    """Adds a filled SVG path."""
    canvas.add(f'<path d="{outline}" fill="{fill}" opacity="{opacity}"/>')


def block(
    canvas: Canvas, x: float, y: float, width: float, height: float, corner: float, fill: str
) -> None:
    """Adds a rectangle with rounded corners."""
    canvas.add(
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}"/>'
    )


def sparkle(
    canvas: Canvas, x: float, y: float, size: float, colour: str = "#fff2c9", opacity: float = 1
) -> None:
    """Adds a four-pointed glint."""
    outline = (
        f"M{x} {y - size}Q{x} {y} {x + size} {y}Q{x} {y} {x} {y + size}"
        f"Q{x} {y} {x - size} {y}Q{x} {y} {x} {y - size}z"
    )
    shape(canvas, outline, colour, opacity)


def stars(canvas: Canvas, seed: int, count: int, down_to: int, largest: float = 2.2) -> None:
    """Scatters stars down to the height `down_to`."""
    chance = Random(seed)
    for _ in range(count):
        x, y = chance.randrange(4, canvas.width - 4), chance.randrange(4, down_to - 4)
        radius, opacity = chance.uniform(0.35, 1) * largest, chance.uniform(0.2, 0.75)
        canvas.add(
            f'<circle cx="{x}" cy="{y}" r="{radius:.1f}" fill="#e9e4ff" opacity="{opacity:.2f}"/>'
        )


def crescent(canvas: Canvas, x: float, y: float, radius: float, fill: str = "#ffe6a8") -> None:
    """Adds a crescent moon centred on (x, y)."""
    canvas.add(
        f'<path transform="translate({x} {y}) scale({radius / 50:g})" fill="{fill}" '
        'd="M8-49.4A50 50 0 1 0 47 17A41 41 0 0 1 8-49.4z"/>'
    )


def cloud(canvas: Canvas, x: float, y: float, width: float, fill: str, opacity: float = 1) -> None:
    """Adds a cloud whose flat base is centred on (x, y)."""
    canvas.add(
        f'<path transform="translate({x} {y}) scale({width / 200:g})" fill="{fill}" '
        f'opacity="{opacity}" d="M-76 0a24 24 0 0 1 2-48a36 36 0 0 1 60-22'
        'a32 32 0 0 1 56 16a28 28 0 1 1 30 54z"/>'
    )
