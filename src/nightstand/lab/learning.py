"""Makes a learning environment. This module imports even without the `learn` extra."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from nightstand.engine.refusal import BadInputError
from nightstand.games import all_capabilities
from nightstand.lab.files import File, lineup_from_files

if TYPE_CHECKING:
    from nightstand.lab.environment import Environment


def make_env(
    game: str,
    *,
    seats: int = 2,
    options: Mapping[str, Any] | None = None,
    decks: Sequence[File] = (),
    cards: File | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """A PettingZoo AEC environment for `duel` or `bedtime`, with action masks."""
    try:
        from nightstand.lab.environment import Environment
    except ModuleNotFoundError:
        raise BadInputError("lab-extra-missing", extra="learn") from None
    capabilities = all_capabilities().get(game)
    if capabilities is None or capabilities.learning is None:
        raise BadInputError("lab-no-env")
    return Environment(lineup_from_files(game, [None] * seats, options, decks, cards), render_mode)
