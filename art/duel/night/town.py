"""The map, in two pictures, so that the page can draw a run's trail between land and houses."""

import tomllib
from collections.abc import Iterator
from itertools import pairwise
from math import dist, sin
from pathlib import Path
from random import Random

from art.duel.colours import blend, fade, glow
from art.duel.night.houses import HOUSES, LAMP, WOOD, Builder, clock_tower
from art.duel.portraits import INK
from art.icons import Canvas

_DATA = Path(__file__).parents[3] / "src/nightstand/games/duel/campaign/data/rivals.toml"
_TOWN = tomllib.loads(_DATA.read_text("utf-8"))
WIDTH, HEIGHT = _TOWN["size"]
GATE = (WIDTH // 2, HEIGHT + 20)
"""Where a run's trail begins, as in the page's `TownMap`."""
RIVER = 1165
HILLS = ("#54479c", "#45489a", "#3a4c92", "#2f5488", "#2a5a7e", "#286070", "#2a6462")
WATER = "#5f9be0"

Point = tuple[float, float]


def _streets() -> list[list[Point]]:
    streets = [street["rivals"] for street in _TOWN["streets"]]
    return [[rival["at"] for rival in rivals] for rivals in (*streets, _TOWN["bosses"][:1])]


def _lanes() -> Iterator[tuple[Point, Point]]:
    for lower, upper in pairwise([[GATE], *_streets()]):
        for one, start in enumerate(lower):
            for other, end in enumerate(upper):
                if abs(one - other) <= 1 or 1 in (len(lower), len(upper)):
                    yield start, end


def _along(start: Point, end: Point, share: float) -> Point:
    """A point of the curve that `_lane` draws."""
    ease = share * share * (3 - 2 * share)
    rise = 2.4 * share * (1 - share) ** 2 + 1.8 * share**2 * (1 - share) + share**3
    return start[0] + (end[0] - start[0]) * ease, start[1] + (end[1] - start[1]) * rise


def _lane(start: Point, end: Point) -> str:
    (x, y), (to_x, to_y) = start, end
    return (
        f"M{x} {y}C{x} {y + (to_y - y) * 0.8:.0f} {to_x} {y + (to_y - y) * 0.6:.0f} {to_x} {to_y}"
    )


def _stroke(canvas: Canvas, course: str, colour: str, width: float, more: str = "") -> None:
    canvas.add(
        f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linecap="round" {more}/>'
    )


def _wave(y: float, height: float, phase: float) -> str:
    points = (f"{x} {y + height * sin(x / 130 + phase):.0f}" for x in range(-20, WIDTH + 40, 20))
    return "M" + "L".join(points)


def _sky(canvas: Canvas, chance: Random) -> None:
    sky = fade(canvas, "#0c0b30", "#2c2478", "#a8589a", "#ffb68a")
    canvas.add(f'<path d="M0 0H{WIDTH}V400H0Z" fill="{sky}"/>')
    for _ in range(70):
        x, y, size = chance.uniform(0, WIDTH), chance.uniform(0, 260), chance.uniform(0.8, 2.4)
        canvas.add(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{size:.1f}" fill="#fff6dc"/>')
    glow(canvas, "#fff3c9", 140, 120, 150, 0.5)
    canvas.add('<path d="M150 62a60 60 0 1 0 48 84a52 52 0 0 1-48-84Z" fill="#fff3c9"/>')
    for x, y in ((560, 130), (650, 220), (70, 250)):
        cloud = f"M{x - 70} {y}a22 22 0 0 1 30-22a34 34 0 0 1 64-6a26 26 0 0 1 44 28Z"
        canvas.add(f'<path d="{cloud}" fill="#e6d0ff" opacity=".22"/>')
    far = "M0 400V330L70 290L150 335L230 305L480 330L570 280L650 325L720 300V400Z"
    canvas.add(f'<path d="{far}" fill="#7a55a8"/>')


def _hills(canvas: Canvas) -> None:
    crests = ["M-20 400Q150 385 250 322Q360 262 470 322Q570 385 740 400"]
    crests += [_wave(street[0][1] - 80, 22, n * 2.1) for n, street in enumerate(_streets()[-2::-1])]
    for crest, colour in zip(crests, HILLS, strict=True):
        foot = min(HEIGHT, int(crest.split()[1].partition("L")[0].partition("Q")[0]) + 340)
        fill = fade(canvas, colour, blend(colour, "#0e0c34", 0.62))
        canvas.add(f'<path d="{crest}V{foot}H-20Z" fill="{fill}"/>')
        _stroke(canvas, crest, blend(colour, "#ffffff", 0.22), 3)


def _water(canvas: Canvas, chance: Random) -> None:
    river = _wave(RIVER, 14, 1)
    for colour, width in (("#1c2c66", 62), ("#3a66b8", 52), (WATER, 26)):
        _stroke(canvas, river, colour, width, 'opacity=".85"')
    _stroke(canvas, river, "#e6f4ff", 2.5, 'stroke-dasharray="16 46 6 30" opacity=".7"')
    for x, y in (_streets()[0][0], _streets()[4][0]):
        canvas.add(
            f'<ellipse cx="{x - 44}" cy="{y + 4}" rx="140" ry="46" stroke="#1c2c66" '
            f'stroke-width="6" fill="{fade(canvas, "#3a66b8", WATER)}"/>'
        )
        for _ in range(6):
            ripple = f"M{x + chance.uniform(-120, 10):.0f} {y + chance.uniform(8, 36):.0f}"
            _stroke(canvas, f"{ripple}q6 5 12 0q6 5 12 0", "#e6f4ff", 2, 'opacity=".6"')


def _roads(canvas: Canvas) -> None:
    lanes = "".join(_lane(*lane) for lane in _lanes())
    _stroke(canvas, lanes, "#17143f", 20, 'opacity=".35"')
    _stroke(canvas, lanes, "#7d72a4", 14)
    bridge = f'<path d="M0 {RIVER - 42}H{WIDTH}v84H0Z"/>'
    over_water = canvas.define("bridges", f'<clipPath id="bridges">{bridge}</clipPath>')
    canvas.add(f'<g clip-path="{over_water}">')
    _stroke(canvas, lanes, "#4a2c2c", 23)
    _stroke(canvas, lanes, "#96684e", 16)
    canvas.add("</g>")
    _stroke(canvas, lanes, "#2a2060", 11, 'stroke-dasharray="0 15 0 11" opacity=".16"')


def _open_ground(chance: Random) -> list[Point]:
    """Spots that are clear of lanes, houses, water and each other, the farthest first."""
    lanes = [_along(*lane, step / 14) for lane in _lanes() for step in range(15)]
    houses = [(x, y - 34) for street in _streets() for x, y in street]
    shores = (_streets()[0][0], _streets()[4][0])
    ponds = [(x + across, y + 4) for x, y in shores for across in (-110, -40, 30)]
    spots: list[Point] = []
    for _ in range(1500):
        spot = (round(chance.uniform(0, WIDTH)), round(chance.uniform(415, HEIGHT + 10)))
        crown = (spot[0], spot[1] - 14)
        clear = all(dist(crown, each) > 34 for each in lanes) and abs(crown[1] - RIVER) > 58
        clear = clear and all(dist(spot, each) > 88 for each in houses + ponds)
        if clear and all(dist(spot, each) > 36 for each in spots):
            spots.append(spot)
    return sorted(spots, key=lambda spot: spot[1])


def _scenery(canvas: Canvas, chance: Random) -> None:
    trunk = f'<path d="M-3 0v-14h6v14Z" fill="{WOOD}"/>'
    things = {
        "pine": f'{trunk}<path d="M-18-8L-9-24H-14L-5-38H-9L0-54L9-38H5L14-24H9L18-8Z" '
        f'fill="{fade(canvas, "#4fa896", "#1c4a5c")}"/>',
        "oak": f'{trunk}<path d="M-12-10a12 12 0 0 1-4-22a16 16 0 0 1 32 0a12 12 0 0 1-4 22Z" '
        f'fill="{fade(canvas, "#7a8fe0", "#34387f")}"/>',
        "blossom": f'{trunk}<circle cy="-26" r="16" fill="{fade(canvas, "#e09ad0", "#6a3f8f")}"/>',
        "cottage": '<path d="M-15 0V-20H15V0Z" fill="#8d84bd"/><path d="M-20-18L0-38L20-18Z" '
        f'fill="#55408a"/><path d="M-4-6v-8h8v8Z" fill="{LAMP}" stroke="none"/>',
        "lamp": f'<path d="M0 0V-28"/><path d="M-4-28l-2-11h12l-2 11Z" fill="{LAMP}"/>',
    }
    for name, markup in things.items():
        canvas.define(name, f'<g id="{name}" stroke="{INK}" stroke-width="2">{markup}</g>')
    for x, y in _open_ground(chance):
        [name] = chance.choices(list(things), (5, 4, 1, 2, 1.5))
        if name == "lamp":
            glow(canvas, LAMP, x, y - 32, 38, 0.6)
        size = chance.uniform(0.8, 1.15)
        canvas.add(f'<use href="#{name}" transform="translate({x} {y}) scale({size:.2f})"/>')


def land() -> str:
    """The sky, hills, water, lanes and trees."""
    canvas, chance = Canvas(WIDTH, HEIGHT), Random("town")
    _sky(canvas, chance)
    _hills(canvas)
    _water(canvas, chance)
    _roads(canvas)
    _scenery(canvas, chance)
    return canvas.svg()


def houses() -> str:
    """The buildings, on a clear ground."""
    canvas = Canvas(WIDTH, HEIGHT)
    rivals = [rival for street in _TOWN["streets"] for rival in street["rivals"]]
    for rival in (_TOWN["bosses"][0], *rivals):
        draw, (x, y) = HOUSES[rival["id"]] if rival in rivals else clock_tower, rival["at"]
        canvas.add(
            f'<g transform="translate({x} {y})" stroke="{INK}" stroke-width="2.5" '
            'stroke-linejoin="round" stroke-linecap="round">'
            f'<ellipse rx="76" ry="11" fill="{INK}" opacity=".35" stroke="none"/>'
        )
        draw(Builder(canvas))
        canvas.add("</g>")
    return canvas.svg()


def cover(morning: bool = False) -> str:
    """The clock tower as a square, by night or once the sun is up."""
    canvas = Canvas(400, 400)
    canvas.add('<g transform="translate(-80 0)">')
    if morning:
        sky = fade(canvas, "#5aa8f0", "#ffd0b0", "#ffe9a0")
        canvas.add(f'<path d="M0 0H{WIDTH}V400H0Z" fill="{sky}"/>')
        glow(canvas, "#fffbe0", 190, 190, 230, 1)
        canvas.add('<circle cx="190" cy="190" r="62" fill="#ffc94d"/>')
        _stroke(canvas, "M130 90q9-9 16 0q9-9 16 0M200 66q7-7 12 0q7-7 12 0", INK, 2.5)
    else:
        _sky(canvas, Random("town"))
    hill = "#6cbf7a" if morning else HILLS[0]
    canvas.add(f'<path d="M60 400V360Q200 300 360 320Q440 330 500 380V400Z" fill="{hill}"/>')
    canvas.add(f'<g transform="translate(340 365) scale(1.2)" stroke="{INK}" stroke-width="2.5">')
    clock_tower(Builder(canvas))
    canvas.add("</g></g>")
    return canvas.svg()
