"""A table holds a copy of a set or a pack. Its edition shows whether that copy is up to date."""

from hashlib import blake2b

import msgspec


def edition_of(contents: object) -> str:
    return blake2b(msgspec.json.encode(contents), digest_size=6).hexdigest()
