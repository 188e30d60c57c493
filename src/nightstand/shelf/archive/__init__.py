"""A whole shelf as one file, written and read a few megabytes at a time.

The caller holds the file and a small cursor between steps. So nothing waits on the server, any
process can take the next step, and memory does not grow with the shelf.
"""

from nightstand.shelf.archive.exporting import ExportCursor, export_part
from nightstand.shelf.archive.format import LARGEST_PART
from nightstand.shelf.archive.importing import Importer, ImportProgress
from nightstand.shelf.archive.kinds import SHARED_KINDS

__all__ = [
    "LARGEST_PART",
    "SHARED_KINDS",
    "ExportCursor",
    "ImportProgress",
    "Importer",
    "export_part",
]
