"""Views as fixed vectors and actions as fixed numbers, for learning. All is seen from one seat.

A number means the same in every duel: it names a card by id and a creature by slot. Copies of a
card share one. Only the first edition's cards have numbers of their own, so that the shapes never
change. Later cards and users' own come after them, by rank among those on offer.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final

from nightstand.games.duel.cards.pool import first_edition
from nightstand.games.duel.cards.vocabulary import TRAITS
from nightstand.games.duel.options import MAX_DECK
from nightstand.games.duel.rules.state import HITS_TO_LOSE, MAX_EQUIPS, MAX_TRAPS, ROW
from nightstand.games.duel.schemas import CardRef, CreatureView, DuelView, SideView

_CARDS: Final = {card_id: number for number, card_id in enumerate(sorted(first_edition()))}
_CARD_NUMBERS: Final = len(_CARDS) + MAX_DECK
_AIMS: Final = 1 + 2 * ROW
"""No creature, or one in each slot: the seat's own first."""

_END_TURN: Final = 0
_ATTACK: Final = 1
_USE: Final = _ATTACK + ROW * _AIMS
_CHOOSE_CREATURE: Final = _USE + ROW * _AIMS
_CHOOSE_CARD: Final = _CHOOSE_CREATURE + _AIMS
_PLAY: Final = _CHOOSE_CARD + _CARD_NUMBERS
ACTION_COUNT: Final = _PLAY + _CARD_NUMBERS * _AIMS

_STAT_SCALE: Final = 12
_TURN_SCALE: Final = 60
_CREATURE_SIZE: Final = 9 + len(TRAITS)
_SIDE_SIZE: Final = 6 + ROW * _CREATURE_SIZE + 2 * len(_CARDS)
OBSERVATION_SIZE: Final = 4 + 2 * len(_CARDS) + 2 * _SIDE_SIZE


def action_index(view: DuelView, seat: int, action: Mapping[str, Any]) -> int:
    """The number of an action, below `ACTION_COUNT`."""
    kind, handle = action["type"], action.get("card")
    if kind == "end_turn":
        return _END_TURN
    aims = {
        creature["handle"]: 1 + creature["slot"] + (0 if owner == seat else ROW)
        for owner, side in enumerate(view["sides"])
        for creature in side["creatures"]
    }
    if (choice := view["choice"]) is not None:
        if handle is None or choice["zone"] == "creature":
            return _CHOOSE_CREATURE + aims.get(handle or 0, 0)
        return _CHOOSE_CARD + _card_number(choice["options"], handle)
    aim = aims.get(action.get("target") or 0, 0)
    if kind in ("attack", "use"):
        return (_ATTACK if kind == "attack" else _USE) + (aims[action["card"]] - 1) * _AIMS + aim
    if bases := [aims[base] for base in action.get("bases", ())]:
        # A Fusion's second base is one of the two other slots.
        aim = bases[0] + (ROW if (bases[-1] - bases[0]) % ROW == 2 else 0)
    return _PLAY + _card_number(view["hand"], action["card"]) * _AIMS + aim


def _card_number(among: Sequence[CardRef], handle: int) -> int:
    card_id = next(card["id"] for card in among if card["handle"] == handle)
    if card_id in _CARDS:
        return _CARDS[card_id]
    return len(_CARDS) + sorted({card["id"] for card in among} - set(_CARDS)).index(card_id)


def observe(view: DuelView, seat: int) -> list[float]:
    """The view as `OBSERVATION_SIZE` numbers, each between 0 and 1."""
    field = view["field"]
    values = [
        view["turn"] / _TURN_SCALE,
        view["active"] == seat,
        view["choice"] is not None,
        view["direct_hit_open"],
        *_counts(card["id"] for card in view["hand"]),
        *_counts([field["id"]] if field else []),
        *_side(view["sides"][seat]),
        *_side(view["sides"][1 - seat]),
    ]
    return [min(1.0, max(0.0, float(value))) for value in values]


def _counts(ids: Iterable[str | None]) -> list[float]:
    counts = [0.0] * len(_CARDS)
    for card_id in ids:
        if card_id in _CARDS:
            counts[_CARDS[card_id]] += 1 / 3
    return counts


def _side(side: SideView) -> Iterator[float]:
    yield side["role"] == "dreamweaver"
    yield side["hits"] / HITS_TO_LOSE
    yield side["deck"] / MAX_DECK
    yield side["hand"] / _STAT_SCALE
    yield len(side["traps"]) / MAX_TRAPS
    yield len(side["tricks"]) / ROW
    by_slot = {creature["slot"]: creature for creature in side["creatures"]}
    for slot in range(ROW):
        yield from _creature(by_slot[slot]) if slot in by_slot else [0] * _CREATURE_SIZE
    equips = [equip for creature in side["creatures"] for equip in creature["equips"]]
    in_play = [card["id"] for card in (*side["creatures"], *equips, *side["tricks"])]
    yield from _counts([*in_play, *(trap["id"] for trap in side["traps"])])
    yield from _counts(card["id"] for card in side["limbo"])


def _creature(creature: CreatureView) -> list[float]:
    return [
        1,
        creature["atk"] / _STAT_SCALE,
        creature["hp"] / _STAT_SCALE,
        creature["armor"] / _STAT_SCALE,
        len(creature["equips"]) / MAX_EQUIPS,
        creature["off_side"],
        creature["resting"],
        creature["asleep"],
        creature["arrived_this_turn"],
        *(trait in creature["traits"] for trait in TRAITS),
    ]
