"""Playing a board of a saved duel again: to its end against a bot, or as a puzzle."""

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.coach.record import read_record
from nightstand.games.duel.puzzles.library import Puzzle
from nightstand.games.duel.puzzles.own import own_puzzle
from nightstand.games.duel.puzzles.position import position_of


def content_at(contents: bytes, step: int, seat: int) -> Json:
    """The custom content that deals this frame, with this seat's cards in seat 0."""
    content = position_of(read_record(contents).settled_at(step), seat).content()
    pool_for(content)  # Raises for cards that a table could not show.
    return content


def puzzle_at(contents: bytes, step: int) -> Puzzle:
    """The win that was open on this frame, as a puzzle."""
    state = read_record(contents).settled_at(step)
    puzzle = own_puzzle(state, state.active)
    if puzzle is None:
        raise BadInputError("coach-no-sure-win")
    pool_for(puzzle.position.content())
    return puzzle
