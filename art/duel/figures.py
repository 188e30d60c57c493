"""Turning a one-colour icon into an inked, lit figure."""

from dataclasses import dataclass
from typing import Literal

from art.duel.colours import PAINTS, Paint
from art.duel.settings import Stage


@dataclass(frozen=True)
class Emblem:
    """A one-colour icon as a figure in a scene. A scene's table sets these fields."""

    icon: str
    paint: str = "gold"
    at: tuple[float, float, float] = (200, 195, 270)
    """The centre and the size."""
    turn: float = 0
    flip: bool = False
    pair: bool = False
    """Also draws its mirror image on the other side of the picture, as for wings."""
    look: Literal["inked", "faint", "far"] = "inked"

    def draw(self, stage: Stage) -> None:
        """Adds the figure, and its mirror image if it is a pair."""
        x, y, size = self.at
        self._draw(stage, x, y, size, self.turn, self.flip)
        if self.pair:
            self._draw(stage, stage.canvas.width - x, y, size, -self.turn, not self.flip)

    def _draw(self, stage: Stage, x: float, y: float, size: float, turn: float, flip: bool) -> None:
        canvas, paint = stage.canvas, PAINTS[self.paint]

        def coat(fill: str, rim: float = 0, opacity: float = 1, drop: float = 0) -> None:
            # The rim is measured in the icon's own 512 units.
            edge = f'stroke="{fill}" stroke-width="{rim * 512 / size:.0f}"' if rim else ""
            canvas.add(f'<g {edge} stroke-linejoin="round" opacity="{opacity:g}">')
            canvas.icon("game-icons", self.icon, x, y + drop, size, turn=turn, flip=flip, fill=fill)
            canvas.add("</g>")

        if self.look == "far":
            coat(stage.land(0.2))
        elif self.look == "faint":
            coat(paint.middle, opacity=0.5)
        else:
            weight = min(1, 0.3 + size / 330)
            coat(stage.sky.light, rim=30 * weight, opacity=0.13)
            coat(stage.sky.light, rim=19 * weight, opacity=0.3)
            if self.paint == "jet":
                coat(paint.ink, rim=6 * weight)
            else:
                coat(paint.ink, rim=12 * weight, drop=1.5)
                coat(paint.light, drop=-1.6 * weight)
            coat(_sheen(stage, self.paint, paint))


def _sheen(stage: Stage, name: str, paint: Paint) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}"/>'
        for offset, colour in ((0, paint.light), (0.45, paint.middle), (1, paint.deep))
    )
    return stage.canvas.define(
        f"sheen-{name}",
        f'<radialGradient id="sheen-{name}" gradientUnits="userSpaceOnUse" cx="230" cy="90" '
        f'r="430">{stops}</radialGradient>',
    )
