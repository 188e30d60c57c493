"""A relay on loopback between a browser and a server, which fails as a home network does."""

import socket
import threading
from contextlib import suppress

import pytest


class Link:
    def __init__(self, near, far):
        self.ends = (near, far)
        self.up = self.down = True
        threading.Thread(target=self._carry, args=(near, far, "up"), daemon=True).start()
        threading.Thread(target=self._carry, args=(far, near, "down"), daemon=True).start()

    def _carry(self, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if getattr(self, direction):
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

    def __init__(self, *ports):
        self.ports = ports
        self.on = True
        self._links = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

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
                    self._links.append(Link(near, far))
                else:
                    near.close()

    def _connect(self):
        for port in self.ports:
            with suppress(OSError):
                return socket.create_connection(("127.0.0.1", port))
        return None


@pytest.fixture
def wifi_to():
    made = []

    def make(*ports):
        made.append(Wifi(*ports))
        return made[-1]

    yield make
    for each in made:
        each.close()
