"""Solving a built-in puzzle through the public interfaces, and a sample of progress."""

import json
from pathlib import Path

from nightstand.games.duel.game import GAME
from nightstand.games.duel.puzzles import library
from nightstand.games.duel.puzzles.solver import solve
from nightstand.games.duel.rules.turn import play
from nightstand.shelf.archive.format import Record
from tests.support.archives import archive_of
from tests.support.server import answer

LAST = len(library.stored().puzzles)
SAMPLE = json.loads((Path(__file__).parents[1] / "stored/duel-puzzles/progress-1.json").read_text())
"""Puzzle 1 is solved. In a puzzle of the player's own, Spark on Mouse lets Ogre through."""


def own_puzzles(progress):
    """A shelf's file with nothing but this progress of a guest's."""
    label = {"format": 1, "player": ""}
    return archive_of([Record("item", "puzzles", "guest", 0, label, json.dumps(progress).encode())])


def winning_actions(number):
    state, actions = library.puzzle(number).position.state(str(number)), []
    for move in solve(state, 0).moves:
        actions.append(GAME.encode(state, 0, move))
        play(state, move, None)
    return actions


def solve_at(table, number):
    """Plays the solution for the table's first person, and gives the last snapshot."""
    token = table.tokens[0]
    seen = answer(table.api("GET", "", token))
    for action in winning_actions(number):
        seen = answer(table.act(token, action | {"mark": seen["actions"][0]["mark"]}))
    return seen
