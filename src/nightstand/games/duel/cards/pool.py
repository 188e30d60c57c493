"""The cards that a table may use: the built-in ones, with its own laid over them."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

import msgspec

from nightstand.engine.schemas import Message, words
from nightstand.games.duel.cards.check import CardError, check_references, check_tokens, read_card
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.locales import LANGUAGES, has_message, render, say

DATA: Final = Path(__file__).parent / "data"


class Pool(Mapping[str, CardRecord]):
    """Card records by id."""

    def __init__(self, records: Iterable[CardRecord]) -> None:
        self._records = {record.id: record for record in records}

    def __getitem__(self, card_id: str) -> CardRecord:
        return self._records[card_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    def is_custom(self, card_id: str) -> bool:
        """Whether the card is a user's own, or a built-in one that they changed."""
        return self[card_id] != built_in().get(card_id)

    def name_words(self, card_id: str) -> str | Message:
        """The card's name, as text or as a message to translate."""
        return name_words(self[card_id])

    def name(self, card_id: str, language: str = "en") -> str:
        """The card's name in this language."""
        name = self.name_words(card_id)
        return name if isinstance(name, str) else render(name, language)

    def spellings(self) -> dict[str, str]:
        """The id for each name and alias, in every language. A user's own name wins."""
        own = {record.name: record.id for record in self.values() if record.name}
        return _built_in_spellings() | own


def name_words(record: CardRecord) -> str | Message:
    """A user's name for the card, or else the message that names a built-in one."""
    if record.name or not has_message(f"duel-card-{record.id}"):
        return record.name or record.id
    return words(f"duel-card-{record.id}")


@cache
def built_in() -> Pool:
    """The cards that come with the game."""
    return Pool(
        msgspec.convert({"id": card_id, **fields}, CardRecord)
        for path in sorted(DATA.glob("*.toml"))
        for card_id, fields in tomllib.loads(path.read_text("utf-8")).items()
    )


@cache
def first_edition() -> Pool:
    """The built-in cards of release 0.1.0, which card files of format 1 were written against."""
    written = DATA.with_name("first-edition.json").read_bytes()
    return Pool(msgspec.json.decode(written, type=list[CardRecord]))


def pool_for(custom_content: Mapping[str, Any] | None) -> Pool:
    """The pool for a table's card set or pinned content. Raises `CardError` for a wrong card."""
    if not custom_content or not custom_content.get("cards"):
        return built_in()
    return _overlaid(msgspec.json.encode(custom_content["cards"]))


@lru_cache(maxsize=32)
def _overlaid(encoded: bytes) -> Pool:
    raw = msgspec.json.decode(encoded)
    if not isinstance(raw, list):
        raise CardError("?", "cards", words("duel-fault-list"))
    records: dict[str, CardRecord] = {}
    for record in map(read_card, raw):
        if records.setdefault(record.id, record) is not record:
            raise CardError(record.name or record.id, "id", words("duel-fault-repeated"))
    pool = Pool([*built_in().values(), *records.values()])
    for record in records.values():
        check_references(record, pool)
        check_tokens(record, pool)
    return pool


@cache
def _built_in_spellings() -> dict[str, str]:
    spellings: dict[str, str] = {}
    for language in sorted(LANGUAGES, key=lambda language: language != "en"):
        for card_id in built_in():
            spellings.setdefault(say(f"duel-card-{card_id}", language), card_id)
            for alias in _aliases(card_id, language):
                spellings.setdefault(alias, card_id)
    return spellings


def _aliases(card_id: str, language: str) -> list[str]:
    try:
        return say(f"duel-card-{card_id}.aliases", language).split(", ")
    except KeyError:
        return []
