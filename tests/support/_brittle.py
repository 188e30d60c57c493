"""A server with High Card, and with a variant that misbehaves on request."""

import os
import time
from pathlib import Path

from bench.server.highcard import GAME, HighCard, highest
from bench.server.serve import serve_with
from nightstand.engine.capabilities import Capabilities


def fault(name):
    """A test turns a fault on by making a file of that name."""
    return Path(os.environ["FAULTS"], name).exists()


def thinks_until_released(turn):
    Path(os.environ["FAULTS"], "thinking").write_text(str(os.getpid()))
    while not fault("release"):
        time.sleep(0.02)
    return highest(turn)


def crashes(turn):
    raise ZeroDivisionError


def cheats(turn):
    return {**highest(turn), "card": 99}


class Brittle(HighCard):
    name = "brittle"
    bot_levels = ("random", "normal", "hard", "crashing", "cheating")
    capabilities = Capabilities(searching_levels=("hard",))

    def bot(self, level):
        return {"hard": thinks_until_released, "crashing": crashes, "cheating": cheats}.get(
            level, highest
        )

    def apply(self, state, seat, move, now_ms, sink):
        super().apply(state, seat, move, now_ms, sink)
        if fault("apply"):
            raise ZeroDivisionError

    def load(self, dumped, pinned_content):
        if fault("load"):
            raise ZeroDivisionError
        return super().load(dumped, pinned_content)

    def view(self, state, seat):
        """The public view is huge, to fill a socket's buffers in a few moves."""
        padding = "z" * 500_000 if seat is None and fault("padding") else ""
        return {**super().view(state, seat), "padding": padding}


if __name__ == "__main__":
    serve_with(GAME, Brittle())
