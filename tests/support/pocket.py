"""The pocket app on a plain static server, and tablets that keep it between a browser's starts.

A test marked `both` runs twice: its `devices` reach a server, and then have the app in flight mode.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import mkdtemp

import pytest

from tests.support.browser import ROOT, Devices, chromium_path

SITE = ROOT / "dist" / "site"
SUB_PATH = "/family/games/"
APP_HOST = "tablet.localhost"
"""A secure context, as an https address would be. Only a tablet's own rules resolve it."""
APP_PORT = 8000
FIRST_START_MS = 240_000


def build_site():
    subprocess.run([sys.executable, "-m", "tools.site"], cwd=ROOT, check=True)
    return SITE


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path.removeprefix(SUB_PATH))
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/nothing")

    def copyfile(self, source, output):
        if self.path.removeprefix(SUB_PATH) in self.server.cut_short:
            whole = source.read()
            output.write(whole[: len(whole) // 2])
        else:
            super().copyfile(source, output)

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """Python's own file server, under a sub-path. It adds no header."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.port = self.server_address[1]
        self.asked = []
        self.cut_short = set()
        """The files in the middle of which it hangs up."""

    def handle_error(self, *_):
        """A browser may hang up at any time."""


@contextmanager
def static_host(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class Tablets:
    """Takes a browser's place in `Devices`. Each context is a Chromium with a profile on disk.

    A profile starts as a copy of `like`. With no `host` the tablet has no network.
    """

    def __init__(self, browser, folder, *, like=None, host=None, program=None, flags=()):
        self._browser_type = browser.browser_type
        self._folder = folder
        self.like = like
        self._program = program or chromium_path()
        reachable = f"MAP {APP_HOST} 127.0.0.1:{host.port}, " if host else ""
        rules = f"--host-resolver-rules={reachable}MAP * ~NOTFOUND"
        self._flags = [rules, "--no-proxy-server", "--disable-gpu", "--disable-quic", *flags]
        self.profiles = []

    def new_context(self, storage_state=None, **options):
        profile = mkdtemp(dir=self._folder)
        self.profiles.append(profile)
        if self.like:
            shutil.copytree(self.like, profile, dirs_exist_ok=True, symlinks=True)
        context = self._browser_type.launch_persistent_context(
            profile, executable_path=self._program, args=self._flags, **options
        )
        if storage_state:
            kept = json.dumps(storage_state["origins"][0]["localStorage"])
            context.add_init_script(
                f"if (location.host) for (const e of {kept}) localStorage[e.name] ??= e.value;"
            )
        return context


class AppDevices(Devices):
    """`Devices` that are `Tablets`."""

    def __init__(self, tablets):
        super().__init__(tablets, APP_PORT, SUB_PATH, host=APP_HOST)

    def open(self, route="", *size, **options):
        """On a tablet that has the app, also waits for Python, whose start is slow under load."""
        page = super().open(route, *size, **options)
        # Any tap may be the first to need a worker for jobs, which starts a Python too.
        page.context.set_default_timeout(FIRST_START_MS / 2)
        if route is not None and self.browser.like:
            wait_until_ready(page)
        return page


def wait_until_ready(page):
    """Until Python runs, by which time the app is also on the device."""
    settled = "[data-pocket=ready], [data-pocket=stopped]"
    root = page.wait_for_selector(settled, state="attached", timeout=FIRST_START_MS)
    assert root.get_attribute("data-pocket") == "ready", page.locator("body").inner_text()


def processes(page, *kinds):
    """The ids of this tablet's own processes of these kinds."""
    session = page.context.browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return [process["id"] for process in found if process["type"] in kinds]


def kill_tab(page):
    """Ends the tab as a system short of memory does, and returns a new one at the home page."""
    with page.expect_event("crash"):
        for process in processes(page, "renderer"):
            os.kill(process, signal.SIGKILL)
    fresh = page.context.new_page()
    page.close()
    fresh.goto("#/")
    return fresh


def open_once(browser, site, profile):
    """Loads the app, stops its server and quits the browser. `profile` is what the tablet keeps."""
    with static_host(site) as host:
        devices = AppDevices(Tablets(browser, profile.parent, host=host))
        try:
            wait_until_ready(devices.tablet())
        finally:
            devices.close()
    shutil.move(devices.browser.profiles[0], profile)


@contextmanager
def _shared_folder(tmp_path_factory):
    """A folder of all the processes that run tests, which one at a time may use."""
    import fcntl  # Not on Windows, where the quick tests load this module too.

    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "site.lock").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield shared


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built app."""
    with _shared_folder(tmp_path_factory) as shared:
        if not (shared / "site.built").exists():
            build_site()
            (shared / "site.built").touch()
    return SITE


@pytest.fixture(scope="module")
def opened_once(browser, site, tmp_path_factory):
    """The profile of a tablet on which the app has been opened, and nothing played."""
    with _shared_folder(tmp_path_factory) as shared:
        if not (shared / "opened-once").exists():
            open_once(browser, site, shared / "opened-once")
    return shared / "opened-once"


@pytest.fixture
def tablets(browser, tmp_path):
    """`tablets(like=…, host=…)` gives `Devices` for the app."""
    made = []

    def make(**options):
        made.append(AppDevices(Tablets(browser, tmp_path, **options)))
        return made[-1]

    yield make
    for each in made:
        each.close()
        for profile in each.browser.profiles:
            shutil.rmtree(profile, ignore_errors=True)


@pytest.fixture
def app_devices(tablets, opened_once):
    """Tablets that have the app, and no network."""
    return tablets(like=opened_once)


def pytest_configure(config):
    config.addinivalue_line("markers", "both: run against a server, and against the pocket app")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both"):
        # The first test of the app builds it.
        in_app = pytest.param("app", marks=pytest.mark.timeout(900))
        metafunc.parametrize("devices", ["server", in_app], indirect=True)
