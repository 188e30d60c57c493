"""A Sleeper in bed, under a bubble that holds their dream."""

from dataclasses import dataclass

from art.duel.colours import PAINTS, fade, glow
from art.duel.figures import Emblem
from art.duel.portraits import INK, Portrait
from art.duel.settings import Stage


@dataclass(frozen=True)
class Sleeper:
    """A scene's table sets these fields. Those of the face are a `Portrait`'s."""

    dream: str
    """An icon."""
    hair: str
    colour: str
    skin: str = "fair"
    paint: str = "blue"
    """The quilt's."""
    wears: str = ""

    def draw(self, stage: Stage) -> None:
        """Adds the pillow, the Sleeper, the quilt and the dream."""
        canvas, quilt = stage.canvas, PAINTS[self.paint]
        inked = f'<g stroke="{INK}" stroke-width="4" stroke-linejoin="round">'
        canvas.add(inked)
        stage.shape("M-10 400V190Q140 100 290 190V400Z", fade(canvas, "#8a5330", "#4a2a1c"))
        stage.shape(
            "M8 186Q140 160 268 200Q254 270 272 340H4Q24 260 8 186Z",
            fade(canvas, "#fffaf0", "#c9bfe8"),
        )
        canvas.add("</g>")
        face = (self.hair, self.colour, self.skin, "bone")
        Portrait(*face, wears=self.wears, at=(142, 250, 92), turn=-12).draw(stage)
        canvas.add(inked)
        stage.shape(
            "M-10 350Q150 300 410 340V410H-10Z", fade(canvas, quilt.middle, quilt.deep, quilt.ink)
        )
        stage.shape("M-10 334Q150 290 410 324V350Q150 320-10 362Z", quilt.light)
        canvas.add("</g>")
        glow(canvas, stage.sky.light, 284, 116, 150, 0.6)
        for x, y, radius in ((232, 236, 7), (250, 212, 12), (284, 116, 84)):
            canvas.add(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff6dc" opacity=".94"/>')
        Emblem(self.dream, self.paint, (284, 116, 116)).draw(stage)
