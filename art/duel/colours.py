"""The skies that scenes are set under, and the paints that figures are given."""

from typing import NamedTuple

from art.icons import Canvas


class Sky(NamedTuple):
    """A scene's four background colours."""

    top: str
    horizon: str
    light: str
    land: str


class Paint(NamedTuple):
    """A figure's three shades, and the colour of its outline."""

    light: str
    middle: str
    deep: str
    ink: str


SKIES = {
    "abyss": Sky("#04102e", "#0b4a7a", "#5fd4ff", "#020a1e"),
    "blood": Sky("#16030f", "#8a1230", "#ff6a6a", "#12020a"),
    "candy": Sky("#6a3fb5", "#ff9fc6", "#fff0f6", "#3d1f6e"),
    "dawn": Sky("#3b3f9c", "#ffb68a", "#fff3c9", "#2b2057"),
    "day": Sky("#2372cf", "#b8e8ff", "#fffbe0", "#1b4a72"),
    "dusk": Sky("#1d1450", "#c2527f", "#ffc9a0", "#170d35"),
    "ember": Sky("#2a0710", "#d9481c", "#ffc25e", "#1c050a"),
    "frost": Sky("#14306b", "#8fd0f0", "#f0fdff", "#16305c"),
    "glade": Sky("#06302f", "#3fa56b", "#e4ffab", "#04201d"),
    "gold": Sky("#5a2a10", "#f2a93b", "#fff4bd", "#351608"),
    "lagoon": Sky("#073a5c", "#21b8b5", "#d1fff4", "#052a44"),
    "mist": Sky("#1c2438", "#6f8399", "#dcecf5", "#101623"),
    "night": Sky("#090d33", "#33439e", "#b9c8ff", "#070924"),
    "storm": Sky("#12142b", "#4a4f86", "#fff6a8", "#0b0c1c"),
    "swamp": Sky("#08150f", "#3d5c23", "#c2f05e", "#050d08"),
    "violet": Sky("#150733", "#7a2fc0", "#eab0ff", "#10052a"),
    "void": Sky("#05030f", "#33175c", "#b07aff", "#030208"),
}

PAINTS = {
    "amber": Paint("#fff1b0", "#ffa62b", "#e2560f", "#4a1604"),
    "aqua": Paint("#eafffd", "#5cebe0", "#1694c4", "#06304a"),
    "blue": Paint("#d6f1ff", "#56aaff", "#2a4fd6", "#0b1650"),
    "bone": Paint("#fffdf2", "#eadfc2", "#b39b78", "#33261c"),
    "crystal": Paint("#ffffff", "#d5f3ff", "#bda6ff", "#35357d"),
    "fire": Paint("#ffe58a", "#ff7a2e", "#d1202a", "#3d060c"),
    "ghost": Paint("#ffffff", "#c4f5ec", "#6aa5c9", "#14283f"),
    "gold": Paint("#fffbd6", "#ffd54a", "#d98a14", "#4a2a05"),
    "green": Paint("#f0ffb8", "#7fdc5a", "#1f9450", "#06301c"),
    "jet": Paint("#6a5c9c", "#2c2350", "#120c26", "#d2a8ff"),
    "pink": Paint("#fff0f7", "#ff9fd0", "#d94fa8", "#4f1046"),
    "red": Paint("#ffb59c", "#f5403f", "#9c0f2e", "#2e030e"),
    "silver": Paint("#ffffff", "#ccd6ea", "#7785ad", "#1a2040"),
    "violet": Paint("#f6e3ff", "#bd86ff", "#6a35d1", "#200a4a"),
    "wood": Paint("#f5d3a0", "#c48748", "#7d4722", "#2b1408"),
}


def blend(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def fade(canvas: Canvas, *colours: str) -> str:
    """A gradient from the top of a shape to its foot."""
    name = "fade" + "".join(colour[1:] for colour in colours)
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    return canvas.define(
        name, f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
    )


def halo(canvas: Canvas, colour: str) -> str:
    """A gradient that is brightest in the middle of a shape and gone at its edge."""
    name = f"halo{colour[1:]}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (0.35, 0.55), (0.7, 0.14), (1, 0))
    )
    return canvas.define(name, f'<radialGradient id="{name}">{stops}</radialGradient>')


def glow(canvas: Canvas, colour: str, x: float, y: float, radius: float, opacity: float) -> None:
    """Adds a soft light centred on (x, y)."""
    canvas.add(
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" fill="{halo(canvas, colour)}" '
        f'opacity="{opacity:.2f}"/>'
    )
