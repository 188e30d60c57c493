"""Placing drawings from the icon sets that the page depends on."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

PACKAGES = Path(__file__).parent.parent / "web" / "node_modules" / "@iconify-json"

IconSet = Literal["noto", "game-icons"]


@cache
def load_set(name: IconSet) -> Any:
    """Reads an icon set's JSON from the page's packages."""
    return json.loads((PACKAGES / name / "icons.json").read_text("utf-8"))


class Canvas:
    """One SVG file. A drawing that is placed twice is stored once."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._definitions: dict[str, str] = {}
        self._layers: list[str] = []

    def add(self, markup: str) -> None:
        """Puts SVG markup on top of what is drawn so far."""
        self._layers.append(markup)

    def define(self, name: str, markup: str) -> str:
        """Keeps a gradient or clip whose id is `name`, and returns the reference to it."""
        self._definitions[name] = markup
        return f"url(#{name})"

    def icon(
        self,
        icon_set: IconSet,
        name: str,
        x: float,
        y: float,
        size: float,
        *,
        turn: float = 0,
        flip: bool = False,
        opacity: float = 1,
        fill: str | None = None,
    ) -> None:
        """Centres a drawing on (x, y). `fill` paints the one-colour set."""
        icons = load_set(icon_set)
        drawing = icons["icons"][name]
        width = drawing.get("width", icons.get("width", 16))
        height = drawing.get("height", icons.get("height", 16))
        if name not in self._definitions:
            body = re.sub(r' fill="currentColor"', "", drawing["body"])
            self._definitions[name] = f'<g id="{name}">{body}</g>'
        scale = size / max(width, height)
        transform = (
            f"translate({x:g} {y:g}) rotate({turn:g}) "
            f"scale({-scale if flip else scale:.4g} {scale:.4g}) "
            f"translate({-width / 2:g} {-height / 2:g})"
        )
        paint = f' fill="{fill}"' if fill else ""
        fade = f' opacity="{opacity:g}"' if opacity != 1 else ""
        self.add(f'<use href="#{name}" transform="{transform}"{paint}{fade}/>')

    def svg(self) -> str:
        """The finished file's text."""
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="0 0 {self.width} {self.height}">'
            f"<defs>{''.join(self._definitions.values())}</defs>{''.join(self._layers)}</svg>"
        )
