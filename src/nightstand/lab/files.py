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
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.lab.lineup import Lineup, line_up

File: TypeAlias = str | os.PathLike[str]


def lineup_from_files(
    game_name: str,
    players: Sequence[str | Bot | None],
    options: Mapping[str, Any] | None,
    decks: Sequence[File],
    cards: File | None,
) -> Lineup:
    loadouts = [deck_text(deck) for deck in decks]
    return line_up(game_name, players, loadouts, options, card_set(game_name, cards))


def deck_text(deck: File) -> str:
    """What `Game.loadout` takes, from a built-in name or a file."""
    if isinstance(deck, str) and deck.lower() in READY_DECKS:
        return deck.lower()
    if not os.path.lexists(deck):
        raise BadInputError("lab-no-such-deck", deck=os.fspath(deck), known=", ".join(READY_DECKS))
    return read_file(Path(deck))


def card_set(game_name: str, file: File | None) -> Json | None:
    if file is None:
        return None
    if game_name != "duel":
        raise BadInputError("lab-cards-are-for-the-duel")
    from nightstand.games.duel.cardsets import read_custom_content

    return read_custom_content(Path(file))


def saved_game(path: Path) -> SavedGame:
    from nightstand.engine.saved_file import MAX_SAVE_BYTES, parse_saved

    try:
        with path.open("rb") as file:
            return parse_saved(file.read(MAX_SAVE_BYTES + 1))
    except OSError as error:
        raise BadInputError("cli-cannot-read", path=str(path), cause=str(error.strerror)) from None
