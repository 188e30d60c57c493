"""The town's buildings. Each has its doorstep at the origin, and is lit from within."""

from collections.abc import Callable

from art.duel.colours import blend, fade, glow
from art.duel.portraits import INK
from art.icons import Canvas

LAMP = "#ffd98a"
WOOD = "#7a4c3c"
CREAM = "#e6d3c4"


class Builder:
    """Draws the parts of buildings in moonlit colours."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def part(self, outline: str, colour: str) -> None:
        """An inked shape that darkens towards the ground."""
        fill = fade(self.canvas, colour, blend(colour, "#241a55", 0.42))
        self.canvas.add(f'<path d="{outline}" fill="{fill}"/>')

    def box(self, left: float, top: float, width: float, height: float, colour: str) -> None:
        """A rectangular part."""
        self.part(f"M{left} {top}h{width}v{height}h{-width}Z", colour)

    def lines(self, course: str, colour: str = INK, width: float = 2) -> None:
        """Beams, tiles or ropes."""
        self.canvas.add(
            f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
        )

    def light(self, x: float, y: float, radius: float) -> None:
        """A glow with no outline."""
        self.canvas.add('<g stroke="none">')
        glow(self.canvas, LAMP, x, y, radius, 0.55)
        self.canvas.add("</g>")

    def windows(self, y: float, *xs: float, size: float = 9) -> None:
        """Arched windows with a cross, centred at this height."""
        for x in xs:
            self.light(x, y, size * 3.2)
            arch = f"M{x - size} {y + size}v{-size}a{size} {size * 1.2} 0 0 1 {2 * size} 0v{size}Z"
            self.canvas.add(f'<path d="{arch}" fill="{LAMP}" stroke-width="2"/>')
            self.lines(f"M{x} {y - size}v{2 * size}M{x - size} {y}h{2 * size}", WOOD, 1.5)

    def disc(self, x: float, y: float, radius: float, colour: str = LAMP) -> None:
        """A porthole, a wheel or a clock's face."""
        if colour == LAMP:
            self.light(x, y, radius * 3)
        self.canvas.add(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>')

    def door(self, x: float = 0, half: float = 11, colour: str = WOOD) -> None:
        """An arched door."""
        self.part(f"M{x - half} 0v-20a{half} {half} 0 0 1 {2 * half} 0v20Z", colour)

    def gable(self, x: float, eaves: float, half: float, rise: float, colour: str) -> None:
        """A roof that sags a little."""
        bend = half * 0.3
        self.part(
            f"M{x - half} {eaves}Q{x - bend} {eaves - rise * 0.45} {x} {eaves - rise}"
            f"Q{x + bend} {eaves - rise * 0.45} {x + half} {eaves}"
            f"Q{x} {eaves + 8} {x - half} {eaves}Z",
            colour,
        )

    def awning(self, left: float, top: float, stripes: int, colour: str) -> None:
        """A shop's scalloped awning."""
        for stripe in range(stripes):
            outline = f"M{left + stripe * 14} {top}h14v14a7 6 0 0 1-14 0Z"
            self.part(outline, CREAM if stripe % 2 else colour)

    def chimney(self, x: float, top: float) -> None:
        """It smokes."""
        self.box(x - 7, top, 14, 44, "#b9685c")
        for step in range(3):
            self.canvas.add(
                f'<circle cx="{x + step * step * 5}" cy="{top - 10 - step * 14}" '
                f'r="{6 + step * 3}" '
                f'fill="#dcd6ff" opacity="{0.5 - step * 0.14:.2f}" stroke="none"/>'
            )

    def flag(self, x: float, y: float, colour: str = "#ff8fb0") -> None:
        """A pennant on a short pole."""
        self.lines(f"M{x} {y}v-22")
        self.part(f"M{x} {y - 22}l20 6l-20 6Z", colour)

    def sign(self, icon: str, x: float, y: float, size: float, colour: str = LAMP) -> None:
        """A small icon."""
        self.canvas.add('<g stroke="none">')
        self.canvas.icon("game-icons", icon, x, y, size, fill=colour)
        self.canvas.add("</g>")


def _houseboat(b: Builder) -> None:
    b.chimney(-26, -92)
    b.box(-46, -62, 84, 44, "#7fd0c8")
    b.part("M-54-58Q-4-88 46-58Z", "#e8766a")
    for x in (-28, -4, 20):
        b.disc(x, -42, 7)
    b.part("M-78-34Q0-14 76-38Q66 2 40 4H-46Q-70 0-78-34Z", "#b9704a")
    b.lines("M-70-18Q0-2 68-20", CREAM, 3)
    b.flag(62, -36)


def _barn(b: Builder) -> None:
    b.part("M-54 0V-62L-34-96L0-114L34-96L54-62V0Z", "#d9605c")
    b.lines("M-62-54L-37-99L0-119L37-99L62-54", INK, 12)
    b.lines("M-62-54L-37-99L0-119L37-99L62-54", CREAM, 7)
    b.box(-24, -46, 48, 46, "#9c3f4c")
    b.lines("M-24-46L24 0M24-46L-24 0M-24 0V-46H24V0", CREAM, 3)
    b.windows(-74, 0, size=11)
    b.sign("sheep", -72, -8, 36, "#f1ecff")


def _bakery(b: Builder) -> None:
    b.chimney(30, -128)
    b.box(-50, -74, 100, 74, "#f0c79a")
    b.gable(0, -72, 64, 58, "#c9695a")
    b.sign("pretzel", 0, -92, 28)
    b.windows(-22, -26, 28, size=11)
    b.door()
    b.awning(-49, -58, 7, "#e8766a")


def _greenhouse(b: Builder) -> None:
    b.light(0, -46, 96)
    b.part("M-68 0V-38Q-66-58-34-60H34Q66-58 68-38V0Z", "#9fe8c4")
    b.part("M-36 0V-70Q-34-108 0-114Q34-108 36-70V0Z", "#c8f7c0")
    b.sign("palm-tree", 0, -62, 62, "#2f8a66")
    b.lines("M-68-34H68M-36-70H36M-52 0V-56M52 0V-56M-14 0V-108M14 0V-108", "#fff8e6")
    b.disc(0, -119, 5)
    b.door(colour="#2f8a66")


def _toyshop(b: Builder) -> None:
    b.box(-54, -52, 108, 52, "#6f9cf0")
    b.box(-42, -96, 42, 44, "#f28a8a")
    b.box(0, -88, 40, 36, "#f5cf6b")
    b.gable(-21, -96, 29, 38, "#7fd6a0")
    b.part("M0-88a20 22 0 0 1 40 0Z", "#c39cf5")
    b.windows(-74, -21)
    b.sign("bear-face", 20, -69, 26, WOOD)
    b.windows(-24, -32, 32, size=11)
    b.door(colour="#e8766a")


def _circus(b: Builder) -> None:
    b.part("M-64 0L-56-56H56L64 0Z", CREAM)
    b.part("M-46 0L-40-56H-22L-26 0ZM46 0L40-56H22L26 0Z", "#e8606e")
    b.light(0, -16, 50)
    b.canvas.add(f'<path d="M-18 0Q-4-20 0-48Q4-20 18 0Z" fill="{LAMP}"/>')
    b.gable(0, -54, 70, 62, "#e8606e")
    b.part("M0-116Q-12-80-42-52L-16-50ZM0-116Q12-80 42-52L16-50Z", CREAM)
    b.flag(0, -116, LAMP)
    for x in range(-60, 61, 24):
        b.disc(x, -49, 3)


def _forge(b: Builder) -> None:
    b.chimney(-34, -126)
    b.box(-58, -58, 116, 58, "#9a92b8")
    b.part("M-68-54L-46-96H46L68-54Z", "#5a4a7a")
    b.lines("M-57-74H57M-24-96L-30-54M22-96L28-54", "#3a2d5c")
    b.light(-14, -20, 66)
    b.part("M-42 0V-20a28 26 0 0 1 56 0V0Z", "#ffa04a")
    b.sign("anvil", -14, -14, 34, INK)
    b.windows(-28, 36)


def _post_office(b: Builder) -> None:
    b.box(-14, -122, 28, 34, CREAM)
    b.gable(0, -120, 22, 24, "#4a62c4")
    b.disc(0, -106, 5, INK)
    b.box(-54, -66, 108, 66, "#e9b86a")
    b.part("M-64-62L-48-94H48L64-62Z", "#4a62c4")
    b.sign("envelope", 0, -47, 26, "#fff8e6")
    b.windows(-30, -33, 33, size=10)
    b.door(colour="#4a62c4")
    b.part("M-76 0V-26a8 8 0 0 1 16 0V0Z", "#f0525a")


def _cabin(b: Builder) -> None:
    b.chimney(32, -108)
    b.box(-52, -58, 104, 58, "#b57a52")
    b.lines("M-56-12H56M-56-24H56M-56-36H56M-56-48H56", "#5e3830", 2.5)
    b.gable(0, -54, 70, 62, "#5aa878")
    b.disc(0, -76, 8)
    b.windows(-28, -30, 30)
    b.door(colour="#5e3830")


def _library(b: Builder) -> None:
    b.part("M-32-84a32 38 0 0 1 64 0Z", "#62c4c0")
    b.box(-56, -66, 112, 66, "#7a68b0")
    b.windows(-34, -31, 31, size=8)
    b.door()
    for x in (-53, -21, 13, 45):
        b.box(x, -64, 8, 60, CREAM)
    b.part("M-66-62L0-100L66-62Z", CREAM)
    b.sign("open-book", 0, -77, 24, WOOD)
    b.box(-64, -5, 128, 8, CREAM)


def _treehouse(b: Builder) -> None:
    b.part("M-26 2Q-10-14-12-70H12Q10-14 26 2Z", "#8a5a44")
    b.part(
        "M-56-62a28 28 0 0 1-6-50a32 32 0 0 1 44-26a34 34 0 0 1 58 8a30 30 0 0 1 20 68Z", "#4fb283"
    )
    b.box(-28, -88, 56, 38, "#e0a868")
    b.gable(0, -86, 38, 32, "#d9709c")
    b.windows(-68, -12, 12, size=7)
    b.box(-42, -52, 84, 7, "#b57a52")
    b.lines("M-38-45V0M-26-45V-4M-38-35h12M-38-24h12M-38-13h12", CREAM)
    b.disc(-56, -84, 3)
    b.disc(52, -98, 3)


def _chapel(b: Builder) -> None:
    b.box(-16, -54, 72, 54, "#b4b4d8")
    b.part("M-16-50V-86H44L64-50Z", "#565490")
    b.box(-50, -90, 40, 90, "#c8c6e6")
    b.gable(-30, -88, 27, 60, "#565490")
    b.sign("ringing-bell", -30, -68, 22, WOOD)
    b.windows(-26, 10, 36, size=8)
    b.door(-30)
    b.part("M-78 2V-14a8 8 0 0 1 16 0V2Z", "#9a9ac4")


def _lighthouse(b: Builder) -> None:
    b.canvas.add(
        f'<path d="M0-118L-125-146V-96ZL125-140V-98Z" fill="{LAMP}" opacity=".2" stroke="none"/>'
    )
    b.part("M-52 4Q-46-20-22-16H24Q50-22 54 4Z", "#77719e")
    b.part("M-28-6L-17-104H17L28-6Z", "#f5ede0")
    b.part("M-25-32L-23-52H23L25-32ZM-20-72L-19-90H19L20-72Z", "#f0606a")
    b.light(0, -118, 56)
    b.canvas.add(f'<path d="M-13-106v-22h26v22Z" fill="{LAMP}"/>')
    b.box(-24, -108, 48, 6, "#565490")
    b.gable(0, -128, 20, 20, "#f0606a")
    b.door(half=8)


def _windmill(b: Builder) -> None:
    b.part("M-38 0L-24-84H24L38 0Z", "#e8d0b0")
    b.part("M-30-82Q-26-116 0-118Q26-116 30-82Z", "#a8584f")
    b.windows(-48, 0, size=7)
    b.door()
    for turn in range(40, 400, 90):
        b.canvas.add(f'<g transform="translate(0 -92) rotate({turn})">')
        b.box(0, -72, 17, 54, "#f5ede0")
        b.lines("M0 0V-72M0-54h17M0-36h17", WOOD, 3)
        b.canvas.add("</g>")
    b.disc(0, -92, 5, WOOD)


def _theatre(b: Builder) -> None:
    b.part("M-58 0V-78H-36Q0-134 36-78H58V0Z", "#b06ab8")
    b.light(0, -28, 70)
    b.canvas.add(f'<path d="M-36 0V-58H36V0Z" fill="{LAMP}"/>')
    b.part("M-36-58H0Q-6-26-28-20L-24 0H-36ZM36-58H0Q6-26 28-20L24 0H36Z", "#d9405c")
    b.box(-64, -68, 128, 10, "#f0c060")
    b.sign("drama-masks", 0, -85, 28)
    for x in (-47, 47):
        b.disc(x, -40, 4)


def _school(b: Builder) -> None:
    b.box(-62, -54, 124, 54, "#d98268")
    b.part("M-70-50L-56-80H56L70-50Z", "#4f7fa0")
    b.box(-20, -86, 40, 86, "#e8a07c")
    b.gable(0, -84, 30, 40, "#4f7fa0")
    b.disc(0, -62, 9)
    b.windows(-26, -41, 41, size=10)
    b.door(colour="#4f7fa0")
    b.sign("firework-rocket", -58, -112, 40, "#ff9fd0")


def _castle(b: Builder) -> None:
    b.part("M-44 0V-72h12v10h13v-10h13v10h12v-10h13v10h13v-10h12V0Z", "#aaa6d0")
    for x in (-52, 52):
        b.box(x - 16, -84, 32, 84, "#c4c0e4")
        b.gable(x, -82, 23, 42, "#5a6ad0")
        b.flag(x, -124)
        b.windows(-56, x, size=6)
    b.door(half=17)
    b.lines("M-8 0V-34M0 0V-37M8 0V-34")


def _observatory(b: Builder) -> None:
    b.part("M-8-84L-56-130L-44-143L4-96Z", "#f0c060")
    b.part("M-46-56a46 50 0 0 1 92 0Z", "#a8c8f5")
    b.part("M-18-58Q-20-90-10-104H4Q-4-86-2-58Z", "#2c2a66")
    b.box(-46, -56, 92, 56, "#8a7cc8")
    b.box(-52, -60, 104, 8, CREAM)
    b.windows(-28, -28, 28, size=8)
    b.door()


def clock_tower(b: Builder) -> None:
    """The boss's house."""
    for x in (-50, 50):
        b.box(x - 24, -56, 48, 56, "#8f82c8")
        b.gable(x, -54, 32, 40, "#4a3a94")
        b.windows(-26, x, size=8)
    b.box(-30, -132, 60, 132, "#b0a2dc")
    b.box(-38, -190, 76, 66, "#c8bcec")
    b.gable(0, -188, 50, 78, "#4a3a94")
    b.disc(0, -156, 25)
    b.lines("M0-175V-156L-9-166", INK, 3.5)
    b.windows(-98, 0)
    b.windows(-64, 0)
    b.door(half=14)
    b.sign("rooster", 0, -278, 26)


HOUSES: dict[str, Callable[[Builder], None]] = {
    "pip": _houseboat,
    "fleece": _barn,
    "crumb": _bakery,
    "tansy": _greenhouse,
    "tock": _toyshop,
    "lulu": _circus,
    "cinder": _forge,
    "mim": _post_office,
    "grizzle": _cabin,
    "tangle": _library,
    "thistle": _treehouse,
    "boo": _chapel,
    "ink": _lighthouse,
    "gale": _windmill,
    "umbra": _theatre,
    "fizz": _school,
    "aldous": _castle,
    "twins": _observatory,
}
"""By the rival who waits there."""
