"""A duel between two moves as a record with its own cards, and a new duel dealt from one."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Final, Literal, TypeAlias

import msgspec
from msgspec import Meta

from nightstand.engine.events import Event
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards import pinned
from nightstand.games.duel.cards.codes import TRAP
from nightstand.games.duel.cards.compiled import Card, Step
from nightstand.games.duel.cards.vocabulary import MAX_STANDING, CardRecord, Effect, Record
from nightstand.games.duel.effects.registry import OPERATIONS
from nightstand.games.duel.options import MAX_DECK
from nightstand.games.duel.output import events
from nightstand.games.duel.rules.state import (
    HITS_TO_LOSE,
    MAIN,
    MAX_EQUIPS,
    MAX_TRAPS,
    ROW,
    Boost,
    ControlState,
    Creature,
    Lasting,
    Piece,
    Setting,
    Side,
    State,
)
from nightstand.games.duel.rules.stats import derive
from nightstand.games.duel.rules.versions import CURRENT
from nightstand.games.duel.schemas import StartEvent

Seat: TypeAlias = Literal[0, 1]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
Pile: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MAX_DECK)]
Owned: TypeAlias = tuple[str, Seat]
"""A card's id and its owner."""

_SEATS: Final[tuple[Seat, Seat]] = (0, 1)
_OF_CREATURE: Final = (
    *("slot", "arrived", "damage", "borrowed"),
    *("rests_through", "sleeps_through", "equipped_on", "used_on"),
)
_OF_TURN: Final = ("turn", "placed", "fields_played", "equips_played", "tricks_played", "steps")
_TURN_MARKS: Final = ("arrived", "rests_through", "sleeps_through", "equipped_on", "used_on")


class StoredCreature(Record, kw_only=True, frozen=True):
    """A creature in a row. Its fields mean what those of `Creature` do."""

    card: Owned
    slot: Literal[0, 1, 2] = 0
    damage: Count = 0
    equips: Annotated[tuple[Owned, ...], Meta(max_length=MAX_EQUIPS)] = ()
    under: Annotated[tuple[Owned, ...], Meta(max_length=MAX_DECK)] = ()
    boosts: Annotated[tuple[tuple[str, Effect, Count], ...], Meta(max_length=500)] = ()
    borrowed: bool = False
    arrived: Count = 0
    rests_through: Count = 0
    sleeps_through: Count = 0
    equipped_on: Count = 0
    used_on: Count = 0


class StoredSide(Record, kw_only=True, frozen=True):
    """One player's cards, by id."""

    hits: Annotated[int, Meta(ge=0, lt=HITS_TO_LOSE)] = 0
    hand: Pile = ()
    creatures: Annotated[tuple[StoredCreature, ...], Meta(max_length=ROW)] = ()
    traps: Annotated[tuple[str, ...], Meta(max_length=MAX_TRAPS)] = ()
    tricks: Annotated[tuple[tuple[str, Count], ...], Meta(max_length=MAX_DECK)] = ()
    """Each lasting Trick, with its last turn."""
    limbo: Pile = ()
    deck: Pile = ()
    """Its top card is last."""
    standing: Annotated[tuple[str, ...], Meta(max_length=MAX_STANDING)] = ()
    seen: Pile = ()
    used: Annotated[tuple[str, ...], Meta(max_length=500)] = ()


class Layout(Record, kw_only=True, frozen=True):
    """Where every card lies, and what the turn has used up."""

    turn: Annotated[int, Meta(ge=1, lt=CURRENT.last_turn)]
    active: Seat = 0
    dreamweaver: Seat = 0
    field: Owned | None = None
    sides: tuple[StoredSide, StoredSide]
    tricks_per_turn: Count = 0
    placed: bool = False
    fields_played: Count = 0
    equips_played: Count = 0
    tricks_played: Count = 0
    steps: Count = 0

    def card_ids(self) -> Iterator[str]:
        """Every card that it names."""
        if self.field:
            yield self.field[0]
        for side in self.sides:
            yield from side.hand + side.traps + side.limbo + side.deck + side.standing + side.seen
            yield from (card_id for card_id, _ in side.tricks)
            for creature in side.creatures:
                yield from (part[0] for part in (creature.card, *creature.equips, *creature.under))
                yield from (boost[0] for boost in creature.boosts)


class Position(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A layout with the definitions of its cards, so that no later tuning changes it."""

    layout: Layout
    cards: tuple[CardRecord, ...]
    format: Literal[1] = 1

    def content(self, puzzle: str = "") -> Json:
        """The custom content of a table that is dealt from here.

        With a `puzzle`'s id, seat 0 must win this turn. Without, the duel is played to its end.
        """
        layout = msgspec.json.decode(msgspec.json.encode(self.layout))
        return {
            **pinned.of_records(self.cards),
            "label": {"name": "", "position": True, "puzzle": puzzle},
            "position": {"format": self.format, "layout": layout, "puzzle": puzzle},
        }

    def state(self, puzzle: str = "") -> State:
        """A duel that stands here, with no table. Raises `BadInputError` if none could."""
        return deal_position(Setting(CURRENT, "", 0, 0, 0, 0), self.content(puzzle), 0)


def with_cards(layout: Layout, pool: Mapping[str, CardRecord]) -> Position:
    """The layout with the cards of this pool that it needs."""
    needed = pinned.named_with(pool, list(layout.card_ids()))
    return Position(layout, tuple(sorted(needed, key=lambda record: record.id)))


def is_between_moves(state: State) -> bool:
    """Whether the duel goes on with no question open, as it must for `position_of`."""
    return state.phase == MAIN and state.choice is None


def position_of(state: State, seat: int) -> Position:
    """The whole of a duel, secrets included, with this seat's cards in seat 0."""
    pool = {card.id: card.record for card in state.setting.cards.values()}
    return with_cards(layout_of(state, seat), pool)


def layout_of(state: State, seat: int) -> Layout:
    """As `position_of`, without the cards' definitions."""
    if not is_between_moves(state):
        raise BadInputError("duel-position-unsettled")

    def owned(piece: Piece) -> Owned:
        return piece.card.id, _SEATS[piece.owner ^ seat]

    def creature(each: Creature) -> StoredCreature:
        fields = {name: getattr(each, name) for name in _OF_CREATURE}
        return StoredCreature(
            card=owned(each.piece),
            equips=tuple(map(owned, each.equips)),
            under=tuple(map(owned, each.under)),
            boosts=tuple((boost.source, boost.step.effect, boost.times) for boost in each.boosts),
            # The mark of a turn that is over no longer counts.
            **{k: v for k, v in fields.items() if k not in _TURN_MARKS or v >= state.turn},
        )

    def side(each: Side) -> StoredSide:
        return StoredSide(
            hits=each.hits,
            hand=_ids(each.hand),
            creatures=tuple(map(creature, each.creatures)),
            traps=_ids(each.traps),
            tricks=tuple((trick.piece.card.id, trick.last_turn) for trick in each.tricks),
            limbo=_ids(each.limbo),
            deck=tuple(card.id for card in each.deck),
            standing=_ids(each.standing),
            seen=tuple(card.id for card in each.seen),
            used=each.used,
        )

    return Layout(
        active=_SEATS[state.active ^ seat],
        dreamweaver=_SEATS[state.setting.dreamweaver ^ seat],
        field=None if state.field is None else owned(state.field),
        sides=(side(state.sides[seat]), side(state.sides[1 - seat])),
        tricks_per_turn=state.setting.tricks_per_turn,
        **{name: getattr(state, name) for name in _OF_TURN},
    )


def _ids(pieces: Iterable[Piece]) -> tuple[str, ...]:
    return tuple(piece.card.id for piece in pieces)


class _Dealt(msgspec.Struct):
    format: Literal[1]
    layout: Layout
    puzzle: Annotated[str, Meta(max_length=40)]


def deal_position(setting: Setting, content: Mapping[str, Any], people: int) -> State:
    """The duel that `Position.content` describes. Raises `BadInputError` if it is unsound.

    It completes `setting`, of which only the rules, the seed and the pace are kept.
    """
    try:
        dealt = msgspec.convert(content["position"], _Dealt)
    except msgspec.ValidationError:
        raise BadInputError("duel-position-damaged") from None
    cards = pinned.cards_of(content)
    if not _is_sound(dealt.layout, cards) or (dealt.puzzle and dealt.layout.active):
        raise BadInputError("duel-position-damaged")
    setting.puzzle = dealt.puzzle
    return laid_out(setting, dealt.layout, cards, people)


def _is_sound(layout: Layout, cards: pinned.Cards) -> bool:
    rows = [side.creatures for side in layout.sides]
    creatures = rows[0] + rows[1]
    return (
        all(card_id in cards for card_id in layout.card_ids())
        and all(cards[each.card[0]].is_creature for each in creatures)
        and all(len({each.slot for each in row}) == len(row) for row in rows)
        and all(boost[1].op in ("boost", "grant") for each in creatures for boost in each.boosts)
        and all(set(side.seen) <= set(side.hand) for side in layout.sides)
        and all(len(side.seen) <= len(side.hand) for side in layout.sides)
    )


def laid_out(setting: Setting, layout: Layout, cards: pinned.Cards, people: int) -> State:
    """As `deal_position`, for a layout that is known to be sound and cards that are compiled."""
    setting.first = layout.active ^ (layout.turn + 1) % 2
    setting.dreamweaver, setting.tricks_per_turn = layout.dreamweaver, layout.tricks_per_turn
    setting.cards = cards
    setting.decks = [[cards[card_id] for card_id in side.deck] for side in layout.sides]
    sides = [Side(deck.copy(), [], [], [], []) for deck in setting.decks]
    state = State(setting, sides, ControlState(people))
    state.active = layout.active
    for name in _OF_TURN:
        setattr(state, name, getattr(layout, name))
    dealer = _Dealer(state)
    for seat, side in enumerate(layout.sides):
        dealer.side(seat, side)
    state.field = None if layout.field is None else dealer.shown(*layout.field)
    if derive(state, None):
        raise BadInputError("duel-position-damaged")
    start: StartEvent = {
        "type": "start",
        "first": setting.first,
        "dreamweaver": setting.dreamweaver,
        "decks": [len(deck) for deck in setting.decks],
    }
    opening = [Event(start)]
    events.turn(opening, state)
    setting.prologue = tuple(opening)
    return state


class _Dealer:
    """Makes the pieces of a layout. Bots read the lists and plays that it fills in on the way."""

    def __init__(self, state: State) -> None:
        self.state = state

    def card(self, card_id: str) -> Card:
        return self.state.setting.cards[card_id]

    def hidden(self, card_id: str, owner: int) -> Piece:
        card = self.card(card_id)
        if card.record.in_decks:
            self.state.setting.decks[owner].append(card)
        return self.state.new_piece(card, owner)

    def shown(self, card_id: str, owner: int) -> Piece:
        piece = self.hidden(card_id, owner)
        if piece.card.record.in_decks and piece.card.kind != TRAP:
            self.state.sides[owner].played.append(piece.card)
        return piece

    def side(self, seat: int, stored: StoredSide) -> None:
        side = self.state.sides[seat]
        side.hits, side.used = stored.hits, stored.used
        side.seen = tuple(map(self.card, stored.seen))
        side.hand = [self.hidden(card_id, seat) for card_id in stored.hand]
        side.traps = tuple(self.hidden(card_id, seat) for card_id in stored.traps)
        side.limbo = [self.shown(card_id, seat) for card_id in stored.limbo]
        side.standing = tuple(self.shown(card_id, seat) for card_id in stored.standing)
        side.tricks = tuple(Lasting(self.shown(name, seat), last) for name, last in stored.tricks)
        side.creatures = [self.creature(seat, each) for each in stored.creatures]

    def creature(self, seat: int, stored: StoredCreature) -> Creature:
        creature = Creature(self.shown(*stored.card), 0, 0)
        creature.seat = seat
        for name in _OF_CREATURE:
            setattr(creature, name, getattr(stored, name))
        creature.equips = tuple(self.shown(*each) for each in stored.equips)
        creature.under = tuple(self.shown(*each) for each in stored.under)
        for source, effect, times in stored.boosts:
            creature.add_boost(Boost(source, Step(effect, OPERATIONS[effect.op]), times))
        return creature
