"""Telling a list's cards from its title, headings and totals."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate

from nightstand.games.duel.decks.reading.counts import whole_number
from nightstand.games.duel.decks.reading.entries import ListedCard
from nightstand.games.duel.decks.reading.lines import Line, is_size
from nightstand.games.duel.decks.reading.names import Names
from nightstand.games.duel.decks.reading.vocabulary import is_about, is_made_of, words_of


class Role(Enum):
    """What a line is in its list."""

    CARDS = auto()
    COMMENT = auto()
    TITLE = auto()
    MAIN = auto()
    SIDEBOARD = auto()
    CATEGORY = auto()
    TOTAL = auto()
    COLUMNS = auto()
    GUESSED_TITLE = auto()
    GUESSED_HEADING = auto()


def roles_of(lines: Sequence[Line], names: Names) -> list[Role]:
    """The role of each line."""
    stated = [_stated_role(line) for line in lines]
    outline = _Outline(lines, stated, names)
    return [role or outline.guess(index) for index, role in enumerate(stated)]


def given_title(line: Line) -> str | None:
    """The title, if the line says that it is one: "Deck: Moonlit Rush"."""
    if line.is_title:
        return line.text
    label, title = (*re.split(r"\s*[:=]\s*", line.text, maxsplit=1), "")[:2]
    return title if title and not is_size(title) and is_made_of(label, "title") else None


def label_of(line: Line) -> str:
    """A heading's words, without its size."""
    words = [word for word in words_of(line.text) if not re.fullmatch(r"x?\d+x?", word)]
    return " ".join(words).strip(" /")


def stated_size(line: Line) -> int | None:
    """The first number in a heading or a total."""
    found = re.search(r"\d{1,9}", line.text)
    return int(found[0]) if found else None


def _stated_role(line: Line) -> Role | None:
    """The role that a line's own words give it."""
    if line.in_table or line.sideboard:
        return Role.CARDS
    if len(line.entries) > 1:
        return Role.CARDS
    entry = line.entries[0] if line.entries else None
    label = label_of(line)
    if entry and entry.card and (entry.count or not entry.corrected):
        # "Deck: Dragon" is a title, but "Deck: 3 Elf" and "Name: Elf" are cards.
        says_deck = is_about(re.split("[:=]", line.text)[0], "main")
        is_title = given_title(line) and says_deck and not entry.count
        return Role.TITLE if is_title else None
    if given_title(line):
        return Role.TITLE
    lead = entry.name if entry and entry.remark else label
    if any(is_made_of(text, "sideboard") for text in (label, lead)):
        return Role.SIDEBOARD
    if is_made_of(label, "main"):
        return Role.MAIN
    if entry is None:
        return Role.COMMENT
    if is_made_of(label, "category"):
        return Role.CATEGORY
    if stated_size(line) is not None and is_made_of(label, "total", "cards", "main"):
        return Role.TOTAL
    if is_made_of(label, "name-column", "count-column", "other-column", "cards", "total"):
        return Role.COLUMNS
    if is_about(re.split("[:=]", line.text)[0], "about"):
        return Role.GUESSED_HEADING
    return None


class _Outline:
    """Where a line stands among the others, for lines whose words leave their role open."""

    def __init__(self, lines: Sequence[Line], stated: list[Role | None], names: Names) -> None:
        self._lines = lines
        self._names = names
        open_lines = [i for i, role in enumerate(stated) if role in (None, Role.CARDS)]
        self._cards = {i for i in open_lines if any(entry.card for entry in lines[i].entries)}
        entries = [entry for i in self._cards for entry in lines[i].entries]
        self._counted = [entry for entry in entries if entry.count]
        bare = [e for e in entries if not e.count and not is_made_of(e.name, "category")]
        self._all_counted = len(self._counted) > 2 * len(bare)
        self._first_open = min(open_lines, default=0)
        self._first_card = min(self._cards, default=len(lines))
        headings = (i for i, role in enumerate(stated) if role in (Role.CATEGORY, Role.SIDEBOARD))
        self._first_heading = next(headings, len(lines))
        self._count_sides = Counter(entry.count_first for entry in self._counted)
        sizes = [_size(line) if i in self._cards else 0 for i, line in enumerate(lines)]
        self._above = [0, *accumulate(sizes)]
        """For each line, how many cards stand above it."""
        self._below = [0] * len(lines)
        """For each line, how many cards follow, up to the next blank line or anything else."""
        for i in reversed(range(1, len(lines))):
            if i in self._cards:
                self._below[i - 1] = sizes[i] + (0 if self._gap_after(i) else self._below[i])

    def guess(self, index: int) -> Role:
        line = self._lines[index]
        entry = line.entries[0]
        if entry.card is None and index < self._first_card and self._is_title(index, entry):
            return Role.GUESSED_TITLE
        if entry.card is None and not label_of(line) and self._is_sum(index):
            return Role.TOTAL
        return Role.GUESSED_HEADING if self._is_heading(index, entry) else Role.CARDS

    def _is_title(self, index: int, entry: ListedCard) -> bool:
        if self._first_heading < index:
            return False
        if self._lines[index].above_header and not entry.count_first:
            return True
        count = whole_number(entry.count)
        says_deck = any(is_about(word, "main") for word in words_of(self._lines[index].text))
        if not entry.count or says_deck:
            return says_deck or self._all_counted or index == self._first_open
        if count is None or count > 4:
            return not entry.count_first or count is None or count > 60
        return not entry.count_first and self._is_odd_count(entry) and self._gap_after(index)

    def _is_heading(self, index: int, entry: ListedCard) -> bool:
        line = self._lines[index]
        below = self._below[index]
        if not below:
            return False
        if line.text.endswith(":") and not entry.count_first:
            return True
        names_a_group = self._names.plural(entry.name) or is_made_of(entry.name, "category")
        if entry.card and not names_a_group:
            return False
        if entry.count:
            is_size = whole_number(entry.count) == below
            return is_size and not entry.count_first and (self._is_odd_count(entry) or below > 3)
        return self._all_counted and line.after_gap and not self._gap_after(index)

    def _is_odd_count(self, entry: ListedCard) -> bool:
        """Whether the cards write their counts on the other side of the name."""
        return self._count_sides[entry.count_first] * 3 < len(self._counted)

    def _is_sum(self, index: int) -> bool:
        return whole_number(self._lines[index].text) == self._above[index]

    def _gap_after(self, index: int) -> bool:
        return index + 1 == len(self._lines) or self._lines[index + 1].after_gap


def _size(line: Line) -> int:
    return sum(whole_number(entry.count or "1") or 0 for entry in line.entries)
