"""A decklist's text to its cards. Each line is read, or named in a problem or a note."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Message, words
from nightstand.files.rows import without_delimiter_hint, without_padding
from nightstand.files.sheets import Sheet, sheets
from nightstand.files.text import excerpt, plain_text
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.games.duel.decks.findings import either, finding
from nightstand.games.duel.decks.reading.counts import FILLER, whole_number
from nightstand.games.duel.decks.reading.entries import (
    ListedCard,
    doubtful_remark,
    has_sideboard_tag,
)
from nightstand.games.duel.decks.reading.lines import Line, check_length, filled_lines, text_lines
from nightstand.games.duel.decks.reading.markup import is_xml, json_lines, xml_lines
from nightstand.games.duel.decks.reading.names import Names
from nightstand.games.duel.decks.reading.roles import (
    Role,
    given_title,
    label_of,
    roles_of,
    stated_size,
)
from nightstand.games.duel.decks.reading.tables import table_lines
from nightstand.games.duel.decks.reading.vocabulary import is_made_of
from nightstand.games.duel.decks.schemas import Finding
from nightstand.locales import LANGUAGES

MAX_DECK_NAME: Final = 40
_MAX_SUGGESTED: Final = 60
"""Problems that come with the nearest names, which are slow to find."""


@dataclass(slots=True)
class Decklist:
    """What was read from a list, with its problems and notes."""

    name: str = ""
    cards: dict[str, int] = field(default_factory=dict)
    """Copies by card id."""
    lines: dict[str, int | None] = field(default_factory=dict)
    """The last line that names each card."""
    problems: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)


def read_deck(text: str, pool: Pool) -> Decklist:
    """Reads a list in any layout. Raises `BadInputError` if it is no decklist at all."""
    text = plain_text(text)
    if not text.strip():
        raise BadInputError("list-is-empty")
    reader = _Reader(pool)
    lines = xml_lines(text, reader.names) if is_xml(text) else json_lines(text, reader.names)
    if lines is not None:
        reader.read_lines(lines, on_side=False)
    else:
        text = without_padding(without_delimiter_hint(text))
        check_length(text)
        pages = sheets(text)
        for sheet in pages:
            reader.read_sheet(sheet, is_only=sum(not page.hidden for page in pages) == 1)
    return reader.finish(text)


def names_in(pool: Pool) -> Names:
    """The index of a pool's card names."""
    return _names_of(tuple(pool.values()))


@lru_cache(maxsize=16)
def _names_of(records: tuple[CardRecord, ...]) -> Names:
    # A user's own card first, so that it keeps a name that a later built-in card has too.
    pool = Pool(sorted(records, key=lambda record: not record.name))
    # English first, so that it wins where two languages spell different cards alike.
    languages = sorted(LANGUAGES, key=lambda language: language != "en")
    names = ((pool.name(card, language), card) for language in languages for card in pool)
    return Names(names, pool.spellings().items())


class _Reader:
    """Adds up the lines of one list into a `Decklist`."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self.names = names_in(pool).for_one_list()
        self._deck = Decklist()
        self._totals: list[Line] = []
        self._unknown_copies = 0
        self._looks_like_a_list = False

    def read_sheet(self, sheet: Sheet, is_only: bool) -> None:
        if sheet.hidden:
            self._note(None, words("list-sheet-hidden", sheet=excerpt(sheet.name)))
            return
        text = sheet.text
        lines = table_lines(text, self.names) or list(text_lines(filled_lines(text), self.names))
        has_cards = any(entry.card for line in lines for entry in line.entries)
        on_side = is_made_of(sheet.name, "sideboard")
        is_part = on_side or is_made_of(sheet.name, "category") or not self._deck.cards
        if is_only or (has_cards and is_part):
            self.read_lines(lines, on_side)
        else:
            self._note(None, words("decklist-sheet-left-out", sheet=excerpt(sheet.name)))

    def finish(self, text: str) -> Decklist:
        deck = self._deck
        if not self._looks_like_a_list:
            raise BadInputError("list-has-no-cards", text=excerpt(text.lstrip()[:200]))
        read = sum(deck.cards.values()) + self._unknown_copies
        stated = [stated_size(line) or 0 for line in self._totals]
        if stated and read not in (*stated, sum(stated)):
            what = words("decklist-total-differs", stated=stated[-1], read=read)
            self._note(self._totals[-1].number, what)
        deck.name = excerpt(deck.name)[:MAX_DECK_NAME].strip()
        return deck

    def read_lines(self, lines: Sequence[Line], on_side: bool) -> None:
        roles = roles_of(lines, self.names)
        categories: set[str] = set()
        side_has_categories = False
        for index, (line, role) in enumerate(zip(lines, roles, strict=True)):
            previous = roles[index - 1] if index else None
            if role in (Role.MAIN, Role.SIDEBOARD):
                on_side, side_has_categories = role is Role.SIDEBOARD, False
            elif role is Role.CATEGORY:
                # A heading goes back to the deck, unless the sideboard has headings of its own.
                side_has_categories |= previous is Role.SIDEBOARD or label_of(line) in categories
                on_side &= side_has_categories
                categories.add(label_of(line))
                self._check_category(line, roles[index + 1 : index + 2])
            elif role is Role.CARDS:
                self._read_cards(line, on_side or line.sideboard)
            elif role is Role.TOTAL and not on_side:
                self._totals.append(line)
            else:
                self._read_prose(line, role, is_first=index == 0)
        self._check_last_block(lines, roles)

    def _check_last_block(self, lines: Sequence[Line], roles: list[Role]) -> None:
        """Some programs set a sideboard off with nothing but a blank line."""
        cards = [index for index, role in enumerate(roles) if role is Role.CARDS]
        starts = [index for index in cards[1:] if lines[index].after_gap]
        is_double_spaced = len(starts) == len(cards) - 1 > 1
        has_sideboard = Role.SIDEBOARD in roles or any(line.sideboard for line in lines)
        if not starts or is_double_spaced or has_sideboard:
            return
        # A heading above the block, or inside it, says what it is.
        if set(roles[starts[-1] - 1 : cards[-1]]) == {Role.CARDS}:
            first = lines[starts[-1]]
            self._note(first.number, words("decklist-maybe-sideboard", text=excerpt(first.text)))

    def _check_category(self, line: Line, following: list[Role]) -> None:
        """With nothing under it, "3 Traps" may have been meant as cards."""
        if stated_size(line) and following != [Role.CARDS]:
            self._note(line.number, words("decklist-read-as-heading", text=excerpt(line.text)))

    def _read_prose(self, line: Line, role: Role, is_first: bool) -> None:
        deck = self._deck
        if role is Role.TITLE:
            deck.name = given_title(line) or deck.name
        elif role is Role.COMMENT and is_first and not re.search(r"\d", line.text):
            deck.name = deck.name or line.text.rstrip("#*/-> ")
        elif role is Role.GUESSED_TITLE and not deck.name:
            deck.name = line.text.rstrip(":#=*- ")
            self._note(line.number, words("decklist-read-as-title", text=excerpt(line.text)))
        elif role in (Role.GUESSED_TITLE, Role.GUESSED_HEADING):
            self._note(line.number, words("decklist-read-as-heading", text=excerpt(line.text)))

    def _read_cards(self, line: Line, on_side: bool) -> None:
        if on_side:
            self._looks_like_a_list = True
            self._note(line.number, words("decklist-sideboard-left-out", text=excerpt(line.text)))
            return
        for entry in line.entries:
            self._read_entry(line, entry)

    def _read_entry(self, line: Line, entry: ListedCard) -> None:
        deck = self._deck
        count = whole_number(entry.count or "1")
        text = excerpt(line.text if len(line.entries) == 1 else f"{entry.count} {entry.name}")
        self._looks_like_a_list |= bool(entry.card or (entry.count and count and count <= 4))
        if has_sideboard_tag(entry.remark):
            self._note(line.number, words("decklist-sideboard-left-out", text=text))
        elif count == 0:
            self._note(line.number, words("decklist-no-copies", text=text))
        elif entry.card is None:
            self._report_unknown(line, entry, text, count or 1)
        elif count is None or _has_second_count(entry, count):
            problem = finding(words("decklist-bad-count", text=text), line.number)
            problem["unknown"] = {
                "name": excerpt(entry.name),
                "count": count or 1,
                "nearest": [entry.card],
                "count_unclear": True,
            }
            deck.problems.append(problem)
        else:
            deck.cards[entry.card] = deck.cards.get(entry.card, 0) + count
            deck.lines[entry.card] = line.number
            self._note_doubts(line, entry, entry.card, text)

    def _note_doubts(self, line: Line, entry: ListedCard, card: str, text: str) -> None:
        name = self._pool.name_words(card)
        other = self.names.reordered(f"{entry.name} {entry.remark}") if entry.remark else None
        if entry.corrected:
            typed = excerpt(entry.name)
            self._note(line.number, words("decklist-corrected", text=typed, card=name))
        if other and other != card:
            meant = self._pool.name_words(other)
            self._note(line.number, words("decklist-or-other", text=text, card=name, other=meant))
        if doubtful_remark(entry) and not line.in_table:
            remark = excerpt(entry.remark.strip(FILLER))
            self._note(line.number, words("decklist-read-as-remark", text=remark, card=name))
        if line.count_missing or (not entry.count and re.search(r"\d", entry.remark)):
            self._note(line.number, words("decklist-one-copy", text=text))

    def _report_unknown(self, line: Line, entry: ListedCard, text: str, count: int) -> None:
        nearest: list[str] = []
        what = words("decklist-no-such-card", text=text)
        if len(self._deck.problems) < _MAX_SUGGESTED:
            nearest = self.names.nearest(entry.name)
            choices = either([self._pool.name_words(card) for card in nearest])
            what = words("decklist-unknown-card", text=text, nearest=choices)
        problem = finding(what, line.number)
        problem["unknown"] = {
            "name": excerpt(entry.name),
            "count": count,
            "nearest": nearest,
        }
        self._deck.problems.append(problem)
        self._unknown_copies += count

    def _note(self, line: int | None, what: Message) -> None:
        self._deck.notes.append(finding(what, line))


def _has_second_count(entry: ListedCard, count: int) -> bool:
    """As in "3 Elf x2". A bare number there is a collector's number."""
    remark = entry.remark.strip(FILLER)
    return bool(re.search("[x×]", remark)) and whole_number(remark) not in (None, count)
