"""A card set from any of its files. Nothing in a file is ever run."""

import logging
from pathlib import Path

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.files.text import read_file
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.drafts import checked_set
from nightstand.games.duel.cardsets.sheet_reader import is_sheet, read_sheets
from nightstand.games.duel.cardsets.textfile import is_text_file, read_text_file
from nightstand.games.duel.decks.schemas import Finding


def read_set(text: str, fallback_name: str) -> tuple[CardSet, list[Finding]]:
    """The set, and notes on what was left out. Raises `BadInputError` at any mistake."""
    is_text = is_text_file(text) and not is_sheet(text)
    reading = read_text_file(text) if is_text else read_sheets(text)
    if not reading.drafts and not reading.problems:
        raise BadInputError("cardset-no-cards")
    reading.name = reading.name or fallback_name
    return checked_set(reading), reading.notes


def read_custom_content(path: Path) -> Json:
    """For `--cards FILE`. Notes on the file are logged as warnings."""
    cardset, notes = read_set(read_file(path), path.stem)
    for note in notes:
        logging.getLogger(__name__).warning("%s: %s", path.name, note["message"])
    return cardset.custom_content()
