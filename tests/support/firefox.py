"""The system's Firefox, driven over WebDriver BiDi, for Playwright needs a build of its own."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.support.browser import HOST, PHONE
from tests.support.fingers import UNHURRIED
from tests.support.server import PATIENCE, wait_for

MOST_CLICKS = 1000
_PREFERENCES = {
    "network.dns.localDomains": HOST,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
    "intl.accept_languages": "en",
}
# The page can move on between aiming and clicking, and such a click must hit nothing else.
_DROP_MISSES = """addEventListener("click", (event) => {
  if (window.aimedAt?.contains(event.target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);"""
# A point on the first selector's match, once nothing covers it.
_AIM = """(selectors) => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  if (document.querySelector("[aria-busy=true]")) return null;
  for (const selector of selectors) {
    const found = root.querySelector(selector);
    if (!found) continue;
    window.aimedAt = found;
    found.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { left, top, width, height } = found.getBoundingClientRect();
    for (const across of [0.5, 0.2, 0.8]) {
      const [x, y] = [Math.round(left + width * across), Math.round(top + height / 2)];
      if (found.contains(document.elementFromPoint(x, y))) return { x, y };
    }
    return null;
  }
  return null;
}"""


class Session:
    """Sends one command at a time, and notes the errors that pages log meanwhile."""

    def __init__(self, wire):
        self._wire = wire
        self._ids = count()
        self.faults = []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        sent = next(self._ids)
        self._wire.send(json.dumps({"id": sent, "method": method, "params": params}))
        while (message := json.loads(self._wire.recv(PATIENCE))).get("id") != sent:
            entry = message["params"]
            if entry["level"] == "error" and "connection to" not in entry["text"]:
                self.faults.append(entry["text"])
        assert message["type"] == "success", message
        return message["result"]


class Tab:
    """A phone-sized page. Each method waits for what it needs."""

    def __init__(self, session, address):
        self._session = session
        self._address = address
        self._id = session.send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", viewport={"width": PHONE[0], "height": PHONE[1]})

    def _send(self, method, **params):
        return self._session.send(method, context=self._id, **params)

    def evaluate(self, function, *arguments):
        """Calls a JavaScript function. Its arguments and its result travel as JSON."""
        answer = self._session.send(
            "script.evaluate",
            expression=f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)",
            target={"context": self._id},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def text(self, selector):
        read = "(selector) => document.querySelector(selector)?.textContent"
        return wait_for(lambda: self.evaluate(read, selector), selector)

    def has(self, selector):
        return self.evaluate("(selector) => Boolean(document.querySelector(selector))", selector)

    def click_until(self, done, *selectors):
        """Clicks the first of these that is on the screen, again and again, until `done()`.

        So a click that misses, because the page moved on under it, is simply made again.
        """

        def click():
            aim = self.evaluate(_AIM, selectors)
            if not aim:
                return False
            steps = [
                {"type": "pointerMove", **aim},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
            ]
            mouse = {"type": "pointer", "id": "mouse", "actions": steps}
            self._send("input.performActions", actions=[mouse])
            return True

        for _ in range(MOST_CLICKS):
            if wait_for(lambda: "done" if done() else click(), selectors) == "done":
                return
        raise AssertionError(f"Clicking gets nowhere: {self.text('#app')}")

    def seat(self, table, *tokens):
        """Opens a table that was made through the API, holding these of its tokens."""
        kept = json.dumps([{"code": table.code, "tokens": tokens}])
        # The script also runs in the blank page, which has no storage.
        storing = f"if (location.host) localStorage['nightstand.1.tables'] = {json.dumps(kept)};"
        self.open(f"t/{table.code}", storing)
        assert self.evaluate("() => isSecureContext") is False

    def open(self, route, script=""):
        """`script` runs before the page's own."""
        self._session.send(
            "script.addPreloadScript",
            functionDeclaration=f"() => {{ {UNHURRIED} {_DROP_MISSES} {script} }}",
            contexts=[self._id],
        )
        self._send("browsingContext.navigate", url=f"{self._address}#/{route}", wait="complete")

    def close(self):
        self._send("browsingContext.close")


@contextmanager
def firefox_session(profile):
    names = ("firefox-esr", "firefox")
    path = os.environ.get("FIREFOX") or next(filter(None, map(shutil.which, names)), None)
    assert path, "Firefox is not on PATH. Install it, or set FIREFOX to its path."
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    log, listening = profile / "firefox.log", profile / "WebDriverBiDiServer.json"
    flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [path, *flags], env=os.environ | {"HOME": str(profile)}, stdout=output, stderr=output
        )

    def port():
        assert process.poll() is None, log.read_text("utf-8", "replace")
        written = listening.read_text() if listening.exists() else ""
        return written.rstrip().endswith("}") and json.loads(written)["ws_port"]

    try:
        url = f"ws://127.0.0.1:{wait_for(port, 'Firefox to start')}/session"
        with connect(url, proxy=None, open_timeout=PATIENCE, ping_interval=None) as wire:
            yield Session(wire)
    finally:
        # Its other processes end with this one.
        process.kill()
        process.wait()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with firefox_session(tmp_path_factory.mktemp("firefox")) as session:
        yield session


@pytest.fixture
def firefox_at(firefox, lagging):
    """`firefox_at(server)` opens a tab. An error in its console fails the test."""
    tabs = []
    firefox.faults.clear()

    def open_tab(server, host=HOST, path="/"):
        tabs.append(Tab(firefox, f"http://{host}:{lagging(server.port)}{path}"))
        return tabs[-1]

    yield open_tab
    faults = firefox.faults.copy()
    for tab in tabs:
        tab.close()
    assert faults == []
