"""What a seat may see. In Memory that is the turned cards, the top backs and the counts."""

from nightstand.engine.events import Event, Sink
from nightstand.games.story.rating import band_of, rate
from nightstand.games.story.schemas import (
    Face,
    HeldCard,
    MemoryPhase,
    MemoryPile,
    OverPhase,
    PileName,
    StoryEvent,
    StoryOutcome,
    StoryPhase,
    StoryPile,
    StoryView,
    ToldCard,
    TurnedCard,
)
from nightstand.games.story.state import Held, PlayedCard, Recall, State


def view(state: State, seat: int | None) -> StoryView:
    """What the seat may see; with None, what everyone may."""
    if state.phase == "story":
        return _story(state, seat)
    return _memory(state) if state.phase == "memory" else _over(state)


def outcome(state: State) -> StoryOutcome | None:
    """The score and the rulebook's band, once the game is over."""
    if state.phase != "over":
        return None
    if not state.long_enough:
        return {"score": None, "band": None, "cards": len(state.plays)}
    return {"score": state.score, "band": band_of(state.score), "cards": len(state.plays)}


def report(sink: Sink, event: StoryEvent, *, hides_history: bool = False) -> None:
    """Story Box tells every event to everyone."""
    if sink is not None:
        sink.append(Event(event, hides_history=hides_history))


def told_card(state: State, play: PlayedCard) -> ToldCard:
    """A played card as clients see it."""
    return {
        "pile": play.pile,
        "position": play.position,
        "face": _face(state, play.card),
        "teller": play.teller,
        "line": play.line,
    }


def turned_card(state: State, recall: Recall) -> TurnedCard:
    """A card that was turned in Memory, as clients see it."""
    return {
        **told_card(state, recall.play),
        "holder": recall.holder,
        "answerer": recall.answerer,
        "alone": recall.alone,
        "answer": recall.answer,
        "points": recall.points,
    }


def _face(state: State, card_id: str) -> Face:
    card = state.card(card_id)
    return {
        "id": card.id,
        "picture": card.picture,
        "title": card.title,
        "description": card.description,
    }


def _held(state: State, held: Held) -> HeldCard:
    return {"handle": held.handle, "face": _face(state, held.card)}


def _story(state: State, seat: int | None) -> StoryPhase:
    hand = [] if seat is None or state.paused_at is not None else state.hands[seat]
    shown: StoryPhase = {
        "phase": "story",
        "clock": "waiting" if state.plays else "unopened",
        "left_ms": state.options.seconds * 1000,
        "needed": state.needed,
        "piles": [_face_up_pile(state, pile) for pile in state.pile_names],
        "hand": [_held(state, held) if held else None for held in hand],
        "draw_pile": len(state.deck),
    }
    if state.timer_started:
        shown["clock"], shown["left_ms"] = "running", None
    if state.paused_at is not None:
        shown["clock"] = "paused"
        if state.timer_started and state.ends_at is not None:
            shown["left_ms"] = max(0, state.ends_at - state.paused_at)
    return shown


def _face_up_pile(state: State, name: PileName) -> StoryPile:
    plays = state.told(name)
    top = told_card(state, plays[-1]) if plays and state.paused_at is None else None
    return {"name": name, "count": len(plays), "top": top}


def _face_down_pile(state: State, name: PileName) -> MemoryPile:
    left = state.face_down(name)
    back = state.card(left[0].card).back if left else None
    return {"name": name, "count": len(left), "back": back}


def _memory(state: State) -> MemoryPhase:
    return {
        "phase": "memory",
        "step": state.step,
        "piles": [_face_down_pile(state, pile) for pile in state.pile_names],
        "pile": state.pile,
        "holder": state.holder,
        "answerer": state.answerer,
        "signals": state.signals.copy(),
        "lineup": [_held(state, held) for held in state.lineup if state.step == "answer"],
        "turned": [turned_card(state, recall) for recall in state.recalls],
        "score": state.score,
    }


def _over(state: State) -> OverPhase:
    return {
        "phase": "over",
        "needed": state.needed,
        "stories": [
            [told_card(state, play) for play in state.told(pile)] for pile in state.pile_names
        ],
        "turned": [turned_card(state, recall) for recall in state.recalls],
        "rating": rate(state),
    }
