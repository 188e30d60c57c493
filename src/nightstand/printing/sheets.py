"""Print-and-play sheets for any game that declares them."""

from typing import Protocol

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games import game_named
from nightstand.printing.job import Printed
from nightstand.printing.layout import Settings


class PrintSheets(Protocol):
    """A game's `print_sheets`. It is given more than the settings only if it has ready loadouts."""

    def __call__(
        self, settings: Settings, deck: str | None = None, custom_content: Json | None = None
    ) -> Printed:
        """Makes the PDF."""


def print_game(
    game_name: str, settings: Settings, deck: str | None = None, custom_content: Json | None = None
) -> Printed:
    """Makes a game's print-and-play PDF. `deck` is a built-in name or a decklist's text."""
    capabilities = game_named(game_name).capabilities
    if capabilities.print_sheets is None:
        raise BadInputError("nothing-to-print")
    print_sheets: PrintSheets = capabilities.print_sheets.load()
    if capabilities.ready_loadouts is not None:
        return print_sheets(settings, deck, custom_content)
    if deck is not None:
        raise BadInputError("nothing-to-bring")
    return print_sheets(settings)
