"""Finding the picture behind an address, for a PDF or for an HTML book."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Final, TypeAlias

from nightstand.paths import STATIC

Picture: TypeAlias = Path | bytes
"""An SVG, PNG, JPEG or WebP file, or its contents."""

PLAIN_SKY: Final = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">'
    b'<rect width="63" height="88" fill="#4b3591"/></svg>'
)
_BUILT_PICTURE = re.compile(r"art/[a-z]+/[a-z0-9-]{1,80}\.svg")


def picture_at(url: str, own: Mapping[str, bytes] | None = None) -> Picture:
    """The picture behind a URL: one of the table's `own`, a built one, or else a plain sky."""
    if own and url in own:
        return own[url]
    # A user's card names its own picture, so the URL may be anything.
    if _BUILT_PICTURE.fullmatch(url) and (STATIC / url).is_file():
        return STATIC / url
    return PLAIN_SKY
