"""The expert's move for a player, with its reason."""

from typing import Final

from nightstand.games.duel.bots.bot import Knowledge
from nightstand.games.duel.bots.expert.analysis import Effort, plans
from nightstand.games.duel.coach.reasons import reason_for
from nightstand.games.duel.coach.schemas import Reason
from nightstand.games.duel.rules.moves import actions

_EFFORT: Final = Effort(worlds=3, reply_budget=8_000, turns=2)


def advise(view: Knowledge, seat: int) -> tuple[int, Reason]:
    """The best move's place among the seat's actions, and why it is best. Run it in a job.

    The seed is fixed, so asking again gives the same answer, and it owes nothing to the deal.
    """
    known = view.known
    best = plans(known, seat, "hint", _EFFORT)[0]
    return actions(known, seat).index(best.moves[0]), reason_for(known, seat, best)
