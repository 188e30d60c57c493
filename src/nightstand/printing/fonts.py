"""The fonts that a PDF is set in, and the characters that they lack."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

import typst

from nightstand.paths import FONTS

_PROBE: Final = Path(__file__).parent / "templates" / "missing.typ"


@dataclass(frozen=True)
class Fonts:
    """A folder of font files, and the order in which their families are tried."""

    folder: Path
    display: tuple[str, ...]
    """Family names, each one a fallback for those before it."""
    text: tuple[str, ...]
    coverage: frozenset[int]
    """Characters that are sure to print."""

    def lacking(self, texts: Iterable[str], most: int) -> list[str]:
        """The first `most` characters that print as boxes.

        Typst gives no warning of them, and falls back on fonts of its own, so it is asked.
        """
        characters = dict.fromkeys("".join(texts))
        doubtful = [one for one in characters if ord(one) not in self.coverage and one != "\n"]
        if not doubtful:
            return []
        job = {"fonts": self.text, "characters": doubtful, "most": most}
        compiler = typst.Compiler(
            str(_PROBE),
            font_paths=[str(self.folder)],
            ignore_system_fonts=True,
            sys_inputs={"job": json.dumps(job, ensure_ascii=False)},
        )
        missing: list[str] = json.loads(compiler.query("<missing>", field="value"))
        return missing


@cache
def page_fonts() -> Fonts:
    """The page's two fonts, and then the emoji font."""
    text = ("Nunito", "Nunito Latin B", "Nunito Cyrillic", "Nunito Vietnamese", "Noto Color Emoji")
    coverage = frozenset(json.loads((FONTS / "coverage.json").read_text("utf-8")))
    return Fonts(FONTS, ("Fredoka", "Fredoka Latin B", *text), text, coverage)
