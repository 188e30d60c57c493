"""Decks on a shelf. They are judged when read, since their card set may have changed."""

from collections.abc import Mapping
from typing import Annotated, Final

import msgspec
from pydantic import Field

from nightstand.engine.shapes import words
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.drafts import OWN_PREFIX
from nightstand.games.duel.decklists.advice import advice_for
from nightstand.games.duel.decklists.export import deck_text
from nightstand.games.duel.decklists.findings import finding
from nightstand.games.duel.decklists.legality import legality_problems
from nightstand.games.duel.decklists.shapes import Finding
from nightstand.server.bodies import Body
from nightstand.server.workshop.bodies import ID_PATTERN, Name
from nightstand.server.workshop.cardsets import CARDSET, set_in
from nightstand.server.workshop.shapes import ShelfDeck
from nightstand.store.shelves import Entry, Put, Shelf, Shelves
from nightstand.tables.refusals import NotFoundError

DECK: Final = "deck"
MOST_COPIES_KEPT: Final = 99
"""A deck in the making may break the rules, but only so far."""
_FORMAT: Final = 1


class DeckFields(Body):
    name: Name = ""
    cards: Annotated[
        dict[
            Annotated[str, Field(max_length=80)], Annotated[int, Field(ge=1, le=MOST_COPIES_KEPT)]
        ],
        Field(max_length=500),
    ]
    set: Annotated[str, Field(pattern=ID_PATTERN)] | None = None
    version: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    """The version that this replaces, or 0 for a new deck."""


async def save_deck(shelf: Shelf, deck_id: str, deck: DeckFields, language: str) -> ShelfDeck:
    cardset = await shelf.get(CARDSET, deck.set) if deck.set else None
    label = {"name": deck.name, "cards": deck.cards, "set": deck.set if cardset else None}
    # The set's share id lets a reader of the shared deck get at the cards in it.
    body = {"format": _FORMAT, **label, "set_share": cardset.share if cardset else None}
    entry = await shelf.put(Put(DECK, deck_id, msgspec.json.encode(body), label, deck.version))
    return deck_view(entry, set_in(cardset), language)


def deck_view(entry: Entry, cardset: CardSet, language: str) -> ShelfDeck:
    pool = cardset.pool()
    name, cards = entry.label["name"], entry.label["cards"]
    known = known_cards(cards, pool)
    gone = [_gone(card, count) for card, count in cards.items() if card not in pool]
    return {
        "id": entry.id,
        "version": entry.version,
        "share": entry.share,
        "name": name,
        "cards": cards,
        "set": entry.label["set"],
        "needs_set": any(pool.is_custom(card) for card in known),
        "problems": [*gone, *legality_problems(known, pool)],
        "advice": advice_for(known, pool),
        "text": deck_text(name, known, pool, language) + "".join(map(_gone_line, gone)),
    }


def known_cards(cards: Mapping[str, int], pool: Pool) -> dict[str, int]:
    return {card: count for card, count in cards.items() if card in pool}


async def shared_deck(shelves: Shelves, share: str) -> tuple[DeckFields, CardSet]:
    """The deck, and only so much of its owner's card set as it needs."""
    item = await shelves.shared(DECK, share)
    if item is None:
        raise NotFoundError("deck-link")
    stored = msgspec.json.decode(item.body)
    whole = set_in(await shelves.shared(CARDSET, stored["set_share"] or ""))
    cardset = whole.needed_by(stored["cards"])
    cards = known_cards(stored["cards"], cardset.pool())
    return DeckFields(name=stored["name"], cards=cards), cardset


def _gone(card: str, count: int) -> Finding:
    name = card.removeprefix(OWN_PREFIX).replace("-", " ").title()
    problem = finding(words("decklist-card-gone", card=name))
    problem["unknown"] = {"name": name, "count": count, "nearest": []}
    return problem


def _gone_line(problem: Finding) -> str:
    """An export that left the card out would pass as a legal, smaller deck."""
    return f"{problem['unknown']['count']} {problem['unknown']['name']}\n"
