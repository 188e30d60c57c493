"""The card definitions that a round pins, and the decks made from them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

import msgspec

from nightstand.engine.game import Seat
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.check import read_card
from nightstand.games.duel.cards.compiled import Card, link_tokens
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.cards.vocabulary import MAX_STANDING, CardRecord
from nightstand.games.duel.decks.ready import DEFAULT_DECK, READY_DECKS
from nightstand.games.duel.effects.registry import OPERATIONS
from nightstand.games.duel.options import MAX_DECK, MIN_DECK

FORMAT: Final = 1

Cards = dict[str, Card]


class Decks(NamedTuple):
    """Both seats' compiled decks, and the loadouts and least size that they were checked for."""

    made_for: tuple[Json | None, Json | None, int]
    cards: Cards
    decks: list[list[Card]]
    standing: list[list[Card]]


class PinnedCards(dict[str, Any]):
    """A round's pinned content. It keeps its decks, since a simulation deals them many times."""

    decks: Decks | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return PinnedCards, (dict(self),)


def decks_of(pinned_content: Json, seats: Sequence[Seat], least: int) -> Decks:
    """Compiles and checks the decks of both seats."""
    wanted = (seats[0].loadout, seats[1].loadout, least)
    kept = pinned_content.decks if isinstance(pinned_content, PinnedCards) else None
    if kept is not None and kept.made_for == wanted:
        return kept
    cards = cards_of(pinned_content)
    decks = [deck_of(cards, seat, least) for seat in seats]
    made = Decks(wanted, cards, decks, [_standing_of(cards, seat) for seat in seats])
    if isinstance(pinned_content, PinnedCards):
        pinned_content.decks = made
    return made


def _counts(seat: Seat) -> Mapping[str, int]:
    if seat.loadout is None:
        return READY_DECKS[DEFAULT_DECK]
    try:
        return msgspec.convert(seat.loadout.get("cards"), dict[str, int])
    except msgspec.ValidationError:
        raise BadInputError("duel-unplayable-deck") from None


def with_standing(loadout: Json, records: Iterable[CardRecord]) -> Json:
    """The loadout with standing cards, and any cards of their own that those name.

    No text that a player sends can make such a loadout.
    """
    return {**loadout, "standing": msgspec.json.decode(msgspec.json.encode(list(records)))}


def _brought(seat: Seat) -> list[CardRecord]:
    raw = seat.loadout.get("standing", []) if seat.loadout else []
    if not isinstance(raw, list) or len(raw) > 2 * MAX_STANDING:
        raise BadInputError("duel-unplayable-deck")
    return [read_card(each) for each in raw]


def _standing_of(cards: Cards, seat: Seat) -> list[Card]:
    ids = [record.id for record in _brought(seat) if record.standing]
    if len(ids) > MAX_STANDING:
        raise BadInputError("duel-unplayable-deck")
    return [card for card_id in ids for card in pick(cards, {card_id: 1})]


def gather(seats: Sequence[Seat], custom_content: Json | None) -> Json:
    """The pinned content of a round: both decks' cards, and the cards that those name."""
    listed = [card_id for seat in seats for card_id in _counts(seat)]
    brought = {record.id: record for seat in seats for record in _brought(seat)}
    pool = pool_for(custom_content)
    return PinnedCards(_with_named({**pool, **brought} if brought else pool, [*listed, *brought]))


def shown_in(pinned_content: Json, events: Sequence[Mapping[str, Any]]) -> Json:
    """The pinned cards that these events name. The rest would give the decks away."""
    pinned = {card_id: card.record for card_id, card in cards_of(pinned_content).items()}
    return _with_named(pinned, [card_id for card_id in _card_ids(events) if card_id in pinned])


def standing_records(cards: Cards, standing: Iterable[Card]) -> list[CardRecord]:
    """These standing cards and the cards that they name, all of which both players may read."""
    pinned = {card_id: card.record for card_id, card in cards.items()}
    return list(named_with(pinned, [card.id for card in standing]))


def _card_ids(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from value.get("ids", ())
        if "id" in value:
            yield value["id"]
        value = list(value.values())
    if isinstance(value, list | tuple):
        for inner in value:
            yield from _card_ids(inner)


def _with_named(pool: Mapping[str, CardRecord], wanted: list[str]) -> Json:
    return of_records(named_with(pool, wanted))


def named_with(pool: Mapping[str, CardRecord], wanted: list[str]) -> Iterable[CardRecord]:
    """The cards with these ids, and all that those name. It empties `wanted`."""
    used: dict[str, CardRecord] = {}
    while wanted:
        card_id = wanted.pop()
        if card_id not in pool:
            raise BadInputError("duel-unknown-card", id=card_id[:80])
        if card_id not in used:
            used[card_id] = pool[card_id]
            wanted.extend(_named_by(pool[card_id]))
    return used.values()


def of_records(records: Iterable[CardRecord]) -> Json:
    """These cards as pinned content."""
    ordered = sorted(records, key=lambda record: record.id)
    return {"format": FORMAT, "cards": msgspec.json.decode(msgspec.json.encode(ordered))}


def _named_by(record: CardRecord) -> Iterator[str]:
    yield from record.bases
    for ability in record.abilities + record.as_equip:
        for effect in ability.effects:
            yield from effect.cards


def cards_of(pinned_content: Mapping[str, Any]) -> Cards:
    """The compiled cards of some pinned content, by id."""
    return _compile(msgspec.json.encode(pinned_content.get("cards")))


@lru_cache(maxsize=64)
def _compile(encoded: bytes) -> Cards:
    raw = msgspec.json.decode(encoded)
    if not isinstance(raw, list):
        raise BadInputError("duel-unplayable-deck")
    shared = map(_compile_one, map(msgspec.json.encode, raw))
    # A card that summons is tied to this table's tokens, so no other table can share it.
    cards = {card.id: Card(card.record, OPERATIONS) if card.summons else card for card in shared}
    link_tokens(cards)
    return cards


@lru_cache(maxsize=4096)
def _compile_one(encoded: bytes) -> Card:
    return Card(read_card(msgspec.json.decode(encoded)), OPERATIONS)


def pick(cards: Cards, counts: Mapping[str, int]) -> list[Card]:
    """So many copies of each card, in order of id, so that a list's order never changes a deal."""
    for card_id in counts:
        if card_id not in cards:
            raise BadInputError("duel-unknown-card", id=card_id[:80])
    return [cards[card_id] for card_id in sorted(counts) for _ in range(counts[card_id])]


def deck_of(cards: Cards, seat: Seat, least: int) -> list[Card]:
    """A seat's deck. Raises `BadInputError` if it cannot be played, or is under `least` cards."""
    counts = _counts(seat)
    size = sum(max(0, count) for count in counts.values())
    deck = pick(cards, counts) if MIN_DECK <= size <= MAX_DECK else []
    has_opener = any(card.record.is_basic_monster for card in deck)
    if not has_opener or not all(card.record.in_decks for card in deck):
        raise BadInputError("duel-unplayable-deck")
    if size < least:
        raise BadInputError("duel-deck-too-small", size=size, least=least)
    return deck


def stack_of(cards: Cards, deck: list[Card], ids: Sequence[str]) -> list[Card]:
    """The cards that the `stack` option lays on a deck, which must hold them all."""
    for card_id in Counter(ids) - Counter(card.id for card in deck):
        raise BadInputError("duel-stack-missing", id=card_id)
    return [cards[card_id] for card_id in ids]
