"""A small client for tournaments."""

from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.server import PATIENCE, Live, Table, answer, wait_for


class Tournament:
    """Methods that return a response leave its status to the test; the others insist on success."""

    def __init__(self, server, code, organiser, tokens=None):
        self.server = server
        self.code = code
        self.organiser = organiser
        self.tokens = {} if tokens is None else tokens
        """By player."""

    @classmethod
    def make(cls, server, names=(), bots=(), game="duel", options=None, **settings):
        """A new tournament with `pace: 0`, and then these people and bots in it."""
        body = {"game": game, "options": {"pace": 0, **(options or {})}, **settings}
        made = answer(server.request("POST", "api/tournaments", json=body))
        tournament = cls(server, made["code"], made["token"])
        for name in names:
            tournament.join(name)
        for level in bots:
            answer(tournament.api("POST", "/players", made["token"], json={"bot": level}))
        return tournament

    def on(self, server):
        """The same tournament through another process."""
        return Tournament(server, self.code, self.organiser, self.tokens)

    def api(self, method, path, token=None, **more):
        return self.server.request(method, f"api/tournaments/{self.code}{path}", token, **more)

    def page(self, method, path, token=None, **more):
        return self.server.request(method, f"_page/tournaments/{self.code}{path}", token, **more)

    def command(self, op, token=None, **fields):
        return self.api("POST", "/commands", token or self.organiser, json={"op": op, **fields})

    def join(self, name, **more):
        entered = answer(self.api("POST", "/players", json={"name": name, **more}))
        self.tokens[entered["player"]] = entered["token"]
        return entered["player"]

    def view(self, token=None):
        return answer(self.api("GET", "", token))

    def until(self, condition, token=None):
        """The first view seen that meets the condition."""
        return wait_for(lambda: condition(seen := self.view(token)) and seen, "the tournament")

    def next(self):
        """Pairs a round, and gives its open matches."""
        view = answer(self.api("POST", "/next", self.organiser))
        return [m for m in view["matches"] if m["round"] == view["round"] and not m["over"]]

    def table(self, match):
        return Table(self.server, match["table"], None, map(self.tokens.get, match["players"]))

    def concede(self, match, player):
        """Has this player give up the game at the match's table, as soon as there is one."""
        table, token = self.table(match), self.tokens[player]
        controls = table.until(lambda seen: seen["status"] == "playing", token)["controls"]
        return answer(table.act(token, next(c for c in controls if c["type"] == "concede")))

    def play_round(self):
        """Pairs a round of single games, in which the earlier entry always wins."""
        for match in self.next():
            self.concede(match, max(match["players"]))

    def points(self):
        return {line["name"]: line["points"] for line in self.view()["standings"]}

    @contextmanager
    def live(self, token=None, **more):
        """A socket that has sent its token."""
        url = f"ws://127.0.0.1:{self.server.port}/api/tournaments/{self.code}/live"
        with connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None, **more) as wire:
            live = Live(wire)
            live.send({"token": token})
            yield live
