import msgspec
import pytest

from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.engine.saved import verify
from nightstand.engine.turns import random_bot
from nightstand.games import GAME_NAMES, game_named


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_thousand_seeded_random_games_end_and_replay_exactly(name):
    game, courses = game_named(name), set()
    for seed in range(1000):
        count = min(game.min_seats + seed % 3, game.max_seats)
        match = Match(game, [Seat(bot="random")] * count, str(seed))
        match.finish([random_bot] * count)
        verify(game, msgspec.json.decode(msgspec.json.encode(match.saved())))
        courses.add(hash(msgspec.json.encode(match.events)))
    assert len(courses) == 1000
