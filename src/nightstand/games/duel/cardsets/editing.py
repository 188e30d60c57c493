"""What the card editor needs: the choices that make sense, and one card checked and previewed."""

from typing import get_args

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json, words
from nightstand.games.duel.cards import check, vocabulary
from nightstand.games.duel.cards.check import CardError
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cards.text import face, tag_name
from nightstand.games.duel.cardsets.cardset import MAX_CARDS, CardSet, cards_named_by
from nightstand.games.duel.cardsets.drafts import checked_card, fresh_id
from nightstand.games.duel.cardsets.schemas import Fault, Moment, Preview, Vocabulary
from nightstand.games.duel.cardsets.values import TAGS, tidy_card
from nightstand.games.duel.effects.registry import OPERATIONS


def editor_vocabulary(language: str) -> Vocabulary:
    return {
        "moments": {
            kind: [_moment(kind, when) for when in triggers]
            for kind, triggers in vocabulary.KIND_TRIGGERS.items()
        },
        "op_fields": {name: list(op.fields) for name, op in OPERATIONS.items()},
        "creature_kinds": list(vocabulary.CREATURE_KINDS),
        "chosen_targets": list(vocabulary.CHOSEN_TARGETS),
        "group_targets": list(vocabulary.GROUP_TARGETS),
        "tests_with_tags": list(vocabulary.TESTS_WITH_TAGS),
        "traits": list(get_args(vocabulary.Trait)),
        "elements": list(vocabulary.ELEMENTS),
        "tag_names": {tag: tag_name(tag, language) for tag in TAGS},
        "limits": {
            "name": vocabulary.MAX_NAME,
            "stat": vocabulary.MAX_STAT,
            "cards_moved": vocabulary.MAX_CARDS_MOVED,
            "abilities": vocabulary.MAX_ABILITIES,
            "effects": vocabulary.MAX_EFFECTS,
            "tags": vocabulary.MAX_TAGS,
            "tag_length": vocabulary.MAX_TAG_LENGTH,
        },
    }


def with_card(cardset: CardSet, fields: Json) -> tuple[CardSet, str]:
    """The set with this card added or replaced, and the card's id. Raises `CardError`."""
    pool = cardset.pool()
    fields = tidy_card(fields, lambda _: None)
    card_id = str(fields.get("id") or fresh_id(str(fields.get("name", "")), pool))
    others = [card for card in cardset.cards if card.id != card_id]
    if len(others) == MAX_CARDS:
        raise CardError(card_id, "name", words("refusal-cardset-too-many", limit=MAX_CARDS))
    record = checked_card({**fields, "id": card_id}, others, {*pool, card_id})
    cards = {card.id: card for card in (*cardset.cards, record)}
    return CardSet(cardset.name, tuple(cards.values())), card_id


def preview(cardset: CardSet, fields: Json, stand_in: str, language: str) -> Preview:
    """A card whose name is missing or taken is still drawn, with `stand_in` for a name."""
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
    """A built-in card goes back to how it was printed."""
    others = tuple(card for card in cardset.cards if card.id != card_id)
    for card in others:
        if card_id not in built_in() and card_id in cards_named_by(card):
            raise BadInputError("cardset-card-needed", card=cardset.pool().name_words(card.id))
    return CardSet(cardset.name, others)


def _moment(kind: vocabulary.Kind, when: vocabulary.Trigger) -> Moment:
    return {
        "when": when,
        "ops": check.allowed_ops(when),
        "targets": check.allowed_targets(kind, when),
        "tests": check.allowed_tests(kind, when),
    }
