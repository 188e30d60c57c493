"""The built site on a static host: installing it, updating it, and browsers that cannot run it."""

import gzip
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from nightstand.games import GAME_NAMES
from nightstand.locales import LANGUAGES, say
from tests.browser.bedtime.child import next_screen
from tests.support.browser import button, screenshot
from tests.support.pocket import SUB_PATH, static_host, wait_until_ready
from tests.support.server import wait_for
from tools.site import packages, release

pytestmark = pytest.mark.timeout(900)

MOST_BYTES = 16_000_000
_IS_NEWER = "'newer' in document.documentElement.dataset"
_CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing")
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  return registration.waiting ? "waiting" : "none";
}"""


def without_service_worker(page):
    """A `setup` for tests that need no Python: its download never begins."""
    page.add_init_script("ServiceWorkerContainer.prototype.register = () => new Promise(() => {})")


def test_the_download_is_within_its_weight_and_every_library_has_its_licence(site):
    files = release.kept_files(site)
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= MOST_BYTES
    licences = " ".join(path.name for path in (site / "licences").iterdir())
    for name in (*packages.PURE, *packages.COMPILED, "pyodide", "cpython", "preact", "LICENSE"):
        assert name in licences.replace("_", "-").replace("fluent.", "fluent-")


def test_chromium_calls_it_installable_and_its_home_page_needs_no_python(tablets, site):
    def objections():
        found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        return [error["errorId"] for error in found["installabilityErrors"]]

    with static_host(site) as host:
        devices = tablets(host=host, program=shutil.which("chromium"))
        page = devices.phone(setup=without_service_worker)
        expect(page.locator(".game-box")).to_have_count(len(GAME_NAMES))
        expect(page.get_by_role("progressbar", name=say("pocket-downloading"))).to_be_visible()
        expect(page.get_by_label(say("home-code"))).to_have_count(0)
        screenshot(page, "pocket-downloading")
        assert objections() == []

        page.locator("a[href='#/g/duel']").first.tap()
        expect(page.get_by_text(say("pocket-needs-server"))).to_be_visible()
        expect(button(page, "box-way-tv")).to_have_count(0)
        assert not any(path.startswith("runtime") for path in host.asked)

        page.goto("licences/")
        assert "no-manifest" in objections()


@pytest.mark.parametrize("lack", ["webassembly", "javascript", "https"])
def test_a_browser_that_cannot_run_it_says_so_in_every_language(devices_at, site, lack):
    with static_host(site) as host:
        secure = {} if lack == "https" else {"host": "127.0.0.1"}
        devices = devices_at(host.port, SUB_PATH, **secure)
        page = devices.phone(None, java_script_enabled=lack != "javascript")
        if lack == "webassembly":
            page.add_init_script("delete window.WebAssembly")
        page.goto("")

        for language in LANGUAGES:
            said = page.locator(f"p[lang={language}]:visible")
            assert said.inner_text() == say("site-unsupported", language)
        assert not page.locator(".game-box").first.is_visible()


def starts_newer(page):
    """Starts the app again. A busy browser may hold an update back until a later start."""
    # The page's own reload can cut any of these short.
    with suppress(Error):
        page.reload()
        wait_until_ready(page)
        return page.evaluate(_IS_NEWER)


def test_only_a_whole_update_takes_over_and_only_at_the_next_start(
    tablets, opened_once, site, tmp_path
):
    newer = shutil.copytree(site, tmp_path / "newer")
    index, changed = newer / "index.html", newer / "prebuilt" / "about.txt"
    index.write_text(index.read_text("utf-8").replace("<html", "<html data-newer"), "utf-8")
    whole = changed.read_bytes() + b"\n"
    changed.write_bytes(whole)
    release.seal(newer)

    with static_host(newer) as host:
        changed.write_bytes(whole[::-1])
        page = tablets(like=opened_once, host=host).phone("g/bedtime")
        button(page, "bedtime-go").tap()
        assert next_screen(page) == "dip"
        assert page.evaluate(_CHECK_FOR_UPDATE) == "none"
        assert "prebuilt/about.txt" in host.asked

        host.cut_short.add("prebuilt/about.txt")
        changed.write_bytes(whole)
        assert page.evaluate(_CHECK_FOR_UPDATE) == "none"
        page.reload()
        wait_until_ready(page)
        assert (next_screen(page), page.evaluate(_IS_NEWER)) == ("dip", False)

        host.cut_short.clear()
        wait_for(lambda: page.evaluate(_CHECK_FOR_UPDATE) == "waiting")
        assert not page.evaluate(_IS_NEWER)
        assert set(host.asked) - {""} == {"service-worker.js", "index.html", "prebuilt/about.txt"}

        page.goto("#/")
        wait_for(lambda: starts_newer(page), "the update to take over", patience=200)
        page.locator(".unfinished a").tap()
        assert next_screen(page) == "dip"
