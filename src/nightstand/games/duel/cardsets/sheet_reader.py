"""A card set from CSV, or from the sheets of a workbook."""

import re
from collections.abc import Sequence
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json, words
from nightstand.files.formulas import unguarded
from nightstand.files.limits import MAX_LINES_WITH_BLANKS
from nightstand.files.rows import (
    DELIMITERS,
    Row,
    split_rows,
    without_delimiter_hint,
    without_padding,
)
from nightstand.files.sheets import Sheet, sheets
from nightstand.files.text import excerpt
from nightstand.games.duel.cards.pool import first_edition
from nightstand.games.duel.cards.vocabulary import MAX_FLAVOUR
from nightstand.games.duel.cardsets import columns
from nightstand.games.duel.cardsets.cardset import MAX_CARDS
from nightstand.games.duel.cardsets.drafts import Reading, SetDraft, at_row, is_id_for
from nightstand.games.duel.cardsets.textfile import read_format
from nightstand.games.duel.cardsets.values import is_yes_or_no, known_tag, means
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.reading.reader import names_in
from nightstand.games.duel.decks.reading.vocabulary import is_made_of, key_of

_MAX_ROWS: Final = 5_000
_HEADER_WITHIN_ROWS: Final = 30
_MAX_COLUMNS: Final = 100
_FORMAT: Final = re.compile(r"nightstand card set,? format (\S+)", re.IGNORECASE)
_OPENING_FIELDS: Final = {"when": "when", "once": "once", "effect": "effects", "if": "condition"}
_BLANKS: Final = ("-", "–", "—", "n/a")
_IDLE: Final = ("0", "false", "no")
"""What people fill a column with where it does not apply."""


def is_sheet(text: str) -> bool:
    """Whether it is a workbook or an exported CSV file, even if the set's name looks like JSON."""
    first_line = text.partition("\n")[0][:500].rstrip(f'{DELIMITERS}" ')
    stated = _FORMAT.search(first_line)
    return bool(
        sheets(text)[0].name
        or (stated and stated[1].isdecimal() and first_line.endswith(stated[0]))
    )


def read_sheets(text: str) -> Reading:
    """Every card in every visible sheet that has a header, not yet checked."""
    reading = Reading()
    if text.count("\n") > MAX_LINES_WITH_BLANKS or len(re.findall(r"[^\W_].*", text)) > _MAX_ROWS:
        raise BadInputError("cardset-too-many", limit=MAX_CARDS)
    tables = [(sheet, _find_table(sheet)) for sheet in sheets(text)]
    if not any(table for _, table in tables):
        raise BadInputError("cardset-no-header")
    for sheet, table in tables:
        if sheet.hidden:
            reading.notes.append(finding(words("list-sheet-hidden", sheet=excerpt(sheet.name))))
        elif table is None:
            left_out = words("cardset-sheet-left-out", sheet=excerpt(sheet.name))
            reading.notes.append(finding(left_out))
        else:
            _Table(*table, sheet.name, reading).read()
    return reading


def _find_table(sheet: Sheet) -> tuple[list[Row], int] | None:
    """The rows, and which of them is the header."""
    text = without_padding(without_delimiter_hint(sheet.text))
    found = [
        (len(known), -index, rows)
        for rows in (split_rows(text, delimiter) for delimiter in DELIMITERS if delimiter in text)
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
    """Reads the rows under one header into drafts."""

    def __init__(self, rows: Sequence[Row], header: int, sheet: str, reading: Reading) -> None:
        self._above, self._header, self._body = rows[:header], rows[header], rows[header + 1 :]
        self._sheet = sheet
        self._reading = reading
        self._index: dict[str, int] = {}
        self._titles: dict[str, str] = {}
        self._cards: dict[str, SetDraft] = {}
        self._latest: SetDraft | None = None
        self._ids: dict[str, str] = {}
        """What stands under Id for each name that has a card's first row, anywhere in the sheet."""
        self._is_export = False

    def read(self) -> None:
        self._read_title()
        self._read_header()
        self._is_export |= self._index.keys() >= columns.FIRST_COLUMNS
        for cells in map(self._cells, self._body):
            if _facts(cells):
                self._ids.setdefault(_name_key(cells.get("name", "")), cells.get("id", ""))
        for row in self._body:
            if len(self._reading.drafts) > MAX_CARDS:
                raise BadInputError("cardset-too-many", limit=MAX_CARDS)
            if row.cells != self._header.cells:
                self._read_row(row)
        if "text" in self._index and "effect" not in self._index:
            what = words("cardset-text-not-read", column=self._title("text"))
            self._reading.notes.append(at_row(what, self._header.number))

    def _read_title(self) -> None:
        for cell in (cell for row in self._above for cell in row.cells if cell):
            if stated := _FORMAT.search(cell):
                self._reading.format = read_format(stated[1])
                self._is_export = True
            else:
                self._reading.name = self._reading.name or unguarded(cell)

    def _read_header(self) -> None:
        width = min(max(len(row.cells) for row in (self._header, *self._body)), _MAX_COLUMNS)
        for index in range(width):
            title = self._header.cell(index)
            column = columns.column_titled(title)
            if column and column not in self._index and not self._is_older(column, index):
                self._index[column] = index
            elif any(row.cell(index) for row in self._body):
                what = words("cardset-column-left-out", number=index + 1, column=excerpt(title))
                self._reading.notes.append(at_row(what, self._header.number))

    def _is_older(self, column: str, index: int) -> bool:
        """Whether a column is its author's own, from before cards had a field of that title."""
        if self._reading.format > 1 or column in columns.FIRST_COLUMNS:
            return False
        cells = [row.cell(index) for row in self._body if row.cells != self._header.cells]
        if column == "flavour":
            fits = all(len(cell) <= MAX_FLAVOUR for cell in cells)
        else:
            fits = column not in ("token", "once") or all(map(is_yes_or_no, cells))
        return self._is_export or not fits

    def _title(self, column: str) -> str:
        if column not in self._titles:
            found = self._header.cell(self._index.get(column))
            self._titles[column] = excerpt(found) or columns.title_of(column, "en")
        return self._titles[column]

    def _cells(self, row: Row) -> dict[str, str]:
        filled = ((column, row.cell(at)) for column, at in self._index.items() if row.cell(at))
        return {c: unguarded(cell) for c, cell in filled if unguarded(cell).lower() not in _BLANKS}

    def _read_row(self, row: Row) -> None:
        cells = self._cells(row)
        name = cells.get("name", "")
        facts = _facts(cells)
        acts = any(
            cells.get(column, "0").lower() not in _IDLE for column in columns.ABILITY_COLUMNS
        )
        is_total = "kind" not in cells and is_made_of(name, "total")
        if is_total or (not facts and not acts and (not name or _is_heading(name))):
            text = excerpt(" ".join(row.cells))
            self._reading.notes.append(at_row(words("cardset-row-left-out", text=text), row.number))
            return
        draft = self._cards.get(_name_key(name)) if name else self._latest
        if acts and not facts and (renamed := self._renamed_card(row, name)):
            draft = renamed
        # A further effect's row may repeat the card's other cells, as after "fill down".
        is_more = acts and draft and all(_stated(draft, each) == cells[each] for each in facts)
        if draft is None or not is_more:
            draft = self._start_card(row, cells)
        self._latest = draft
        if acts:
            self._add_effect(draft, row, cells)
        if "text" in cells and "effect" in self._index:
            draft.texts.append((row.number, cells["text"]))

    def _renamed_card(self, row: Row, name: str) -> SetDraft | None:
        """The card above, if its first row was renamed and this further row was not."""
        above = self._latest
        if above is None or not name or not (card_id := above.fields.get("id")):
            return None
        new_name, key = above.fields.get("name", ""), _name_key(name)
        if key == _name_key(new_name) or self._ids.get(key, card_id) != card_id:
            return None
        is_sure = key in self._ids or is_id_for(card_id, name)
        if not is_sure and names_in(first_edition()).exact(name):
            return None
        cell = SetDraft(
            {"name": name}, places={"name": (row.number, self._title("name"))}, is_row=True
        )
        if is_sure:
            what = words("cardset-read-as-renamed", card=excerpt(new_name))
            self._reading.notes.append(cell.remark("name", what))
        else:
            what = words("cardset-fault-stray-row", card=excerpt(new_name))
            self._reading.problems.append(cell.remark("name", what))
        return above

    def _start_card(self, row: Row, cells: dict[str, str]) -> SetDraft:
        draft = SetDraft(_pick(cells, columns.CARD_COLUMNS), row.number, is_row=True)
        self._mark(draft, row, "", {**columns.CARD_COLUMNS, "text": "text"})
        # An exported row spells its whole card out, so what is empty there was cleared.
        if self._is_export and "id" in cells and "kind" in cells:
            given = {
                field for column, field in columns.CARD_COLUMNS.items() if column in self._index
            }
            if "effect" in self._index:
                given |= {"abilities", "as_equip"} if "as-equip" in self._index else {"abilities"}
            draft.given = frozenset(given)
        # A workbook may have one sheet for Monsters, one for Traps, and so on.
        if "kind" not in self._index and (kind := known_tag(self._sheet.rstrip("sS"))):
            draft.fields["kind"] = kind
        self._reading.drafts.append(draft)
        name = cells.get("name", "")
        self._cards[_name_key(name)] = draft
        return draft

    def _add_effect(self, draft: SetDraft, row: Row, cells: dict[str, str]) -> None:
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
        if cells.get("once", "0").lower() not in _IDLE and not means(cells["once"], "no"):
            opening["once"] = cells["once"]
        if condition := _pick(cells, columns.CONDITION_COLUMNS):
            opening["condition"] = condition
        # Only standing abilities can stand twice on a card, so any other repeat goes on.
        above = _opening(abilities[-1]) if abilities else None
        goes_on = above and above in (opening, {**opening, "once": above.get("once")})
        if not abilities or (
            opening and (not goes_on or key_of(cells.get("when", "")) == "always")
        ):
            path = f"{field}[{len(abilities)}]."
            self._mark(draft, row, path, _OPENING_FIELDS)
            self._mark(draft, row, f"{path}condition.", columns.CONDITION_COLUMNS)
            abilities.append({**opening, "effects": []})
        effects = abilities[-1]["effects"]
        path = f"{field}[{len(abilities) - 1}].effects[{len(effects)}]."
        self._mark(draft, row, path, columns.EFFECT_COLUMNS)
        effects.append(_pick(cells, columns.EFFECT_COLUMNS))

    def _mark(self, draft: SetDraft, row: Row, prefix: str, fields: dict[str, str]) -> None:
        for column, field in fields.items():
            draft.places[prefix + field] = (row.number, self._title(column))


def _name_key(name: str) -> str:
    return key_of(name) or name


def _facts(cells: dict[str, str]) -> set[str]:
    """The filled columns that only a card's first row needs."""
    return {column for column in cells if column in columns.CARD_COLUMNS} - {"name"}


def _is_heading(name: str) -> bool:
    return name.startswith(("#", "//")) or is_made_of(re.sub(r"\d", "", name), "category", "total")


def _pick(cells: dict[str, str], fields: dict[str, str]) -> Json:
    return {field: cells[column] for column, field in fields.items() if column in cells}


def _stated(draft: SetDraft, column: str) -> object:
    return draft.fields.get(columns.CARD_COLUMNS[column])


def _opening(ability: Json) -> Json:
    return {key: value for key, value in ability.items() if key != "effects"}
