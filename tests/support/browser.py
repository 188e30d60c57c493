"""Phones, tablets and TVs in the system's Chromium, on plain HTTP as on a home network."""

import json
import os
import re
import shutil
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from nightstand.locales import say
from tests.support.fingers import UNHURRIED

ROOT = Path(__file__).parents[2]
HOST = "cards.test"
"""Any name but localhost makes the page an insecure context."""

SMALL_PHONE = (320, 568)
PHONE = (360, 740)
LANDSCAPE = (740, 360)
TABLET = (820, 1180)
TV = (1280, 720)

PATIENCE_MS = 60_000
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# Chromium logs these itself. Refusals and lost connections are part of play.
_NETWORK_LOG = re.compile(r"Failed to load resource|WebSocket (connection to|is already)")
_REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`The policy ${event.violatedDirective} blocked ${event.blockedURI}`));
"""
_FIND_OVERFLOW = """() => {
  const width = document.documentElement.clientWidth;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const unread = "[aria-hidden=true], [inert], svg, .sr-only";
  const frames = "html, body, dialog, .board, .sheet-body";
  const heldByAnAncestor = (element) => {
    for (let one = element.parentElement; !one.matches(frames); one = one.parentElement)
      if (getComputedStyle(one).overflowX !== "visible") return true;
    return false;
  };
  const sticksOut = (element) => {
    const box = element.getBoundingClientRect();
    if (box.width <= 1 || element.closest(unread)) return false;
    return (box.left < -1 || box.right > width + 1) && !heldByAnAncestor(element);
  };
  const found = [...root.querySelectorAll("*")].filter(sticksOut);
  if (document.documentElement.scrollWidth > width) {
    const spills = (one) => one.scrollWidth > one.clientWidth + 1 && !one.closest(unread);
    found.push([document.documentElement, ...document.querySelectorAll("body *")].findLast(spills));
  }
  return found.slice(0, 5).map((element) => element.outerHTML.slice(0, 160));
}"""


def chromium_path():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert path, "Chromium is not on PATH. Install it, or set CHROMIUM to its path."
    return path


@contextmanager
def chromium(*more_flags):
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
        *more_flags,
    ]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        yield launched
        launched.close()


class Devices:
    """Opens pages that share nothing, as separate devices do, and notes what goes wrong in them."""

    def __init__(self, browser, port, path="/", host=HOST, scheme="http"):
        self.browser = browser
        self.host = host
        self.scheme = scheme
        self.origin = f"{scheme}://{host}:{port}"
        self.address = self.origin + path
        self.faults = []
        self._contexts = []

    def open(
        self, route="", size=PHONE, *, language="en", storage=None, motion=False, setup=None, **more
    ):
        """`storage` is what the page's `recall` finds, and `setup(page)` runs before it loads.

        With `route=None` the page stays blank.
        """
        kept = [
            {"name": f"nightstand.1.{key}", "value": json.dumps(value)}
            for key, value in (storage or {}).items()
        ]
        origins = [{"origin": self.origin, "localStorage": kept}]
        context = self.browser.new_context(
            **{
                "viewport": {"width": size[0], "height": size[1]},
                "has_touch": True,
                "locale": language,
                "reduced_motion": "no-preference" if motion else "reduce",
                "storage_state": {"cookies": [], "origins": origins} if kept else None,
                "base_url": self.address,
                "ignore_https_errors": self.scheme == "https",
                **more,
            }
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_POLICY_VIOLATIONS)
        context.add_init_script(UNHURRIED)
        context.on("console", self._note_console)
        context.on("weberror", lambda failure: self.faults.append(str(failure.error.stack)))
        context.on("request", self._note_request)
        page = context.new_page()
        if setup:
            setup(page)
        if route is not None:
            page.goto(f"#/{route}")
            assert page.evaluate("isSecureContext") is (self.host != HOST or self.scheme == "https")
        return page

    def phone(self, route="", **options):
        return self.open(route, PHONE, **options)

    def tablet(self, route="", **options):
        return self.open(route, TABLET, **options)

    def tv(self, route="", **options):
        return self.open(route, TV, **options)

    def seated(self, code, *tokens, size=PHONE, storage=None, **options):
        """A device that holds these tokens of a table made through the API. With none, a TV."""
        tables = {"tables": [{"code": code, "tokens": tokens}]} if tokens else {}
        route = f"t/{code}" if tokens else f"t/{code}/tv"
        return self.open(route, size, storage={**tables, **(storage or {})}, **options)

    def close(self):
        for context in self._contexts:
            context.close()
        assert self.faults == []

    def _note_console(self, message):
        if message.type != "error":
            return
        missing_file = "404" in message.text and re.search(
            "/(art|assets)/", message.location["url"]
        )
        if missing_file or not _NETWORK_LOG.match(message.text):
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        if urlsplit(request.url.removeprefix("blob:")).hostname != self.host:
            self.faults.append(f"A request went to another host: {request.url}")


@pytest.fixture(scope="module")
def browser():
    # Playwright runs an event loop, which must be gone before another module's async tests.
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as launched:
        yield launched


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A failed test leaves a picture of each of its pages in `screenshots/`."""
    try:
        return (yield)
    except Exception:
        contexts = item.funcargs["browser"].contexts if "browser" in item.funcargs else []
        for number, page in enumerate(page for context in contexts for page in context.pages):
            with suppress(Error):
                page.screenshot(path=ROOT / "screenshots" / f"{item.name}-{number}.png")
        raise


@pytest.fixture
def devices_at(browser):
    """`devices_at(port)` gives `Devices` for a server or a proxy of the test's own."""
    made = []

    def make(*address, **named):
        made.append(Devices(browser, *address, **named))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def devices(request, lagging, devices_at):
    """A console error, a missing message or picture, or a request elsewhere fails the test."""
    if getattr(request, "param", None) == "app":
        return request.getfixturevalue("app_devices")
    return devices_at(lagging(request.getfixturevalue("server").port))


def button(page, message_id, language="en", /, **params):
    """The button that is labelled with this message."""
    return page.get_by_role("button", name=say(message_id, language, **params), exact=True)


def expect_toast(page, text):
    """Other news may stand beside it."""
    expect(page.locator(".toast").get_by_text(text, exact=True)).to_be_visible()


def lend_clock(page):
    """A `setup`. A clock lent after loading could not cancel the socket's running timers."""
    page.clock.install()


def stop_clock(page):
    # Far enough ahead to outrun this call, and not so far that the socket gives up on a ping.
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)


def make_table(page, game, name=None):
    """Taps from a game's box to its lobby and returns the code. With no name, it is the TV."""
    page.goto(f"#/g/{game}/more")
    button(page, "box-way-here" if name else "box-way-tv").tap()
    page.wait_for_url(re.compile("#/t/"))
    if name:
        _give_name(page, name)
    expect(page.locator(".lobby")).to_be_visible()
    return page.url.rpartition("/")[2]


def join_table(page, code, name):
    page.goto(f"#/t/{code}")
    _give_name(page, name)
    expect(page.locator(".lobby, .board")).to_be_visible()


def _give_name(page, name):
    page.locator(".name-form input").fill(name)
    page.locator(".name-form button").tap()


def add_bot(page, level=None):
    """A level is asked for only in a game that has several."""
    before = page.locator(".person").count()
    button(page, "lobby-add-bot").tap()
    if level:
        button(page, f"table-level-{level}").tap()
    expect(page.locator(".person")).to_have_count(before + 1)


def add_player(page, name):
    """Seats one more person on this device."""
    button(page, "lobby-add-person").tap()
    _give_name(page, name)
    expect(page.locator(".person", has_text=name)).to_contain_text(say("tag-this-device"))


def start_game(page):
    button(page, "lobby-start").tap()
    expect(page.locator(".board")).to_be_visible()


@cache
def _axe_source():
    return (ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")


def check_access(page):
    """Fails on any WCAG 2.2 AA violation that axe-core finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    violations = page.evaluate(
        """async (values) => {
          const options = { runOnly: { type: "tag", values }, resultTypes: ["violations"] };
          const { violations } = await axe.run(document, { ...options, preload: false });
          const found = [];
          for (const { id, nodes } of violations) {
            for (const { html, failureSummary, target } of nodes) {
              if (id === "target-size") {
                // A sticky bar covers part of whatever is scrolled under it, so look again.
                const element = document.querySelector(target[0]);
                element?.scrollIntoView({ block: "center" });
                const alone = { runOnly: [id], preload: false };
                const again = element && (await axe.run(element, alone));
                if (again && !again.violations.length) continue;
              }
              found.push(`${id}: ${html}\\n${failureSummary}`);
            }
          }
          return found;
        }""",
        WCAG_AA,
    )
    assert not violations, "\n\n".join(violations)


def check_fit(page):
    """Fails if anything sticks out sideways, other than inside a strip that scrolls or clips."""
    overflowing = page.evaluate(_FIND_OVERFLOW)
    assert not overflowing, f"At {page.viewport_size}:\n" + "\n".join(overflowing)


def set_text_size(page, percent):
    """As the browser's own text-size setting does. None goes back to the page's."""
    size = f"{percent}%" if percent else ""
    page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)


def check_everywhere(page):
    """axe-core, then the fit at 320 px, in landscape and with 200% text."""
    check_access(page)
    before = page.viewport_size
    for (width, height), percent in ((SMALL_PHONE, None), (LANDSCAPE, None), (PHONE, 200)):
        page.set_viewport_size({"width": width, "height": height})
        set_text_size(page, percent)
        page.evaluate("new Promise(requestAnimationFrame)")
        check_fit(page)
    set_text_size(page, None)
    page.set_viewport_size(before)


def wait_for_pictures(page):
    page.evaluate(
        """() => Promise.allSettled([
          document.fonts.ready,
          ...[...document.images].filter((i) => i.loading !== "lazy").map((i) => i.decode()),
        ]).then(() => null)"""
    )


def screenshot(page, name, **options):
    """Writes `screenshots/<name>.png`, which git ignores, and returns its bytes."""
    wait_for_pictures(page)
    return page.screenshot(path=ROOT / "screenshots" / f"{name}.png", **options)
