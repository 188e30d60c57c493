"""A card set from CSV, or from the sheets of a workbook."""

import re
from collections.abc import Sequence
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.engine.shapes import Json, words
from nightstand.games.duel.cardsets import columns
from nightstand.games.duel.cardsets.cardset import MAX_CARDS
from nightstand.games.duel.cardsets.drafts import Draft, Reading, at_row
from nightstand.games.duel.cardsets.textfile import check_format
from nightstand.games.duel.cardsets.values import known_tag, means
from nightstand.games.duel.decklists.files import Sheet, sheets
from nightstand.games.duel.decklists.findings import excerpt, finding
from nightstand.games.duel.decklists.rows import DELIMITERS, Row, split_rows, without_delimiter_hint
from nightstand.games.duel.decklists.vocabulary import is_made_of, key_of

_MAX_ROWS: Final = 5_000
_HEADER_WITHIN_ROWS: Final = 30
_MAX_COLUMNS: Final = 100
_FORMAT: Final = re.compile(r"nightstand card set,? format (\S+)", re.IGNORECASE)
_BLANKS: Final = ("-", "–", "—", "n/a")
_IDLE: Final = ("0", "false", "no")
"""What people fill a column with where it does not apply."""


def read_sheets(text: str) -> Reading:
    reading = Reading()
    if len(re.findall(r"[^\W_].*", text)) > _MAX_ROWS:
        raise BadInputError("cardset-too-many", limit=MAX_CARDS)
    tables = [(sheet, _find_table(sheet)) for sheet in sheets(text)]
    if not any(table for _, table in tables):
        raise BadInputError("cardset-no-header")
    for sheet, table in tables:
        if table is None:
            left_out = words("cardset-sheet-left-out", sheet=excerpt(sheet.name))
            reading.notes.append(finding(left_out))
        else:
            _Table(*table, sheet.name, reading).read()
    return reading


def _find_table(sheet: Sheet) -> tuple[list[Row], int] | None:
    """The rows, and which of them is the header."""
    text = without_delimiter_hint(sheet.text)
    found = [
        (len(known), -index, rows)
        for rows in (split_rows(text, delimiter) for delimiter in DELIMITERS)
        for index, row in enumerate(rows[:_HEADER_WITHIN_ROWS])
        if {"name", "id"} & (known := _known_columns(row)) and len(known) > 1
    ]
    if not found:
        return None
    _, index, rows = max(found, key=lambda each: each[:2])
    return rows, -index


def _known_columns(row: Row) -> set[str]:
    return {column for cell in row.cells[:_MAX_COLUMNS] if (column := columns.column_titled(cell))}


class _Table:
    def __init__(self, rows: Sequence[Row], header: int, sheet: str, reading: Reading) -> None:
        self._above, self._header, self._body = rows[:header], rows[header], rows[header + 1 :]
        self._sheet = sheet
        self._reading = reading
        self._index: dict[str, int] = {}
        self._cards: dict[str, Draft] = {}
        self._latest: Draft | None = None

    def read(self) -> None:
        self._read_title()
        self._read_header()
        for row in self._body:
            if row.cells != self._header.cells:
                self._read_row(row)
        if "text" in self._index and "effect" not in self._index:
            what = words("cardset-text-not-read", column=self._title("text"))
            self._reading.notes.append(at_row(what, self._header.number))

    def _read_title(self) -> None:
        for cell in (cell for row in self._above for cell in row.cells if cell):
            if stated := _FORMAT.search(cell):
                check_format(stated[1])
            else:
                self._reading.name = self._reading.name or columns.unguarded(cell)

    def _read_header(self) -> None:
        width = min(max(len(row.cells) for row in (self._header, *self._body)), _MAX_COLUMNS)
        for index in range(width):
            title = self._header.cell(index)
            column = columns.column_titled(title)
            if column and column not in self._index:
                self._index[column] = index
            elif any(row.cell(index) for row in self._body):
                what = words("cardset-column-left-out", number=index + 1, column=excerpt(title))
                self._reading.notes.append(at_row(what, self._header.number))

    def _title(self, column: str) -> str:
        found = self._header.cell(self._index.get(column))
        return excerpt(found) or columns.title_of(column, "en")

    def _read_row(self, row: Row) -> None:
        cells = {column: columns.unguarded(row.cell(at)) for column, at in self._index.items()}
        cells = {
            column: cell
            for column, cell in cells.items()
            if cell and cell.lower() not in _BLANKS and column != "text"
        }
        name = cells.get("name", "")
        facts = {column for column in cells if column in columns.CARD_COLUMNS} - {"name"}
        acts = any(
            cells.get(column, "0").lower() not in _IDLE for column in columns.ABILITY_COLUMNS
        )
        is_total = "kind" not in cells and is_made_of(name, "total")
        if is_total or (not facts and not acts and (not name or _is_heading(name))):
            text = excerpt(" ".join(row.cells))
            self._reading.notes.append(at_row(words("cardset-row-left-out", text=text), row.number))
            return
        draft = self._cards.get(key_of(name) or name) if name else self._latest
        # A further effect's row may repeat the card's other cells, as after "fill down".
        is_more = acts and draft and all(_stated(draft, each) == cells[each] for each in facts)
        if draft is None or not is_more:
            draft = self._start_card(row, cells)
        self._latest = draft
        if acts:
            self._add_effect(draft, row, cells)

    def _start_card(self, row: Row, cells: dict[str, str]) -> Draft:
        draft = Draft(_pick(cells, columns.CARD_COLUMNS), row.number, is_row=True)
        self._mark(draft, row, "", columns.CARD_COLUMNS)
        # A workbook may have one sheet for Monsters, one for Traps, and so on.
        if "kind" not in self._index and (kind := known_tag(self._sheet.rstrip("sS"))):
            draft.fields["kind"] = kind
        self._reading.drafts.append(draft)
        name = cells.get("name", "")
        self._cards[key_of(name) or name] = draft
        return draft

    def _add_effect(self, draft: Draft, row: Row, cells: dict[str, str]) -> None:
        worn = cells.get("as-equip", "0").lower() not in _IDLE and not means(
            cells["as-equip"], "no"
        )
        field = "as_equip" if worn else "abilities"
        if "when" not in cells and draft.fields.get("as_equip"):
            field = "as_equip"
        abilities: list[Json] = draft.fields.setdefault(field, [])
        draft.places[field] = (row.number, self._title("as-equip" if worn else "when"))
        if means(cells.get("effect", ""), "none"):
            return
        opening = _pick(cells, {"when": "when"})
        if condition := _pick(cells, columns.CONDITION_COLUMNS):
            opening["condition"] = condition
        # Only standing abilities can stand twice on a card, so any other repeat goes on.
        goes_on = abilities and opening == _opening(abilities[-1])
        if not abilities or (
            opening and (not goes_on or key_of(cells.get("when", "")) == "always")
        ):
            path = f"{field}[{len(abilities)}]."
            self._mark(draft, row, path, {"when": "when", "effect": "effects", "if": "condition"})
            self._mark(draft, row, f"{path}condition.", columns.CONDITION_COLUMNS)
            abilities.append({**opening, "effects": []})
        effects = abilities[-1]["effects"]
        path = f"{field}[{len(abilities) - 1}].effects[{len(effects)}]."
        self._mark(draft, row, path, columns.EFFECT_COLUMNS)
        effects.append(_pick(cells, columns.EFFECT_COLUMNS))

    def _mark(self, draft: Draft, row: Row, prefix: str, fields: dict[str, str]) -> None:
        for column, field in fields.items():
            draft.places[prefix + field] = (row.number, self._title(column))


def _is_heading(name: str) -> bool:
    return name.startswith(("#", "//")) or is_made_of(re.sub(r"\d", "", name), "category", "total")


def _pick(cells: dict[str, str], fields: dict[str, str]) -> Json:
    return {field: cells[column] for column, field in fields.items() if column in cells}


def _stated(draft: Draft, column: str) -> object:
    return draft.fields.get(columns.CARD_COLUMNS[column])


def _opening(ability: Json) -> Json:
    return {key: value for key, value in ability.items() if key != "effects"}
