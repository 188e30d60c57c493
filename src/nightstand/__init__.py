"""Three dream games on one table."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nightstand.api import Game, replay, simulate
    from nightstand.engine.game import BotTurn
    from nightstand.engine.refusal import RefusedError
    from nightstand.lab.learning import make_env

__version__ = "0.1.0"

__all__ = ["BotTurn", "Game", "RefusedError", "__version__", "make_env", "replay", "simulate"]

# Loaded at first use, so that each command and worker pays only for what it needs.
_HOMES = {
    "BotTurn": "engine.game",
    "Game": "api",
    "RefusedError": "engine.refusal",
    "make_env": "lab.learning",
    "replay": "api",
    "simulate": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
