"""Changing a shelf's own copy of a keepsake: its captions, and deleting it."""

from typing import Final

from typing_extensions import TypedDict

from nightstand.engine.refusal import RefusedError
from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.history.reading import captioned_book, kept
from nightstand.shelf.history.stored import packed, unpacked
from nightstand.store.history import History, HistoryTransaction

CAPTION_LENGTH: Final = 600


class SavedCaption(TypedDict):
    """A caption as it stands after an edit, and its keepsake's version."""

    caption: str
    version: int


async def set_caption(
    history: History, item_id: str, page_id: str, text: str, base: str | None, language: str
) -> SavedCaption:
    """Changes a caption that read `base`. If another device changed it too, both stand."""

    async def apply(transaction: HistoryTransaction) -> SavedCaption:
        item = await kept(history, item_id)
        body = unpacked(item.body)
        book = captioned_book(body, language)
        page = next((p for p in book["pages"] if p["id"] == page_id), None) if book else None
        if page is None:
            raise NotOnShelfError("not-on-shelf")
        merged = body["captions"][page_id] = _merged(base, text, page["caption"])
        version = await transaction.put(
            item.id, item.game, item.finished_at, item.label, packed(body)
        )
        return {"caption": merged, "version": version}

    return await history.edit(apply)


async def delete_keepsake(history: History, item_id: str, seen: int | None) -> None:
    """Deletes a keepsake and its files, unless it is later than version `seen`."""

    async def apply(transaction: HistoryTransaction) -> None:
        item = await history.get(item_id)
        if item and seen is not None and item.version > seen:
            raise RefusedError("shelf-item-changed")
        await transaction.delete(item_id)

    await history.edit(apply)


def _merged(base: str | None, mine: str, theirs: str) -> str:
    if base is None or theirs in (base, mine, ""):
        return mine
    if mine in (base, ""):
        return theirs
    if len(both := f"{theirs} / {mine}") > CAPTION_LENGTH:
        raise RefusedError("history-caption-changed", caption=theirs)
    return both
