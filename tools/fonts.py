"""Converts the page's fonts for the PDFs, since typst reads no WOFF."""

import json
from pathlib import Path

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


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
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
    (OUTPUT / "coverage.json").write_text(json.dumps(sorted(covered)), "utf-8")


if __name__ == "__main__":
    main()
