"""Decks on a shelf. They are judged when read, since their card set may have changed."""

import secrets
from collections.abc import Mapping
from typing import Final, NamedTuple

import msgspec

from nightstand.engine.schemas import words
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.drafts import OWN_PREFIX
from nightstand.games.duel.decks.advice import advice_for
from nightstand.games.duel.decks.export import deck_text
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.legality import legality_problems
from nightstand.games.duel.decks.schemas import Finding
from nightstand.jobs import Jobs
from nightstand.locales import say
from nightstand.shelf.duel.cardsets import CARDSET, adopt_set, load_set, set_in
from nightstand.shelf.duel.views import SharedDeck, ShelfDeck
from nightstand.shelf.edits import (
    NAME_LENGTH,
    NotOnShelfError,
    merge_fields,
    require_seen,
    told_apart,
)
from nightstand.store.shelves import Put, Shelf, ShelfEntry, ShelfTransaction, Shelves

DECK: Final = "deck"
MOST_COPIES_KEPT: Final = 99
"""A deck in the making may break the rules, but only so far."""
_FORMAT: Final = 1


class Deck(NamedTuple):
    """What a person edits of a deck."""

    name: str
    cards: Mapping[str, int]
    set: str | None = None


async def save_deck(
    shelf: Shelf,
    deck_id: str,
    deck: Deck,
    language: str,
    base: Deck | None = None,
    version: int | None = None,
    jobs: Jobs | None = None,
) -> ShelfDeck:
    """Changes made since `base` stand, or else this becomes a new deck, with an id of its own.

    With a `version` and no `base` nothing can be merged, so any other version is refused.
    """

    async def apply(transaction: ShelfTransaction) -> str:
        stored = transaction.entry(DECK, deck_id)
        if stored is None or base is None:
            return put_deck(transaction, deck_id, deck, None if base else version)
        sides = (base, deck, Deck(**stored.label))
        merged, clash = _merge(*(_with_known_set(transaction, side) for side in sides))
        if clash:
            name = merged.name or say("shop-deck-untitled", language)
            taken = deck_names(transaction) | {stored.label["name"] or name}
            fork = merged._replace(name=told_apart(name, taken.__contains__))
            return put_deck(transaction, secrets.token_hex(16), fork)
        return put_deck(transaction, deck_id, merged)

    return await _view_of(shelf, await shelf.edit(apply), language, jobs)


async def delete_deck(shelf: Shelf, deck_id: str, seen: int | None) -> None:
    """Deletes a deck, unless it is later than version `seen`."""

    async def apply(transaction: ShelfTransaction) -> None:
        require_seen([transaction.entry(DECK, deck_id)], seen)
        transaction.delete(DECK, deck_id)

    await shelf.edit(apply)


async def copy_deck(
    shelf: Shelf, deck_id: str, share: str, owner: str, language: str, jobs: Jobs | None = None
) -> ShelfDeck:
    """Copies a shared deck, with the cards that it needs in a set named for its `owner`."""

    async def apply(transaction: ShelfTransaction) -> str:
        if transaction.entry(DECK, deck_id):
            return deck_id
        deck, cardset = await _shared(shelf.shelves, share)
        set_id = secrets.token_hex(16) if cardset.cards else None
        if set_id:
            whose = (owner or deck.name or say("shelf-a-friend", language))[: NAME_LENGTH // 2]
            mark = f" ({say('shelf-copied-from', language, owner=whose.strip())})"
            name = cardset.name[: NAME_LENGTH - len(mark)].rstrip() + mark
            await adopt_set(transaction, set_id, CardSet(name, cardset.cards), copied=True)
        name = deck.name and told_apart(deck.name, deck_names(transaction).__contains__)
        return put_deck(transaction, deck_id, Deck(name, deck.cards, set_id))

    return await _view_of(shelf, await shelf.edit(apply), language, jobs)


async def shared_view(shelves: Shelves, share: str, language: str, jobs: Jobs) -> SharedDeck:
    """A deck, for whoever has its link."""
    return await jobs.run(_shared_view, *await _shared(shelves, share), language)


def _shared_view(deck: Deck, cardset: CardSet, language: str) -> SharedDeck:
    pool = cardset.pool()
    return {
        "name": deck.name,
        "cards": known_cards(deck.cards, pool),
        "faces": [face(pool, card, language) for card in pool if card in deck.cards],
        "gone": _gone(deck.cards, pool),
    }


def deck_views(
    entries: list[ShelfEntry], sets: Mapping[str | None, CardSet], language: str
) -> list[ShelfDeck]:
    """Many decks, given their sets by id."""
    return [deck_view(entry, sets[entry.label["set"]], language) for entry in entries]


def deck_view(entry: ShelfEntry, cardset: CardSet, language: str) -> ShelfDeck:
    """A deck for its owner, with what is wrong with it."""
    pool = cardset.pool()
    name, cards = entry.label["name"], entry.label["cards"]
    known, gone = known_cards(cards, pool), _gone(cards, pool)
    return {
        "id": entry.id,
        "version": entry.version,
        "share": entry.share,
        "name": name,
        "cards": cards,
        "set": entry.label["set"],
        "needs_set": any(pool.is_custom(card) for card in known),
        "gone": gone,
        "problems": [*gone, *legality_problems(known, pool)],
        "advice": advice_for(known, pool),
        "text": deck_text(name, known, pool, language) + "".join(map(_gone_line, gone)),
    }


def known_cards(cards: Mapping[str, int], pool: Pool) -> dict[str, int]:
    """Those of a deck's cards that its set still has."""
    return {card: count for card, count in cards.items() if card in pool}


def _merge(base: Deck, mine: Deck, theirs: Deck) -> tuple[Deck, bool]:
    """Merges two edits of a deck. Each card's count is a field of its own."""
    sides = (base, mine, theirs)
    cards, cards_clash = merge_fields(*(side.cards for side in sides))
    rest, clash = merge_fields(*({"name": side.name, "set": side.set} for side in sides))
    # Cards added from one set mean nothing in another.
    clash |= mine.set != theirs.set and base not in (mine, theirs) and base.set is not None
    return (mine, True) if clash or cards_clash else (Deck(cards=cards, **rest), False)


def deck_names(transaction: ShelfTransaction) -> set[str]:
    """The names of the shelf's decks."""
    return {entry.label["name"] for entry in transaction.entries(DECK)}


def _with_known_set(transaction: ShelfTransaction, deck: Deck) -> Deck:
    return deck if transaction.entry(CARDSET, deck.set or "") else deck._replace(set=None)


def put_deck(
    transaction: ShelfTransaction, deck_id: str, deck: Deck, version: int | None = None
) -> str:
    """Stores a deck, and returns its id."""
    cardset = transaction.entry(CARDSET, deck.set or "")
    label = _with_known_set(transaction, deck)._asdict()
    # The set's share id lets a reader of the shared deck get at the cards in it.
    body = {"format": _FORMAT, **label, "set_share": cardset.share if cardset else None}
    return transaction.put(Put(DECK, deck_id, msgspec.json.encode(body), label, version)).id


async def _view_of(shelf: Shelf, deck_id: str, language: str, jobs: Jobs | None) -> ShelfDeck:
    item = await shelf.get(DECK, deck_id)
    if item is None:
        raise NotOnShelfError("not-on-shelf")
    cardset = await load_set(shelf, item.label["set"])
    if jobs and cardset.cards:
        # The built-in cards' names are indexed once, but each new set's take a while.
        return await jobs.run(deck_view, item, cardset, language)
    return deck_view(item, cardset, language)


async def _shared(shelves: Shelves, share: str) -> tuple[Deck, CardSet]:
    """The deck, and only so much of its owner's card set as it needs."""
    item = await shelves.shared(DECK, share)
    if item is None:
        raise NotOnShelfError("deck-link")
    stored = msgspec.json.decode(item.body)
    whole = set_in(await shelves.shared(CARDSET, stored["set_share"] or ""))
    return Deck(stored["name"], stored["cards"]), whole.needed_by(stored["cards"])


def _gone(cards: Mapping[str, int], pool: Pool) -> list[Finding]:
    problems = []
    for card, count in cards.items():
        if card not in pool:
            name = card.removeprefix(OWN_PREFIX).replace("-", " ").title()
            problems.append(finding(words("decklist-card-gone", card=name)))
            problems[-1]["unknown"] = {"name": name, "count": count, "nearest": []}
    return problems


def _gone_line(problem: Finding) -> str:
    """The export's line for a deleted card, without which the deck would pass as legal."""
    return f"{problem['unknown']['count']} {problem['unknown']['name']}\n"
