"""Seas and lakes, from above and from below."""

from collections.abc import Sequence

from art.scenery.colour import darker, lighter
from art.scenery.shapes import box, disc, line, path
from art.scenery.stage import Stage


def lake(stage: Stage, y: float, far: str, near: str, glint: float | None = None) -> None:
    """Calm water. `glint` is the x of a light that it mirrors."""
    box(stage, 0, y, stage.right, stage.bottom - y, [far, near])
    spots = stage.spots(26, (-5, y + 1, stage.right, stage.bottom))
    line(stage, "".join(f"M{a} {b}h{2 + (b - y) / 5}" for a, b in spots), lighter(far), 0.4, 0.5)
    if glint is not None:
        halves = [(row, stage.between(1.5, 4) + row / 5) for row in range(1, 34, 3)]
        shimmer = "".join(
            f"M{glint - half + stage.between(-2, 2)} {y + row}h{half * 2}" for row, half in halves
        )
        line(stage, shimmer, "#fff2c4", 0.8, 0.6)


def waves(stage: Stage, y: float, colour: str, span: float = 18, opacity: float = 1) -> None:
    """A row of waves across the picture."""
    steps = stage.across(span)
    crests = f"M{steps[0]} {y}" + "".join(
        f"C{x + span * 0.15} {y + span * 0.26} {x + span * 0.7} {y + span * 0.26} "
        f"{x + span} {y + stage.between(-0.08, 0.08) * span}"
        for x in steps
    )
    path(stage, f"{crests}V{stage.bottom + 1}H{steps[0]}Z", [colour, darker(colour, 0.35)], opacity)
    line(stage, crests, lighter(colour, 0.65), 0.3 + span / 40, 0.85)


def ripples(stage: Stage, x: float, y: float, radius: float, colour: str = "#fff") -> None:
    """Short lines of light on water."""
    for share in (0.6, 1):
        r = radius * share
        line(stage, f"M{x - r} {y}a{r} {r * 0.22} 0 1 0 {r * 0.3} {-r * 0.157}", colour, 0.45, 0.5)


def bubble(stage: Stage, x: float, y: float, radius: float) -> None:
    """One bubble."""
    film = stage.gradient(["#ffffff08", "#ffffff10", "#e0f6ff30", "#ffffffa0"], radial=True)
    disc(stage, x, y, radius, film)
    shine = f"M{x - radius * 0.7} {y - radius * 0.2}q{radius * 0.1} {-radius * 0.42} "
    line(stage, f"{shine}{radius * 0.5} {-radius * 0.52}", "#fff", 0.2 + radius / 14, 0.9)


def bubbles(stage: Stage, count: int, area: Sequence[float], size: float = 2) -> None:
    """Scattered bubbles."""
    for x, y in stage.spots(count, area):
        bubble(stage, x, y, size * stage.between(0.4, 1.3))


def seaweed(stage: Stage, count: int, area: Sequence[float], colour: str, height: float) -> None:
    """Swaying weed."""
    for x, y in stage.spots(count, area):
        step, sway = height * stage.between(0.2, 0.36), stage.between(3, 5)
        up = f"q{sway} {-step / 2} 0 {-step}t0 {-step}t2 {-step}"
        down = f"q{sway + 1} {step / 2} .5 {step}t.5 {step}t-.5 {step}"
        path(stage, f"M{x} {y}{up}{down}Z", [lighter(colour, 0.2), colour])
