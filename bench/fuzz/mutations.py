"""Changes that keep a JSON file well-formed, so that the fuzzer gets past the syntax."""

import json
from random import Random
from typing import Any, Final

_ODD: Final[tuple[Any, ...]] = (
    *(None, True, False, 0, 1, -1, 2, 7, 2**31, 2**64, -(2**64), 10**400, 0.5, 1e308),
    *("", "nobody", "\ud800", "elf", "move", "expire", [], [[]], ["nobody"], [0], {}, {"a": 1}),
)


def mutated_json(data: bytes, chance: Random) -> bytes | None:
    """Replaces, removes or copies one value. None if the bytes are no JSON object or list."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        return None
    if not isinstance(document, dict | list) or not document:
        return None
    holder, key = _some_place(document, chance)
    way = chance.random()
    if way < 0.15:
        del holder[key]
    elif way < 0.45:
        other, other_key = _some_place(document, chance)
        holder[key] = json.loads(json.dumps(other[other_key]))
    else:
        holder[key] = chance.choice(_ODD)
    return json.dumps(document, separators=(",", ":")).encode()


def _some_place(holder: Any, chance: Random) -> tuple[Any, Any]:
    """Walks down from the top, so that a short list is picked as often as a long one."""
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        inner = holder[key]
        if not (inner and isinstance(inner, dict | list)) or chance.random() < 0.12:
            return holder, key
        holder = inner
