"""Figures that the icon set lacks, put together from drawn parts: people, elves and a teddy."""

from dataclasses import dataclass

from art.duel.colours import PAINTS, blend, fade
from art.duel.hats import HATS
from art.duel.settings import Stage

INK = "#1d1030"

SKINS = {
    "fair": "#ffdfc7",
    "tan": "#eab285",
    "brown": "#b9784e",
    "dark": "#80503a",
    "ashen": "#b9a8dc",
    "sea": "#b5ecdf",
}

# The face is centred on the origin. Each style is what hangs behind the head, then the fringe.
HAIR = {
    "long": (
        "M0-92C-66-92-82-40-78 10C-74 60-104 90-92 150Q-70 172-40 150H40Q70 172 92 150"
        "C104 90 74 60 78 10C82-40 66-92 0-92Z",
        "M0-84C-50-86-70-44-60 22C-50-8-22-22 0-54C22-22 50-8 60 22C70-44 50-86 0-84Z",
    ),
    "flowing": (
        "M0-92C-70-92-84-36-78 10C-74 50-96 70-84 116Q-60 100-40 110H60C100 140 140 120 164 84"
        "C134 98 124 80 128 62C150 58 162 40 162 18C130 44 96 20 82-28C72-70 44-92 0-92Z",
        "M0-84C-52-86-70-40-60 24C-54 0-46-22-30-44C-8-18 34-14 60 8C70-48 48-86 0-84Z",
    ),
    "bob": (
        "M0-90C-62-90-80-40-78 20Q-78 66-44 68H44Q78 66 78 20C80-40 62-90 0-90Z",
        "M0-84C-50-86-68-44-60 26L-48-18H-22L-18-34L-12-18H48L60 26C68-44 50-86 0-84Z",
    ),
    "tousled": (
        "M0-88C-56-88-72-44-60 18H60C72-44 56-88 0-88Z",
        "M-58 8L-74-22L-64-28L-78-56L-54-58L-52-88L-28-80L-8-106L6-86L38-98L38-78L70-70L60-50"
        "L76-26L58 8L46-30L32-16L22-40L2-18L-8-42L-30-18L-36-38Z",
    ),
    "bun": (
        "M0-80C-44-84-42-134 0-134C42-134 44-84 0-80ZM0-88C-58-88-72-40-60 24H60C72-40 58-88 0-88Z",
        "M0-84C-50-86-68-44-58 14C-44-20-6-22 20-52C30-28 48-16 58 14C68-44 50-86 0-84Z",
    ),
    "curls": (
        "M-30-92a36 36 0 0 1 60 0a36 36 0 0 1 48 40a36 36 0 0 1 12 62a34 34 0 0 1-34 54H-56"
        "a34 34 0 0 1-34-54a36 36 0 0 1 12-62a36 36 0 0 1 48-40Z",
        "M-58 2C-76-100 76-100 58 2a20 20 0 0 1-18-30a22 22 0 0 1-38-12a22 22 0 0 1-40 12"
        "a20 20 0 0 1-20 30Z",
    ),
    "plaits": (
        "M0-88C-58-88-74-40-64 24q-24 18-8 38q-22 20-4 40q-16 22 0 50q22-26 14-50q20-20 6-40"
        "q14-12 10-30H46q-4 18 10 30q-14 20 6 40q-8 24 14 50q16-28 0-50q18-20-4-40q16-20-8-38"
        "C74-40 58-88 0-88Z",
        "M0-84C-50-86-68-44-59 16C-44-14-14-24 0-50C14-24 44-14 59 16C68-44 50-86 0-84Z",
    ),
    "hood": (
        "M0-118C-60-96-92-36-88 30Q-84 84-30 104H30Q84 84 88 30C92-36 60-96 0-118Z",
        "M0-100C-52-82-76-30-66 44C-56-6-34-30 0-44C34-30 56-6 66 44C76-30 52-82 0-100Z",
    ),
}

MOUTHS = {
    "smile": "M-12 37Q0 47 12 37",
    "calm": "M-8 40Q0 43 8 40",
    "sly": "M-10 41Q4 44 14 34",
    "worried": "M-8 43Q0 37 8 43",
    "sing": "M0 34c-9 0-9 17 0 17s9-17 0-17",
}
BROWS = {"sly": "M12-9L38-18", "worried": "M12-19Q26-18 38-10"}

# Each is a list of outlines with their colours, drawn over the fringe.
WORN = {
    **HATS,
    "nightcap": [
        ("M-62-44C-58-120 30-140 84-84Q112-50 110 0Q92-40 62-44Z", "#7d8cff"),
        ("M-66-30Q0-58 66-30L64-52Q0-82-64-52Z", "#fff6e0"),
        ("M96 8a15 15 0 1 0 30 0a15 15 0 1 0-30 0Z", "#fff6e0"),
    ],
    "shako": [
        ("M-56-34L-62-134Q0-152 62-134L56-34Z", "#27305e"),
        ("M-62-36Q0-56 62-36Q0-8-62-36Z", "#12162e"),
        ("M0-122l9 18l20 3l-15 14l4 20l-18-10l-18 10l4-20l-15-14l20-3Z", "#ffd54a"),
    ],
    "nurse": [
        ("M-46-58L-56-100Q0-124 56-100L46-58Q0-76-46-58Z", "#ffffff"),
        ("M0-74C-26-92-10-108 0-96C10-108 26-92 0-74Z", "#f5403f"),
    ],
    "cap": [
        ("M-58-40L-76-76Q0-122 76-76L58-40Z", "#f2f5ff"),
        ("M-62-42Q0-62 62-42Q0-8-62-42Z", "#1b2450"),
        ("M-10-72a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z", "#ffd54a"),
    ],
    "beard": [
        (
            "M-54 8Q-44 36-22 32Q0 22 22 32Q44 36 54 8Q62 76 0 112Q-62 76-54 8Z"
            "M-12 44Q0 56 12 44Q0 40-12 44Z",
            "#f1eee6",
        )
    ],
    "glasses": [
        ("M6 8a19 19 0 1 0 38 0a19 19 0 1 0-38 0H-6a19 19 0 1 0-38 0a19 19 0 1 0 38 0", "none")
    ],
}

FACE = "M-54-30C-58 30-34 62 0 66C34 62 58 30 54-30C50-80-50-80-54-30Z"
SHOULDERS = "M-18 76C-40 94-88 92-100 150L-112 260H112L100 150C88 92 40 94 18 76Z"
EARS = {
    False: "M50-4c20-8 20 28 0 28Z",
    True: "M50-6Q76-10 102-38Q92 16 50 26Z",
}


@dataclass(frozen=True)
class Portrait:
    """A person or an elf, from the shoulders up. A scene's table sets these fields."""

    hair: str
    colour: str
    """The hair's."""
    skin: str = "fair"
    paint: str = "blue"
    """The clothes'."""
    eyes: str = ""
    """Their colour. With none, they are closed."""
    mood: str = "smile"
    elven: bool = False
    wears: str = ""
    at: tuple[float, float, float] = (200, 185, 115)
    """The centre of the face, and the size in percent."""
    turn: float = 0
    flip: bool = False

    def draw(self, stage: Stage) -> None:
        """Adds the portrait to the scene."""
        x, y, percent = self.at
        canvas, scale = stage.canvas, percent / 100
        behind, fringe = HAIR[self.hair]
        skin, cloth = SKINS[self.skin], PAINTS[self.paint]
        shade = blend(skin, "#7a2f4f", 0.28)
        hair = fade(canvas, blend(self.colour, "#ffffff", 0.3), self.colour)
        canvas.add(
            f'<g transform="translate({x:g} {y:g}) rotate({self.turn:g}) '
            f'scale({-scale if self.flip else scale:g} {scale:g})" stroke="{INK}" '
            'stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">'
        )
        stage.line(behind + SHOULDERS, stage.sky.light, 16, 0.3)
        stage.shape(behind, fade(canvas, self.colour, blend(self.colour, INK, 0.5)))
        stage.shape(SHOULDERS, fade(canvas, cloth.middle, cloth.deep, cloth.ink))
        stage.shape("M-17 50V80L-30 88Q0 132 30 88L17 80V50Z", shade)
        stage.shape("M-30 84L0 122L30 84L46 94L0 146L-46 94Z", cloth.light)
        stage.shape("M0 126l10 13l-10 13l-10-13Z", self.eyes or cloth.deep)
        if self.hair != "hood":
            self._both_sides(stage, f'<path d="{EARS[self.elven]}" fill="{skin}"/>')
        stage.shape(FACE, fade(canvas, shade, skin, skin))
        self._both_sides(stage, self._eye_and_cheek())
        stage.line("M-3 25Q0 28 4 25", shade, 3, 1)
        stage.shape(MOUTHS[self.mood], "#8c2747" if self.mood == "sing" else "none")
        stage.shape(fringe, hair)
        stage.line("M-40-56Q-30-70-14-73", "#fff", 4, 0.45)
        for thing in self.wears.split():
            for outline, colour in WORN[thing]:
                stage.shape(outline, colour)
        canvas.add("</g>")

    def _both_sides(self, stage: Stage, right: str) -> None:
        stage.canvas.add(f'{right}<g transform="scale(-1 1)">{right}</g>')

    def _eye_and_cheek(self) -> str:
        brow = BROWS.get(self.mood, "M13-14Q25-20 37-14")
        rest = (
            '<ellipse cx="34" cy="28" rx="10" ry="6" fill="#ff6f8f" opacity=".35" stroke="none"/>'
            f'<path d="{brow}" fill="none" stroke-width="3"/>'
        )
        if not self.eyes:
            return f'{rest}<path d="M12 8Q25 20 39 7" fill="none" stroke-width="4"/>'
        return (
            f'{rest}<g stroke="none"><path d="M11 12C12-6 36-8 40 8C36 21 16 22 11 12" '
            f'fill="#fff"/><circle cx="25" cy="8" r="10" fill="{self.eyes}"/>'
            f'<circle cx="25" cy="8" r="5" fill="{INK}"/><circle cx="28" cy="4" r="3" '
            'fill="#fff"/></g><path d="M11 10C13-6 35-8 41 6l3-3" fill="none" stroke-width="4"/>'
        )


@dataclass(frozen=True)
class Teddy:
    """A teddy bear. A scene's table sets these fields."""

    fur: str
    at: tuple[float, float, float] = (200, 160, 100)

    def draw(self, stage: Stage) -> None:
        """Adds the teddy to the scene."""
        x, y, percent = self.at
        paint = PAINTS[self.fur]
        fur, pale = fade(stage.canvas, paint.middle, paint.deep), paint.light
        ovals = [
            (0, 120, 70, 76, fur),
            (0, 130, 42, 48, pale),
            *_mirrored(76, 98, 26, 38, fur),
            *_mirrored(60, 178, 36, 32, fur),
            *_mirrored(60, 180, 19, 17, pale),
            *_mirrored(60, -54, 29, 29, fur),
            *_mirrored(60, -54, 15, 15, pale),
            (0, 0, 78, 68, fur),
            (0, 24, 32, 26, pale),
            (0, 13, 11, 7, INK),
            *_mirrored(31, -10, 7, 8, INK),
        ]
        stage.canvas.add(
            f'<g transform="translate({x:g} {y:g}) scale({percent / 100:g})" stroke="{INK}" '
            'stroke-width="4" stroke-linejoin="round">'
        )
        for cx, cy, rx, ry, fill in ovals:
            stage.canvas.add(f'<ellipse cx="{cx}" cy="{cy}" rx="{rx}" ry="{ry}" fill="{fill}"/>')
        stage.line("M0 18V30M-14 32Q-6 40 0 30Q6 40 14 32", INK, 3.5, 1)
        stage.shape("M0 72L-36 56V92ZL36 56V92Z", "#f5403f")
        stage.canvas.add("</g>")


def _mirrored(x: int, y: int, rx: int, ry: int, fill: str) -> list[tuple[int, int, int, int, str]]:
    return [(x, y, rx, ry, fill), (-x, y, rx, ry, fill)]
