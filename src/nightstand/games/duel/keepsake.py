"""What a duel leaves on a shelf: its result, for each deck's record, and its replay."""

from collections.abc import Sequence
from typing import Final

from nightstand.engine.keepsake import FinalSeat, Keepsakes, Result, Summary
from nightstand.engine.schemas import Json
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.state import State

WIN, DRAW, LOSS = 1, 0, -1


class DuelKeepsakes(Keepsakes[State]):
    """A deck's record goes by its name, so it carries on when the deck is tuned."""

    keeps_saved_game = True

    def wants(self, pinned_content: Json) -> bool:
        """A puzzle, or a duel taken up from a position, says nothing of a deck."""
        return "position" not in pinned_content

    def summary(
        self, state: State, options: Json, seats: Sequence[FinalSeat], own: Sequence[int]
    ) -> Summary:
        """One result for each deck that this shelf's people played."""
        outcome = dict(GAME.outcome(state) or {})
        winner = outcome["winner"]
        results: list[Result] = [
            {
                "series": {"deck": (seats[seat].loadout or {}).get("name", "")},
                "score": DRAW if winner is None else WIN if winner == seat else LOSS,
            }
            for seat in own
        ]
        return Summary(outcome, results=results)


KEEPSAKES: Final = DuelKeepsakes()
