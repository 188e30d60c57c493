"""A list in any format, brought down to lines that one reader can handle."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.files.limits import MAX_LINES_WITH_BLANKS
from nightstand.games.duel.decks.reading.counts import whole_number
from nightstand.games.duel.decks.reading.entries import (
    ListedCard,
    clean,
    has_sideboard_tag,
    read_entry,
    read_line,
)
from nightstand.games.duel.decks.reading.names import Names
from nightstand.games.duel.decks.reading.vocabulary import is_made_of, key_of

MAX_LINES: Final = 1_000
"""Lines that say something. Blank lines and comments are free."""
MAX_LINE_LENGTH: Final = 2_000
MAX_WORDS: Final = 12_000
MAX_CHARACTERS: Final = 150_000

_XMAGE_LAYOUT: Final = "LAYOUT (?:MAIN|SIDEBOARD):"
_CELL_ERROR: Final = r"(?:N/[AD]|[¡¿]?[A-Z/0]{3,9}[!?])\"?(?:[\t;,|]| \w)"
"""What follows `#` where a spreadsheet could not work a count out: `#N/A`, `#DIV/0!`."""
_COMMENT: Final = re.compile(
    rf"[\s\"]*(?://|#(?!\d+[.):]?\s+\w|{_CELL_ERROR})|/\*|<!--|{_XMAGE_LAYOUT})"
)
_LEADING_TAG: Final = re.compile(r"(\d+x?\s+)?([(\[][^)\]]*[)\]])\s*(?=\S)")
_ORDINAL: Final = re.compile(r"(\d{1,3})[.)]\s+(?=\S)")
_WORDY: Final = re.compile(r"[^\W_]")
_MINUS: Final = re.compile(r"\s*[-−]\d")


@dataclass(slots=True)
class Line:
    """One line of a list, with the cards read from it."""

    number: int | None
    text: str
    entries: list[ListedCard] = field(default_factory=list)
    """Empty for a comment or a title."""
    after_gap: bool = False
    """It comes first, or after a blank line."""
    sideboard: bool = False
    is_title: bool = False
    in_table: bool = False
    """A row or an element that can only be a card, never a heading."""
    count_missing: bool = False
    above_header: bool = False
    """It stands above a table's header, where "Table 1" is a title and no count."""


def is_comment(text: str) -> bool:
    """Whether the line starts as a comment does."""
    return bool(_COMMENT.match(text))


def is_size(text: str) -> bool:
    """Whether it is no more than "60" or "60 cards"."""
    number, _, unit = text.strip(" ()").partition(" ")
    return number.isdecimal() and (not unit or is_made_of(unit, "cards", "total"))


def check_length(text: str) -> None:
    """Refuses more than any list holds, before the slow work of matching names."""
    if text.count("\n") > MAX_LINES_WITH_BLANKS:
        raise BadInputError("list-too-long", lines=MAX_LINES, words=MAX_WORDS)
    said = [(number, line) for number, line in _numbered(text) if not is_comment(line)]
    if len(said) > MAX_LINES or sum(len(re.findall(r"\w+", line)) for _, line in said) > MAX_WORDS:
        raise BadInputError("list-too-long", lines=MAX_LINES, words=MAX_WORDS)
    for number, line in said:
        if len(line) > MAX_LINE_LENGTH:
            raise BadInputError("list-line-too-long", line=number, limit=MAX_LINE_LENGTH)
    if sum(len(line) for line in text.split("\n") if not is_comment(line)) > MAX_CHARACTERS:
        raise BadInputError("list-too-much-else")


def filled_lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines that matter. Of comments, only a short one can be a heading."""
    filled = _numbered(text)
    headings = [(n, line) for n, line in filled if is_comment(line) and len(line) < 80]
    return sorted([(n, line) for n, line in filled if not is_comment(line)] + headings[:MAX_LINES])


def _numbered(text: str) -> list[tuple[int, str]]:
    lines = enumerate(text.split("\n"), 1)
    return [(number, line.strip()) for number, line in lines if line and _WORDY.search(line)]


def text_lines(filled: list[tuple[int, str]], names: Names) -> Iterator[Line]:
    """The lines of a plain text list."""
    filled = _join_lone_counts(filled, names)
    numbered = _is_numbered([clean(raw) for _, raw in filled], names)
    dashes = sum(raw.lstrip().startswith(("-", "−")) for _, raw in filled)
    previous, entries = -1, 0
    for number, raw in filled:
        text = clean(raw)
        line = Line(number, text, after_gap=number > previous + 1)
        previous = number
        label, _, rest = text.partition(":")
        if is_made_of(label, "sideboard") and key_of(rest) and not is_size(rest):
            line.sideboard, text = True, clean(rest)
        tagged = _LEADING_TAG.match(text)
        if tagged and has_sideboard_tag(tagged[2]) and not is_size(text[tagged.end() :]):
            line.sideboard, text = True, f"{tagged[1] or ''}{text[tagged.end() :]}"
        if numbered and (ordinal := _ORDINAL.match(text)):
            text = text[ordinal.end() :]
        if dashes == 1 and _MINUS.match(raw):
            line.text = text = f"-{text}"
        if key_of(text) and not is_comment(raw):
            line.entries = read_line(text, names)
        if (entries := entries + len(line.entries)) > 2 * MAX_LINES:
            raise BadInputError("list-too-long", lines=MAX_LINES, words=MAX_WORDS)
        yield line


def _is_numbered(texts: list[str], names: Names) -> bool:
    """Whether "1." and "2." number the lines, as opposed to counting copies."""
    found = [(int(m[1]), text[m.end() :]) for text in texts if (m := _ORDINAL.match(text))]
    if found and all(read_entry(rest, names).count for _, rest in found):
        return True
    steps = [after - before for (before, _), (after, _) in pairwise(found) if after != 1]
    return len(steps) * 2 >= len(found) > 1 and set(steps) == {1}


def _join_lone_counts(filled: list[tuple[int, str]], names: Names) -> list[tuple[int, str]]:
    """A table copied from a web page often arrives with one cell to a line."""
    texts = {i: clean(raw) for i, (_, raw) in enumerate(filled)}
    lone = {i for i, text in texts.items() if whole_number(text) is not None}
    if len(lone) < 2:
        return filled
    entries = {i: read_entry(text, names) for i, text in texts.items() if i not in lone}
    uncounted = {i for i, entry in entries.items() if not entry.count}
    steps = [step for step in (1, -1) if all(i + step in uncounted for i in lone)]
    if not steps:
        return filled
    step = max(steps, key=lambda step: sum(bool(entries[i + step].card) for i in lone))
    return [
        (number, f"{texts[i - step]} {raw}" if i - step in lone else raw)
        for i, (number, raw) in enumerate(filled)
        if i not in lone
    ]
