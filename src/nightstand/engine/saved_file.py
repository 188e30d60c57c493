"""Reading a saved game from a file's bytes."""

import json
from typing import Final

from pydantic import TypeAdapter, ValidationError

from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import SAVE_FORMAT, SavedGame

MAX_SAVE_MB: Final = 8
MAX_SAVE_BYTES: Final = MAX_SAVE_MB * 2**20
MAX_NESTING: Final = 40

_SAVED_GAME = TypeAdapter(SavedGame)


def parse_saved(contents: bytes) -> SavedGame:
    """Reads a saved game. Raises `BadInputError` with the cause if it is not well formed."""
    if len(contents) > MAX_SAVE_BYTES:
        raise BadInputError("save-too-big", limit=MAX_SAVE_MB)
    try:
        return checked_save(json.loads(_as_text(contents)))
    except RecursionError:
        raise BadInputError("save-too-deep", limit=MAX_NESTING) from None
    except json.JSONDecodeError as error:
        raise BadInputError("save-not-json", line=error.lineno) from None
    except ValueError:
        raise BadInputError("save-not-json", line=1) from None


def checked_save(data: object) -> SavedGame:
    """Checks the shape of parsed JSON. Whether the game could be played so is for `verify`."""
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise BadInputError("save-damaged", field="format")
    if data["format"] > SAVE_FORMAT:
        raise BadInputError("save-too-new")
    if _nesting(data) > MAX_NESTING:
        raise BadInputError("save-too-deep", limit=MAX_NESTING)
    for field, value in data.items():
        if not _is_strict_json({field: value}):
            raise BadInputError("save-damaged", field=ascii(field)[1:-1][:40])
    try:
        saved = _SAVED_GAME.validate_python(data, strict=True)
    except ValidationError as error:
        field = ".".join(str(part) for part in error.errors()[0]["loc"][:2])
        raise BadInputError("save-damaged", field=field) from None
    if not all(isinstance(event.get("public"), dict) for event in saved["events"]):
        raise BadInputError("save-damaged", field="events")
    return saved


def _is_strict_json(value: object) -> bool:
    """False for NaN and half a surrogate pair, which Python reads but JSON cannot hold."""
    try:
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (TypeError, ValueError):
        return False
    return True


def _as_text(contents: bytes) -> str:
    try:
        return contents.decode(json.detect_encoding(contents))
    except UnicodeDecodeError:
        return contents.decode("cp1252")  # What older Windows editors save.


def _nesting(data: object) -> int:
    depth, level = 0, [data]
    while nests := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [
            inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)
        ]
    return depth
