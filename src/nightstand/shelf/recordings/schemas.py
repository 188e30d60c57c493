"""What the page is told of recordings."""

from typing_extensions import TypedDict


class PageTurn(TypedDict):
    """The moment at which a page began to be told."""

    page: str | None
    """None while nobody tells: in a pause, and after the last page."""
    at: int
    """In epoch ms."""


class PageTurns(TypedDict):
    """A round's telling so far, for its recorder."""

    book: str | None
    """The id of the round's book, while the table is still in that round."""
    turns: list[PageTurn]
    ended: bool
    """No more pages will be told."""


class PageSound(TypedDict):
    """One page's recording."""

    url: str
    seconds: int
    own: bool
    """False for one that another shelf shares."""


class BookVoices(TypedDict):
    """The recordings that one shelf may hear in one book."""

    pages: dict[str, PageSound]
    shared: bool
    """This shelf shares its own with the others who were there."""


__all__ = ["BookVoices", "PageTurns"]
