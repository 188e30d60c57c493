"""The registry of games: the only way from shared code to a game.

Each is a package here, with `GAME` in its `game` module and `CAPABILITIES` in its `capabilities`.
"""

from importlib import import_module
from typing import Final

from nightstand.engine.capabilities import Capabilities
from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import BadInputError

GAME_NAMES: Final = (
    "story",
    "duel",
    "bedtime",
)


def game_named(name: str) -> AnyGame:
    """A game's rules, imported at first use. Raises `BadInputError` for an unknown name."""
    if name not in GAME_NAMES:
        raise BadInputError("unknown-game", game=name[:40], known=", ".join(GAME_NAMES))
    game: AnyGame = import_module(f"{__name__}.{name}.game").GAME
    return game


def all_capabilities() -> dict[str, Capabilities]:
    """What each game declares, by its name. No rules are imported."""
    return {
        name: import_module(f"{__name__}.{name}.capabilities").CAPABILITIES for name in GAME_NAMES
    }
