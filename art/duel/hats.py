"""What a `Portrait` can wear beyond the cards' needs: outlines around a face at the origin."""


def _both(right: str, colour: str) -> list[tuple[str, str]]:
    """An outline of absolute `x y` pairs, and its mirror image."""
    words = right.split()
    numbers = [index for index, word in enumerate(words) if not word.isalpha()]
    for index in numbers[::2]:
        words[index] = str(-int(words[index]))
    return [(right, colour), (" ".join(words), colour)]


def _discs(radius: int, colour: str, *centres: tuple[int, int]) -> list[tuple[str, str]]:
    arc = f"a{radius} {radius} 0 1 0"
    return [
        (f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z", colour) for x, y in centres
    ]


HATS = {
    "antennae": [
        *_both("M 14 -82 Q 18 -136 66 -156 Q 62 -108 14 -82 Z", "#ffd9a0"),
        *_both("M 14 -82 Q 36 -122 66 -156", "none"),
    ],
    "chef": [
        (
            "M-48-56V-84a28 28 0 0 1 8-52a44 36 0 0 1 80 0a28 28 0 0 1 8 52V-56Q0-72-48-56Z",
            "#ffffff",
        )
    ],
    "crown": [
        ("M-44-66L-54-118L-24-96L0-132L24-96L54-118L44-66Q0-80-44-66Z", "#ffd54a"),
        *_discs(7, "#d94fa8", (0, -92)),
    ],
    "freckles": _both("M 28 27 L 28 28 M 36 31 L 36 32 M 42 26 L 42 27", "none"),
    "goggles": [
        ("M-66-40Q0-62 66-40V-54Q0-76-66-54Z", "#7d4722"),
        *_discs(23, "#ffd54a", (-27, -58), (27, -58)),
        *_discs(15, "#8ff0ea", (-27, -58), (27, -58)),
    ],
    "helmet": [
        ("M0-98C-6-150 50-164 84-122C50-132 30-120 16-94Z", "#f5403f"),
        ("M-72 30C-92-140 92-140 72 30L52 40V-24Q0-42-52-24V40Z", "#ccd6ea"),
        ("M-66-30Q0-52 66-30L60-62Q0-88-60-62Z", "#8f9cc2"),
        ("M-30-62v16M-10-66v16M10-66v16M30-62v16", "none"),
    ],
    "horns": _both("M 24 -74 Q 56 -92 54 -136 Q 90 -92 52 -54 Z", "#fff1b0"),
    "jester": [
        ("M-24-60Q-30-110 0-146Q30-110 24-60Z", "#ffd54a"),
        *_both("M 0 -56 Q 50 -150 116 -66 Q 76 -84 62 -36 Z", "#8a4ae0"),
        ("M-64-30Q0-56 64-30L62-48Q0-74-62-48Z", "#5cebe0"),
        *_discs(11, "#ffd54a", (-116, -60), (116, -60), (0, -150)),
    ],
    "mask": _both(
        "M 0 -4 Q 30 -28 66 -16 Q 56 32 22 28 Q 8 26 0 16 Z M 10 10 Q 24 26 42 8 Q 26 -12 10 10 Z",
        "#2a2060",
    ),
    "monocle": [*_discs(20, "#d5f3ff44", (25, 8)), ("M44 16Q66 60 46 96", "none")],
    "mouse-ears": [
        *_discs(40, "#8f86a8", (-66, -84), (66, -84)),
        *_discs(25, "#ffb5cf", (-66, -84), (66, -84)),
    ],
    "moustache": _both("M 0 28 Q 16 20 28 30 Q 38 36 46 24 Q 44 48 20 42 Q 6 40 0 34 Z", "#4a3a52"),
    "ram-horns": _both(
        "M 44 -70 C 110 -110 140 -10 88 4 C 60 8 56 -30 82 -30 C 96 -46 76 -62 56 -44 Z", "#e8b878"
    ),
    "souwester": [
        ("M-58-50C-60-128 60-128 58-50Z", "#ffd54a"),
        ("M-98-8Q-76-68 0-68Q76-68 98-8Q56-42 0-42Q-56-42-98-8Z", "#f2b52a"),
    ],
    "straw-hat": [
        ("M-112-36Q0-96 112-36Q0-52-112-36Z", "#f0cf80"),
        ("M-54-60C-54-130 54-130 54-60Q0-72-54-60Z", "#f5dc9c"),
        ("M-54-60Q0-72 54-60L52-78Q0-90-52-78Z", "#d94fa8"),
        *_discs(11, "#ffffff", (36, -76)),
    ],
    "tired-eyes": _both("M 14 24 Q 26 32 40 22", "none"),
    "top-hat": [
        ("M-50-56L-60-156Q0-172 60-156L50-56Z", "#2c2350"),
        ("M-50-58L-53-86Q0-98 53-86L50-58Z", "#d1202a"),
        ("M-92-56Q0-76 92-56Q80-36 0-44Q-80-36-92-56Z", "#3d3170"),
    ],
    "tricorn": [
        ("M-112-34Q-70-60-52-104Q0-150 52-104Q70-60 112-34Q0-56-112-34Z", "#1b2450"),
        ("M-112-34Q0-56 112-34L98-46Q0-68-98-46Z", "#ffd54a"),
        *_discs(13, "#ffd54a", (0, -92)),
    ],
    "whiskers": [
        *_both("M 36 30 L 78 22 M 36 36 L 78 42", "none"),
        *_discs(6, "#ff8fb0", (0, 24)),
    ],
    "wolf-ears": [
        *_both("M 22 -80 L 70 -140 L 74 -52 Z", "#8a8fa8"),
        *_both("M 42 -78 L 63 -110 L 64 -68 Z", "#ffd0d8"),
    ],
}
