"""The pocket app's weight, speed and memory in Chromium, beside a bare start of Pyodide.

Run `python -m bench.pocket` after `make site`. It exits with 1 if a target is missed.
Memory is read from /proc, so it needs Linux.
"""

import argparse
import gzip
import os
import re
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page
from rich.console import Console
from rich.table import Table

from tests.browser.bedtime.child import hurry, next_screen, take_turn
from tests.support.browser import add_bot, chromium, make_table, start_game
from tests.support.duel_page import DuelPlayer
from tests.support.pocket import SITE, AppDevices, Tablets, processes, static_host, wait_until_ready
from tests.support.workshop_page import confirm_deck
from tools.site.release import kept_files
from tools.site.runtime import PYODIDE

GAMES = 10

BARE_PAGE = """<!doctype html><script>window.upMs = new Promise((done) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
})</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("pass");
postMessage("up");"""

# Each clock stops after the first frame that holds the change.
STOPWATCH = """
const afterPaint = (done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
const whenSeen = (selector) => new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    afterPaint(done);
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.homeMs = whenSeen(".game-box");
window.readyMs = whenSeen("[data-pocket=ready]");
window.tileMs = whenSeen(".bed-dip, .bed-lump");
if (location.search === "?go")
  whenSeen(".bed-go").then(() => document.querySelector(".bed-go").click());

window.moveMs = [];
let liftedAt = 0;
addEventListener("pointerup", () => { liftedAt = performance.now() }, true);
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  // Pauses that are only for show would make ten games take half an hour.
  if (message.path === "api/tables") {
    const table = JSON.parse(message.body);
    message.body = JSON.stringify({ ...table, options: { ...table.options, pace: 0 } });
  }
  if (liftedAt && (message.text ?? message.body)?.includes?.('"action"')) {
    const began = liftedAt;
    const hear = ({ data }) => {
      if (!data.text?.includes('"snapshot"')) return;
      this.removeEventListener("message", hear);
      afterPaint((now) => moveMs.push(now - began));
    };
    liftedAt = 0;
    this.addEventListener("message", hear);
  }
  post.call(this, message);
};
"""


class Figure(NamedTuple):
    """One row of the report."""

    name: str
    measured: str
    target: str = ""
    met: bool = True


def megabytes(page: Page) -> float:
    """What the tab's processes hold of their own, workers included, after a garbage collection."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    session.detach()
    statuses = (Path(f"/proc/{each}/status").read_text() for each in processes(page, "renderer"))
    return sum(int(re.findall(r"RssAnon:\s+(\d+)", status)[0]) for status in statuses) / 1000


def visit(page: Page, address: str, clock: str) -> float:
    """Milliseconds from opening a new tab's address until one of the page's clocks stops."""
    with closing(page.context.new_page()) as tab:
        tab.goto(address)
        return float(tab.evaluate(clock))


def starts(blank: Page, visits: int) -> list[Figure]:
    """Our starts and bare ones in turn, after one of each that fills the browser's caches."""
    pairs = [
        (visit(blank, "?go#/g/bedtime", "tileMs"), visit(blank, "bare/", "upMs"))
        for _ in range(visits + 1)
    ]
    ours, bare = (median(times) for times in zip(*pairs[1:], strict=True))
    measured = f"{ours:.0f} ms, {ours / bare:.2f} × a bare start of {bare:.0f} ms"
    return [Figure("Later visits, to the first tile", measured, "1.3 ×", ours <= 1.3 * bare)]


def play_night(page: Page) -> None:
    """A night for two on this device."""
    page.goto("#/g/bedtime")
    page.locator(".bed-go").tap()
    while (screen := next_screen(page)) != "asleep":
        take_turn(page, screen)


def start_duel(page: Page, level: str) -> DuelPlayer:
    """A duel against a bot."""
    make_table(page, "duel", "Ana")
    add_bot(page, level)
    confirm_deck(page)
    start_game(page)
    return DuelPlayer(page)


def searching(page: Page) -> list[Figure]:
    """A bot that searches has a worker, and so a Python, of its own."""
    player = start_duel(page, "hard")
    while len(page.workers) < 2 and (target := player.next_target()):
        target.tap()
    player.next_target()
    memory = megabytes(page)
    return [Figure("Memory against the hard bot", f"{memory:.0f} MB", "200 MB", memory < 200)]


def games(page: Page) -> list[Figure]:
    """Ten games in one tab, by taps."""
    page.goto("#/")
    hurry(page)
    memory = []
    for number in range(GAMES):
        if number % 5:
            play_night(page)
        else:
            start_duel(page, "normal").finish()
        page.goto("#/")
        memory.append(megabytes(page))
    moves = sorted(page.evaluate("moveMs"))
    typical, slow = median(moves), moves[len(moves) * 95 // 100]
    return [
        Figure(
            f"A move, from tap to new view ({len(moves)})",
            f"median {typical:.0f} ms, 95% within {slow:.0f} ms",
            "100 ms",
            typical < 100,
        ),
        Figure(
            f"Memory after each of {GAMES} games",
            f"{' '.join(f'{each:.0f}' for each in memory)} MB",
            "200 MB",
            max(memory) < 200,
        ),
    ]


def measure(folder: Path, visits: int) -> list[Figure]:
    """Serves a copy of the site, with the bare page beside it."""
    weight = sum(len(gzip.compress(path.read_bytes(), 6)) for path in kept_files(SITE)) / 1e6
    figures = [Figure("Download, compressed", f"{weight:.1f} MB", "16 MB", weight <= 16)]
    bare = shutil.copytree(PYODIDE, shutil.copytree(SITE, folder / "site") / "bare")
    (bare / "index.html").write_text(BARE_PAGE)
    (bare / "worker.js").write_text(BARE_WORKER)
    with (
        chromium() as browser,
        static_host(bare.parent) as host,
        closing(AppDevices(Tablets(browser, folder, host=host))) as devices,
    ):
        blank = devices.phone(None)
        blank.context.add_init_script(STOPWATCH)
        with closing(blank.context.new_page()) as first:
            first.goto("#/")
            wait_until_ready(first)
            home, ready = first.evaluate("Promise.all([homeMs, readyMs])")
        measured = f"{home:.0f} ms; Python is up at {ready:.0f} ms"
        figures.append(Figure("First visit, to the home page", measured, "sooner", home < ready))
        return [*figures, *starts(blank, visits), *games(blank), *searching(blank)]


def main() -> int:
    """Prints the figures beside their targets."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    with tempfile.TemporaryDirectory() as folder:
        figures = measure(Path(folder), parser.parse_args().visits)
    table = Table("", "Measured", "Target", "Met")
    for name, measured, target, met in figures:
        table.add_row(name, measured, target, "yes" if met else "NO")
    table.caption = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}."
    Console().print(table)
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
