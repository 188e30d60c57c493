"""Noto drawings, and the bodies and eyes that bring heads and things to life."""

import re
from collections.abc import Sequence

from art.icons import load_set
from art.scenery.colour import along, darker, lighter, mix, turn_hue
from art.scenery.shapes import disc, line, oval, path, shadow
from art.scenery.stage import Layers, Stage

_COLOUR = re.compile(r'(?<=")#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})(?=")')
# Some drawings keep spare copies of themselves outside their square.
_SQUARE = "M0 0H100V100H0Z"
_INNER_ID = re.compile(r'(id="|url\(#|href="#)')


def noto(
    stage: Stage,
    name: str,
    x: float,
    y: float,
    size: float,
    turn: float = 0,
    *,
    flip: bool = False,
    hue: float = 0,
    ramp: list[str] | None = None,
    haze: tuple[str, float] | None = None,
    crop: str = _SQUARE,
    stands: bool = False,
    under: Layers = (),
    on: Layers = (),
) -> None:
    """A drawing centred on (x, y). `under`, `on` and `crop` use its own square, 0 to 100, so a
    hat stays on its head however it is placed. `hue`, `ramp` and `haze` recolour it."""

    def recolour(match: re.Match[str]) -> str:
        colour = along(ramp, match[0]) if ramp else turn_hue(match[0], hue)
        return mix(colour, *haze) if haze else colour

    drawing: str = load_set("noto")["icons"][name]["body"]
    if hue or ramp or haze:
        variant = re.sub(r"\W", "", f"v{hue}{ramp or ''}{haze or ''}")
        drawing = _INNER_ID.sub(rf"\g<1>{variant}", _COLOUR.sub(recolour, drawing))
    # Shapes with no fill of their own are black, and must be recoloured with the rest.
    black = _COLOUR.sub(recolour, 'fill="#000"')
    stored = stage.shared("g", f'transform="scale({100 / 128})" {black}', drawing)
    if stands:
        shadow(stage, x, y + size * 0.45, size * 0.48)
    with stage.frame(x, y, size, turn, flip):
        stage.paint(under)
        with stage.clipped(crop):
            stage.add(f'<use href="#{stored}"/>')
        stage.paint(on)


def strew(
    stage: Stage,
    name: str,
    count: int,
    area: Sequence[float],
    size: float,
    sway: float = 25,
    hues: Sequence[float] = (0,),
    haze: tuple[str, float] | None = None,
) -> None:
    """Many copies of a drawing, the lower ones in front."""
    for index, (x, y) in enumerate(sorted(stage.spots(count, area), key=lambda spot: spot[1])):
        scale, turn = stage.between(0.75, 1.2), stage.between(-sway, sway)
        noto(stage, name, x, y, size * scale, turn, hue=hues[index % len(hues)], haze=haze)


def body(
    stage: Stage,
    coat: str,
    skin: str,
    hands: Sequence[Sequence[float]],
    feet: Sequence[Sequence[float]] = ((34, 196), (66, 196)),
    legs: str = "",
    shoes: str = "#3a2a3f",
    skirt: bool = False,
) -> None:
    """Goes `under` a head or a bust. The hips are at (50, 150) of that drawing's square."""
    for hip, (x, y) in zip((38, 62), feet, strict=False):
        knee = f"{(hip + x) / 2 + (x - 50) / 4} {(150 + y) / 2 - abs(x - hip) / 4}"
        line(stage, f"M{hip} 148Q{knee} {x} {y - 5}", legs or darker(coat), 18)
        oval(stage, x + (4 if x > 50 else -4), y, 14, 8, shoes)
    for shoulder, (x, y) in zip((29, 71), hands, strict=False):
        elbow = f"{(shoulder + x) / 2 + (shoulder - 50) / 1.6} {(104 + y) / 2 + 10}"
        line(stage, f"M{shoulder} 102Q{elbow} {x} {y}", darker(coat, 0.12), 15)
        disc(stage, x, y, 9, skin)
    hem = "L90 170Q50 184 10 170" if skirt else "L78 150Q50 168 22 150"
    path(stage, f"M24 104Q26 86 50 86T76 104{hem}Z", [coat, darker(coat, 0.18)])


def eyes(
    stage: Stage,
    x: float,
    y: float,
    size: float,
    look: Sequence[float] = (0, 0),
    white: str = "#fff",
) -> None:
    """A pair, each `size` in radius. `look` runs from -1 to 1 on both axes."""
    for side in (-1.15, 1.15):
        left, top = x + side * size + look[0] * size * 0.4, y + look[1] * size * 0.5
        oval(stage, x + side * size, y, size, size * 1.2, white)
        disc(stage, left, top, size * 0.52, "#241a33")
        disc(stage, left - size * 0.18, top - size * 0.2, size * 0.16, "#fff")


def scarf(stage: Stage, x: float, y: float, size: float, colour: str, turn: float = 0) -> None:
    """Wrapped round a neck that is `size` wide, with its end blowing to the right."""
    with stage.frame(x, y, size, turn):
        for route in ("M85 55Q130 30 165 58T240 50", "M8 45Q50 68 92 45"):
            line(stage, route, colour, 38)
            line(stage, route, lighter(colour, 0.8), 38, dash="13 24")
