"""Why a move is refused, said from what the seat may know."""

import unicodedata
from collections.abc import Mapping
from typing import Any, Final

from nightstand.engine.game import HOST
from nightstand.engine.refusal import BadInputError, Refusal
from nightstand.games.story.state import State

MAX_LINE: Final = 280
_HOLDERS_MOVES: Final = ("pick", "ask", "alone", "turn", "answer", "point", "no_idea")


def clean_line(text: str) -> str:
    """One line of plain text. Half of an emoji, as a cut string leaves it, cannot be stored."""
    if len(text) > MAX_LINE:
        raise BadInputError("story-line-too-long", limit=MAX_LINE, length=len(text))
    plain = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join(plain.split())


def explain(state: State, seat: int, action: Mapping[str, Any]) -> Refusal:
    """The refusal for an action that is not listed."""
    kind = action.get("type")
    if kind in ("pause", "resume", "skip") and seat != HOST:
        return Refusal("story-host-only")
    if kind == "play" and seat != HOST:
        return _explain_play(state, seat, action)
    if kind == "go" and state.plays:
        return Refusal("story-timer-started" if state.timer_started else "story-opener-says-go")
    if state.phase != "memory":
        return Refusal("not-open")
    if kind in ("right", "wrong") and state.recalls:
        return Refusal("story-first-verdict-stands")
    if kind == "change" and state.recalls:
        return Refusal("story-change-closed")
    if kind in _HOLDERS_MOVES and seat not in (state.holder, state.answerer):
        return Refusal("story-not-your-turn")
    if kind == "ask" and state.step == "answer":
        return Refusal("story-one-helper")
    return Refusal("not-open")


def _explain_play(state: State, seat: int, action: Mapping[str, Any]) -> Refusal:
    if state.phase != "story":
        return Refusal("story-too-late")
    if state.paused_at is not None:
        return Refusal("story-paused")
    if not any(held and held.handle == action.get("card") for held in state.hands[seat]):
        return Refusal("story-not-in-hand")
    if state.options.expert and action.get("pile") not in state.pile_names:
        return Refusal("story-pick-a-pile")
    return Refusal("not-open")
