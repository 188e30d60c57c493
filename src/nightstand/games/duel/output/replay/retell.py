"""Redraws the board from events alone, for a duel whose rules are not today's.

Events say where each card went and what HP it had left, but not which standing bonuses applied.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Final, TypeVar

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel import schemas
from nightstand.games.duel.output.replay.schemas import Frame
from nightstand.games.duel.rules.state import LASTING_TURNS, ROW

Held = TypeVar("Held", bound=Mapping[str, object])

_NO_MOVE: Final[schemas.StartEvent] = {
    "type": "start",
    "first": 0,
    "dreamweaver": 0,
    "decks": [0, 0],
}
"""The deal is told with the first move. A duel cut short before that shows an empty board."""


def retell(
    events: Sequence[schemas.DuelEvent],
    faces: Mapping[str, schemas.CardFace],
    hands_hidden: bool = False,
) -> Iterator[Frame]:
    """A frame is valid until the next is asked for. With `hands_hidden`, events are public."""
    count = len(events)
    if hands_hidden and not events:
        events = [_NO_MOVE]
    if not events or events[0]["type"] != "start" or len(events[0]["decks"]) != 2:
        raise BadInputError("duel-replay-unreadable", number=1)
    board = _Board(events[0], faces, hands_hidden)
    earlier: list[_Board] = []
    ending = True
    for told, event in enumerate(events):
        kind = event["type"]
        closes = kind == "attack" or (event["type"] == "limbo" and event["cause"] == "expired")
        # The next turn's start belongs to the frame of the move that ended this one.
        passes = not ending and (closes or kind == "turn")
        if _can_be_taken_back(event) or passes or kind in ("took_back", "conceded"):
            yield {"views": [board.view(0), board.view(1)], "told": told}
        if _can_be_taken_back(event):
            earlier.append(deepcopy(board, {id(faces): faces}))
        elif closes or kind == "turn":
            ending, earlier = closes, []
        try:
            if kind == "took_back":
                board = earlier.pop()
            board.follow(event)
        except (LookupError, StopIteration):
            raise BadInputError("duel-replay-unreadable", number=told + 1) from None
    yield {"views": [board.view(0), board.view(1)], "told": count}


def _can_be_taken_back(event: schemas.DuelEvent) -> bool:
    if event["type"] == "play":
        return event["origin"] == "hand"
    if event["type"] == "ability":
        return event["when"] == "use"
    return event["type"] in ("set_trap", "evolve")


def _without(cards: list[Held], handle: int) -> list[Held]:
    return [card for card in cards if card["handle"] != handle]


class _Board:
    def __init__(
        self, start: schemas.StartEvent, faces: Mapping[str, schemas.CardFace], hands_hidden: bool
    ) -> None:
        self.faces = faces
        self.hands_hidden = hands_hidden
        self.first, self.dreamweaver = start["first"], start["dreamweaver"]
        self.turn, self.active = 0, self.first
        self.over = False
        self.field: schemas.CardRef | None = None
        self.hands: dict[int, list[schemas.CardRef]] = {0: [], 1: []}
        self.idle_through: dict[tuple[str, int], int] = {}
        """The last turn of a `rest` or a `sleep`, by that word and the creature's handle."""
        self.sides: dict[int, schemas.SideView] = {
            seat: {
                "role": "dreamweaver" if seat == self.dreamweaver else "nightmareweaver",
                "hits": 0,
                "deck": deck,
                "hand": 0,
                "creatures": [],
                "traps": [],
                "tricks": [],
                "limbo": [],
                "redraws": [],
            }
            for seat, deck in enumerate(start["decks"])
        }

    def view(self, seat: int) -> schemas.DuelView:
        for creature in self._creatures():
            handle = creature["handle"]
            creature["resting"] = self.idle_through.get(("rest", handle), 0) >= self.turn
            creature["asleep"] = self.idle_through.get(("sleep", handle), 0) >= self.turn
        return {
            "seat": seat,
            "turn": self.turn,
            "active": self.active,
            "waiting_on": None if self.over else self.active,
            "first": self.first,
            "dreamweaver": self.dreamweaver,
            "sides": list(self.sides.values()),
            "field": self.field,
            "hand": [{**card, "refusal": None, "needs": []} for card in self.hands[seat]],
            "resolving": [],
            "choice": None,
            "attacks": [],
            "direct_hit_open": False,
            "take_back_asked": False,
            "tricks_per_turn": None,
        }

    def follow(self, event: schemas.DuelEvent) -> None:
        if event["type"] == "turn":
            self._pass_turn(event)
        elif event["type"] == "draw":
            self.sides[event["seat"]]["deck"] -= event["count"]
            self.sides[event["seat"]]["hand"] += event["count"]
            self.hands[event["seat"]] += event.get("cards", [])
        elif event["type"] == "play":
            self._play(event)
        elif event["type"] == "set_trap":
            self._take_from_hand(event["seat"], event.get("id"), event.get("was"))
            self.sides[event["seat"]]["traps"].append(
                {"handle": event["handle"], "id": event.get("id")}
            )
        elif event["type"] == "evolve":
            self._evolve(event)
        elif event["type"] == "limbo":
            if event["origin"] == "hand":
                self._take_from_hand(event["card"]["owner"], event["card"]["id"], None)
            self._lift(event["card"])
            self.sides[event["card"]["owner"]]["limbo"].append(event["card"])
        elif event["type"] == "to_hand":
            card = event["card"]
            self._lift(card)
            self.sides[card["owner"]]["deck"] -= event["origin"] == "deck"
            self.sides[card["owner"]]["hand"] += 1
            if not self.hands_hidden:
                self.hands[card["owner"]].append({**card, "handle": event["now"]})
        elif event["type"] == "hit":
            self.sides[event["seat"]]["hits"] = event["hits"]
        elif event["type"] == "over":
            self.over = True
        else:
            self._affect(event)

    def _affect(self, event: schemas.DuelEvent) -> None:
        if event["type"] == "damage" or event["type"] == "heal":
            creature = self._creature(event["card"])
            creature["hp"] = event["hp"]
            creature["max_hp"] = max(creature["max_hp"], event["hp"])
        elif event["type"] == "boost":
            creature = self._creature(event["card"])
            creature["bonuses"].append(event["bonus"])
            _add_bonus(creature, event["bonus"], 1)
        elif event["type"] == "rest" or event["type"] == "sleep":
            card = event["card"]
            owners_next_turn = self.turn + (2 if card["owner"] == self.active else 1)
            self.idle_through[event["type"], card["handle"]] = owners_next_turn
        elif event["type"] == "spring":
            self._lift(event["card"])

    def _pass_turn(self, event: schemas.TurnEvent) -> None:
        for trick in self.sides[self.active]["tricks"]:
            trick["turns_left"] -= 1
        for creature in self._creatures():
            for bonus in [each for each in creature["bonuses"] if each["lasts"] == "turn"]:
                creature["bonuses"].remove(bonus)
                _add_bonus(creature, bonus, -1)
        self.turn, self.active = event["turn"], event["seat"]

    def _play(self, event: schemas.PlayEvent) -> None:
        card, side = event["card"], self.sides[event["seat"]]
        if event["origin"] == "hand":
            self._take_from_hand(event["seat"], card["id"], event.get("was"))
        else:
            self._lift(card)
        if event["zone"] == "creature":
            taken = {creature["slot"] for creature in side["creatures"]}
            self._enter(card, next(slot for slot in range(ROW) if slot not in taken))
        elif event["zone"] == "equip" and event["target"]:
            self._creature(event["target"])["equips"].append(card)
        elif event["zone"] == "field":
            self.field = card
        elif card["id"] in self.faces and self.faces[card["id"]]["lasting"]:
            side["tricks"].append({**card, "turns_left": LASTING_TURNS})

    def _evolve(self, event: schemas.EvolveEvent) -> None:
        self._take_from_hand(event["seat"], event["card"]["id"], event.get("was"))
        self._take_from_hand(event["seat"], event["trick"]["id"], None)
        bases = [self._creature(base) for base in event["bases"]]
        result = self._enter(event["card"], bases[0]["slot"])
        for base in bases:
            self._lift(base)
            result["under"] += [*base["under"], base["id"]]
            result["equips"] += base["equips"]

    def _enter(self, card: schemas.CardRef, slot: int) -> schemas.CreatureView:
        face = self.faces.get(card["id"])
        atk, hp = (face["atk"] or 0, face["hp"] or 0) if face else (0, 0)
        creature: schemas.CreatureView = {
            **card,
            "slot": slot,
            "atk": atk,
            "hp": hp,
            "max_hp": hp,
            "armor": 0,
            "traits": [],
            "bonuses": [],
            "equips": [],
            "under": [],
            "off_side": False,
            "resting": False,
            "asleep": False,
            "rests_through": 0,
            "sleeps_through": 0,
            "arrived_this_turn": False,
            "cannot_attack": None,
            "cannot_use": None,
        }
        self.sides[card["owner"]]["creatures"].append(creature)
        return creature

    def _take_from_hand(self, seat: int, card_id: str | None, handle: int | None) -> None:
        self.sides[seat]["hand"] -= 1
        if self.hands_hidden:
            return
        copies = [card for card in self.hands[seat] if card["id"] == card_id]
        named = [card for card in copies if card["handle"] == handle]
        self.hands[seat].remove((named or copies)[0])

    def _lift(self, card: schemas.CardRef) -> None:
        """Takes a card from wherever it lies in the open."""
        handle, side = card["handle"], self.sides[card["owner"]]
        side["creatures"] = _without(side["creatures"], handle)
        side["traps"] = _without(side["traps"], handle)
        side["tricks"] = _without(side["tricks"], handle)
        side["limbo"] = _without(side["limbo"], handle)
        for creature in self._creatures():
            creature["equips"] = _without(creature["equips"], handle)
        if self.field and self.field["handle"] == handle:
            self.field = None

    def _creatures(self) -> list[schemas.CreatureView]:
        return [creature for side in self.sides.values() for creature in side["creatures"]]

    def _creature(self, card: schemas.CardRef) -> schemas.CreatureView:
        return next(each for each in self._creatures() if each["handle"] == card["handle"])


def _add_bonus(creature: schemas.CreatureView, bonus: schemas.Bonus, sign: int) -> None:
    creature["atk"] += sign * bonus["atk"]
    creature["armor"] += sign * bonus["armor"]
    creature["hp"] += sign * bonus["hp"]
    creature["max_hp"] += sign * bonus["hp"]
