"""Each parser, driven as the product drives it. Any error but a refusal in words is a fault."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Literal

import msgspec

from nightstand.engine.refusal import RefusedError
from nightstand.engine.saved_file import parse_saved
from nightstand.files.text import file_text
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.cardsets.reader import read_set
from nightstand.games.duel.cardsets.sheet_writer import set_csv
from nightstand.games.duel.cardsets.textfile import set_text
from nightstand.games.duel.decks.reading.reader import read_deck
from nightstand.games.duel.output.replay.frames import replay_json
from nightstand.lab.replays import review
from nightstand.locales import render


def _decklist(data: bytes) -> None:
    deck = read_deck(file_text(data), pool_for(None))
    msgspec.json.encode(deck)
    assert deck.cards or deck.problems or deck.notes, "a list was read as nothing, in silence"


def _cardset(data: bytes) -> None:
    cardset, notes = read_set(file_text(data), "Mine")
    msgspec.json.encode([cardset.custom_content(), notes])
    for exported in (set_text(cardset).encode(), set_csv(cardset)):
        try:
            again, _ = read_set(file_text(exported), "Mine")
        except RefusedError as error:
            raise AssertionError(f"an export is refused: {error}") from error
        assert again.cards == cardset.cards, "an export is read as other cards"


def _saved(data: bytes) -> None:
    saved = parse_saved(data)
    if saved["game"] == "duel":
        with suppress(RefusedError):
            replay_json(data, "en")
    json.dumps(review(saved))


TARGETS: Final[dict[str, Callable[[bytes], None]]] = {
    "decklist": _decklist,
    "cardset": _cardset,
    "saved": _saved,
}


def attempt(target: str, data: bytes) -> Literal["read", "refused"]:
    """Raises unless the bytes are read, or refused in words that can be sent to a page."""
    try:
        TARGETS[target](data)
    except RefusedError as error:
        words = error.refusal.as_message()
        msgspec.json.encode([words, render(words), getattr(error, "problems", ())])
        return "refused"
    return "read"
