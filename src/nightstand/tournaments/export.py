"""The standings as a CSV file."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any, Final

from nightstand.files.formulas import guarded
from nightstand.locales import say

COLUMNS: Final = (
    "rank",
    "name",
    "points",
    "wins",
    "draws",
    "losses",
    "opponents_points",
    "beaten_points",
    "game_difference",
    "dropped",
)


def standings_csv(standings: Sequence[Mapping[str, Any]], language: str) -> bytes:
    """One row for each player. No name can run as a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(say(f"tournament-column-{column}", language) for column in COLUMNS)
    for line in standings:
        cells = (line[column] for column in COLUMNS)
        writer.writerow(guarded(cell) if isinstance(cell, str) else f"{cell:g}" for cell in cells)
    # Without the mark, Excel reads accents wrongly.
    return text.getvalue().encode("utf-8-sig")
