"""Builds the pictures of every package under `art/`, or of those named."""

import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent
OUTPUT = HERE.parent / "src" / "nightstand" / "static" / "art"


def build(package: str) -> None:
    """`art/<package>/build.py` has `pictures()`, which yields each file's stem and its SVG.

    An SVG file beside it, such as a new game's box, is taken as it is.
    """
    folder = OUTPUT / package
    folder.mkdir(parents=True, exist_ok=True)
    pictures = dict(import_module(f"art.{package}.build").pictures())
    pictures |= {path.stem: path.read_text("utf-8") for path in (HERE / package).glob("*.svg")}
    for stale in folder.glob("*.svg"):
        if stale.stem not in pictures:
            stale.unlink()
    for stem, svg in pictures.items():
        (folder / f"{stem}.svg").write_text(svg, "utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or sorted(path.parent.name for path in HERE.glob("*/build.py")):
        build(name)
