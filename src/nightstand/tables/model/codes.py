"""Table codes, tokens and the other names that must be hard to guess."""

import re
import secrets
from hashlib import blake2b
from typing import Final

ALPHABET: Final = "BCDFGHJKMNPQRSTVWXYZ"
"""No digits, no letter that looks like another, and no vowel with which to spell a word."""
SHORTEST: Final = 5
SPARSENESS: Final = 1000
"""Codes grow longer, so that at most one guess in this many names a table."""

_CODE: Final = re.compile(f"[{ALPHABET}]{{{SHORTEST},12}}")


def new_code(tables: int) -> str:
    """A random table code, long enough to be hard to guess among so many tables."""
    length = SHORTEST
    while len(ALPHABET) ** length < tables * SPARSENESS:
        length += 1
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str | None:
    """The code that a person typed, in capitals, or None if it cannot be one."""
    code = typed.strip().upper()
    return code if _CODE.fullmatch(code) else None


def new_token() -> str:
    """A random secret that identifies one person at one table."""
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    """What is stored of a token. Tokens are long and random, so a fast hash is enough."""
    return blake2b(secret.encode(), digest_size=16).hexdigest()


def move_key(token_hash: str, move_id: str) -> bytes:
    """The key under which a move is logged, so that a resend is recognised."""
    return blake2b((token_hash + move_id).encode(), digest_size=12).digest()
