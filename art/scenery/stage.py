"""The canvas that painters draw on."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, TypeAlias

from art.icons import Canvas

Layers: TypeAlias = Sequence[Sequence[Any]]
Fill: TypeAlias = str | list[str]
"""A colour, or colours from top to bottom. In a list, `#rrggbbaa` is see-through."""

_LONG_DECIMALS = re.compile(r"(\.\d\d)\d+")


class Stage(Canvas):
    """A canvas whose shorter side is 100 units, with seeded randomness and named painters."""

    def __init__(
        self, width: int, height: int, seed: str, painters: Mapping[str, Callable[..., None]]
    ) -> None:
        super().__init__(width, height)
        self.right = 100 * width / min(width, height)
        self.bottom = 100 * height / min(width, height)
        self.random = Random(seed)
        self._seed = seed
        self._painters = painters
        self._names: dict[str, str] = {}

    def paint(self, layers: Layers) -> None:
        """Draws layers from the back. Each is a painter's name, then its arguments."""
        for layer in layers:
            name, *arguments = layer
            options = arguments.pop() if arguments and isinstance(arguments[-1], dict) else {}
            if name.startswith(":"):
                name, arguments = "noto", [name[1:], *arguments]
            # Each layer has its own seed, so that editing one does not move the others.
            self.random = Random(f"{self._seed}{name}{arguments[:1]}")
            try:
                self._painters[name](self, *arguments, **options)
            except (KeyError, TypeError, ValueError) as error:
                error.add_note(f"in the layer {layer} of {self._seed}")
                raise

    def shared(self, tag: str, attributes: str, content: str) -> str:
        """Defines an element once, and returns its id."""
        name = self._names.setdefault(tag + attributes + content, f"d{len(self._names)}")
        self.define(name, f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return name

    def gradient(self, colours: list[str], *, radial: bool = False, across: bool = False) -> str:
        """Defines a gradient, top to bottom by default, and returns the reference to it."""
        stops = "".join(
            f'<stop offset="{index / (len(colours) - 1):.2g}" stop-color="{colour[:7]}"'
            + (f' stop-opacity="{int(colour[7:], 16) / 255:.2g}"/>' if colour[7:] else "/>")
            for index, colour in enumerate(colours)
        )
        tag = "radialGradient" if radial else "linearGradient"
        direction = "" if radial or across else 'x2="0" y2="1"'
        return f"url(#{self.shared(tag, direction, stops)})"

    def element(self, tag: str, attributes: str, fill: Fill, opacity: float = 1) -> None:
        """Adds one filled SVG element, with its numbers cut to two decimals."""
        colour = fill if isinstance(fill, str) else self.gradient(fill)
        fade = f' opacity="{opacity:.2g}"' if opacity < 1 else ""
        rounded = _LONG_DECIMALS.sub(r"\1", attributes)
        self.add(f'<{tag} {rounded} fill="{colour}"{fade}/>')

    @contextmanager
    def group(self, attributes: str) -> Iterator[None]:
        """Wraps what is drawn inside the block in one SVG group."""
        self.add(f"<g {attributes}>")
        yield
        self.add("</g>")

    @contextmanager
    def frame(
        self, x: float, y: float, size: float, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """A square centred on (x, y), whose own coordinates run from 0 to 100."""
        scale = size / 100
        with self.group(
            f'transform="translate({x:.2f} {y:.2f}) rotate({turn:.1f}) '
            f'scale({-scale if flip else scale:.3f} {scale:.3f}) translate(-50 -50)"'
        ):
            yield

    @contextmanager
    def clipped(self, outline: str) -> Iterator[None]:
        """Cuts what is drawn inside the block to `outline`."""
        name = self.shared("clipPath", "", f'<path d="{outline}"/>')
        with self.group(f'clip-path="url(#{name})"'):
            yield

    def between(self, low: float, high: float) -> float:
        """A random number from `low` to `high`."""
        return round(self.random.uniform(low, high), 2)

    def spots(self, count: int, area: Sequence[float] | None) -> list[tuple[float, float]]:
        """Points strewn evenly over `[left, top, right, bottom]`, or over the whole picture."""
        left, top, right, bottom = area or (0, 0, self.right, self.bottom)
        points: list[tuple[float, float]] = []
        for _ in range(count):
            tries = [(self.between(left, right), self.between(top, bottom)) for _ in range(3)]
            points.append(max(tries, key=lambda point: _clearance(point, points)))
        return points

    def across(self, step: float) -> list[float]:
        """Even steps that start and end outside the picture."""
        start = -self.between(0, step)
        return [start + step * index for index in range(int(self.right / step) + 3)]


def _clearance(point: tuple[float, float], others: list[tuple[float, float]]) -> float:
    return min(((point[0] - x) ** 2 + (point[1] - y) ** 2 for x, y in others), default=0)
