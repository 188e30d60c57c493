"""Duels with a planted blunder, on plain cards that no tuning moves."""

import msgspec

from nightstand.engine.game import Seat
from nightstand.engine.inputs import listed_actions
from nightstand.engine.match import Match
from nightstand.games.duel.game import GAME
from nightstand.games.duel.puzzles.position import position_of
from tests.support.duel import Table


class Planted:
    """Ana is to move in a laid-out position, against Ben. All that follows is saved."""

    def __init__(self, **zones):
        seats = [Seat("Ana", None, None), Seat("Ben", None, None)]
        content = position_of(Table(**zones).state, 0).content()
        self.match = Match(GAME, seats, "", pinned_content=GAME.pinned_content(seats, content))

    def play(self, *kinds):
        """Plays the first listed action of each type, for whoever is to move."""
        for kind in kinds:
            seat = self.match.state.waiting_on()
            listed = listed_actions(GAME, self.match.state, seat)
            self.match.play(seat, next(action for action in listed if action["type"] == kind))
        return self

    @property
    def file(self):
        return msgspec.json.encode(self.match.saved())


def missed_win():
    """Ana could Spark the Mouse away and land her third hit. She attacks it, and loses."""
    zones = {"hits": 2, "their_hits": 2, "their_hand": ["Titan"], "their_deck": ["Hat"] * 9}
    duel = Planted(mine=["Ogre"], hand=["Spark"], theirs=["Mouse"], deck=["Meadow"] * 9, **zones)
    duel.play("attack", "place", "end_turn")
    while duel.match.outcome is None:
        duel.play("attack" if duel.match.state.active else "end_turn")
    return duel
