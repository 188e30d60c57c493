"""Print-and-play sheets for any game."""

from collections.abc import Mapping

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games import game_named
from nightstand.printing.bedtime import print_bedtime
from nightstand.printing.duel import print_duel
from nightstand.printing.job import Printed
from nightstand.printing.layout import Settings
from nightstand.printing.story import print_story


def print_game(
    game_name: str,
    settings: Settings,
    deck: str | None = None,
    custom_content: Json | None = None,
    uploads: Mapping[str, bytes] | None = None,
) -> Printed:
    """`deck` is a built-in name or a decklist's text."""
    game = game_named(game_name)
    if game_name == "duel":
        loadout = game.loadout(deck, game.options({}), custom_content)
        assert loadout is not None
        return print_duel(settings, loadout["cards"], custom_content, uploads)
    if deck is not None:
        raise BadInputError("nothing-to-bring")
    return print_story(settings) if game_name == "story" else print_bedtime(settings)
