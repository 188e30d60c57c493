"""A card set as a TOML file that people edit. The same fields are also read from JSON."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json, words
from nightstand.files.text import check_characters, excerpt
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cardsets.cardset import FILE_FORMAT, MAX_CARDS, CardSet
from nightstand.games.duel.cardsets.drafts import Reading, SetDraft, written_fields
from nightstand.games.duel.decks.findings import finding
from nightstand.locales import say

_CARD_HEADER: Final = re.compile(r"[ \t]*\[\[?[ \t]*cards?[ \t]*\]", re.IGNORECASE)
_ABILITY_HEADER: Final = re.compile(r"[ \t]*\[\[[ \t]*cards?\.(\w+)[ \t]*\]\]", re.IGNORECASE)
_KEY: Final = re.compile(r"[ \t]*\"?([\w-]+)\"?[ \t]*=")
_FORMAT_LINE: Final = re.compile(r"[ \t]*format[ \t]*=", re.IGNORECASE)
_JSON_START: Final = re.compile(r"\s*+(?:\{|\[\s*+\{)")
_KEY_PART: Final = r"""[\w-]++|"(?:[^"\\\n]|\\.){0,200}+"|'[^'\n]{0,200}+'"""
_DEEP_KEY: Final = re.compile(rf"(?m)(?:^|[\[{{,])(?:[ \t]*+(?:{_KEY_PART})[ \t]*+\.){{30}}")
"""tomllib takes time and memory by the square of a dotted key's length."""
_MAX_PARTS: Final = 60_000
"""Values, lists and tables in one file: 200 for each card of the largest set."""
_ABILITY_LISTS: Final = ("abilities", "as_equip")
# What a word processor makes of quotes and spaces.
_STRAIGHTENED: Final = str.maketrans({"“": '"', "”": '"', "„": '"', "\xa0": " "})


def is_text_file(text: str) -> bool:
    """Whether the text looks like a set in TOML or JSON."""
    if _JSON_START.match(text):
        return True
    return any(_CARD_HEADER.match(line) or _FORMAT_LINE.match(line) for line in text.split("\n"))


def read_text_file(text: str) -> Reading:
    """Every card of a TOML or JSON file, not yet checked."""
    if sum(map(text.count, ",[{\n")) > _MAX_PARTS:
        raise BadInputError("cardset-too-many", limit=MAX_CARDS)
    document = {key.lower(): value for key, value in _parse(text).items()}
    file_format = read_format(document.pop("format", 1))
    cards = document.pop("card", None) or document.pop("cards", [])
    cards = [cards] if isinstance(cards, dict) else cards
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        raise BadInputError("cardset-no-cards")
    if len(cards) > MAX_CARDS:
        raise BadInputError("cardset-too-many", limit=MAX_CARDS)
    reading = Reading(str(document.pop("name", "")), [SetDraft(card) for card in cards])
    reading.format = file_format
    for key in list(document)[:MAX_CARDS]:
        reading.problems.append(finding(words("cardset-unknown-key", key=excerpt(key))))
    for draft, (line, places) in zip(reading.drafts, _places(text), strict=False):
        draft.line, draft.places = line, places
    return reading


def read_format(stated: object) -> int:
    """The format that a file states. Raises `BadInputError` unless this release reads it."""
    if str(stated) not in map(str, range(1, FILE_FORMAT + 1)):
        raise BadInputError("cardset-format", stated=excerpt(str(stated)), known=FILE_FORMAT)
    return int(str(stated))


def set_text(cardset: CardSet, language: str = "en") -> str:
    """The set as a TOML file."""
    pool = cardset.pool()
    blocks = [
        f"# {say('cardset-file-comment', language)}\n"
        f"format = {FILE_FORMAT}\nname = {_toml(cardset.name)}"
    ]
    for record in cardset.cards:
        fields = written_fields(record)
        lists = {name: fields.pop(name) for name in _ABILITY_LISTS if fields.get(name)}
        printed = face(pool, record.id, language)
        lines = [f"# {line}" for line in (printed["name"], *printed["text"]) if line.isprintable()]
        lines += ["[[card]]", *_assignments(fields)]
        for name, abilities in lists.items():
            for ability in abilities:
                lines += [f"[[card.{name}]]", *_assignments(ability)]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def _parse(text: str) -> Json:
    try:
        if _JSON_START.match(text):
            document = json.loads(text)
            check_characters(document)
            return document if isinstance(document, dict) else {"cards": document}
        if deep := _DEEP_KEY.search(text.translate(_STRAIGHTENED)):
            raise ValueError(f"line {text.count(chr(10), 0, deep.end()) + 1}")
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(text.translate(_STRAIGHTENED))
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        found = re.search(r"line (\d+)", str(error))
        line = min(int(found[1]), len(lines)) if found else len(lines)
        refusal = BadInputError("cardset-syntax", line=line, text=excerpt(lines[line - 1][:200]))
        raise refusal from None


def _places(text: str) -> Iterator[tuple[int, dict[str, tuple[int, str]]]]:
    """For each `[[card]]`, its line and those of its fields. tomllib does not keep them."""
    lines = text.split("\n")
    starts = [index for index, line in enumerate(lines) if _CARD_HEADER.match(line)]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        places: dict[str, tuple[int, str]] = {}
        prefix = ""
        seen: Counter[str] = Counter()
        for number, line in enumerate(lines[start:end], start + 1):
            if header := _ABILITY_HEADER.match(line):
                name = header[1].lower()
                prefix = f"{name}[{seen[name]}]."
                places.setdefault(name, (number, ""))
                places[prefix[:-1]] = (number, "")
                seen[name] += 1
            elif key := _KEY.match(line):
                places.setdefault(prefix + key[1].lower(), (number, ""))
        yield start + 1, places


def _assignments(fields: Json) -> list[str]:
    return [f"{key} = {_toml(value)}" for key, value in fields.items()]


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_assignments(value))} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    # JSON writes strings, whole numbers and booleans as TOML does, but for one control character.
    written = json.dumps("none" if value is None else value, ensure_ascii=False)
    return written.replace("\x7f", "\\u007f")
