"""The pocket app on a plain static server, and a tablet whose browser can be restarted."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.browser import ROOT, Devices

LOOPBACK = "127.0.0.1"
"""A secure context, as an https address would be."""
SUB_PATH = "/family/games/"
FIRST_START_MS = 120_000


def build_site():
    subprocess.run([sys.executable, "-m", "tools.site"], cwd=ROOT, check=True)
    return ROOT / "dist" / "site"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/nothing")

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """Python's own file server, under a sub-path. It adds no header."""

    request_queue_size = 64

    def __init__(self, folder, port=0):
        super().__init__((LOOPBACK, port), partial(_Files, directory=folder))
        self.port = self.server_address[1]
        self.url = f"http://{LOOPBACK}:{self.port}{SUB_PATH}"
        self.asked = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, *_):
        """A browser may hang up at any time."""

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def static_host(folder, port=0):
    host = StaticHost(folder, port)
    try:
        yield host
    finally:
        host.stop()


def app_devices(browser, host):
    """`Devices` on which the app has never been opened."""
    return Devices(browser, host.port, SUB_PATH, host=LOOPBACK)


def wait_until_ready(page):
    """Until Python runs, by which time the app is also on the device."""
    page.wait_for_selector("[data-pocket=ready]", state="attached", timeout=FIRST_START_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built app, which is built once however many processes run tests."""
    import fcntl  # Not on Windows, where the quick tests load this module.

    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "site.lock").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site.built").exists():
            build_site()
            (shared / "site.built").touch()
    return ROOT / "dist" / "site"
