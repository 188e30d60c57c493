"""One copy in memory of each round's pinned content, however many tables play with it."""

from typing import Any
from weakref import WeakValueDictionary

import msgspec

from nightstand.engine.schemas import Json


class _PinnedContent(dict[str, Any]):
    """A dict that can be held weakly, which a plain one cannot."""


_in_use: WeakValueDictionary[str, _PinnedContent] = WeakValueDictionary()


def pinned_content_in_use(digest: str) -> Json | None:
    """The content with this digest, if some table holds it."""
    return _in_use.get(digest)


def shared_pinned_content(digest: str, stored: bytes) -> Json:
    """The content with this digest. `stored` is decoded only if no table holds it."""
    known = _in_use.get(digest)
    if known is None:
        known = _in_use[digest] = _PinnedContent(msgspec.json.decode(stored))
    return known
