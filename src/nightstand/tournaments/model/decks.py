"""Reading and checking what players bring. Each function here is a job."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.engine.tournament import LoadoutRules, Terms


def _rules(game: type[AnyGame]) -> LoadoutRules | None:
    play = game.capabilities.tournament
    return play.loadouts.load() if play and play.loadouts else None


def read_deck(game: type[AnyGame], raw: str | None, terms: Terms) -> Json | None:
    """The loadout in this text, or the default one. Raises `BadInputError` if it is illegal."""
    loadout = game().loadout(raw, terms.options, terms.custom_content)
    if loadout is not None and (rules := _rules(game)):
        rules.check(loadout, terms)
    return loadout


def legal_ready_decks(game: type[AnyGame], terms: Terms) -> list[Json | None]:
    """The game's own loadouts that these terms allow, with the default one first."""
    ready, found = game.capabilities.ready_loadouts, []
    for name in (None, *(ready.load() if ready else ())):
        with suppress(BadInputError):
            if (loadout := read_deck(game, name, terms)) not in found:
                found.append(loadout)
    return found


def read_bans(game: type[AnyGame], names: Sequence[str], custom_content: Json | None) -> list[str]:
    """The ids of the cards that these names ban."""
    if (rules := _rules(game)) is None:
        raise BadInputError("nothing-to-bring")
    return rules.read_bans(names, custom_content)


def illegal_decks(game: type[AnyGame], decks: Mapping[int, Json], terms: Terms) -> list[int]:
    """The players whose decks these terms forbid."""
    rules, found = _rules(game), []
    for number, deck in decks.items():
        try:
            if rules is not None:
                rules.check(deck, terms)
        except BadInputError:
            found.append(number)
    return found
