"""Decks, card sets and saved games, as a command or a program names them."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from nightstand.engine.game import Bot
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import SavedGame
from nightstand.engine.schemas import Json
from nightstand.files.text import read_file
from nightstand.games import all_capabilities
from nightstand.lab.lineup import Lineup, line_up

File: TypeAlias = str | os.PathLike[str]


def lineup_from_files(
    game_name: str,
    players: Sequence[str | Bot | None],
    options: Mapping[str, Any] | None,
    decks: Sequence[File],
    cards: File | None,
) -> Lineup:
    """Calls `line_up` with decks and a card set that are given as names or files."""
    loadouts = [deck_text(deck) for deck in decks]
    return line_up(game_name, players, loadouts, options, card_set(game_name, cards))


def deck_text(deck: File) -> str:
    """What `GameRules.loadout` takes, from a built-in name or a file."""
    ready = [
        name
        for capabilities in all_capabilities().values()
        if capabilities.ready_loadouts is not None
        for name in capabilities.ready_loadouts.load()
    ]
    if isinstance(deck, str) and deck.lower() in ready:
        return deck.lower()
    if not os.path.lexists(deck):
        raise BadInputError("lab-no-such-deck", deck=os.fspath(deck), known=", ".join(ready))
    return read_file(Path(deck))


def card_sets(file: File) -> dict[str, Json]:
    """The file of `--cards`, read by each game that takes one, by the game's name."""
    return {
        name: source.from_file.load()(Path(file))
        for name, capabilities in all_capabilities().items()
        if (source := capabilities.custom_content) and source.from_file
    }


def card_set(game_name: str, file: File | None) -> Json | None:
    """The file of `--cards`, as this game's custom content."""
    if file is None:
        return None
    capabilities = all_capabilities().get(game_name)
    source = capabilities.custom_content if capabilities else None
    if source is None or source.from_file is None:
        raise BadInputError("lab-cards-are-for-the-duel")
    return source.from_file.load()(Path(file))


def saved_game(path: Path) -> SavedGame:
    """Reads a saved game's file. Raises `BadInputError` with the cause."""
    from nightstand.engine.saved_file import MAX_SAVE_BYTES, parse_saved

    try:
        with path.open("rb") as file:
            return parse_saved(file.read(MAX_SAVE_BYTES + 1))
    except OSError as error:
        raise BadInputError("cli-cannot-read", path=str(path), cause=str(error.strerror)) from None
