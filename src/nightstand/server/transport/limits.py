"""How much one address may ask for, and how deep and wide a JSON body may be."""

import time
from collections import Counter
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import Any, Final

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.server.settings import Settings
from nightstand.tables.refusals import TooMuchError

ADDRESSES_KEPT: Final = 50_000
MINUTE: Final = 60
MAX_JSON_VALUES: Final = 65_536
"""As many as a body of the default size could hold. Only long text needs a larger one."""


class Rate:
    """A minute's allowance for each address, which may be spent at once and refills evenly."""

    def __init__(self, per_minute: int, code: str, enabled: bool) -> None:
        self._cost = MINUTE / per_minute
        self._code = code
        self._enabled = enabled
        self._full_at: dict[str, float] = {}

    def check(self, address: str) -> None:
        """Raises `TooMuchError` if the address has no allowance left."""
        wait = self._full_at.get(address, 0) + self._cost - MINUTE - time.monotonic()
        if wait > 0 and address in self._full_at:
            raise TooMuchError(self._code, seconds=ceil(wait))

    def spend(self, address: str) -> None:
        """Counts one use, or raises `TooMuchError`."""
        if not self._enabled:
            return
        self.check(address)
        now = time.monotonic()
        # Put back at the end, so that the address heard least lately is the first.
        self._full_at[address] = max(self._full_at.pop(address, now), now) + self._cost
        if len(self._full_at) > ADDRESSES_KEPT:
            del self._full_at[next(iter(self._full_at))]


class Limits:
    """One process's rates, and its count of open sockets."""

    def __init__(self, settings: Settings) -> None:
        on = settings.rate_limits == "on"
        self.requests = Rate(settings.requests_per_minute, "too-fast", on)
        self.frames = Rate(settings.frames_per_minute, "too-fast", on)
        self.tables = Rate(settings.tables_per_minute, "too-many-new-tables", on)
        self.guesses = Rate(settings.guesses_per_minute, "too-many-guesses", on)
        self.heavy = Rate(settings.heavy_per_minute, "too-fast", on)
        self._most_sockets = settings.max_sockets
        self._most_each = settings.sockets_per_address if on else settings.max_sockets
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    def open_socket(self, address: str) -> None:
        """Counts a new socket, or raises `TooMuchError`."""
        if self._all_sockets >= self._most_sockets or self._sockets[address] >= self._most_each:
            raise TooMuchError("too-many-sockets", seconds=10)
        self._sockets[address] += 1
        self._all_sockets += 1

    def close_socket(self, address: str) -> None:
        """Counts a socket as closed."""
        self._all_sockets -= 1
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]


@lru_cache(1024)
def household(address: str) -> str:
    """The address that limits count against. For IPv6 that is the home's whole network."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address[:64]
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


def _holds_too_many_values(body: bytes) -> bool:
    """Counts brackets and commas outside strings, which costs far less than building the values.

    The start is counted first, so the usual offender is refused without reading the rest.
    """
    return any(_values_in(part) > MAX_JSON_VALUES for part in (body[: 2 * MAX_JSON_VALUES], body))


def _values_in(body: bytes) -> int:
    if b'\\"' in body:
        body = body.replace(b"\\\\", b"..").replace(b'\\"', b"..")
    parts = body.split(b'"', 2 * MAX_JSON_VALUES + 2)
    outside = b"".join(parts[::2])
    return max(len(parts) // 2, sum(outside.count(mark) for mark in (b"[", b"{", b",")))


def read_json(body: bytes, max_nesting: int) -> Any:
    """Strict JSON: no NaN, no half of a surrogate pair, and within the limits."""
    if len(body) > MAX_JSON_VALUES and _holds_too_many_values(body):
        raise BadInputError("too-many-values", limit=MAX_JSON_VALUES)
    try:
        value = msgspec.json.decode(body)
    except RecursionError:
        raise BadInputError("too-deep", limit=max_nesting) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadInputError("not-json", cause=str(error)[:200]) from None
    if body.count(b"{") + body.count(b"[") > max_nesting:
        level = [value]
        for _ in range(max_nesting):
            level = [
                item
                for holder in level
                if isinstance(holder, dict | list)
                for item in (holder.values() if isinstance(holder, dict) else holder)
                if isinstance(item, dict | list)
            ]
        if level:
            raise BadInputError("too-deep", limit=max_nesting)
    return value
