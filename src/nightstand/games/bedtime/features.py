"""A view as a fixed vector, and actions as a fixed range, for learning agents.

Seats are counted clockwise from the observer, so that one policy fits every seat.
"""

from typing import Final, get_args

from nightstand.engine.schemas import Json
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.rules import TILES_FELT
from nightstand.games.bedtime.schemas import BedtimeView, Phase, TileKind
from nightstand.games.bedtime.tiles import ACTED_OUT, OUTLINES, PICTURES_IN_BAG, THINGS

_PHASES: Final = get_args(Phase)
_KINDS: Final = get_args(TileKind)
_PLAIN: Final = ("dip", "put_back", "perform", "tell", "one_more", "tuck")
_FIRST_GIFT: Final = TILES_FELT
_FIRST_PLAIN: Final = _FIRST_GIFT + GAME.max_seats - 1
_LONGEST_ROW: Final = len(ACTED_OUT) + PICTURES_IN_BAG

ACTION_COUNT: Final = _FIRST_PLAIN + len(_PLAIN)
OBSERVATION_SIZE: Final = (
    len(_PHASES) + TILES_FELT * len(OUTLINES) + len(_KINDS) + GAME.max_seats * (2 + len(THINGS)) + 1
)


def action_index(view: BedtimeView, seat: int, action: Json) -> int:
    """Where a listed action lies in `range(ACTION_COUNT)`. No two listed at once share a place."""
    if action["type"] == "pull":
        return [felt["tile"] for felt in view["felt"]].index(action["tile"])
    if action["type"] == "give":
        places_on: int = (action["to"] - seat) % len(view["sleepers"])
        return _FIRST_GIFT + places_on - 1
    return _FIRST_PLAIN + _PLAIN.index(action["type"])


def observe(view: BedtimeView, seat: int) -> list[float]:
    """`OBSERVATION_SIZE` numbers from 0 to 1."""
    flags = [view["phase"] == phase for phase in _PHASES]
    felt = [tile["outline"] for tile in view["felt"]]
    for place in range(TILES_FELT):
        flags += [place < len(felt) and felt[place] == outline for outline in OUTLINES]
    shown = view["shown"]
    flags += [shown is not None and shown["kind"] == kind for kind in _KINDS]
    seats = len(view["sleepers"])
    for places_on in range(GAME.max_seats):
        other, seated = (seat + places_on) % seats, places_on < seats
        flags += [seated, seated and view["turn"] == other]
        flags += [seated and thing in view["sleepers"][other]["things"] for thing in THINGS]
    return [*map(float, flags), len(view["row"]) / _LONGEST_ROW]
