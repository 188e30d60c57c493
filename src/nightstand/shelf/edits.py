"""What an edit does when another device got there first, for an item of any kind.

An edit says which version it began from: by its values (`base`) if it changes fields, and by its
number (`seen`) if it deletes or replaces a whole item. An edit that says neither takes the item
as it finds it.
"""

from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b
from itertools import count
from typing import Any, Final

import msgspec

from nightstand.engine.refusal import RefusedError
from nightstand.store.shelves import ShelfEntry

NAME_LENGTH: Final = 40


class NotOnShelfError(RefusedError):
    """There is no such item."""


def merge_fields(
    base: Mapping[str, Any], mine: Mapping[str, Any], theirs: Mapping[str, Any]
) -> tuple[dict[str, Any], bool]:
    """Both sides' changes to `base`, and whether they clash. Where they do, it holds mine.

    >>> merge_fields({"atk": 1, "hp": 1}, {"atk": 2, "hp": 1}, {"atk": 1, "hp": 3})
    ({'atk': 2, 'hp': 3}, False)
    """
    merged, clash = {}, False
    for key in {**theirs, **mine}:
        was, my, their = base.get(key), mine.get(key), theirs.get(key)
        clash |= was != my != their != was
        winner = theirs if my == was else mine
        if key in winner:
            merged[key] = winner[key]
    return merged, clash


def merge_name(base: str | None, mine: str, theirs: str) -> str:
    """The name after a renaming. Two new names both stand, or the later is refused if too long."""
    if base is None or theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    if len(both := f"{theirs} / {mine}") > NAME_LENGTH:
        raise RefusedError("shelf-name-changed", name=theirs)
    return both


def told_apart(name: str, is_taken: Callable[[str], bool], length: int = NAME_LENGTH) -> str:
    """The name, or if that is taken, the first free one of "Name #2", "Name #3" and so on."""
    stem, mark, number = name.rpartition(" #")
    stem = stem if mark and number.isdecimal() else name
    numbered = (f"{stem[: length - len(str(n)) - 2].rstrip()} #{n}" for n in count(2))
    return next(each for each in numbered if not is_taken(each)) if is_taken(name) else name


def require_seen(entries: Iterable[ShelfEntry | None], seen: int | None) -> None:
    """Refuses to delete or replace work that the person has not seen."""
    if seen is not None and any(entry and entry.version > seen for entry in entries):
        raise RefusedError("shelf-item-changed")


def edition_of(contents: object) -> str:
    """A short hash. A table holds a copy of an item, and this shows whether it is up to date."""
    return blake2b(msgspec.json.encode(contents), digest_size=6).hexdigest()
