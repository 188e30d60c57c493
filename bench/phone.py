"""How fast the page is on a slow phone, beside a bare form under the same throttle.

Run `python -m bench.phone` after `make page`. It exits with 1 if the median link takes
2 s, or the median tap 100 ms to show as pressed.
"""

import argparse
import os
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, Page
from rich.console import Console
from rich.table import Table

from nightstand.locales import say
from tests.support.browser import Devices, button, chromium, wait_for_pictures
from tests.support.fingers import Fingers, centre
from tests.support.server import Server

CPU_SLOWDOWN = 4
BYTES_PER_SECOND = 10_000_000 / 8
LATENCY_MS = 40
LINK_TARGET_MS = 2000
TAP_TARGET_MS = 100
SETTLE_MS = 1200
FINGER_DOWN_MS = 70
LINK = "Link to the name field"
TAP = "A tap"
PRESS = "pressed"
RESULT = "result"

BARE_FORM = b"""<!doctype html><meta name="viewport" content="width=device-width">
<style>[data-pressed] { scale: 0.96 }</style>
<form class="name-form"><input><button type="button" onclick="this.append('!')"
onpointerdown="this.dataset.pressed = ''">Go</button></form>
"""

# Our own clocks stop after the first frame that holds the change, once that frame has been drawn.
STOPWATCH = """
const afterPaint = (done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
const whenChanged = (wanted, done) => {
  const observer = new MutationObserver((changes) => {
    if (!changes.some(wanted)) return;
    observer.disconnect();
    afterPaint(done);
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
};
window.linkMs = new Promise((done) =>
  whenChanged(() => document.querySelector(".name-form input"), done));
addEventListener("pointerup", ({ timeStamp }) => {
  const isResult = ({ attributeName }) => attributeName !== "data-pressed";
  window.resultMs = new Promise((done) => whenChanged(isResult, (at) => done(at - timeStamp)));
}, true);
// Timers stand still under a finger, so the browser times this one. It reports from 16 ms up.
addEventListener("pointerdown", () => { window.pressMs = 16 }, true);
new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("pointerdown")) pressMs = entry.duration;
}).observe({ type: "event", durationThreshold: 16 });
"""

Timings = dict[str, list[float]]


class BareForm(BaseHTTPRequestHandler):
    """Serves the peer: a page with one form."""

    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(BARE_FORM)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def bare_form() -> Iterator[int]:
    """Runs the bare form's server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), BareForm) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def slow_down(page: Page) -> None:
    """Throttles a page as a slow phone would, and adds the stopwatch."""
    page.add_init_script(STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    session.send("Network.enable")
    speeds = {"downloadThroughput": BYTES_PER_SECOND, "uploadThroughput": BYTES_PER_SECOND}
    session.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **speeds}
    )


def time_tap(target: Locator, name: str, timings: Timings) -> None:
    """The pressed look from the finger's landing, and the tap's result from its lifting."""
    page = target.page
    target.scroll_into_view_if_needed()
    wait_for_pictures(page)
    page.wait_for_timeout(SETTLE_MS)
    fingers = Fingers(page)
    fingers.press(*centre(target), radius=1)
    page.wait_for_timeout(FINGER_DOWN_MS)
    fingers.lift()
    page.wait_for_timeout(SETTLE_MS)
    timings[f"{name}: {PRESS}"].append(page.evaluate("pressMs"))
    timings[f"{name}: {RESULT}"].append(page.evaluate("resultMs"))


def visit_bare_form(browser: Browser, port: int, timings: Timings) -> None:
    """Times one load of the bare form."""
    with closing(Devices(browser, port)) as devices:
        page = devices.phone(setup=slow_down, motion=True)
        timings[LINK].append(page.evaluate("linkMs"))
        time_tap(page.locator("button"), TAP, timings)


def visit_nightstand(browser: Browser, server: Server, timings: Timings) -> None:
    """A guest with an empty cache joins, and then plays a move of each game."""
    table = server.table("story", bots=["normal"], pace=1)
    with closing(Devices(browser, server.port)) as devices:
        page = devices.phone(f"t/{table.code}", setup=slow_down, motion=True)
        timings[LINK].append(page.evaluate("linkMs"))
        page.get_by_label(say("join-name")).fill("Ana")
        time_tap(button(page, "join-sit"), "Sit down", timings)
        time_tap(button(page, "menu-title"), "Open the menu", timings)
        button(page, "ui-close").tap()
        table.start()
        time_tap(page.locator("button.story-place").first, "Play a story card", timings)
        table.again(game="duel", options={"first": 1})
        table.start()
        time_tap(page.locator(".duel-hand button").last, "Pick a duel card", timings)
        table.again(game="bedtime", options={"draw": "lucky_dip"})
        table.start()
        time_tap(page.locator("button.bed-dip"), "Draw a bedtime tile", timings)


def report(ours: Timings, bare: Timings) -> bool:
    """Prints our times beside the bare form's, and says whether they meet the targets."""
    table = Table("", "Median ms", "Worst ms", "Bare form ms", "× bare form")
    met = True
    for name, times in ours.items():
        floor = median(bare[LINK if name == LINK else f"{TAP}: {name.rpartition(' ')[2]}"])
        if not name.endswith(RESULT):
            met &= median(times) < (LINK_TARGET_MS if name == LINK else TAP_TARGET_MS)
        figures = (median(times), max(times), floor)
        table.add_row(name, *(f"{each:.0f}" for each in figures), f"{median(times) / floor:.1f}")
    table.caption = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}."
    Console().print(table)
    return met


def main() -> int:
    """Takes the measurements, and exits with 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=9)
    visits = parser.parse_args().visits
    ours: Timings = defaultdict(list)
    bare: Timings = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder))) as server,
        bare_form() as port,
        chromium() as browser,
    ):
        server.start()
        for _ in range(visits):
            visit_bare_form(browser, port, bare)
            visit_nightstand(browser, server, ours)
    return 0 if report(ours, bare) else 1


if __name__ == "__main__":
    sys.exit(main())
