"""The lid of each game's box. Screens crop it to any shape, so the subject keeps to the middle."""

from collections.abc import Iterator
from contextlib import contextmanager

from art.icons import Canvas
from art.ui.paint import LAMP, block, cloud, crescent, fade, glow, shape, sparkle, stars, wash

WIDTH, HEIGHT = 800, 560


@contextmanager
def _card(
    canvas: Canvas, x: int, y: int, turn: int, size: float, edge: str, *sky: str
) -> Iterator[None]:
    """What is drawn inside lands on a card 160 by 224, centred on the origin."""
    clip = canvas.define(
        "face",
        '<clipPath id="face"><rect x="-73" y="-105" width="146" height="210" rx="11"/></clipPath>',
    )
    canvas.add(f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">')
    canvas.add('<rect x="-82" y="-106" width="168" height="228" rx="20" opacity=".28"/>')
    block(canvas, -80, -112, 160, 224, 17, edge)
    canvas.add(f'<g clip-path="{clip}">')
    block(canvas, -80, -112, 160, 224, 0, fade(canvas, f"card{x}", *sky))
    yield
    canvas.add("</g></g>")


def story() -> str:
    """The lid of Story Box, as SVG."""
    canvas = Canvas(WIDTH, HEIGHT)
    wash(canvas, "#15164f", "#3a2f8f", "#8a55a8")
    stars(canvas, 3, 90, 420)
    glow(canvas, 680, 130, 130, "#ffe6a8", 0.4)
    crescent(canvas, 680, 130, 40)
    cloud(canvas, 90, 250, 240, "#6a58b8", 0.45)
    cloud(canvas, 740, 350, 220, "#8d68c0", 0.45)
    shape(canvas, "M0 450Q140 380 330 450T800 430V560H0z", "#33277a")
    shape(canvas, "M0 510Q220 450 440 500T800 485V560H0z", "#201a58")
    glow(canvas, 400, 370, 330, LAMP, 0.75)

    shape(canvas, "M178 488L214 424H586L622 488Q500 482 424 500H376Q300 482 178 488z", "#b1445f")
    shape(
        canvas,
        "M194 476L228 408Q330 388 400 424Q470 388 572 408L606 476Q480 462 400 490Q320 462 194 476z",
        "#e8cf9f",
    )
    shape(canvas, "M206 464L240 398Q336 376 400 420V484Q330 446 206 464z", "#fff4da")
    shape(canvas, "M594 464L560 398Q464 376 400 420V484Q470 446 594 464z", "#fbe9c4")

    paper = "#fbf1dc"
    with _card(canvas, 262, 282, -17, 0.95, paper, "#8fd6f2", "#ffeec9"):
        cloud(canvas, 30, -55, 70, "#fff", 0.9)
        shape(canvas, "M-80 60Q-10 25 80 60V112H-80z", "#63b56b")
        canvas.icon("noto", "snail", -6, 36, 112)
        canvas.icon("noto", "top-hat", -38, -28, 46, turn=-14)
    with _card(canvas, 538, 282, 17, 0.95, paper, "#35c2d6", "#134a92"):
        shape(canvas, "M-80 88Q0 62 80 84V112H-80z", "#d9bd84")
        canvas.icon("noto", "octopus", 8, 0, 112)
        canvas.icon("noto", "teacup-without-handle", 28, 70, 48)
        canvas.icon("noto", "tropical-fish", 38, -76, 38)
    with _card(canvas, 400, 246, 0, 1.12, paper, "#1a1a62", "#5b3f9e", "#f09a9a"):
        for x, y, size in ((-50, -80, 6), (-14, -90, 4), (56, 30, 5), (-56, 46, 4)):
            sparkle(canvas, x, y, size)
        crescent(canvas, 44, -76, 16)
        cloud(canvas, -34, 112, 130, "#ffd9d2")
        cloud(canvas, 50, 118, 120, "#fff0e2")
        canvas.icon("noto", "spouting-whale", 0, -2, 122, turn=-6)
    for x, y, size in (
        (160, 150, 13),
        (290, 108, 9),
        (520, 104, 14),
        (652, 408, 10),
        (140, 392, 9),
    ):
        sparkle(canvas, x, y, size)
    return canvas.svg()


def _rival(canvas: Canvas, name: str, light: str, deep: str, *, flip: bool) -> None:
    glow(canvas, 0, -12, 120, deep, 0.85)
    paint = fade(canvas, f"{name}-paint", "#fff", light, deep)
    canvas.icon("game-icons", name, 2, -10, 130, flip=flip, fill="#0a0620", opacity=0.45)
    canvas.icon("game-icons", name, 0, -14, 130, flip=flip, fill=paint)
    block(canvas, -80, 70, 160, 42, 0, "#0c0826")
    block(canvas, -80, 69, 160, 2, 0, LAMP)
    for x in (-26, 0, 26):
        sparkle(canvas, x, 88, 9, light)


def duel() -> str:
    """The lid of Dreams and Nightmares, as SVG."""
    canvas = Canvas(WIDTH, HEIGHT)
    wash(canvas, "#1b5fa8", "#39349a", "#4a1668", "#6e1238", across=True)
    stars(canvas, 8, 70, 480)
    glow(canvas, 170, 260, 330, "#7fdcff", 0.6)
    glow(canvas, 640, 280, 330, "#ff4f6a", 0.5)
    shape(canvas, "M470 0L396 200L440 214L366 360L404 372L330 560H800V0z", "#14051f", 0.42)
    shape(
        canvas,
        "M466 0L388 206L430 219L357 365L396 377L328 560L412 367L376 355L450 208L405 195L476 0z",
        "#ffe6a8",
    )
    glow(canvas, 400, 280, 190, LAMP, 0.7)
    crescent(canvas, 96, 140, 34, "#e6f6ff")
    for x, y, size, turn in ((700, 140, 62, 12), (748, 214, 40, -10), (640, 84, 36, -16)):
        canvas.icon("game-icons", "bat", x, y, size, turn=turn, fill="#1c0522")
    shape(
        canvas,
        "M400 560L470 490L500 520L560 452L610 510L664 420L716 486L760 396L800 450V560z",
        "#1c0522",
    )
    cloud(canvas, 60, 520, 300, "#8fb4f0", 0.7)
    cloud(canvas, 250, 580, 340, "#b9cdfb")
    cloud(canvas, 40, 590, 300, "#dfe8ff")
    with _card(canvas, 298, 276, -9, 1.12, "#f3d48c", "#123c86", "#1a1a62"):
        _rival(canvas, "pegasus", "#c9f0ff", "#58b7ff", flip=False)
    with _card(canvas, 504, 284, 9, 1.12, "#f3d48c", "#3a0a2c", "#1c0522"):
        _rival(canvas, "dragon-head", "#ffc078", "#ff4d4d", flip=True)
    glow(canvas, 400, 380, 90, LAMP, 0.9)
    for x, y, size in ((400, 380, 46), (132, 300, 12), (250, 84, 10), (690, 330, 9)):
        sparkle(canvas, x, y, size)
    return canvas.svg()


def _bag(canvas: Canvas) -> None:
    cloth = fade(canvas, "cloth", "#8463d8", "#4a3299")
    shape(canvas, "M318 272Q400 236 482 272Q400 310 318 272z", "#ffdf95")
    shape(
        canvas, "M350 322C270 366 246 470 310 490Q400 508 490 490C554 470 530 366 450 322z", cloth
    )
    shape(
        canvas,
        "M352 330Q340 296 310 272Q336 268 352 286Q376 274 400 292"
        "Q424 274 448 286Q464 268 490 272Q460 296 448 330z",
        "#9678e6",
    )
    block(canvas, 342, 320, 116, 14, 7, LAMP)
    canvas.add(
        '<path d="M440 328q34 12 30 52M440 328q48-2 58 34" fill="none" '
        f'stroke="{LAMP}" stroke-width="6" stroke-linecap="round"/>'
    )
    crescent(canvas, 396, 420, 38)
    for x, y, size in ((428, 402, 11), (330, 440, 8), (470, 452, 8), (346, 384, 6)):
        sparkle(canvas, x, y, size)


def bedtime() -> str:
    """The lid of the bedtime bag, as SVG."""
    canvas = Canvas(WIDTH, HEIGHT)
    wash(canvas, "#0a1c3e", "#12405f", "#1f6a76")
    stars(canvas, 5, 90, 420)
    cloud(canvas, 96, 220, 220, "#2c6688", 0.45)
    cloud(canvas, 730, 290, 240, "#2f7590", 0.4)
    shape(canvas, "M0 440Q170 380 380 440T800 420V560H0z", "#124459")
    shape(canvas, "M0 490Q400 430 800 490V560H0z", "#0c2c46")
    glow(canvas, 400, 260, 270, LAMP, 0.6)
    canvas.add('<ellipse cx="400" cy="494" rx="270" ry="22" opacity=".25"/>')
    canvas.icon("noto", "teddy-bear", 400, 180, 140, turn=-8)
    canvas.icon("noto", "toothbrush", 286, 208, 92, turn=-10)
    canvas.icon("noto", "socks", 516, 208, 90, turn=14)
    _bag(canvas)
    canvas.icon("noto", "rabbit", 206, 424, 150, flip=True)
    canvas.icon("noto", "hedgehog", 596, 440, 136)
    for x, y, size in (
        (320, 120, 12),
        (490, 112, 9),
        (212, 276, 10),
        (590, 296, 12),
        (660, 130, 14),
    ):
        sparkle(canvas, x, y, size)
    return canvas.svg()
