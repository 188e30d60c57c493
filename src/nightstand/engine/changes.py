"""The difference between two JSON objects, for storing a run of similar ones."""

from typing import Any

from nightstand.engine.schemas import Json


def changes(old: Json, new: Json) -> Json:
    """What `changed` needs to turn `old` into `new`, which has all of its keys.

    Each entry is `[value]` to replace, `[start, end, items]` to splice a list, or an object of
    changes further in, keyed for a list by index.
    """
    return {
        key: _change(old[key], value) if key in old else [value]
        for key, value in new.items()
        if key not in old or old[key] != value
    }


def _change(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        return changes(old, new)
    if not (isinstance(old, list) and isinstance(new, list)):
        return [new]
    if len(old) == len(new):
        return changes(_by_index(old), _by_index(new))
    shorter = min(len(old), len(new))
    start = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - start) if old[-1 - n] != new[-1 - n]), shorter - start)
    return [start, len(old) - tail, new[start : len(new) - tail]]


def _by_index(items: list[Any]) -> Json:
    return {str(index): item for index, item in enumerate(items)}


def changed(old: Json, difference: Json) -> Json:
    """`old` with these `changes`. It is left as it was, and shares the parts that stay."""
    return old | {key: _apply(old.get(key), change) for key, change in difference.items()}


def _apply(old: Any, change: Any) -> Any:
    if isinstance(change, dict):
        if isinstance(old, dict):
            return changed(old, change)
        return list(changed(_by_index(old), change).values())
    if len(change) == 1:
        return change[0]
    start, end, items = change
    return old[:start] + items + old[end:]
