"""Which moves are open, how they are written, and why the others are refused."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, get_args

from nightstand.engine.game import HOST
from nightstand.engine.refusal import Refusal
from nightstand.engine.schemas import Json
from nightstand.games.bedtime.schemas import Draw, Greeting
from nightstand.games.bedtime.state import RACE, Night
from nightstand.games.bedtime.tiles import kind_of

FULL_STORY: Final = 4

_VALUE_FIELDS: Final = {
    "pull": "tile",
    "give": "to",
    "set_draw": "draw",
    "set_greeting": "greeting",
}
# These answer no one decision, so that a move made meanwhile does not make them stale.
_STANDING: Final = frozenset(
    ("tuck", "tell_for_us", "tell_ourselves", "story_now", "lights_out", "set_draw", "set_greeting")
)


class Move(NamedTuple):
    type: str
    value: Any = None


def awaited(night: Night) -> list[int]:
    """The seats that have an action."""
    if night.phase in ("tuck", "asleep"):
        return [seat for seat in night.seats if seat not in night.tucked_in]
    return [night.turn]


def actions(night: Night, seat: int) -> list[Move]:
    if seat not in awaited(night):
        return []
    match night.phase:
        case "draw":
            handles = range(night.first_handle, night.first_handle + len(night.felt))
            return [Move("pull", handle) for handle in handles] or [Move("dip")]
        case "give":
            return [*(Move("give", to) for to in friends_lacking(night)), Move("put_back")]
        case "perform":
            return [Move("perform")]
        case "story":
            return [Move("tell"), Move("one_more")] if _runs_short(night) else [Move("tell")]
        case _:
            return [Move("tuck")]


def friends_lacking(night: Night) -> list[int]:
    return [seat for seat in night.seats if night.shown not in night.things[seat]]


def _runs_short(night: Night) -> bool:
    on_last_page = night.page == len(night.row)
    return (
        on_last_page
        and len(night.row) < FULL_STORY
        and any(kind_of(tile) == "picture" for tile in night.bag)
    )


def controls(night: Night, seat: int) -> list[Move]:
    if seat == HOST:
        return _grown_up_controls(night)
    if night.phase == "draw" and night.draw == "whole_bag" and seat == night.turn:
        return [Move("let_go")]
    if night.phase != "story":
        return []
    listed = [Move("tell_ourselves" if night.narrated else "tell_for_us")]
    if night.turn in (*night.bots, *night.away) and seat != night.turn:
        listed.append(Move("turn_page"))
    return listed


def _grown_up_controls(night: Night) -> list[Move]:
    if night.phase == "asleep":
        return []
    listed = [Move("skip")] if any(seat in night.away for seat in awaited(night)) else []
    if night.phase in RACE:
        listed.append(Move("story_now"))
        listed += [Move("set_draw", draw) for draw in get_args(Draw) if draw != night.draw]
    listed += [Move("set_greeting", one) for one in get_args(Greeting) if one != night.greeting]
    return [*listed, Move("lights_out")]


def encode(night: Night, move: Move) -> Json:
    action = {
        "type": move.type,
        "mark": "night" if move.type in _STANDING else f"d{night.decision}",
    }
    if move.type in _VALUE_FIELDS:
        action[_VALUE_FIELDS[move.type]] = move.value
    return action


def explain(night: Night, seat: int, action: Mapping[str, Any]) -> Refusal:
    kind = action.get("type")
    if night.phase == "asleep":
        return Refusal("bedtime-asleep")
    if seat == HOST:
        return Refusal("not-open")
    if kind in ("story_now", "lights_out", "set_draw", "set_greeting", "skip"):
        return Refusal("bedtime-grown-up-only")
    if kind in ("pull", "dip", "let_go", "give", "put_back", "perform") and night.phase not in RACE:
        return Refusal("bedtime-race-over")
    if night.phase == "tuck":
        return Refusal("not-open")
    if seat != night.turn:
        return Refusal("bedtime-not-your-turn")
    if action.get("mark") != f"d{night.decision}":
        return Refusal("not-open")
    return Refusal(_broken_rule(night, kind, action.get("to")))


def _broken_rule(night: Night, kind: object, receiver: object) -> str:
    match night.phase, kind:
        case "give", "give" if type(receiver) is int and receiver in night.seats:
            return "not-open" if receiver in friends_lacking(night) else "bedtime-has-one"
        case "give", "pull" | "dip":
            return "bedtime-give-first"
        case "perform", "pull" | "dip":
            return "bedtime-perform-first"
        case "draw", "pull":
            return "bedtime-not-felt"
        case "draw", "let_go":
            return "bedtime-no-letting-go"
        case "story", "one_more":
            return "bedtime-story-long-enough"
        case _:
            return "not-open"
