"""How decks and card sets come out of an archive. One that has changed since is kept beside."""

from hashlib import sha256
from typing import Annotated, Any, Final, Literal

import msgspec

from nightstand.games.duel.cards.check import check_references, read_card
from nightstand.games.duel.cardsets.cardset import MAX_CARDS, CardSet
from nightstand.shelf.archive.format import Record
from nightstand.shelf.archive.kinds import ItemKind, Name, check_address
from nightstand.shelf.duel import campaign, puzzles
from nightstand.shelf.duel.cardsets import CARDSET, adopt_set, load_set
from nightstand.shelf.duel.decks import DECK, MOST_COPIES_KEPT, Deck, deck_names, put_deck
from nightstand.shelf.edits import told_apart
from nightstand.store.shelves import ShelfTransaction

_CardId = Annotated[str, msgspec.Meta(max_length=80)]
_Copies = Annotated[int, msgspec.Meta(ge=1, le=MOST_COPIES_KEPT)]


class _StoredDeck(msgspec.Struct):
    format: Literal[1]
    name: Name
    cards: Annotated[dict[_CardId, _Copies], msgspec.Meta(max_length=500)]
    set: str | None


class _StoredSet(msgspec.Struct):
    name: Name
    cards: Annotated[list[Any], msgspec.Meta(max_length=MAX_CARDS)] = []
    format: Literal[1] = 1


def _check_deck(record: Record) -> None:
    msgspec.json.decode(record.body, type=_StoredDeck)


def _check_set(record: Record) -> None:
    stored = msgspec.json.decode(record.body, type=_StoredSet)
    cards = tuple(map(read_card, stored.cards))
    if len({card.id for card in cards}) < len(cards):
        raise ValueError("two cards have one id")
    pool = CardSet(stored.name, cards).pool()
    for card in cards:
        check_references(card, pool)
        check_address(card.picture)


def _id_of_copy(item_id: str, contents: object) -> str:
    """The same at every import, so that a copy is made once."""
    return sha256(msgspec.json.encode([item_id, contents], order="sorted")).hexdigest()[:32]


async def _merge_set(
    transaction: ShelfTransaction, record: Record, copies: dict[str, str]
) -> str | None:
    cardset, set_id = msgspec.json.decode(record.body, type=CardSet), record.id
    if transaction.entry(CARDSET, set_id):
        if (await load_set(transaction.shelf, set_id)).cards == cardset.cards:
            return None
        set_id = copies[f"{CARDSET}/{record.id}"] = _id_of_copy(set_id, record.label.get("edition"))
        if transaction.entry(CARDSET, set_id):
            return None
    await adopt_set(transaction, set_id, cardset, copied=record.label.get("copied") is True)
    return set_id


async def _merge_deck(
    transaction: ShelfTransaction, record: Record, copies: dict[str, str]
) -> str | None:
    stored, deck_id = msgspec.json.decode(record.body, type=_StoredDeck), record.id
    deck = Deck(stored.name, stored.cards, copies.get(f"{CARDSET}/{stored.set}", stored.set))
    if present := transaction.entry(DECK, deck_id):
        # A deck forgets a set that has been deleted.
        sets = (stored.set, deck.set, transaction.entry(CARDSET, stored.set or "") and stored.set)
        if present.label["cards"] == deck.cards and present.label["set"] in sets:
            return None
        deck_id = copies[f"{DECK}/{record.id}"] = _id_of_copy(deck_id, [stored.cards, stored.set])
        if transaction.entry(DECK, deck_id):
            return None
        taken = deck_names(transaction).__contains__
        deck = deck._replace(name=deck.name and told_apart(deck.name, taken))
    return put_deck(transaction, deck_id, deck)


KINDS: Final = (
    ItemKind(CARDSET, _check_set, _merge_set),
    ItemKind(DECK, _check_deck, _merge_deck),
    campaign.ITEM_KIND,
    ItemKind(puzzles.PUZZLES, puzzles.check_record, puzzles.merge_record),
)
