"""Lists of cards in the files that people keep them in."""

import io
from pathlib import Path

from openpyxl import Workbook

SAMPLES = Path(__file__).parent.parent / "games" / "duel" / "decks" / "samples"


def workbook(**sheets):
    """The bytes of an XLSX file, from each sheet's rows."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
