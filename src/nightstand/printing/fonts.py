"""The faces that a PDF is set in, and the characters that they lack."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from nightstand.paths import FONTS


@dataclass(frozen=True)
class Fonts:
    folder: Path
    display: tuple[str, ...]
    """Family names, each one a fallback for those before it."""
    text: tuple[str, ...]
    coverage: frozenset[int]

    def lacking(self, texts: Iterable[str]) -> list[str]:
        """Typst prints these as boxes, and says nothing."""
        characters = dict.fromkeys(unicodedata.normalize("NFC", "".join(texts)))
        return [
            character
            for character in characters
            if ord(character) not in self.coverage and not _is_invisible(character)
        ]


def _is_invisible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_variation_selector or unicodedata.category(character)[0] in "CZ"


@cache
def page_fonts() -> Fonts:
    """The same two faces as on screen."""
    text = ("Nunito", "Nunito Latin B", "Nunito Cyrillic", "Nunito Vietnamese")
    coverage = frozenset(json.loads((FONTS / "coverage.json").read_text("utf-8")))
    return Fonts(FONTS, ("Fredoka", "Fredoka Latin B", *text), text, coverage)
