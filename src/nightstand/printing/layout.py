"""Where each piece lies on its sheet, in millimetres from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.locales import DEFAULT_LANGUAGE
from nightstand.printing.job import PAPER_MM, Paper

Flip: TypeAlias = Literal["long", "short"]

MAX_OFFSET_MM: Final = 5


@dataclass(frozen=True)
class Settings:
    """The paper, language and printer adjustments for one PDF."""

    paper: Paper = "a4"
    language: str = DEFAULT_LANGUAGE
    low_ink: bool = False
    flip: Flip = "long"
    """The edge on which the printer turns a sheet over."""
    offset_x: float = 0
    """Moves the backs right, as seen on the back, for a printer that is a little out."""
    offset_y: float = 0

    def __post_init__(self) -> None:
        if not (abs(self.offset_x) <= MAX_OFFSET_MM and abs(self.offset_y) <= MAX_OFFSET_MM):
            raise BadInputError("print-offset", most=MAX_OFFSET_MM)


@dataclass(frozen=True)
class Grid:
    """The size of a piece, and how many fit on a sheet."""

    width: float
    height: float
    columns: int
    rows: int
    gap: float = 0

    def place(self, slot: int, paper: Paper) -> Json:
        """Where a piece lies. The grid is centred, so that fronts and backs line up."""
        row, column = divmod(slot, self.columns)
        paper_width, paper_height = PAPER_MM[paper]
        across, down = self.width + self.gap, self.height + self.gap
        return {
            "x": (paper_width - self.columns * across + self.gap) / 2 + column * across,
            "y": (paper_height - self.rows * down + self.gap) / 2 + row * down,
            "width": self.width,
            "height": self.height,
            "upside_down": False,
        }


CARDS: Final = Grid(63, 88, columns=3, rows=3)


def lay_out(
    grid: Grid, fronts: Sequence[Json], backs: Sequence[Json] | None, settings: Settings
) -> list[Json]:
    """Sheets of pieces. With `backs`, each sheet of fronts is followed by its mirror."""
    per_sheet = grid.columns * grid.rows
    sheets: list[Json] = []
    for start in range(0, len(fronts), per_sheet):
        pieces = [
            {**grid.place(slot, settings.paper), "face": face}
            for slot, face in enumerate(fronts[start : start + per_sheet])
        ]
        sheets.append({"pieces": pieces, "cut_marks": grid.gap == 0})
        if backs is not None:
            behind = zip(pieces, backs[start : start + per_sheet], strict=True)
            mirrored = [{**_behind(piece, settings), "face": back} for piece, back in behind]
            sheets.append({"pieces": mirrored, "cut_marks": False})
    return sheets


def _behind(piece: Json, settings: Settings) -> Json:
    paper_width, paper_height = PAPER_MM[settings.paper]
    x, y = piece["x"], piece["y"]
    if settings.flip == "long":
        x = paper_width - x - piece["width"]
    else:
        y = paper_height - y - piece["height"]
    return {
        **piece,
        "x": x + settings.offset_x,
        "y": y + settings.offset_y,
        "upside_down": settings.flip == "short",
    }
