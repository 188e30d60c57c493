"""The ready decks: for each name, how many of each card."""

import tomllib
from pathlib import Path
from typing import Final

DEFAULT_DECK: Final = "basic"
READY_DECKS: Final[dict[str, dict[str, int]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text("utf-8")
)
