"""The names under which the server's routes import `nightstand.files`."""

from nightstand.files.limits import MAX_BYTES
from nightstand.files.text import file_text

__all__ = ["MAX_BYTES", "file_text"]
