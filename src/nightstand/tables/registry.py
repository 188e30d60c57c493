"""The games that a server offers. They are a value, so tests and benchmarks bring their own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games import GAME_NAMES, game_named


@dataclass(frozen=True, slots=True)
class GameRegistry:
    """The games of one server, and the custom content that their new tables start with."""

    names: Sequence[str] = GAME_NAMES
    load: Callable[[str], AnyGame] = game_named
    custom_content: Mapping[str, Json] = field(default_factory=dict)
    """What new tables of a game start with, such as the host's own card set."""

    def game(self, name: str) -> AnyGame:
        """A game's rules. Raises `BadInputError` if this server does not offer it."""
        if name not in self.names:
            raise BadInputError("unknown-game", game=name[:40], known=", ".join(self.names))
        return self.load(name)
