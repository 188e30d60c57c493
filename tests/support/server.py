"""Real server processes, and a small client for their API.

`server` is shared by a whole test session: make tables on it, and never stop it.
`start_server(...)` gives a test its own, to set up, kill and restart.
"""

import json
import os
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from bench.server.rig import ROOT, free_port

PATIENCE = 90
SERVE = ("-m", "nightstand", "serve")


def wait_for(condition, what="the condition", patience=PATIENCE):
    """Polls until `condition()` gives something true, and returns that."""
    give_up = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


class Server:
    """`settings` become variables: `away_seconds=1` sets NIGHTSTAND_AWAY_SECONDS."""

    def __init__(
        self, folder, *args, db=None, python=sys.executable, command=SERVE, env=None, **settings
    ):
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.db = str(db or folder / "tables.db")
        self.process = None
        self.http = httpx.Client(
            base_url=self.url,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
            limits=httpx.Limits(keepalive_expiry=0.5),
        )
        self._log = folder / f"server-{self.port}.log"
        self._command = [python, *command, "--port", str(self.port), "--db", self.db, *args]
        # Beside the tests' browsers, jobs of low priority would starve.
        usual = {"host": "127.0.0.1", "no_open": 1, "rate_limits": "off", "job_priority": "normal"}
        settings = {**usual, **settings}
        self._env = {
            **{key: value for key, value in os.environ.items() if "NIGHTSTAND_" not in key},
            **{f"NIGHTSTAND_{name.upper()}": str(value) for name, value in settings.items()},
            **(env or {}),
        }

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, cwd=ROOT, env=self._env, stdout=log, stderr=subprocess.STDOUT
            )
        wait_for(self._healthy, "the server to start")
        return self

    def _healthy(self):
        assert self.process.poll() is None, self.output
        try:
            return self.http.get("api/health").status_code == 200
        except httpx.TransportError:
            return False

    def kill(self):
        """`kill -9`."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()

    def restart(self):
        """Kills it, and starts it again on the same port and database."""
        self.kill()
        return self.start()

    def close(self):
        self.kill()
        self.http.close()

    @property
    def output(self):
        """All that it has printed."""
        return self._log.read_text("utf-8")

    def request(self, method, path, token=None, **more):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, path, headers=headers | more.pop("headers", {}), **more)

    def table(self, game, *, names=(), bots=(), start=False, **options):
        """A new table with `pace: 0`, and then these people and bots in its seats."""
        body = {"game": game, "options": {"pace": 0, **options}}
        made = answer(self.request("POST", "api/tables", json=body))
        table = Table(self, made["code"], made["token"])
        for name in names:
            table.join(name)
        for level in bots:
            table.add_bot(level)
        if start:
            table.start()
        return table


def answer(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()


def refusal(response):
    """Its status and its code."""
    assert not response.is_success, response.text
    return response.status_code, response.json()["error"]["code"]


class Table:
    """Methods that return a response leave its status to the test; the others insist on success."""

    def __init__(self, server, code, host, tokens=()):
        self.server = server
        self.code = code
        self.host = host
        self.tokens = list(tokens)
        """Of the people who joined, in that order."""

    def on(self, server):
        """The same table through another process."""
        return Table(server, self.code, self.host, self.tokens)

    def api(self, method, path, token=None, **more):
        return self.server.request(method, f"api/tables/{self.code}{path}", token, **more)

    def page(self, method, path, token=None, **more):
        return self.server.request(method, f"_page/tables/{self.code}{path}", token, **more)

    def act(self, token, action, move_id=None):
        body = {"id": move_id or uuid.uuid4().hex, "action": action}
        return self.api("POST", "/actions", token, json=body)

    def command(self, token, op, **fields):
        return self.page("POST", "/commands", token, json={"op": op, **fields})

    def join(self, name):
        self.tokens.append(answer(self.api("POST", "/seats", json={"name": name}))["token"])
        return self.tokens[-1]

    def add_bot(self, level="normal", **more):
        return answer(self.api("POST", "/seats", self.host, json={"bot": level, **more}))["seat"]

    def start(self):
        return answer(self.api("POST", "/start", self.host))

    def again(self, **body):
        return answer(self.api("POST", "/again", self.host, json=body))

    def snapshot(self, token=None):
        return answer(self.api("GET", "", token))

    def until(self, condition, token=None):
        """The first snapshot seen that meets the condition."""
        return wait_for(lambda: condition(seen := self.snapshot(token)) and seen, "a snapshot")

    def step(self):
        """Posts the first action of the first person who has one. False if nobody has."""
        for token in self.tokens:
            if actions := self.snapshot(token)["actions"]:
                response = self.act(token, actions[0])
                # A bot or a timer may have got there first.
                assert response.is_success or refusal(response)[0] == 409, response.text
                assert "server-fault" not in response.text, self.server.output
                return True
        return False

    def finish(self):
        """Plays first actions until the game is over, and gives the public snapshot."""
        while self.snapshot()["status"] != "over":
            wait_for(lambda: self.step() or self.snapshot()["status"] == "over", "a move")
        return self.snapshot()

    @contextmanager
    def live(self, token=None, **more):
        """A socket that has sent its token."""
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/live"
        with connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None, **more) as wire:
            live = Live(wire)
            live.send({"token": token})
            yield live


class Live:
    def __init__(self, wire):
        self.wire = wire

    def send(self, frame):
        self.wire.send(json.dumps(frame))

    def receive(self):
        return json.loads(self.wire.recv(PATIENCE))

    def next(self, kind, condition=lambda frame: True):
        """Skips frames up to one of this type that meets the condition."""
        while (frame := self.receive())["type"] != kind or not condition(frame):
            pass
        return frame


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    shared = Server(tmp_path_factory.mktemp("server"))
    try:
        yield shared.start()
    finally:
        shared.close()


@pytest.fixture
def start_server(tmp_path):
    """Takes what `Server` takes, without the folder."""
    started = []

    def start(*args, **settings):
        started.append(Server(tmp_path / f"server-{len(started)}", *args, **settings))
        return started[-1].start()

    yield start
    for each in started:
        each.close()
