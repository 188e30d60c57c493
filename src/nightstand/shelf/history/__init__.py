"""What finished rounds leave on a shelf. It knows no game: each declares its `Keepsakes`."""

from nightstand.shelf.history.reading import read_keepsake
from nightstand.shelf.history.stored import check_keepsake, packed, unpacked

__all__ = ["check_keepsake", "packed", "read_keepsake", "unpacked"]
