"""The seats and options of a run's duels, for a table and for a simulation alike."""

from typing import Final, NamedTuple

from nightstand.engine.game import Seat
from nightstand.engine.schemas import Json
from nightstand.games.duel.campaign.records import Run
from nightstand.games.duel.campaign.rules import present_street, streets_of
from nightstand.games.duel.campaign.schemas import Result
from nightstand.games.duel.campaign.town import Cards, Town, picture_of
from nightstand.games.duel.cards.pinned import with_standing
from nightstand.games.duel.cards.vocabulary import MAX_STANDING

PLAYER: Final = 0
"""The player's seat."""
DECK_NAME: Final = "long-night"
"""What a table, and a shelf's record of duels, call both decks."""


class Setup(NamedTuple):
    """All that one duel is dealt from."""

    seats: list[Seat]
    options: Json


def bot_of(town: Town, run: Run, street: int) -> str:
    """The level at which this street's rivals play."""
    bots = town.difficulties[run.difficulty - 1].bots
    return bots[min(street, len(bots) - 1)]


def charms_of(town: Town, run: Run, street: int) -> list[str]:
    """The standing cards that the run's difficulty gives this street's rivals."""
    charms = town.difficulties[run.difficulty - 1].charms
    return [name for name, first in charms.items() if street + 1 >= first]


def setup_of(town: Town, run: Run, place: int, name: str) -> Setup:
    """The duel at this house of the present street. A lot decides who starts."""
    street = present_street(town, run)
    rival = streets_of(town, run)[street][place]
    charms = [*filter(None, [rival.twist]), *charms_of(town, run, street)]
    keepsakes = [town.keepsakes[each] for each in run.keepsakes[:MAX_STANDING]]
    own = with_standing(_loadout(run.cards), keepsakes)
    theirs = with_standing(
        _loadout(rival.cards, portrait=picture_of(rival.id)), [town.charms[each] for each in charms]
    )
    seats = [Seat(name, None, own), Seat(rival.name, bot_of(town, run, street), theirs)]
    dreamweaver = PLAYER if run.role == "dreamweaver" else 1 - PLAYER
    return Setup(seats, {"dreamweaver": dreamweaver, "pace": town.pace})


def _loadout(cards: Cards, **label: str) -> Json:
    return {"label": {"name": DECK_NAME, "size": sum(cards.values()), **label}, "cards": cards}


def result_of(winner: int | None) -> Result:
    """A duel's outcome, as the player sees it."""
    return "drawn" if winner is None else "won" if winner == PLAYER else "lost"
