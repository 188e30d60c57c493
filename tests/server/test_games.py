"""The real games, through a real server."""

import pytest

from nightstand.engine.saved import verify
from nightstand.games import GAME_NAMES, game_named
from tests.support.server import answer


@pytest.mark.parametrize("game", GAME_NAMES)
def test_first_actions_finish_a_game_against_a_bot_and_it_replays(club, game):
    table = club.table(game, names=["Ada"], bots=["normal"], start=True)
    over = table.finish()
    saved = answer(table.api("GET", "/replay"))
    assert saved["outcome"] == over["outcome"] is not None
    verify(game_named(game), saved)
