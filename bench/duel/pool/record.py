"""What the last full measurement found, and which cards it was made with."""

from hashlib import sha256
from pathlib import Path

import msgspec

from nightstand.games.duel.cards.pool import Pool
from nightstand.lab.duel.arena import Deck

FILE = Path(__file__).with_name("measured.json")


class Finding(msgspec.Struct):
    """A search's deck, and how it did on fresh games."""

    cards: Deck
    budget: int
    against_champions: float
    against_basic: float
    empties_a_champion: float
    wins_fast: float


class Record(msgspec.Struct):
    """The contents of `measured.json`."""

    fingerprints: dict[str, str]
    found: dict[str, Finding]


def fingerprints(pool: Pool) -> dict[str, str]:
    """For each card, a text that changes when the card does."""
    return {card: sha256(msgspec.json.encode(pool[card])).hexdigest()[:8] for card in sorted(pool)}


def load() -> Record:
    """The last measurement."""
    return msgspec.json.decode(FILE.read_bytes(), type=Record)


def save(record: Record) -> None:
    """Replaces the last measurement."""
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n")
