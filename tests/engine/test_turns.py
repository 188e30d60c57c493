from types import SimpleNamespace

import pytest

from nightstand.engine.turns import Due, next_due

GAME = SimpleNamespace(bot_due=lambda times, seat: times[seat])


@pytest.mark.parametrize(
    ("times", "deadline", "not_before", "due"),
    [
        pytest.param([30, 20], None, 0, Due(20, 1), id="the earliest bot"),
        pytest.param([20, 20], None, 0, Due(20, 0), id="the lowest seat on a tie"),
        pytest.param([20, None], 20, 0, Due(20, None), id="the deadline on a tie"),
        pytest.param([10, 5], 60, 50, Due(50, 1), id="a bot that is held back"),
        pytest.param([10, 5], 40, 50, Due(40, None), id="a deadline that passes meanwhile"),
        pytest.param([None, None], None, 0, None, id="nothing"),
    ],
)
def test_what_a_game_does_next_by_itself(times, deadline, not_before, due):
    assert next_due(GAME, times, [1, 0], deadline, not_before) == due
