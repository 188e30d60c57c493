"""What a stuck player is given: a hint, and the solution played out. Both are jobs."""

from typing import Any

import msgspec

from nightstand.engine.events import Event
from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.games.duel.bots.bot import Knowledge
from nightstand.games.duel.game import GAME
from nightstand.games.duel.output.replay.frames import replay_json
from nightstand.games.duel.puzzles.library import Puzzle
from nightstand.games.duel.puzzles.schemas import PuzzleHint
from nightstand.games.duel.puzzles.solver import solve
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.turn import play


def hint(knowledge: Knowledge) -> PuzzleHint:
    """The shortest sure win for seat 0, from what that seat may know."""
    state = knowledge.known.clone()
    found = solve(state, 0)
    first = actions(state, 0).index(found.moves[0]) if found.moves else None
    told: list[Event] = []
    for move in found.moves:
        play(state, move, told)
    causes: list[Any] = [event.public["cause"] for event in told if event.public["type"] == "hit"]
    return {
        # A line may be no more than the answer to an open question.
        "moves": max(found.length, int(bool(found.moves))),
        "complete": found.complete,
        "last_hit": causes[-1] if causes else None,
        "action": first,
    }


def solution_replay(puzzle: Puzzle, language: str) -> bytes:
    """The replay viewer's data for a shortest solution."""
    seats = [Seat(), Seat()]
    pinned_content = GAME.pinned_content(seats, puzzle.position.content(puzzle.id))
    match = Match(GAME, seats, "solution", pinned_content=pinned_content)
    for move in solve(match.state, 0).moves:
        match.play(0, GAME.encode(match.state, 0, move))
    return replay_json(msgspec.json.encode(match.saved()), language)
