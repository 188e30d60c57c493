"""The rules of the Story step: the deal, playing cards, and the timer."""

from collections.abc import Sequence
from typing import Final

from nightstand.engine.events import Sink
from nightstand.engine.game import HOST
from nightstand.engine.schemas import Message
from nightstand.games.story import lines, memory
from nightstand.games.story.deck import Card
from nightstand.games.story.judge import Told
from nightstand.games.story.options import StoryOptions
from nightstand.games.story.state import HAND_SIZE, Move, PlayedCard, State
from nightstand.games.story.view import report, told_card

LEAD_IN_MS: Final = 10_000
SCREEN_LAG_MS: Final = 6_000
"""How far behind the pile a screen may be."""
LAST_CARD_MS: Final = 1_000
"""Lets the deck's very last card reach the screens before Memory hides it."""
USUAL_REACH: Final = 20
"""About how many cards a story takes from the deck."""


def deal(
    options: StoryOptions, bots: list[bool], seed: str, deck: Sequence[str], own: dict[str, Card]
) -> State:
    """Shuffles the deck, with the table's own cards near the top, and deals the hands."""
    state = State(
        options=options,
        own_cards=own,
        seed=seed,
        bots=bots,
        away_since=[None] * len(bots),
        signals=[None] * len(bots),
        deck=list(deck),
        hands=[],
    )
    state.chance().shuffle(state.deck)
    if own:
        # A family's few pictures would seldom come up from just anywhere in 110 cards.
        company = max(len(own), USUAL_REACH - len(own))
        top = [*state.deck[-company:], *own]
        state.chance().shuffle(top)
        state.deck[-company:] = top
    state.hands = [[state.hold(state.deck.pop()) for _ in range(HAND_SIZE)] for _ in state.seats]
    return state


def actions(state: State, seat: int) -> list[Move]:
    """The cards that the seat may play. Bots leave the opening to people."""
    if state.paused_at is not None or (not state.plays and state.bots[seat] and state.has_people):
        return []
    hand = [held for held in state.hands[seat] if held]
    if state.options.expert:
        return [Move("play", held.handle, pile) for held in hand for pile in state.pile_names]
    return [Move("play", held.handle) for held in hand]


def controls(state: State, seat: int) -> list[Move]:
    """The opener's "Go", and the host's pause and resume."""
    if not state.plays:
        return []
    if state.paused_at is not None:
        return [Move("resume")] if seat == HOST else []
    if seat == HOST:
        return [Move("pause")]
    return [Move("go")] if not state.timer_started and seat == state.plays[0].teller else []


def apply(state: State, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
    """Plays a listed move, in place."""
    match move.type:
        case "play":
            _play(state, seat, move, now_ms, sink)
        case "go":
            _start_timer(state, now_ms, sink)
        case "pause":
            state.paused_at = now_ms
            report(sink, {"type": "paused"}, hides_history=True)
        case "resume":
            _resume(state, now_ms, sink)


def deadline(state: State) -> int | None:
    """When the timer starts by itself or runs out. None while paused."""
    return state.ends_at if state.paused_at is None else None


def expire(state: State, now_ms: int, sink: Sink) -> None:
    """Starts the timer or, if it was running, ends the story."""
    if state.timer_started:
        _end_story(state, now_ms, sink)
    else:
        _start_timer(state, now_ms, sink)


def _play(state: State, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
    hand = state.hands[seat]
    place, held = next(
        (n, held) for n, held in enumerate(hand) if held and held.handle == move.card
    )
    hand[place] = state.hold(state.deck.pop()) if state.deck else None
    pile = move.pile or "story"
    before = state.told(pile)
    line: str | Message | None = move.text or None
    if line is None and state.bots[seat]:
        line = _bot_line(state, state.card(held.card), before)
    play = PlayedCard(held.card, pile, len(before), seat, line)
    state.plays.append(play)
    # Earlier cards stay in the events only while a screen may still have to show them.
    caught_up = now_ms - state.played_at > SCREEN_LAG_MS
    report(sink, {"type": "played", "card": told_card(state, play)}, hides_history=caught_up)
    state.played_at = now_ms
    if state.bots[seat] or len(state.plays) == 1:
        state.bot_played_at = now_ms

    if len(state.plays) == 1:
        state.ends_at = now_ms + LEAD_IN_MS
    elif not state.timer_started:
        _start_timer(state, now_ms, sink)
    if _cards_out(state):
        _end_early(state, now_ms, sink)


def _bot_line(state: State, card: Card, pile: list[PlayedCard]) -> Message:
    if state.lines_edition == 1:
        previous = state.card(pile[-1].card) if pile else None
        return lines.tell(card, previous, (play.line for play in state.plays), state.chance())
    story = [Told(state.card(play.card), play.line) for play in pile]
    return lines.carry_on(card, story, state.chance())


def _start_timer(state: State, now_ms: int, sink: Sink) -> None:
    state.timer_started = True
    state.ends_at = now_ms + state.options.seconds * 1000
    report(sink, {"type": "timer_started"})


def _resume(state: State, now_ms: int, sink: Sink) -> None:
    assert state.paused_at is not None and state.ends_at is not None
    pause = now_ms - state.paused_at
    state.ends_at += pause
    state.played_at += pause
    state.bot_played_at += pause
    state.paused_at = None
    state.pauses += 1
    report(sink, {"type": "resumed"})


def _cards_out(state: State) -> bool:
    return not any(held for hand in state.hands for held in hand)


def _end_early(state: State, now_ms: int, sink: Sink) -> None:
    assert state.ends_at is not None
    if state.options.pace:
        state.ends_at = min(state.ends_at, now_ms + round(LAST_CARD_MS * state.options.pace))
    else:
        _end_story(state, now_ms, sink)


def _end_story(state: State, now_ms: int, sink: Sink) -> None:
    report(sink, {"type": "cards_out" if _cards_out(state) else "time_up"}, hides_history=True)
    state.ends_at = None
    state.deck += [held.card for hand in state.hands for held in hand if held]
    state.hands = [[] for _ in state.seats]
    if state.long_enough:
        memory.begin(state, now_ms)
    else:
        memory.finish(state, sink)
