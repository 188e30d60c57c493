"""Shipped in place of each library that only a server has, so that its importers still load."""

from typing import NoReturn

from nightstand.engine.refusal import RefusedError


def __getattr__(name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    raise RefusedError("needs-server")
