"""How much of a file is read. Each limit bounds time or memory before it is spent."""

from typing import Final

MAX_BYTES: Final = 1_000_000
MAX_UNPACKED_BYTES: Final = 4_000_000
MAX_XML_TAGS: Final = 250_000
MAX_SHEETS: Final = 100
MAX_LINES_WITH_BLANKS: Final = 50_000
MAX_CELLS: Final = 1_200_000
"""Counts empty rows and cells too. One sheet formatted down to its last row still fits."""
