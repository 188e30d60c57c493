"""Makes a puzzle of a player's own from a turn in which they could have won."""

from hashlib import sha256
from typing import Final

import msgspec
from msgspec.structs import replace

from nightstand.games.duel.puzzles.library import Puzzle
from nightstand.games.duel.puzzles.position import is_between_moves, position_of, with_cards
from nightstand.games.duel.puzzles.solver import BUDGET, solve
from nightstand.games.duel.rules.state import State

OWN: Final = "own-"
"""How the id of such a puzzle starts."""
_DECK_KEPT: Final = 10


def own_puzzle(state: State, seat: int, budget: int = BUDGET) -> Puzzle | None:
    """The puzzle that starts here, or None if the seat has no sure win. Run it in a job.

    The same position always gets the same id, so keeping it twice keeps it once.
    """
    if not is_between_moves(state):
        return None
    whole = position_of(state, seat)
    own, other = (replace(side, deck=side.deck[-_DECK_KEPT:]) for side in whole.layout.sides)
    layout = replace(whole.layout, sides=(own, other))
    position = with_cards(layout, {record.id: record for record in whole.cards})
    moves = solve(position.state(), 0, budget).length
    digest = sha256(msgspec.json.encode(position)).hexdigest()[:20]
    return Puzzle(OWN + digest, moves, position) if moves else None
