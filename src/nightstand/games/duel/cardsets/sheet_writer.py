"""A card set as CSV or XLSX, in which no cell is a formula."""

import csv
import io
from collections.abc import Iterator
from typing import Any, Final

from nightstand.engine.schemas import Json
from nightstand.files.formulas import guarded
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.games.duel.cardsets import columns
from nightstand.games.duel.cardsets.cardset import FILE_FORMAT, CardSet
from nightstand.games.duel.cardsets.drafts import written_fields
from nightstand.games.duel.decks.reading.reader import names_in

Cell = str | int

_HEADER_ROW: Final = 2
_WIDEST: Final = 60


def set_csv(cardset: CardSet, language: str = "en") -> bytes:
    """The set as a CSV file."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row]
        for row in _rows(cardset, language)
    )
    # Without the mark, Excel reads accents wrongly.
    return text.getvalue().encode("utf-8-sig")


def set_xlsx(cardset: CardSet, language: str = "en") -> bytes:
    """The set as an Excel workbook."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    rows = list(_rows(cardset, language))
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value == "":
                continue
            text = isinstance(value, str)
            cell = sheet.cell(number, column, guarded(str(value)) if text else value)
            if text:
                # Also keeps "#N/A" a name, and not an error.
                cell.data_type = "s"
            if number <= _HEADER_ROW:
                cell.font = Font(bold=True)
    for column, cells in enumerate(zip(*rows[_HEADER_ROW - 1 :], strict=True), 1):
        width = min(max(len(str(cell)) for cell in cells) + 2, _WIDEST)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = f"B{_HEADER_ROW + 1}"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _rows(cardset: CardSet, language: str) -> Iterator[list[Cell]]:
    pool = cardset.pool()
    yield [cardset.name, f"Nightstand card set format {FILE_FORMAT}"]
    yield [columns.title_of(column, language) for column in columns.COLUMNS]
    for record in cardset.cards:
        for row in _card_rows(record, pool, language):
            yield [_cell(column, row, pool) for column in columns.COLUMNS]


def _card_rows(record: CardRecord, pool: Pool, language: str) -> list[Json]:
    fields = written_fields(record)
    printed = face(pool, record.id, language)
    rows = [*_effect_rows(fields, "abilities"), *_effect_rows(fields, "as_equip")] or [{}]
    rows[0] |= {**_take(fields, columns.CARD_COLUMNS), "text": " ".join(printed["text"])}
    return [{**row, "name": printed["name"]} for row in rows]


def _effect_rows(fields: Json, name: str) -> Iterator[Json]:
    worn = {"as-equip": True} if name == "as_equip" else {}
    if name in fields and not fields[name]:
        yield {**worn, "effect": None}
    for ability in fields.get(name, ()):
        condition = _take(ability.get("condition", {}), columns.CONDITION_COLUMNS)
        opening = {**worn, **_take(ability, {"when": "when", "once": "once"}), **condition}
        for step, effect in enumerate(ability["effects"]):
            yield {**({} if step else opening), **_take(effect, columns.EFFECT_COLUMNS)}


def _take(fields: Json, names: dict[str, str]) -> Json:
    return {column: fields[field] for column, field in names.items() if field in fields}


def _reference(card_id: str, pool: Pool) -> str:
    """A card's name, or its id if the name would be read as something else."""
    name = pool.name(card_id)
    return card_id if set(name) & set(",;+") or names_in(pool).exact(name) != card_id else name


def _cell(column: str, row: Json, pool: Pool) -> Cell:
    value: Any = row.get(column, "")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if column in ("bases", "find-cards") and value:
        return ", ".join(_reference(card, pool) for card in value)
    if isinstance(value, list | tuple):
        return ", ".join(value) or "none"
    return "none" if value is None else value if isinstance(value, int) else str(value)
