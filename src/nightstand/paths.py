"""Where the built page, pictures and fonts lie inside the package."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
PAGE = STATIC / "page"
ART = STATIC / "art"
FONTS = STATIC / "fonts"
