"""Every built-in puzzle is proven here, by playing out each line of its turn."""

from collections import Counter
from datetime import date, timedelta

import pytest

from nightstand.games.duel.puzzles import library
from nightstand.games.duel.puzzles.solver import Tree, solve
from nightstand.games.duel.rules.turn import play
from tools.puzzles.mechanics import OPEN_MECHANICS, is_at_work
from tools.puzzles.proof import normal_solves, prove

STORED = library.stored().puzzles
PUZZLES = [library.puzzle(number) for number in range(1, len(STORED) + 1)]
PARTS = 8


def start_of(puzzle):
    return puzzle.position.state(puzzle.id)


def test_there_are_many_distinct_puzzles_graded_from_two_moves_to_seven_or_more():
    lengths = [each.moves for each in PUZZLES]
    assert len({each.layout for each in STORED}) == len(STORED) >= 200
    assert lengths == sorted(lengths)
    grades = Counter(min(length, 7) for length in lengths)
    assert set(grades) == set(range(2, 8)) and min(grades.values()) >= 10


@pytest.mark.parametrize("part", range(PARTS))
def test_each_takes_its_stated_moves_and_random_play_seldom_wins_it(part):
    for puzzle in PUZZLES[part::PARTS]:
        proof = prove(Tree(start_of(puzzle)))
        assert (proof.moves, proof.has_shortcut) == (puzzle.moves, False), puzzle.id
        assert max(proof.odds, proof.patient_odds) < 0.1, puzzle.id


@pytest.mark.parametrize("part", range(PARTS))
def test_each_is_won_by_a_search_that_sees_no_hidden_card(part):
    for puzzle in PUZZLES[part::PARTS]:
        state = start_of(puzzle)
        solution = solve(state, 0)
        for move in solution.moves:
            play(state, move, None)
        assert (solution.length, state.winner, state.chances) == (puzzle.moves, 0, 0), puzzle.id


def test_normal_fails_at_least_half():
    assert sum(normal_solves(start_of(puzzle)) for puzzle in PUZZLES) <= len(PUZZLES) / 2


@pytest.mark.parametrize("mechanic", OPEN_MECHANICS)
def test_each_mechanic_without_luck_or_hidden_cards_is_at_work_in_a_puzzle(mechanic):
    examples = (
        p for p, stored in zip(PUZZLES, STORED, strict=True) if mechanic in stored.mechanics
    )
    assert any(is_at_work(puzzle.position, mechanic) for puzzle in examples)


def test_the_puzzle_of_the_day_does_not_come_back_for_a_hundred_days():
    days = [date(2027, 1, 1) + timedelta(number) for number in range(100)]
    assert len(set(map(library.daily, days))) == len(days)
