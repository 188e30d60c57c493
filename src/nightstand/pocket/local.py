"""Requests that Python makes of its own host, with no page: to build the site, and to warm up."""

import asyncio
import json
from dataclasses import dataclass, field

from nightstand.pocket.host import Host


@dataclass
class _Exchange:
    method: str
    path: str
    headers: str
    body: bytes
    size: int
    status: int = 0
    answer: bytearray = field(default_factory=bytearray)

    def to_bytes(self) -> bytes:
        return self.body

    async def read(self) -> "_Exchange":
        return self

    async def abandoned(self) -> None:
        await asyncio.Event().wait()

    def begin(self, status: int, headers: str) -> None:
        self.status = status

    def write(self, part: bytes) -> None:
        self.answer += part


async def call(host: Host, method: str, path: str, body: object = None, **headers: str) -> bytes:
    """The answer's body. `body` is sent as JSON, and any refusal raises `RuntimeError`."""
    sent = b"" if body is None else json.dumps(body).encode()
    named = [(name.replace("_", "-"), value) for name, value in headers.items()]
    pairs = json.dumps([("content-type", "application/json"), *named])
    exchange = _Exchange(method, path, pairs, sent, len(sent))
    await host.answer(exchange)
    if not 200 <= exchange.status < 300:
        raise RuntimeError(f"{method} {path}: {exchange.status} {exchange.answer.decode()}")
    return bytes(exchange.answer)
