"""Card sets on a shelf, with the pictures of their cards."""

import secrets
import time
from collections.abc import Callable
from typing import Final

import msgspec

from nightstand.engine.shapes import Json
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.server.workshop import pictures
from nightstand.server.workshop.editions import edition_of
from nightstand.server.workshop.pictures import PICTURE, owned_by, picture_put, picture_view
from nightstand.server.workshop.shapes import SetSummary
from nightstand.store.shelves import Entry, Item, Put, Shelf, Shelves
from nightstand.tables.refusals import NotFoundError

CARDSET: Final = "cardset"
_COVER_CARDS: Final = 3
_UNSAVED_PICTURE_MS: Final = 24 * 3600 * 1000
"""A picture is uploaded before its card is saved, so an unused one is kept for a while."""


def in_set(set_id: str) -> str:
    return f"{CARDSET}.{set_id}"


def set_in(item: Item | None, name: str = "") -> CardSet:
    return msgspec.json.decode(item.body, type=CardSet) if item else CardSet(name)


async def load_set(shelf: Shelf, set_id: str | None) -> CardSet:
    """Empty if there is none: a set exists from its first card or name."""
    return set_in(await shelf.get(CARDSET, set_id) if set_id else None)


async def existing_set(shelf: Shelf, set_id: str) -> CardSet:
    item = await shelf.get(CARDSET, set_id)
    if item is None:
        raise NotFoundError("not-on-shelf")
    return set_in(item)


def set_summary(entry: Entry) -> SetSummary:
    label = entry.label
    return {
        "id": entry.id,
        "name": label["name"],
        "size": label["size"],
        "edition": label["edition"],
        "pictures": label["art"],
    }


def set_extras(cardset: CardSet) -> Json:
    extras = cardset.extras()
    extras["label"]["edition"] = edition_of(cardset)
    return extras


async def change_set(
    shelf: Shelf, set_id: str, change: Callable[[CardSet], CardSet], first_name: str = ""
) -> CardSet:
    item = await shelf.get(CARDSET, set_id)
    before = set_in(item, first_name)
    after = change(before)
    pool = after.pool()
    art = [face(pool, card.id, "en")["picture"] for card in after.cards[:_COVER_CARDS]]
    label = {**set_extras(after)["label"], "art": art}
    put = Put(CARDSET, set_id, msgspec.json.encode(after), label, item.version if item else 0)
    await shelf.change([put], await _unused_pictures(shelf, set_id, before, after))
    return after


async def delete_set(shelf: Shelf, set_id: str) -> None:
    owned = owned_by(in_set(set_id), await shelf.entries(PICTURE))
    await shelf.change(deletes=[(CARDSET, set_id), *((PICTURE, each.id) for each in owned)])


async def adopt_set(shelves: Shelves, shelf: Shelf, set_id: str, cardset: CardSet) -> CardSet:
    """Stores a set from elsewhere with copies of its pictures, so that it outlives the original."""
    files = await pictures.picture_files(shelves, (card.picture for card in cardset.cards))
    puts = [picture_put(in_set(set_id), secrets.token_hex(8), jpeg) for jpeg in files.values()]
    entries = await shelf.change(puts)
    moved = {old: picture_view(entry)["url"] for old, entry in zip(files, entries, strict=True)}
    cards = tuple(
        msgspec.structs.replace(card, picture=moved.get(card.picture, ""))
        if pictures.is_upload(card.picture)
        else card
        for card in cardset.cards
    )
    try:
        return await change_set(shelf, set_id, lambda _: CardSet(cardset.name, cards))
    except Exception:
        await shelf.change(deletes=[(PICTURE, entry.id) for entry in entries])
        raise


async def _unused_pictures(
    shelf: Shelf, set_id: str, before: CardSet, after: CardSet
) -> list[tuple[str, str]]:
    had, has = ({card.picture for card in each.cards} for each in (before, after))
    stale = time.time() * 1000 - _UNSAVED_PICTURE_MS
    return [
        (PICTURE, entry.id)
        for entry in owned_by(in_set(set_id), await shelf.entries(PICTURE))
        if (url := picture_view(entry)["url"]) not in has
        and (url in had or entry.changed_at < stale)
    ]
