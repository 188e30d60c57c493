"""Checks, previews, adds and removes one card of a set, for the card editor."""

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json, words
from nightstand.games.duel.cards.check import CardError, check_tokens
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cardsets.cardset import MAX_CARDS, CardSet, cards_named_by
from nightstand.games.duel.cardsets.drafts import checked_card, first_edition_today, fresh_id
from nightstand.games.duel.cardsets.schemas import Fault, Preview
from nightstand.games.duel.cardsets.values import tidy_card


def with_card(cardset: CardSet, fields: Json) -> tuple[CardSet, str]:
    """The set with this card added or replaced, and the card's id. Raises `CardError`."""
    pool = cardset.pool()
    fields = tidy_card(fields, lambda _: None)
    card_id = str(fields.get("id") or fresh_id(str(fields.get("name", "")), pool))
    others = [card for card in cardset.cards if card.id != card_id]
    if len(others) == MAX_CARDS:
        raise CardError(card_id, "name", words("refusal-cardset-too-many", limit=MAX_CARDS))
    is_own = card_id in pool and card_id not in built_in()
    keeps_name = is_own and pool[card_id].name == fields.get("name")
    stock = first_edition_today() if keeps_name else built_in()
    record = checked_card({**fields, "id": card_id}, others, {*pool, card_id}, stock)
    cards = {card.id: card for card in (*cardset.cards, record)}
    changed = {**pool, card_id: record}
    check_tokens(record, changed)
    if card_id in pool and pool[card_id].token and not record.token:
        for other in changed.values():
            if other is not record and card_id in cards_named_by(other):
                needed = words("refusal-cardset-card-needed", card=pool.name_words(other.id))
                raise CardError(record.name, "token", needed)
    return CardSet(cardset.name, tuple(cards.values())), card_id


def preview(cardset: CardSet, fields: Json, stand_in: str, language: str) -> Preview:
    """The card's face and its first mistake. One with no usable name is drawn as `stand_in`."""
    fault: Fault | None = None
    for attempt in (fields, {**fields, "name": stand_in}):
        try:
            changed, card_id = with_card(cardset, attempt)
        except CardError as error:
            fault = {"field": error.field, "problem": error.problem}
        else:
            return {"face": face(changed.pool(), card_id, language), "fault": fault}
    return {"face": None, "fault": fault}


def without_card(cardset: CardSet, card_id: str) -> CardSet:
    """The set without this card. A changed built-in card goes back to how it was printed."""
    others = tuple(card for card in cardset.cards if card.id != card_id)
    for card in others:
        if card_id not in built_in() and card_id in cards_named_by(card):
            raise BadInputError("cardset-card-needed", card=cardset.pool().name_words(card.id))
    return CardSet(cardset.name, others)
