"""Card sets on a shelf, with the pictures of their cards."""

import asyncio
import secrets
import time
from collections.abc import Container
from typing import Final

import msgspec

from nightstand.engine.schemas import Json, words
from nightstand.games.duel.cards.text import face, faces
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.schemas import Finding
from nightstand.locales import say
from nightstand.shelf.duel.views import SetImported, SetSummary, SetView
from nightstand.shelf.edits import NotOnShelfError, edition_of, merge_name, require_seen, told_apart
from nightstand.shelf.pictures import (
    PICTURE,
    PictureView,
    adopt_picture,
    delete_with_pictures,
    owned_by,
    picture_key,
    picture_put,
    picture_view,
    url_of,
)
from nightstand.store.shelves import Item, Put, Shelf, ShelfEntry, ShelfTransaction

CARDSET: Final = "cardset"
_COVER_CARDS: Final = 3
_SPARE_PICTURE_MS: Final = 30 * 24 * 3600 * 1000
"""A draft or an exported file may name a picture that no card has, so it is kept for a while."""


def set_in(item: Item | None, name: str = "") -> CardSet:
    """The set that an item holds, or else an empty one with this name."""
    return msgspec.json.decode(item.body, type=CardSet) if item else CardSet(name)


async def load_set(shelf: Shelf, set_id: str | None, name: str = "") -> CardSet:
    """A set on the shelf, or an empty one: a set exists from its first card or name."""
    return set_in(await shelf.get(CARDSET, set_id) if set_id else None, name)


async def existing_set(shelf: Shelf, set_id: str) -> Item:
    """The set's item, which must be there."""
    item = await shelf.get(CARDSET, set_id)
    if item is None:
        raise NotOnShelfError("not-on-shelf")
    return item


def set_view(set_id: str, item: Item | None, language: str) -> SetView:
    """A set for the editor, with the text of every card."""
    cardset = set_in(item)
    return {
        "id": set_id,
        "version": item.version if item else 0,
        "name": cardset.name or say("cardset-first-name", language),
        "cards": cardset.custom_content()["cards"],
        "faces": faces(cardset.pool(), language),
    }


def set_summary(entry: ShelfEntry, deck_ids: Container[str]) -> SetSummary:
    """A set, for lists. An older copy has no `copied` label, but the id of its deck."""
    label = entry.label
    return {
        "id": entry.id,
        "name": label["name"],
        "size": label["size"],
        "origin": edition_of(entry.share),
        "edition": label["edition"],
        "copied": label.get("copied") or entry.id in deck_ids,
        "pictures": label["art"],
    }


async def set_custom_content(shelf: Shelf, set_id: str) -> Json:
    """A copy of a set, as a table takes it."""
    item = await existing_set(shelf, set_id)
    custom_content = set_in(item).custom_content()
    custom_content["label"] |= {"edition": item.label["edition"], "origin": edition_of(item.share)}
    return custom_content


def put_set(
    transaction: ShelfTransaction, set_id: str, cardset: CardSet, copied: bool = False
) -> ShelfEntry:
    """Stores a set. A new one is named apart from the shelf's others."""
    if old := transaction.entry(CARDSET, set_id):
        copied = old.label.get("copied", False)
    else:
        taken = {other.label["name"] for other in transaction.entries(CARDSET)}
        cardset = CardSet(told_apart(cardset.name, taken.__contains__), cardset.cards)
    pool = cardset.pool()
    label = {
        "name": cardset.name,
        "size": len(cardset.cards),
        "edition": edition_of(cardset),
        "art": [face(pool, card.id, "en")["picture"] for card in cardset.cards[:_COVER_CARDS]],
        "copied": copied,
    }
    stale = time.time() * 1000 - _SPARE_PICTURE_MS
    for picture in spare_pictures(transaction, set_id, cardset):
        if picture.changed_at < stale:
            transaction.delete(PICTURE, picture.id)
    return transaction.put(Put(CARDSET, set_id, msgspec.json.encode(cardset), label))


def spare_pictures(
    transaction: ShelfTransaction, set_id: str, cardset: CardSet
) -> list[ShelfEntry]:
    """The set's pictures that none of these cards has."""
    used = {card.picture for card in cardset.cards}
    owned = owned_by(CARDSET, set_id, transaction.entries(PICTURE))
    return [picture for picture in owned if url_of(picture) not in used]


async def adopt_set(
    transaction: ShelfTransaction, set_id: str, cardset: CardSet, copied: bool = False
) -> SetImported:
    """Stores a set from elsewhere. A card that brings no picture keeps the one that it has here."""
    had = {card.id: card.picture for card in (await load_set(transaction.shelf, set_id)).cards}
    pool = cardset.pool()
    cards = []
    notes: list[Finding] = []
    for card in cardset.cards:
        await asyncio.sleep(0)  # Moves go on between one picture and the next.
        picture = await adopt_picture(transaction, CARDSET, set_id, card.picture)
        if not picture and had.get(card.id):
            picture = had[card.id]
            notes.append(finding(words("shelf-picture-kept", card=pool.name_words(card.id))))
        elif picture is None:
            notes.append(finding(words("shelf-picture-lost", card=pool.name_words(card.id))))
        cards.append(msgspec.structs.replace(card, picture=picture or ""))
    adopted = CardSet(cardset.name, tuple(cards))
    for spare in spare_pictures(transaction, set_id, adopted):
        if url_of(spare) in had.values():
            transaction.relabel(spare, spare.label)  # Its time as a spare starts here.
    entry = put_set(transaction, set_id, adopted, copied)
    return {"name": entry.label["name"], "size": len(cards), "notes": notes}


async def import_set(shelf: Shelf, set_id: str, cardset: CardSet, seen: int | None) -> SetImported:
    """Replaces a whole set, unless it is later than version `seen`."""

    async def apply(transaction: ShelfTransaction) -> SetImported:
        require_seen([transaction.entry(CARDSET, set_id)], seen)
        return await adopt_set(transaction, set_id, cardset)

    return await shelf.edit(apply)


async def rename_set(shelf: Shelf, set_id: str, name: str, base: str | None) -> str:
    """Renames a set, and returns the name that it then has."""

    async def apply(transaction: ShelfTransaction) -> str:
        old = await load_set(shelf, set_id)
        renamed = CardSet(merge_name(base, name, old.name or name), old.cards)
        return str(put_set(transaction, set_id, renamed).label["name"])

    return await shelf.edit(apply)


async def delete_set(shelf: Shelf, set_id: str, seen: int | None) -> None:
    """Deletes a set and its pictures, unless it is later than version `seen`."""

    async def apply(transaction: ShelfTransaction) -> None:
        require_seen([transaction.entry(CARDSET, set_id)], seen)
        delete_with_pictures(transaction, CARDSET, set_id)

    await shelf.edit(apply)


async def add_picture(shelf: Shelf, set_id: str, jpeg: bytes) -> PictureView:
    """Stores a picture for a card that is still being edited."""

    async def apply(transaction: ShelfTransaction) -> PictureView:
        key = picture_key(CARDSET, set_id, secrets.token_hex(8))
        return picture_view(transaction.put(picture_put(key, jpeg)))

    return await shelf.edit(apply)
