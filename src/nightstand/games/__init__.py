"""The games, by name. Each package's `game` module holds its `GAME`."""

from importlib import import_module
from typing import Final

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import BadInputError

GAME_NAMES: Final = ("story", "duel", "bedtime")


def game_named(name: str) -> AnyGame:
    if name not in GAME_NAMES:
        raise BadInputError("unknown-game", game=name[:40], known=", ".join(GAME_NAMES))
    game: AnyGame = import_module(f"{__name__}.{name}.game").GAME
    return game
