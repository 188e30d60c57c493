"""Reading an uploaded file, as one call that a job can make."""

from nightstand.files.text import file_text
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.reader import read_set
from nightstand.games.duel.decks.reading.reader import Decklist, read_deck
from nightstand.games.duel.decks.schemas import Finding


def read_deck_file(data: bytes, pool: Pool) -> Decklist:
    """A decklist, from a file of any kind."""
    return read_deck(file_text(data), pool)


def read_set_file(data: bytes, fallback_name: str) -> tuple[CardSet, list[Finding]]:
    """A card set and the notes on it, from a file of any kind."""
    return read_set(file_text(data), fallback_name)
