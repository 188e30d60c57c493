"""The ready decks: for each name, how many of each card."""

import tomllib
from pathlib import Path
from typing import Final, Literal, TypeAlias

Tier: TypeAlias = Literal["starter", "champion"]


def _read(name: str) -> dict[str, dict[str, int]]:
    return tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))


DEFAULT_DECK: Final = "basic"
_STARTERS: Final = _read("ready.toml")
READY_DECKS: Final = _STARTERS | _read("champions.toml")
STARTERS: Final = tuple(_STARTERS)
"""The decks to learn with, which are even with each other."""
CHAMPIONS: Final = tuple(name for name in READY_DECKS if name not in STARTERS)
"""The decks to measure against, which are about as strong as a deck can be."""


def tier_of(name: str) -> Tier:
    """Whether a ready deck is a starter or a champion."""
    return "starter" if name in STARTERS else "champion"
