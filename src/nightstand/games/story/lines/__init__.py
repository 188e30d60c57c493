"""What bots say: a line for each card that they play, and their answers in Memory."""

from typing import Final

from nightstand.games.story.lines.plot import carry_on
from nightstand.games.story.lines.wordings import answer, tell

EDITION: Final = 2
"""A round keeps the edition that it began with, so its lines replay. The first only has `tell`."""

__all__ = ["EDITION", "answer", "carry_on", "tell"]
