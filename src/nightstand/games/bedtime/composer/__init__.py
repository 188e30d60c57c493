"""Composes tonight's story from its animals and its row, as messages for any language."""

from nightstand.games.bedtime.composer import book, first_edition
from nightstand.games.bedtime.composer.cast import animal_name, everyone
from nightstand.games.bedtime.schemas import Book
from nightstand.games.bedtime.state import Night

__all__ = ["animal_name", "compose", "everyone"]


def compose(night: Night) -> Book:
    """The night's book. A night that has no `tale` reads as it did in the first edition."""
    if night.tale is None:
        return first_edition.compose(night)
    return book.Composer(night, night.tale).book()
