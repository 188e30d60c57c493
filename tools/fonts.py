"""Makes the PDFs' fonts: the page's two and the emoji, converted since typst reads no WOFF."""

import json
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parent.parent
PACKAGES = ROOT / "web" / "node_modules" / "@fontsource"
OUTPUT = ROOT / "src" / "nightstand" / "static" / "fonts"

FACES = {"fredoka": (600,), "nunito": (400, 700)}
# A subset needs a family name of its own, or typst takes only one of them.
SUBSETS = {
    "fredoka": {"latin": "Fredoka", "latin-ext": "Fredoka Latin B"},
    "nunito": {
        "latin": "Nunito",
        "latin-ext": "Nunito Latin B",
        "cyrillic": "Nunito Cyrillic",
        "vietnamese": "Nunito Vietnamese",
    },
}
FAMILY, FULL_NAME, POSTSCRIPT_NAME, TYPOGRAPHIC_FAMILY = 1, 4, 6, 16


def convert_page_faces() -> set[int]:
    """Writes the page's faces as TrueType, and returns the characters that they cover."""
    covered: set[int] = set()
    for face, weights in FACES.items():
        for subset, family in SUBSETS[face].items():
            for weight in weights:
                stem = f"{face}-{subset}-{weight}"
                font = TTFont(PACKAGES / face / "files" / f"{stem}-normal.woff")
                font.flavor = None
                for record in font["name"].names:
                    if record.nameID in (FAMILY, FULL_NAME, TYPOGRAPHIC_FAMILY):
                        record.string = family
                    elif record.nameID == POSTSCRIPT_NAME:
                        record.string = stem
                covered.update(font.getBestCmap())
                font.save(OUTPUT / f"{stem}.ttf")
    return covered


def convert_emoji() -> None:
    """Writes the emoji face without its 20 MB of SVG, which repeats the drawings in COLR."""
    font = TTFont(PACKAGES / "noto-color-emoji/files/noto-color-emoji-emoji-400-normal.woff")
    font.flavor = None
    del font["SVG "]
    font.save(OUTPUT / "noto-color-emoji.ttf")


def make_gauge() -> None:
    """Writes a face with no characters and a very tall line, for `missing.typ` to measure."""
    builder = FontBuilder(unitsPerEm=100)
    builder.setupGlyphOrder([".notdef"])
    builder.setupCharacterMap({})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph()})
    builder.setupHorizontalMetrics({".notdef": (100, 0)})
    builder.setupHorizontalHeader(ascent=80, descent=-20)
    builder.setupNameTable({"familyName": "Missing Gauge", "psName": "MissingGauge"})
    builder.setupOS2(sCapHeight=10_000)
    builder.setupPost()
    builder.save(OUTPUT / "missing-gauge.ttf")


def main() -> None:
    """Writes every face, and the list of characters that are sure to print."""
    OUTPUT.mkdir(parents=True, exist_ok=True)
    covered = convert_page_faces()
    convert_emoji()
    make_gauge()
    (OUTPUT / "coverage.json").write_text(json.dumps(sorted(covered)), "utf-8")


if __name__ == "__main__":
    main()
