"""A relay on loopback between a browser and a server, which fails as a home network does."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

import pytest


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


class Link:
    def __init__(self, near, far, lag_ms):
        self.ends = (near, far)
        self.up = self.down = True
        self._one_way = lag_ms / 2000
        for source, sink, direction in ((near, far, "up"), (far, near, "down")):
            on_the_way = SimpleQueue()
            _in_background(self._take, source, on_the_way, direction)
            _in_background(self._deliver, on_the_way, sink)

    def _take(self, source, on_the_way, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if getattr(self, direction):
                    on_the_way.put((time.monotonic() + self._one_way, data))
        on_the_way.put(None)

    def _deliver(self, on_the_way, sink):
        with suppress(OSError):
            for due, data in iter(on_the_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
        if self.up and self.down:
            self.cut()

    def cut(self):
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Wifi:
    """Each new connection goes to the first of `ports` that answers, as a load balancer's would."""

    def __init__(self, *ports, lag_ms=0):
        self.ports = ports
        self.lag_ms = lag_ms
        self.on = True
        self._links = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        _in_background(self._accept)

    def drop(self):
        """Open connections close, and new ones are turned away until `restore`."""
        self.on = False
        for link in self._links:
            link.cut()

    def restore(self):
        self.on = True

    def stall(self, *, answers_only=False):
        """Open connections carry nothing from now on, but stay open. New ones work."""
        for link in self._links:
            link.up, link.down = answers_only, False

    def close(self):
        self.drop()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = self._connect() if self.on else None
                if far:
                    self._links.append(Link(near, far, self.lag_ms))
                else:
                    near.close()

    def _connect(self):
        for port in self.ports:
            with suppress(OSError):
                return socket.create_connection(("127.0.0.1", port))
        return None


def pytest_addoption(parser):
    parser.addoption(
        "--lag",
        type=int,
        default=0,
        metavar="MS",
        help="add this round trip to the pages' network, to expose a test that looks too early",
    )


@pytest.fixture
def wifi_to(pytestconfig):
    made = []

    def make(*ports):
        made.append(Wifi(*ports, lag_ms=pytestconfig.getoption("lag")))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def lagging(wifi_to, pytestconfig):
    """`lagging(port)` is that port, or with `--lag` a slow relay to it."""
    return lambda port: wifi_to(port).port if pytestconfig.getoption("lag") else port
