"""A small client for benchmarks that speak to the server as one guest would."""

import json
import secrets
from http.client import HTTPConnection
from typing import Any, NamedTuple


class RefusalError(Exception):
    """The server said no. Its argument is the refusal's code."""


class Table(NamedTuple):
    """A table's path, and the tokens of its host and of the people seated."""

    path: str
    host: str
    tokens: list[str]


class Client:
    """One connection over loopback. A server that trusts loopback takes it to be `address`."""

    def __init__(self, port: int, address: str) -> None:
        self.port = port
        self.address = address
        self.shelf_key = secrets.token_urlsafe(18)
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120)

    def call(
        self, method: str, path: str, body: Any = None, token: str = "", kind: str = "json"
    ) -> Any:
        """The answer's JSON. A `body` of bytes is sent as it is, as `application/` and `kind`."""
        headers = {
            "Content-Type": f"application/{kind}",
            "X-Forwarded-For": self.address,
            "X-Shelf-Key": self.shelf_key,
            **({"Authorization": f"Bearer {token}"} if token else {}),
        }
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            self._connection.request(method, path, sent, headers)
            response = self._connection.getresponse()
            answer = json.loads(response.read() or b"null")
        except OSError:
            self._connection.close()
            raise
        if response.status >= 400:
            raise RefusalError(answer["error"]["code"])
        return answer

    def duel(self, people: int = 0, **options: Any) -> Table:
        """A duel's lobby with so many people in it, whose bots make no pauses."""
        made = self.call("POST", "/api/tables", {"game": "duel", "options": {"pace": 0, **options}})
        path = f"/api/tables/{made['code']}"
        seats = [self.call("POST", f"{path}/seats", {"name": f"P{n}"}) for n in range(people)]
        return Table(path, made["token"], [seat["token"] for seat in seats])

    def act(self, table: Table, token: str, action: Any) -> Any:
        """Plays an action, and gives the snapshot after it."""
        move = {"id": secrets.token_hex(8), "action": action}
        return self.call("POST", f"{table.path}/actions", move, token)
