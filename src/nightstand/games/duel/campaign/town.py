"""The campaign's data, read from `data/`: rivals, decks, bundles, keepsakes and difficulties."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Final

import msgspec

from nightstand.games.duel.campaign.schemas import Prize
from nightstand.games.duel.cards.check import read_card
from nightstand.games.duel.cards.pool import Pool, built_in
from nightstand.games.duel.cards.vocabulary import CardRecord

DATA: Final = Path(__file__).parent / "data"

Cards = dict[str, int]


class Rival(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An opponent, at the house of the Sleeper whose dream they want."""

    id: str
    name: str
    """The same in every language."""
    at: tuple[int, int]
    """The house's doorstep on the map."""
    cards: Cards
    """The first three are shown beforehand."""
    twist: str | None = None
    """A boss's standing card."""


class Street(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The houses of one hour, from left to right, and the prizes that a run shuffles among them."""

    prizes: list[Prize]
    rivals: list[Rival]


class Difficulty(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How hard the rivals play."""

    bots: list[str]
    """The bot level for each dream of the night."""
    charms: dict[str, int] = {}
    """Standing cards that rivals have, each from this dream on, counted from 1."""


class Town(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All of the campaign's data."""

    size: tuple[int, int]
    """The map's width and height."""
    pace: float
    streets: list[Street]
    bosses: list[Rival]
    difficulties: list[Difficulty]
    decks: dict[str, Cards]
    """The starting decks, in the order in which they open."""
    bundles: dict[str, Cards]
    keepsakes: dict[str, CardRecord]
    charms: dict[str, CardRecord]
    """The rivals' standing cards: bosses' twists, and what difficulties add."""

    def pool(self) -> Pool:
        """The built-in cards, and the campaign's standing cards."""
        return Pool([*built_in().values(), *self.keepsakes.values(), *self.charms.values()])


def read_town(folder: Path) -> Town:
    """The campaign whose TOML files are in this folder."""
    raw: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        raw |= tomllib.loads(path.read_text("utf-8"))
    for group in ("keepsakes", "charms"):
        raw[group] = {name: _standing(name, fields) for name, fields in raw[group].items()}
    return msgspec.convert(raw, Town)


def _standing(name: str, fields: dict[str, Any]) -> CardRecord:
    face = {"id": name, "kind": "trick", "standing": True, "picture": picture_of(name)}
    return read_card({**face, **fields})


def picture_of(name: str) -> str:
    """The address of a rival's portrait, or of a standing card's picture."""
    return f"art/duel/night-{name}.svg"


@cache
def built_in_town() -> Town:
    """The campaign that comes with the game."""
    return read_town(DATA)
