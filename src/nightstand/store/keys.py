"""Keys that are handed out by the host: more keys to a shelf, and links to the host's page.

Like every key they are stored hashed, so a key that was given out cannot be shown again.
"""

import secrets
import time
from dataclasses import dataclass
from hashlib import sha256
from typing import Final

from nightstand.store.database import Database, Write

HOST_KEY_DAYS: Final = 30


def _hashed(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def _now() -> int:
    return time.time_ns() // 10**6


@dataclass(frozen=True, slots=True)
class ShelfKeys:
    """A shelf is stored under the hash of its first key. Later keys are listed here."""

    database: Database

    async def add(self, shelf_name: str) -> str:
        """A new key to this shelf, in the form of those that the page makes."""
        key = secrets.token_hex(16)
        insert = "INSERT INTO shelf_keys VALUES (?, ?)", (_hashed(key), shelf_name)
        await self.database.write(Write(shelf_name, insert))
        return key

    async def shelf_name(self, key: str) -> str:
        """The name of the shelf that this key opens."""
        hashed = _hashed(key)
        rows = await self.database.read("SELECT shelf FROM shelf_keys WHERE key = ?", hashed)
        return str(rows[0][0]) if rows else hashed

    async def remove(self, shelf_name: str) -> None:
        """Forgets a shelf's later keys."""
        delete = "DELETE FROM shelf_keys WHERE shelf = ?", (shelf_name,)
        await self.database.write(Write(shelf_name, delete))


@dataclass(frozen=True, slots=True)
class HostKeys:
    """The keys to the host's page. They are in the database, so that every process takes them."""

    database: Database

    async def add(self, address: str, revoke_others: bool = False) -> str:
        """A new key. `address` is where guests reach the server, for later links to use."""
        key, now = secrets.token_hex(16), _now()
        insert = "INSERT INTO host_keys VALUES (?, ?, ?)", (_hashed(key), now, address)
        sql = "DELETE FROM host_keys WHERE made_at < ? AND key <> ?"
        ended = sql, (2**62 if revoke_others else self._oldest(), _hashed(key))
        await self.database.write(Write("host keys", insert, [ended]))
        return key

    async def accepts(self, key: str) -> bool:
        """Whether this key was given out, and has neither run out nor been revoked."""
        sql = "SELECT 1 FROM host_keys WHERE key = ? AND made_at >= ?"
        return bool(await self.database.read(sql, _hashed(key), self._oldest()))

    async def latest_address(self) -> str | None:
        """The address that came with the latest key."""
        rows = await self.database.read(
            "SELECT address FROM host_keys ORDER BY made_at DESC LIMIT 1"
        )
        return str(rows[0][0]) if rows else None

    def _oldest(self) -> int:
        return _now() - HOST_KEY_DAYS * 24 * 3600 * 1000
