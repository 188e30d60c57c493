"""The soak's tournaments, whose results are known in advance, so that a miscount shows."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Final

import httpx

from nightstand.engine.schemas import Json

GAMES: Final = 3
"""The seats take turns to concede, so each best of three ends 1–2."""


class MiscountError(Exception):
    """A tournament lost a result that its table had acknowledged, or counted one twice."""


@dataclass
class Organiser:
    """Runs one Swiss after another, and concedes for all their players."""

    players: int = 6
    path: str = ""
    token: str = ""
    tokens: list[str] = field(default_factory=list)
    conceded: dict[str, int] = field(default_factory=dict)
    """For each table, the last game whose end was acknowledged."""

    @property
    def games(self) -> int:
        """How many games are known to have ended."""
        return sum(self.conceded.values())

    async def begin(self, port: int) -> None:
        """Pairs the first round, which is slow once tables play flat out, since jobs come last."""
        async with _client(port) as http:
            await self._enter_players(http)
            await _call(http, "POST", f"{self.path}/next", self.token)

    async def play(self, port: int, playing: asyncio.Event) -> None:
        """Plays until the server dies."""
        async with _client(port) as http:
            with suppress(httpx.TransportError):
                while True:
                    await self._step(http, playing)

    async def _step(self, http: httpx.AsyncClient, playing: asyncio.Event) -> None:
        if not self.path:
            await self._enter_players(http)
        view = await _call(http, "GET", self.path)
        await self._check(http, view)
        if view["status"] == "over":
            self.path = ""
        elif open_matches := [match for match in view["matches"] if not match["over"]]:
            for match in open_matches:
                if await self._concede(http, match):
                    playing.set()
        else:
            await _call(http, "POST", f"{self.path}/next", self.token)

    async def _enter_players(self, http: httpx.AsyncClient) -> None:
        settings = {"game": "duel", "best_of": GAMES, "options": {"pace": 0}}
        made = await _call(http, "POST", "tournaments", json=settings)
        path = f"tournaments/{made['code']}"
        entries = [
            await _call(http, "POST", f"{path}/players", json={"name": f"P{number}"})
            for number in range(self.players)
        ]
        self.path, self.token = path, made["token"]
        self.tokens = [entry["token"] for entry in entries]

    async def _concede(self, http: httpx.AsyncClient, match: Json) -> bool:
        game = sum(match["wins"]) + 1
        table, token = f"tables/{match['table']}", self.tokens[match["players"][(game - 1) % 2]]
        seen = await _call(http, "GET", table, token)
        if (seen["round"], seen["status"]) != (game, "playing"):
            # After a kill, a game that is owed starts when the dead process's lease ends.
            await asyncio.sleep(0.02)
            return False
        concede = next(control for control in seen["controls"] if control["type"] == "concede")
        await _call(http, "POST", f"{table}/actions", token, {"id": "gave up", "action": concede})
        self.conceded[match["table"]] = game
        return True

    async def _check(self, http: httpx.AsyncClient, view: Json) -> None:
        for match in view["matches"]:
            counted, promised = sum(match["wins"]), self.conceded.get(match["table"], 0)
            if counted != promised:
                # Only a game whose answer was lost may be counted beyond those promised.
                seen = await _call(http, "GET", f"tables/{match['table']}")
                ended = seen["round"] - (seen["status"] == "playing")
                if not counted == ended == promised + 1:
                    raise MiscountError(f"{self.path}: {match}, but {promised} games were promised")
                self.conceded[match["table"]] = counted
            if match["over"] and match["wins"] != [1, 2]:
                raise MiscountError(f"{self.path}: {match} should have ended 1–2")
        decided = sum(match["over"] for match in view["matches"])
        points = sum(line["points"] for line in view["standings"])
        if points != 3 * decided or len(view["matches"]) != view["round"] * self.players // 2:
            raise MiscountError(f"{self.path}: the standings do not add up")


def _client(port: int) -> httpx.AsyncClient:
    url = f"http://127.0.0.1:{port}/api/"
    return httpx.AsyncClient(base_url=url, timeout=None, trust_env=False, verify=False)


async def _call(
    http: httpx.AsyncClient, method: str, path: str, token: str = "", json: Json | None = None
) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return (await http.request(method, path, headers=headers, json=json)).raise_for_status().json()
