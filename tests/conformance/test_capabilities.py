"""What each game declares must be there, since it is named and not imported."""

from dataclasses import fields, is_dataclass

import pytest

from nightstand.engine.capabilities import Lazy
from nightstand.engine.game import GameRules
from nightstand.games import GAME_NAMES, all_capabilities, game_named


def lazy_parts(declared):
    if isinstance(declared, Lazy):
        yield declared
    elif isinstance(declared, tuple):
        for part in declared:
            yield from lazy_parts(part)
    elif is_dataclass(declared):
        for field in fields(declared):
            yield from lazy_parts(getattr(declared, field.name))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_all_that_a_game_declares_loads_and_fits_its_rules(name):
    game, declared = game_named(name), all_capabilities()[name]
    assert game.capabilities is declared
    for part in lazy_parts(declared):
        assert part.load() is not None
    assert set(declared.searching_levels) <= set(game.bot_levels)
    assert set(declared.roles) <= game.options({}).keys()
    assert declared.fast_random_play == (type(game).random_playout is not GameRules.random_playout)
