"""Listing and opening what a shelf's rounds left."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final, TypeVar

from nightstand.engine.keepsake import Storybook
from nightstand.locales import DEFAULT_LANGUAGE
from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.history.schemas import HistoryPage, KeepsakeEntry, KeepsakeView, Series
from nightstand.shelf.history.stored import Body, unpacked
from nightstand.shelf.pictures import is_upload, picture_exists
from nightstand.store.history import LATEST, History, HistoryEntry, HistoryItem
from nightstand.store.shelves import Shelves

PAGE_LENGTH: Final = 24

T = TypeVar("T")


async def list_keepsakes(
    history: History, games: Sequence[str], before: str | None, limit: int, language: str
) -> HistoryPage:
    """One page of the list, the latest first. `before` is an earlier page's `more`."""
    finished_at, _, item_id = (before or "").partition(".")
    start = (int(finished_at), item_id) if before else LATEST
    found = await history.page(games, start, limit + 1)
    entries = [_entry_view(entry, language) for entry in found[:limit]]
    more = f"{entries[-1]['finished_at']}.{entries[-1]['id']}" if len(found) > limit else None
    return {"entries": entries, "more": more}


async def kept(history: History, item_id: str) -> HistoryItem:
    """The stored keepsake. Raises `NotOnShelfError`."""
    item = await history.get(item_id)
    if item is None:
        raise NotOnShelfError("not-on-shelf")
    return item


async def read_keepsake(
    history: History, shelves: Shelves, item_id: str, language: str
) -> KeepsakeView:
    """A keepsake with its captions, and without the photos that have been deleted since."""
    item = await kept(history, item_id)
    book = captioned_book(unpacked(item.body), language) if item.label["title"] else None
    if book:
        uploads = filter(is_upload, {page["picture"] for page in book["pages"]})
        book = with_photos(book, [url for url in uploads if await picture_exists(shelves, url)])
    return {**_entry_view(item, language), "book": book}


def captioned_book(body: Body, language: str) -> Storybook | None:
    """The book in this language, with this shelf's captions."""
    if not body.get("book"):
        return None
    book, captions = _in_language(body["book"], language), body["captions"]
    return {
        **book,
        "pages": [{**p, "caption": captions.get(p["id"], p["caption"])} for p in book["pages"]],
    }


def with_photos(book: Storybook, present: Collection[str]) -> Storybook:
    """The book, with its stand-in for each picture that is neither ours nor one of these."""

    def shown(url: str) -> str:
        return url if url.startswith("art/") or url in present else book["missing_picture"]

    return {
        **book,
        "cover": [[shown(layer) for layer in figure] for figure in book["cover"]],
        "pages": [{**page, "picture": shown(page["picture"])} for page in book["pages"]],
    }


async def series_of(history: History, game: str) -> list[Series]:
    """Each deck's or group's scores at one game, the one that played last first."""
    found: dict[str, Series] = {}
    for series, score, count in await history.scores(game):
        scores = found.setdefault(repr(series), {"series": series, "scores": []})["scores"]
        scores.append([score, count])
    for each in found.values():
        each["scores"].sort(reverse=True)
    return list(found.values())


def _in_language(texts: Mapping[str, T], language: str) -> T:
    return texts[language if language in texts else DEFAULT_LANGUAGE]


def _entry_view(entry: HistoryEntry, language: str) -> KeepsakeEntry:
    label = entry.label
    return {
        "id": entry.id,
        "game": entry.game,
        "finished_at": entry.finished_at,
        "version": entry.version,
        "title": _in_language(label["title"], language) if label["title"] else None,
        "cover": [url for url in label["cover"] if url.startswith("art/")],
        "names": _in_language(label["names"], language),
        "loadouts": [seat["kit"] for seat in label["seats"]],
        "own": label["own"],
        "facts": label["facts"],
    }
