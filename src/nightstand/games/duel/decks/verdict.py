"""Reading a list and applying the deck rules, in one step."""

from typing import TYPE_CHECKING

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.legality import legality_problems, refuse_deck

if TYPE_CHECKING:
    from nightstand.games.duel.decks.reading.reader import Decklist


def check_deck(text: str, pool: Pool, *, min_deck: int = 0) -> "Decklist":
    """Reads a list and adds the deck rules' problems. Raises `BadInputError` if it is no list."""
    # A ready deck needs only the deck rules, and should not wait for the reader's libraries.
    from nightstand.games.duel.decks.reading.reader import read_deck

    deck = read_deck(text, pool)
    deck.problems += legality_problems(deck.cards, pool, min_deck, deck.lines)
    return deck


def legal_deck(text: str, pool: Pool, *, min_deck: int = 0) -> "Decklist":
    """Reads a legal deck. Raises `BadInputError`, listing the problems, for anything else."""
    try:
        deck = check_deck(text, pool, min_deck=min_deck)
    except BadInputError as error:
        raise error.listing([dict(finding(error.refusal.as_message()))]) from None
    if deck.problems:
        raise refuse_deck(deck.problems)
    return deck
