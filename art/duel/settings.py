"""Drawn layers of sky, land and weather, which a scene stacks behind and before its figures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import cos, pi, sin, tau
from random import Random

from art.duel.colours import Sky, blend, fade, glow, halo
from art.icons import Canvas

SIZE = 400
MIDDLE = SIZE // 2


@dataclass(frozen=True)
class Stage:
    """What a layer draws with: the canvas, the scene's colours and its seeded randomness."""

    canvas: Canvas
    sky: Sky
    chance: Random

    def between(self, low: float, high: float) -> float:
        """A random number from `low` to `high`."""
        return self.chance.uniform(low, high)

    def scatter(self, count: int, top: int = 0, foot: int = SIZE) -> list[tuple[float, float]]:
        """Random points across the picture, between the heights `top` and `foot`."""
        return [(self.between(0, SIZE), self.between(top, foot)) for _ in range(count)]

    def margins(self, count: int) -> list[tuple[float, float]]:
        """Places around the edge, where they hide no face."""
        angles = (tau * (index + self.between(0, 0.8)) / count for index in range(count))
        return [_around(angle, self.between(145, 205)) for angle in angles]

    def land(self, distance: float) -> str:
        """The colour of land. Towards a `distance` of 1 it takes on that of the horizon."""
        return blend(self.sky.land, self.sky.horizon, distance)

    def shape(self, outline: str, fill: str, opacity: float = 1) -> None:
        """Adds a filled SVG path."""
        self.canvas.add(f'<path d="{outline}" fill="{fill}" opacity="{opacity:.2f}"/>')

    def line(self, course: str, colour: str, width: float, opacity: float) -> None:
        """Adds a stroked SVG path."""
        self.canvas.add(
            f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
            f'stroke-linecap="round" stroke-linejoin="round" opacity="{opacity:.2f}"/>'
        )


Layer = Callable[[Stage], None]
LAYERS: dict[str, Layer] = {}


def layer(draw: Layer) -> Layer:
    """Registers a layer under its function's name, by which scenes ask for it."""
    LAYERS[draw.__name__] = draw
    return draw


def _around(angle: float, radius: float) -> tuple[float, float]:
    return MIDDLE + radius * cos(angle), MIDDLE + radius * sin(angle)


def _through(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.1f} {radius:.1f} 0 1 0"
    return f"M{x - radius:.1f} {y:.0f}{arc} {2 * radius:.1f} 0{arc} {-2 * radius:.1f} 0"


def _glint(x: float, y: float, radius: float) -> str:
    r = round(radius)
    return f"M{x:.0f} {y - r:.0f}q0 {r} {r} {r}q-{r} 0-{r} {r}q0-{r}-{r}-{r}q{r} 0 {r}-{r}"


@layer
def stars(stage: Stage) -> None:
    """Small stars over the upper sky."""
    dots = (_disc(x, y, stage.between(0.6, 1.8)) for x, y in stage.scatter(46, foot=300))
    stage.shape("".join(dots), "#fff", 0.75)


@layer
def rays(stage: Stage) -> None:
    """Rays of light from the middle."""
    start = stage.between(0, 1)
    wedges = (
        _through([(MIDDLE, MIDDLE), _around(angle, 330), _around(angle + 0.17, 330)])
        for angle in (start + tau * index / 16 for index in range(16))
    )
    stage.shape("".join(wedges), halo(stage.canvas, stage.sky.light), 0.6)


@layer
def beams(stage: Stage) -> None:
    """Slanting shafts of light from above."""
    for x in range(-40, SIZE, 85):
        width = stage.between(18, 46)
        corners = [(x + 70, 0), (x + 70 + width / 2, 0), (x + width * 1.6, SIZE), (x - 20, SIZE)]
        stage.shape(_through(corners), stage.sky.light, stage.between(0.06, 0.16))


@layer
def moon(stage: Stage) -> None:
    """A huge full moon behind the figure."""
    light = stage.sky.light
    glow(stage.canvas, light, MIDDLE, 175, 240, 0.7)
    stage.shape(_disc(MIDDLE, 175, 132), fade(stage.canvas, blend(light, "#ffffff", 0.5), light))
    craters = ((128, 110, 20), (275, 125, 14), (292, 205, 22), (105, 200, 11), (215, 72, 9))
    stage.shape("".join(_disc(*crater) for crater in craters), stage.sky.horizon, 0.16)


@layer
def crescent(stage: Stage) -> None:
    """A crescent moon at the top right."""
    glow(stage.canvas, stage.sky.light, 335, 85, 80, 0.5)
    stage.shape("M335 55a32 32 0 1 0 28 44a26 26 0 0 1-28-44", "#fff6d6")


@layer
def sunset(stage: Stage) -> None:
    """A low sun."""
    glow(stage.canvas, stage.sky.light, MIDDLE, 270, 260, 0.8)
    stage.shape(_disc(MIDDLE, 260, 120), stage.sky.light, 0.55)


@layer
def sigil(stage: Stage) -> None:
    """A magic circle with a star in it."""
    light = stage.sky.light
    stage.line(_disc(MIDDLE, MIDDLE, 168) + _disc(MIDDLE, MIDDLE, 146), light, 2.5, 0.55)
    points = stage.chance.choice((5, 7, 9))
    star = (_around(-pi / 2 + tau * 2 * index / points, 146) for index in range(points))
    stage.line(_through(star) + "Z", light, 1.5, 0.35)
    marks = (_glint(*_around(tau * index / 20, 157), 7) for index in range(20))
    stage.shape("".join(marks), light, 0.75)


@layer
def swirl(stage: Stage) -> None:
    """A spiral of light with six arms."""
    for arm in range(6):
        edge = [(tau * arm / 6 + step * 0.11, 14 * 1.105**step) for step in range(33)]
        outline = [_around(angle, radius) for angle, radius in edge]
        outline += [_around(angle + 0.42, radius) for angle, radius in reversed(edge)]
        stage.shape(_through(outline), stage.sky.light, 0.15)


@layer
def ripples(stage: Stage) -> None:
    """Rings that spread from the middle."""
    for ring in range(6):
        stage.line(_disc(MIDDLE, 190, 90 + ring * 32), stage.sky.light, 12 - ring * 1.6, 0.2)


@layer
def aurora(stage: Stage) -> None:
    """Three ribbons of northern lights."""
    for y, colour in ((60, "#6dffc9"), (105, "#7ab8ff"), (150, "#ff8fe0")):
        lift = stage.between(50, 90)
        course = f"M-20 {y + 40}C90 {y - lift:.0f} 240 {y + lift:.0f} 420 {y - 40}"
        for width in (60, 36, 14):
            stage.line(course, colour, width, 0.1)


@layer
def lightning(stage: Stage) -> None:
    """A bolt down each side."""
    for x in (55, 345):
        bolt = _through((x + stage.between(-26, 26), y) for y in range(-10, 330, 42))
        stage.line(bolt, stage.sky.light, 13, 0.18)
        stage.line(bolt, "#fff", 3, 0.9)


@layer
def peaks(stage: Stage) -> None:
    """Two ranges of mountains."""
    for top, distance in ((205, 0.6), (265, 0.3)):
        for x in range(stage.chance.randrange(-40, 0), SIZE + 60, 105):
            y = top + stage.between(-30, 30)
            stage.shape(_through([(x - 150, SIZE), (x, y), (x + 150, SIZE)]), stage.land(distance))
            lit = [(x, y), (x + 150, SIZE), (x + 40, SIZE), (x + 4, y + 70), (x + 14, y + 44)]
            stage.shape(_through(lit), stage.sky.light, 0.14)


@layer
def hills(stage: Stage) -> None:
    """Three rows of rolling hills."""
    for y, distance in ((280, 0.6), (315, 0.35), (350, 0.12)):
        sway = stage.between(30, 60) * stage.chance.choice((-1, 1))
        crest = f"M0 {y}C130 {y - sway:.0f} 250 {y + sway:.0f} 400 {y - 10}"
        stage.shape(f"{crest}V400H0", stage.land(distance))


@layer
def pines(stage: Stage) -> None:
    """Two rows of pine trees."""
    for foot, distance in ((310, 0.6), (365, 0.25)):
        trees = [f"M0 {foot}H400V400H0"]
        for x in range(stage.chance.randrange(-20, 0), SIZE + 30, 38):
            height = stage.between(70, 105) + abs(x - MIDDLE) * 0.45
            for tier in range(4):
                top, reach = foot - height * (1 - tier * 0.2), 13 + tier * 6
                low = top + height * 0.42
                trees.append(_through([(x, top), (x + reach, low), (x - reach, low)]))
        stage.shape("".join(trees), stage.land(distance))


@layer
def trunks(stage: Stage) -> None:
    """A forest seen from inside: trunks, crowns and floor."""
    for places, width, distance in (((70, 135, 270, 335), 11, 0.55), ((14, 386), 24, 0.1)):
        for x in places:
            bend, inward = stage.between(-22, 22), 1 if x < MIDDLE else -1
            bough = stage.between(110, 190)
            course = f"M{x} 410Q{x + bend:.0f} 220 {x - bend / 2:.0f} -10"
            stage.line(course, stage.land(distance), width * 1.5, 1)
            limb = f"M{x} {bough:.0f}q{inward * 45} -25 {inward * 62} -110"
            stage.line(limb, stage.land(distance), width * 0.5, 1)
    crowns = (_disc(x, stage.between(-15, 18), 42) for x in range(0, SIZE + 1, 44))
    stage.shape("".join(crowns), stage.land(0.1))
    stage.shape("M0 350Q200 320 400 350V400H0", stage.land(0.2))


@layer
def town(stage: Stage) -> None:
    """Two rows of houses with lit windows."""
    for foot, distance in ((275, 0.5), (325, 0.12)):
        houses, windows = [], []
        for x in range(stage.chance.randrange(-30, 0), SIZE, 46):
            eaves = foot - stage.between(0, 45) - abs(x - MIDDLE) * 0.15
            houses.append(f"M{x} 400V{eaves:.0f}l23-28l24 28V400")
            spots = [(x + across, eaves + down) for across in (10, 28) for down in (8, 30)]
            windows += [f"M{a} {b:.0f}h8v11h-8" for a, b in stage.chance.sample(spots, 2)]
        stage.shape("".join(houses), stage.land(distance))
        stage.shape("".join(windows), "#ffd97a", 1 - distance)


@layer
def cave(stage: Stage) -> None:
    """Jagged rock all round the picture."""
    for reach, distance in ((205, 0.4), (240, 0.05)):
        teeth = (
            _around(tau * index / 34, reach - (index % 2) * stage.between(15, 55))
            for index in range(34)
        )
        stage.canvas.add(
            f'<path d="M-60-60H460V460H-60Z{_through(teeth)}Z" fill-rule="evenodd" '
            f'fill="{stage.land(distance)}"/>'
        )


@layer
def arches(stage: Stage) -> None:
    """A wall with three pointed windows."""
    windows = "".join(f"M{x} 330V130q0-70 52-100q52 30 52 100V330Z" for x in (14, 148, 282))
    stage.canvas.add(
        f'<path d="M0 0H400V400H0Z{windows}" fill-rule="evenodd" fill="{stage.land(0.22)}"/>'
    )
    stage.line(windows, stage.sky.light, 2, 0.35)


@layer
def bedroom(stage: Stage) -> None:
    """A wall with a round-topped window and curtains."""
    window = "M70 290V130a130 110 0 0 1 260 0V290Z"
    stage.canvas.add(
        f'<path d="M0 0H400V400H0Z{window}" fill-rule="evenodd" fill="{stage.land(0.25)}"/>'
    )
    stage.line(f"{window}M200 20V290M70 160H330", stage.land(0.05), 8, 1)
    curtains(stage)


@layer
def curtains(stage: Stage) -> None:
    """A curtain drawn back at each side."""
    drapes = "M0 0H110Q95 170 30 240Q60 300 55 400H0ZM400 0H290Q305 170 370 240Q340 300 345 400H400"
    stage.shape(drapes, blend(stage.land(0.4), "#a03a78", 0.4))


@layer
def reef(stage: Stage) -> None:
    """A seabed with weed at the sides."""
    stage.shape("M0 350Q120 325 220 355T400 345V400H0", stage.land(0.25))
    for x in (12, 40, 66, 330, 360, 388):
        rise = stage.between(28, 56)
        weed = f"M{x} 400q-18-{rise / 2:.0f} 0-{rise:.0f}" + f"t0-{rise:.0f}" * 3
        stage.line(weed, stage.land(stage.between(0.1, 0.45)), 9, 1)


@layer
def waves(stage: Stage) -> None:
    """Three rows of waves along the bottom."""
    for y, distance in ((318, 0.85), (345, 0.55), (372, 0.25)):
        crest = f"M{stage.chance.randrange(-70, 0)} {y}" + "q34 10 52-16q-2 20 18 16" * 7
        stage.shape(f"{crest}V400H-70", blend(stage.land(distance), "#1b7fd1", 0.3))
        stage.line(crest, stage.sky.light, 2.5, 0.7)


@layer
def clouds(stage: Stage) -> None:
    """A bank of cloud along the bottom."""
    for y, share in ((345, 0.35), (385, 0.7)):
        puffs = (
            _disc(x, y + stage.between(-8, 12) - abs(x - MIDDLE) * 0.16, stage.between(30, 44))
            for x in range(-10, SIZE + 40, 46)
        )
        colour = blend(stage.sky.horizon, stage.sky.light, share)
        stage.shape("".join(puffs), colour)
        stage.shape(f"M0 {y - 20}L200 {y + 5}L400 {y - 20}V400H0", colour)


@layer
def flames(stage: Stage) -> None:
    """Flames along the bottom."""
    for foot, colours in ((385, ("#ff8a2b", "#b3121f")), (420, ("#fff0a0", "#ff7a1f"))):
        tongues = []
        for x in range(stage.chance.randrange(-30, 0), SIZE, 36):
            h = round(stage.between(50, 80) + abs(x - MIDDLE) * 0.25)
            tongues.append(
                f"M{x - 8} {foot + 20}c-14-{h // 2} 34-{h // 2} 24-{h + 20}"
                f"c34 {h // 2} 44 {h * 3 // 4} 34 {h + 20}"
            )
        stage.shape("".join(tongues), fade(stage.canvas, *colours))


@layer
def crystals(stage: Stage) -> None:
    """Crystals that grow from the bottom edge."""
    for x in (20, 380, 62, 340, 110, 292, 165, 238):
        height, lean = 30 + abs(x - MIDDLE) * stage.between(0.5, 0.8), (x - MIDDLE) * 0.12
        tip = (x + lean, SIZE - height)
        left = [(x - 16, 405), (tip[0] - 19, tip[1] + 28), tip, (x, 405)]
        right = [(x + 16, 405), (tip[0] + 19, tip[1] + 28), tip, (x, 405)]
        stage.shape(_through(left), blend(stage.sky.light, stage.sky.horizon, 0.2))
        stage.shape(_through(right), blend(stage.sky.horizon, "#7a5cd6", 0.5))


@layer
def grass(stage: Stage) -> None:
    """Dark grass along the bottom."""
    blades = ["M0 385H400V400H0"]
    for x in range(-5, SIZE, 9):
        height, lean = stage.between(22, 40) + abs(x - MIDDLE) * 0.2, stage.between(-14, 14)
        blades.append(
            f"M{x} 400q0-{height / 2:.0f} {lean:.0f}-{height:.0f}"
            f"q{6 - lean / 2:.0f} {height / 2:.0f} {11 - lean:.0f} {height:.0f}"
        )
    stage.shape("".join(blades), stage.sky.land)


@layer
def mist(stage: Stage) -> None:
    """Low patches of mist."""
    fill = halo(stage.canvas, blend(stage.sky.light, stage.sky.horizon, 0.3))
    for x in (40, 200, 360):
        y = stage.between(335, 375)
        stage.canvas.add(
            f'<ellipse cx="{x}" cy="{y:.0f}" rx="190" ry="58" fill="{fill}" opacity=".7"/>'
        )


@layer
def sparkles(stage: Stage) -> None:
    """Four-pointed glints around the edge."""
    for x, y in stage.margins(11):
        radius = stage.between(6, 15)
        glow(stage.canvas, stage.sky.light, x, y, radius * 1.7, 0.7)
        stage.shape(_glint(x, y, radius), "#fff")


@layer
def motes(stage: Stage) -> None:
    """Glowing specks around the edge."""
    for x, y in stage.margins(18):
        radius = stage.between(1.5, 3.5)
        glow(stage.canvas, stage.sky.light, x, y, radius * 5, 0.8)
        stage.shape(_disc(x, y, radius), blend(stage.sky.light, "#ffffff", 0.6))


@layer
def bubbles(stage: Stage) -> None:
    """Bubbles around the edge."""
    for x, y in stage.margins(13):
        radius = stage.between(4, 13)
        stage.line(_disc(x, y, radius), stage.sky.light, 1.6, 0.7)
        stage.shape(_disc(x - radius / 3, y - radius / 3, radius / 4), "#fff", 0.8)


@layer
def rain(stage: Stage) -> None:
    """Streaks of rain over the whole picture."""
    streaks = (f"M{x:.0f} {y:.0f}l-7 24" for x, y in stage.scatter(50))
    stage.line("".join(streaks), "#d8efff", 1.8, 0.45)


@layer
def snow(stage: Stage) -> None:
    """Snowflakes over the whole picture."""
    flakes = (_disc(x, y, stage.between(1.5, 4)) for x, y in stage.scatter(44))
    stage.shape("".join(flakes), "#fff", 0.8)


@layer
def leaves(stage: Stage) -> None:
    """Blown leaves around the edge."""
    for x, y in stage.margins(11):
        colour = stage.chance.choice(("#b6ee6a", "#6fd07a", "#ffe08a"))
        stage.canvas.add(
            f'<path d="M-12 0Q0-12 12 0Q0 12-12 0" fill="{colour}" '
            f'transform="translate({x:.0f} {y:.0f}) rotate({stage.between(0, 180):.0f})"/>'
        )
