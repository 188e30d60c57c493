"""The picture cards. `deck.toml` lists them, and `art/story/` draws them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, Literal, TypeAlias

from nightstand.engine.schemas import Message, words

Nature: TypeAlias = Literal["animal", "object", "place", "character"]
Back: TypeAlias = Literal["neutral", "animal", "object", "place", "character"]


@dataclass(frozen=True)
class Card:
    """One picture card. `like`, `shows` and `around` are what the judge knows of it."""

    id: str
    nature: Nature | None
    """None for a user's own picture, of which only the title is known."""
    back: Back
    title: str | Message
    description: str | Message
    picture: str
    like: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    around: tuple[str, ...] = ()

    @property
    def meanings(self) -> set[str]:
        """All that the judge knows to be in the picture."""
        return {self.id, *self.like, *self.shows, *self.around} if self.nature else set()


def own_card(card_id: str, title: str, url: str) -> Card:
    """A card for a picture from the table's own pack."""
    return Card(card_id, None, "neutral", title, title, url)


def back_picture(back: Back) -> str:
    """The address of a card back's picture."""
    return _picture(f"back-{back}")


def pile_picture(pile: Literal["dream", "nightmare"]) -> str:
    """The address of an expert pile's emblem."""
    return _picture(f"pile-{pile}")


def _picture(stem: str) -> str:
    return f"art/story/{stem}.svg"


def _card(card_id: str, record: dict[str, Any]) -> Card:
    return Card(
        id=card_id,
        nature=record["nature"],
        back=record["nature"] if record.get("clue") else "neutral",
        title=words(f"story-card-{card_id}"),
        description=words(f"story-card-{card_id}.picture"),
        picture=_picture(card_id),
        like=tuple(record.get("like", ())),
        shows=tuple(record["shows"]),
        around=tuple(record["around"]),
    )


_RECORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
CARDS: Final = {card_id: _card(card_id, record) for card_id, record in _RECORDS.items()}
