"""Editing one card of a set on a shelf."""

from contextlib import suppress

import msgspec

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.check import CardError, read_card
from nightstand.games.duel.cards.vocabulary import MAX_NAME, CardRecord
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.editing import with_card, without_card
from nightstand.games.duel.cardsets.values import tidy_card
from nightstand.games.duel.decks.reading.vocabulary import key_of
from nightstand.locales import say
from nightstand.shelf.duel.cardsets import (
    CARDSET,
    existing_set,
    load_set,
    put_set,
    set_in,
    spare_pictures,
)
from nightstand.shelf.duel.views import CardSaved
from nightstand.shelf.edits import merge_fields, told_apart
from nightstand.shelf.pictures import PICTURE, adopt_picture, url_of
from nightstand.store.shelves import Shelf, ShelfTransaction


async def save_card(
    shelf: Shelf, set_id: str, fields: Json, base: Json | None, language: str
) -> CardSaved:
    """Adds or changes a card. Changes made since `base` stand, or else this becomes a new card."""

    async def apply(transaction: ShelfTransaction) -> CardSaved:
        before = await load_set(shelf, set_id, say("cardset-first-name", language))
        after, card_id, forked = _merged(before, fields, base, language)
        card = after.pool()[card_id]
        picture = await adopt_picture(transaction, CARDSET, set_id, card.picture)
        if picture != card.picture:
            had = before.pool()[card_id].picture if card_id in before.pool() else ""
            after, _ = with_card(after, {**_fields(card), "picture": picture or had})
        _store(transaction, set_id, before, after)
        name = after.pool().name(card_id, language)
        return {"id": card_id, "name": name, "forked": forked, "picture_lost": picture is None}

    return await shelf.edit(apply)


async def delete_card(shelf: Shelf, set_id: str, card_id: str, base: Json | None) -> None:
    """Deletes a card and its picture, unless it has changed since `base`."""

    async def apply(transaction: ShelfTransaction) -> None:
        before = set_in(await existing_set(shelf, set_id))
        if base and any(card.id == card_id and card != _record(base) for card in before.cards):
            raise RefusedError("shelf-item-changed")
        _store(transaction, set_id, before, without_card(before, card_id))

    await shelf.edit(apply)


def _merged(
    cardset: CardSet, fields: Json, base: Json | None, language: str
) -> tuple[CardSet, str, bool]:
    """The set with this edit, the id of the card that holds it, and whether that is a fork."""
    pool, card_id = cardset.pool(), str(fields.get("id") or "")
    if not base or card_id not in pool or _record(base) == pool[card_id]:
        return *with_card(cardset, fields), False
    mine = _fields(_record(fields))
    merged, clash = merge_fields(_fields(_record(base)), mine, _fields(pool[card_id]))
    taken = {key_of(pool.name(other, language)) for other in pool}

    def fork(card: Json) -> tuple[CardSet, str, bool]:
        name = card.get("name") or pool.name(card_id, language)
        name = told_apart(name, lambda each: key_of(each) in taken, MAX_NAME)
        return *with_card(cardset, {**card, "id": "", "name": name}), True

    # Two sound changes can make an unsound card, such as a Trick with ATK.
    with suppress(CardError):
        return fork(merged) if clash else (*with_card(cardset, merged), False)
    return fork(mine)


def _record(fields: Json) -> CardRecord:
    return read_card(tidy_card(fields, lambda _: None))


def _fields(card: CardRecord) -> Json:
    fields: Json = msgspec.json.decode(msgspec.json.encode(card))
    return fields


def _store(transaction: ShelfTransaction, set_id: str, before: CardSet, after: CardSet) -> None:
    """Stores the set, and deletes at once a picture that its owner took off a card."""
    had = {card.picture for card in before.cards}
    for picture in spare_pictures(transaction, set_id, after):
        if url_of(picture) in had:
            transaction.delete(PICTURE, picture.id)
    put_set(transaction, set_id, after)
