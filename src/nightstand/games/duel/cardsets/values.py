"""Values as people type them, brought to the schema's spelling.

Whatever cannot be understood is passed on unchanged, for the card check to name with its fix.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Final, get_args

from msgspec import inspect

from nightstand.games.duel.cards import vocabulary
from nightstand.games.duel.cards.text import tag_name
from nightstand.games.duel.decks.reading.vocabulary import key_of
from nightstand.games.duel.effects.registry import OPERATIONS
from nightstand.locales import LANGUAGES, say

FindCard = Callable[[str], str | None]

TAGS: Final[tuple[str, ...]] = (
    *vocabulary.ELEMENTS,
    *get_args(vocabulary.Kind),
    *get_args(vocabulary.Side),
    *get_args(vocabulary.Evolution),
)
_TICKS: Final = ("1", "x", "✓", "✔")


def tidy_card(fields: dict[str, Any], find_card: FindCard) -> dict[str, Any]:
    """The card with each field's name and value in the schema's spelling, where it is known."""
    tidied: dict[str, Any] = _tidy(fields, _card_type(), "", find_card)
    return tidied


def known_tag(text: str) -> str | None:
    """The tag, kind, side or evolution that has this name in any language."""
    return _tags_by_name().get(key_of(text))


def means(text: str, meaning: str) -> bool:
    """Whether the text is a word for `yes`, `no` or `none`, in any language."""
    return key_of(text) in listed_keys(f"cardset-words-{meaning}")


def is_yes_or_no(text: str) -> bool:
    """Whether a switch could be read from the text."""
    return isinstance(_truth(text), bool)


@cache
def listed_keys(message_id: str) -> frozenset[str]:
    """The keys of the phrases that a message lists with commas, in all languages."""
    lists = (say(message_id, language).split(",") for language in LANGUAGES)
    return frozenset(key_of(phrase) for phrases in lists for phrase in phrases)


def _tidy(value: Any, wanted: inspect.Type, field: str, find_card: FindCard) -> Any:
    if isinstance(value, str):
        value = " ".join(value.split())
    match wanted, value:
        case inspect.UnionType(types=types), _:
            is_none = isinstance(value, str) and (not value or means(value, "none"))
            return None if is_none else _tidy(value, types[0], field, find_card)
        case inspect.StructType(fields=fields), dict():
            types_by_name = {each.name: each.type for each in fields}
            named = {_spelt_as(key, types_by_name): item for key, item in value.items()}
            return {
                key: _tidy(item, types_by_name.get(key, inspect.AnyType()), key, find_card)
                for key, item in named.items()
            }
        case inspect.VarTupleType(item_type=item_type), str() | list() | tuple() | dict():
            items = _split(value, field, find_card) if isinstance(value, str) else value
            items = [items] if isinstance(items, dict) else items
            return [_tidy(item, item_type, field, find_card) for item in items]
        case inspect.LiteralType(values=values), str():
            options = [str(option) for option in values]
            return known_tag(value) if known_tag(value) in options else _spelt_as(value, options)
        case inspect.IntType(), str() | float():
            return _whole_number(value)
        case inspect.BoolType(), str() | int():
            return _truth(value)
        case inspect.StrType(), str() if field == "op":
            return _spelt_as(value, OPERATIONS)
        case inspect.StrType(), str() if field == "tags":
            return known_tag(value) or value.lower()
        case inspect.StrType(), str() if field in ("bases", "cards"):
            return find_card(value) or value
    return value


def _spelt_as(text: str, options: Iterable[str]) -> str:
    key = key_of(text).replace("armour", "armor")
    return next((option for option in options if key_of(option) == key), text)


def _split(text: str, field: str, find_card: FindCard) -> list[str]:
    if not text or means(text, "none"):
        return []
    if field != "tags" and find_card(text):
        return [text]
    parts = re.split("[,;/|]" if field == "tags" else "[,;+]", text)
    return [part for part in parts if part.strip()]


def _whole_number(value: str | float) -> int | str | float:
    text = str(value).replace("−", "-")
    # A stat is whole, so "1,200" and "1.200" can only be twelve hundred.
    if isinstance(value, str) and re.fullmatch(r"[+-]?[1-9][,. ']\d{3}", text):
        text = re.sub("[,. ']", "", text)
    if re.fullmatch(r"[+-]?\d(?:[.,]\d{1,15})?[eE]\+?0*\d", text):
        text = str(float(text.replace(",", ".")))
    found = re.fullmatch(r"'?([+-]?\d{1,9})(?:[.,]0{1,2})?", text)
    return int(found[1]) if found else value


def _truth(value: str | int) -> bool | str | int:
    text = str(value).lower()
    if text in _TICKS or means(text, "yes"):
        return True
    return False if text in ("", "0") or means(text, "no") or means(text, "none") else value


@cache
def _tags_by_name() -> dict[str, str]:
    names = {key_of(tag_name(tag, language)): tag for language in LANGUAGES for tag in TAGS}
    return names | {key_of(tag): tag for tag in TAGS}


@cache
def _card_type() -> inspect.Type:
    return inspect.type_info(vocabulary.CardRecord)
