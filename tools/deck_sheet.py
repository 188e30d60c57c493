"""Draws the whole Story Box deck on one sheet for the docs: `python -m tools.deck_sheet`."""

import io
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import typst
from PIL import Image

from art.story.build import faces

COLUMNS = 11
OUTPUT = Path(__file__).parent.parent / "docs" / "pictures" / "story-deck.webp"

_LAYOUT = f"""
#set page(width: auto, height: auto, margin: 0pt)
#grid(columns: {COLUMNS}, ..json("cards.json").map(card => box(
  clip: true, image(card + ".svg", width: 63pt, height: 88pt),
)))
"""


def sheet(pictures: dict[str, str], card_width: int) -> Image.Image:
    """The picture of the deck, drawn by typst as the printed cards are."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for card, svg in pictures.items():
            (folder / f"{card}.svg").write_text(svg, "utf-8")
        (folder / "cards.json").write_text(json.dumps(list(pictures)))
        (folder / "sheet.typ").write_text(_LAYOUT)
        png = typst.compile(
            folder / "sheet.typ", format="png", ppi=72 * card_width / 63, ignore_system_fonts=True
        )
    assert isinstance(png, bytes)
    return Image.open(io.BytesIO(png)).convert("RGB")


if __name__ == "__main__":
    OUTPUT.parent.mkdir(exist_ok=True)
    sheet(dict(faces()), 126).save(OUTPUT, quality=72, method=6)
