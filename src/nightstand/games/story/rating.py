"""How well a story was remembered: the rulebook's band, and the stars and praise shown for it."""

from bisect import bisect_left
from typing import Final

from nightstand.games.story.options import USUAL_SECONDS
from nightstand.games.story.schemas import Praise, Rating
from nightstand.games.story.state import State

BAND_TOPS: Final = (10, 20, 30, 40, 50)
FULL_STORY: Final = 26
"""The fewest cards whose perfect score reaches the top band."""
MOST: Final = 0.8
"""The share of cards remembered from which the ending praises it."""


def band_of(score: int) -> int:
    """The rulebook's band for a total, from 1 to 6."""
    return bisect_left(BAND_TOPS, score) + 1


def rate(state: State) -> Rating | None:
    """The stars and praise for a finished story, or None if it was too short to be scored."""
    if not state.long_enough:
        return None
    points: list[int] = [recall.points or 0 for recall in state.recalls]
    right = sum(point > 0 for point in points)
    return {"stars": band_of(_scaled_score(state)), "right": right, "praise": _praise(points)}


def _scaled_score(state: State) -> int:
    """The score of a full two-minute story that was remembered as well as this one.

    A short story is scaled up to `FULL_STORY` cards. One told in more than two minutes is scaled
    down by its time, but not below that many cards. So a perfect memory always gets six stars.
    """
    cards = len(state.plays)
    usual_cards = min(cards, cards * USUAL_SECONDS // state.options.seconds)
    return state.score * max(usual_cards, FULL_STORY) // cards


def _praise(points: list[int]) -> Praise | None:
    if min(points) > 0:
        return "perfect" if min(points) == 2 else "all"
    return "most" if sum(point > 0 for point in points) >= MOST * len(points) else None
