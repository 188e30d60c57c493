"""A decklist in columns. The cells show which hold names and counts; headers only break ties."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import Final, NamedTuple

from nightstand.engine.refusal import BadInputError
from nightstand.files.rows import DELIMITERS, Row, split_rows
from nightstand.games.duel.decks.reading.counts import whole_number
from nightstand.games.duel.decks.reading.entries import (
    ListedCard,
    clean,
    has_sideboard_tag,
    read_entry,
    read_line,
    read_name,
)
from nightstand.games.duel.decks.reading.lines import MAX_LINES, MAX_WORDS, Line, is_comment
from nightstand.games.duel.decks.reading.names import Names
from nightstand.games.duel.decks.reading.vocabulary import Topic, is_about, is_made_of, key_of

_HEADERS: Final[tuple[Topic, ...]] = ("name-column", "count-column", "other-column")


class _Block(NamedTuple):
    """A name column and its count column. A sheet may hold several, side by side."""

    name: int
    copies: int | None


def table_lines(text: str, names: Names) -> list[Line] | None:
    """A line for each card of a table. None if the text is no table."""
    text = "\n".join("" if _is_remark(line) else line for line in text.split("\n"))
    splits = [split_rows(text, delimiter) for delimiter in DELIMITERS if delimiter in text]
    if any(sum(sum(map(bool, row.cells)) for row in rows) > 2 * MAX_WORDS for rows in splits):
        raise BadInputError("list-too-much-else")
    rows = max(splits, key=lambda rows: _fit(rows, names), default=[])
    if not _fit(rows, names):
        return None
    first = next(i for i, row in enumerate(rows) if _card_columns(row, names))
    header = next((row for row in reversed(rows[:first]) if _is_header(row)), None)
    body = rows[first:] if header is None else rows[rows.index(header) + 1 :]
    blocks = _blocks(body, header or Row(0, []), names)
    if header is None and not _is_regular(body, blocks, names):
        return None
    lines = list(islice(_lines(rows, header, blocks, names), 2 * MAX_LINES + 1))
    if sum(len(line.entries) for line in lines) > 2 * MAX_LINES:
        raise BadInputError("list-too-long", lines=MAX_LINES, words=MAX_WORDS)
    return lines


def _is_remark(line: str) -> bool:
    """A comment, unless it is a header whose first column is called `#`."""
    return is_comment(line) and not re.match(r'\s*"?#"? *[\t;,|]', line)


def _fit(rows: list[Row], names: Names) -> int:
    return sum(len(row.cells) > 1 and bool(_card_columns(row, names)) for row in rows)


def _card_columns(row: Row, names: Names) -> list[int]:
    return [
        column
        for column, cell in enumerate(row.cells)
        if 0 < len(cell) < 120 and key_of(cell) and _names_a_card(cell, names)
    ]


def _names_a_card(cell: str, names: Names) -> bool:
    if names.exact(cell):
        return True
    # A number is no misspelt name, and a sheet of stats holds thousands.
    return not cell.isdecimal() and bool(read_name(clean(cell), "", names).card)


def _is_header(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    known = sum(is_made_of(cell, *_HEADERS) or cell == "#" for cell in filled)
    numbers = any(whole_number(cell) is not None for cell in filled)
    return not numbers and (known > 1 or (known == 1 and not is_about(filled[0], "title")))


def _is_regular(body: list[Row], blocks: list[_Block], names: Names) -> bool:
    """With no header, a table is one only if nearly every card has a count in the same column."""
    name, count = blocks[0]
    cards = [row for row in body if any(read_entry(clean(c), names).card for c in row.cells if c)]
    fitting = [
        row
        for row in cards
        if name in _card_columns(row, names)
        and whole_number(row.cell(count)) is not None
        and not _own_count(clean(row.cell(name)), names)
    ]
    return len(fitting) * 3 > len(cards) * 2


def _own_count(name: str, names: Names) -> ListedCard | None:
    """A name cell that starts with its count, as in Forge's "3 Elf|DRM|1"."""
    entry = read_entry(name, names)
    return entry if entry.count_first and entry.count and entry.card else None


def _blocks(body: list[Row], header: Row, names: Names) -> list[_Block]:
    hits = Counter(column for row in body for column in _card_columns(row, names))
    titled = [c for c in sorted(hits) if is_made_of(header.cell(c), "name-column")]
    name_titles = set(map(header.cell, titled))
    titled = [c for c, title in enumerate(header.cells) if title in name_titles]
    main = max(titled or sorted(hits), key=lambda column: hits[column])
    # One stray cell that looks like a card's name must not cost a column its counts.
    numbers = Counter(
        c
        for row in body
        for c, cell in enumerate(row.cells)
        if cell and whole_number(cell) is not None
    )
    numeric = _count_columns(body, header, {main, *(c for c in hits if hits[c] > numbers[c])})
    if len(titled) > 1 or not header.cells:
        columns = titled or sorted(hits)
        for step in (1, -1):
            if len(columns) > 1 and all(column + step in numeric for column in columns):
                return [_Block(column, column + step) for column in columns]
    if len(numeric) > 1 and header.cells and _is_unclear(body, header, numeric):
        titles = ", ".join(f"“{header.cell(column)}”" for column in numeric)
        raise BadInputError("list-count-column-unclear", line=header.number, columns=titles[:200])
    return [_Block(main, min(numeric, key=lambda column: abs(column - main), default=None))]


def _is_unclear(body: list[Row], header: Row, columns: list[int]) -> bool:
    """Whether several columns could be the count, and would give different decks."""
    if not is_made_of(header.cell(columns[0]), *_HEADERS):
        return True
    if not all(_is_titled(header.cell(column), "count-column") for column in columns):
        return False
    return any(len({row.cell(column) for column in columns}) > 1 for row in body)


def _count_columns(body: list[Row], header: Row, card_columns: set[int]) -> list[int]:
    titles = {c: title for c, title in enumerate(header.cells) if title and c not in card_columns}
    counting = [
        c
        for c, title in titles.items()
        if _is_titled(title, "count-column") and not _is_side_count(title)
    ]
    # "Count" beats "Tradelist Count", and both beat "Number", which may be a collector's.
    sure = [c for c in counting if not is_about(titles[c], "number-column")]
    plain = [c for c in sure if is_made_of(titles[c], "count-column")]
    main = [c for c, title in titles.items() if _is_titled(title, "main")]
    if titled := plain or [c for c in sure if c in main] or sure or counting or main:
        return titled
    filled: defaultdict[int, list[str]] = defaultdict(list)
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell and column not in card_columns and key_of(cell):
                filled[column].append(cell)
    found = {}
    for column, cells in sorted(filled.items()):
        numbers = [number for cell in cells if (number := whole_number(cell)) is not None]
        is_other = is_made_of(header.cell(column), "other-column", "sideboard")
        if len(numbers) * 2 > len(cells) and not is_other:
            found[column] = numbers
    # Row numbers rise by one, and stats are larger than counts.
    counts = [c for c, numbers in found.items() if not _is_index(numbers, len(found) > 1)]
    return [c for c in counts if sorted(found[c])[len(found[c]) // 2] <= 4] or counts


def _is_titled(title: str, topic: Topic) -> bool:
    """Also "Number of copies" and "Qty (max 3)", but not "Card number"."""
    words = re.findall(r"[^\W\d_]+", title)
    if is_about(title, "other-column"):
        return False
    return is_about(title, topic) or any(is_about(word, topic) for word in words)


def _is_index(numbers: list[int], has_rival: bool) -> bool:
    rising = all(after == before + 1 for before, after in pairwise(numbers))
    return rising and len(numbers) > (1 if has_rival else 3)


def _lines(
    rows: list[Row], header: Row | None, blocks: list[_Block], names: Names
) -> Iterator[Line]:
    titles = header.cells if header else []
    side_counts = [c for c, title in enumerate(titles) if _is_side_count(title)]
    side_flags = [c for c, title in enumerate(titles) if is_about(title, "sideboard-flag")]
    # With no header, what stands above the first count is a title, or a header in other words.
    counted = (row for row in rows if whole_number(row.cell(blocks[0].copies)) is not None)
    start = (header or next(counted)).number
    previous = -1
    for row in rows:
        after_gap, previous = row.number > previous + 1, row.number
        filled = [clean(cell) for cell in row.cells if cell and key_of(cell)]
        if not filled or row.cells == titles:
            continue
        text = " ".join(filled)
        above = row.number < start
        on_side = _is_on_side(row, side_counts, side_flags)
        cards = [] if above else list(_card_lines(row, blocks, side_counts, on_side, names))
        if cards:
            yield from cards
        else:
            entries = read_line(text, names)
            yield Line(row.number, text, entries, after_gap, above_header=above and bool(header))


def _is_side_count(title: str) -> bool:
    """Whether the title is "Sideboard" or "Sideboard count"."""
    says_side = any(is_about(word, "sideboard") for word in title.split())
    return is_about(title, "sideboard") or (
        says_side and is_made_of(title, "sideboard", "count-column")
    )


def _is_on_side(row: Row, side_counts: list[int], side_flags: list[int]) -> bool:
    """Whether a cell says "sideboard", or says yes under a title that does."""
    if any(row.cell(column) == "1" for column in side_flags):
        return True
    answers = (row.cell(column) for column in (*side_counts, *side_flags))
    if any(cell in ("✓", "✔") or is_about(cell, "yes") for cell in answers if cell):
        return True
    cells = (cell for cell in row.cells if cell)
    return any(
        is_about(cell, "sideboard") or ("," in cell and has_sideboard_tag(cell)) for cell in cells
    )


def _card_lines(
    row: Row, blocks: list[_Block], side_counts: list[int], on_side: bool, names: Names
) -> Iterator[Line]:
    alone = sum(map(bool, row.cells)) == 1
    for block in blocks:
        name, count = clean(row.cell(block.name)), row.cell(block.copies)
        if not key_of(name) or is_made_of(name, "total"):
            continue
        entry = read_name(name, count, names) if count else read_entry(name, names)
        if count and (own := _own_count(name, names)):
            agrees = whole_number(own.count) == whole_number(count)
            entry = own if agrees else replace(own, count=f"{count} {own.count}")
        is_open = not entry.card and not count and len(blocks) == 1
        elsewhere = is_open and set(_card_columns(row, names)) - {block.name}
        if elsewhere or (not entry.card and (alone or is_made_of(name, "category", *_HEADERS))):
            continue
        text = f"{count} {name}".strip()
        spare = [row.cell(column) for column in side_counts if whole_number(row.cell(column))]
        for side_count in spare:
            yield Line(row.number, f"{side_count} {name}", [entry], sideboard=True, in_table=True)
        if entry.count or not spare:
            missing = block.copies is not None and not entry.count
            yield Line(
                row.number, text, [entry], sideboard=on_side, in_table=True, count_missing=missing
            )
