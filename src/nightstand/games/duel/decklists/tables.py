"""A decklist in columns. The cells show which hold names and counts; headers only break ties."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.decklists.counts import whole_number
from nightstand.games.duel.decklists.entries import clean, read_entry, read_line, read_name
from nightstand.games.duel.decklists.lines import Line, is_comment
from nightstand.games.duel.decklists.names import Names
from nightstand.games.duel.decklists.rows import DELIMITERS, Row, split_rows
from nightstand.games.duel.decklists.vocabulary import Topic, is_about, is_made_of, key_of

_HEADERS: Final[tuple[Topic, ...]] = ("name-column", "count-column", "other-column")


class _Block(NamedTuple):
    """A name column and its count column. A sheet may hold several, side by side."""

    name: int
    copies: int | None


def table_lines(text: str, names: Names) -> list[Line] | None:
    """None if the text is no table."""
    text = "\n".join("" if _is_remark(line) else line for line in text.split("\n"))
    splits = [split_rows(text, delimiter) for delimiter in DELIMITERS if delimiter in text]
    rows = max(splits, key=lambda rows: _fit(rows, names), default=[])
    if not _fit(rows, names):
        return None
    first = next(i for i, row in enumerate(rows) if _card_columns(row, names))
    header = next((row for row in reversed(rows[:first]) if _is_header(row)), None)
    body = rows[first:] if header is None else rows[rows.index(header) + 1 :]
    blocks = _blocks(body, header or Row(0, []), names)
    if header is None and not _is_regular(body, blocks, names):
        return None
    return list(_lines(rows, header, blocks, names))


def _is_remark(line: str) -> bool:
    """A comment, unless it is a header whose first column is called `#`."""
    return is_comment(line) and not re.match(r'\s*"?#"? *[\t;,|]', line)


def _fit(rows: list[Row], names: Names) -> int:
    return sum(len(row.cells) > 1 and bool(_card_columns(row, names)) for row in rows)


def _card_columns(row: Row, names: Names) -> list[int]:
    return [
        column
        for column, cell in enumerate(row.cells)
        if len(cell) < 120 and key_of(cell) and read_name(clean(cell), "", names).card
    ]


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
        if name in _card_columns(row, names) and whole_number(row.cell(count)) is not None
    ]
    return len(fitting) * 3 > len(cards) * 2


def _blocks(body: list[Row], header: Row, names: Names) -> list[_Block]:
    hits = Counter(column for row in body for column in _card_columns(row, names))
    titled = [c for c in sorted(hits) if is_made_of(header.cell(c), "name-column")]
    titled = [c for c, title in enumerate(header.cells) if title in map(header.cell, titled)]
    main = max(titled or sorted(hits), key=lambda column: hits[column])
    # One stray cell that looks like a card's name must not cost a column its counts.
    numbers = Counter(
        c for row in body for c, cell in enumerate(row.cells) if whole_number(cell) is not None
    )
    numeric = _count_columns(body, header, {main, *(c for c in hits if hits[c] > numbers[c])})
    if len(titled) > 1 or not header.cells:
        columns = titled or sorted(hits)
        for step in (1, -1):
            if len(columns) > 1 and all(column + step in numeric for column in columns):
                return [_Block(column, column + step) for column in columns]
    if len(numeric) > 1 and header.cells and not is_made_of(header.cell(numeric[0]), *_HEADERS):
        titles = ", ".join(f"“{header.cell(column)}”" for column in numeric)
        raise BadInputError("list-count-column-unclear", line=header.number, columns=titles[:200])
    return [_Block(main, min(numeric, key=lambda column: abs(column - main), default=None))]


def _count_columns(body: list[Row], header: Row, card_columns: set[int]) -> list[int]:
    width = max(len(row.cells) for row in (header, *body))
    columns = [column for column in range(width) if column not in card_columns]
    for topic in ("count-column", "main"):
        if titled := [c for c in columns if _is_titled(header.cell(c), topic)]:
            return titled
    found = {}
    for column in columns:
        cells = [row.cell(column) for row in body if key_of(row.cell(column))]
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
    side_counts = [c for c, title in enumerate(titles) if is_about(title, "sideboard")]
    # With no header, what stands above the first count is a title, or a header in other words.
    counted = (row for row in rows if whole_number(row.cell(blocks[0].copies)) is not None)
    start = (header or next(counted)).number
    previous = -1
    for row in rows:
        after_gap, previous = row.number > previous + 1, row.number
        filled = [clean(cell) for cell in row.cells if key_of(cell)]
        if not filled or row.cells == titles:
            continue
        text = " ".join(filled)
        above = row.number < start
        cards = [] if above else list(_card_lines(row, blocks, side_counts, names))
        if cards:
            yield from cards
        else:
            yield Line(row.number, text, read_line(text, names), after_gap)


def _card_lines(
    row: Row, blocks: list[_Block], side_counts: list[int], names: Names
) -> Iterator[Line]:
    on_side = any(is_about(cell, "sideboard") for cell in row.cells)
    alone = sum(map(bool, row.cells)) == 1
    for block in blocks:
        name, count = clean(row.cell(block.name)), row.cell(block.copies)
        if not key_of(name) or is_made_of(name, "total"):
            continue
        entry = read_name(name, count, names) if count else read_entry(name, names)
        elsewhere = not entry.card and len(blocks) == 1 and _card_columns(row, names) and not count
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
