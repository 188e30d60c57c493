"""Keeps people's text from running as a formula when a spreadsheet opens it."""

import re
from typing import Final

_FORMULA: Final = re.compile(r"(^|;)(?='*\s*[=+\-@])")
_GUARDED: Final = re.compile(r"(^|;)'(?='*\s*[=+\-@])")


def guarded(text: str) -> str:
    """Keeps a spreadsheet from running text, also one that splits a CSV at semicolons."""
    return _FORMULA.sub(r"\1'", text)


def unguarded(text: str) -> str:
    """Undoes `guarded`."""
    return _GUARDED.sub(r"\1", text)
