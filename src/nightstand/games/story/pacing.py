"""When a bot moves: slowly enough to follow, and leaving room for people."""

from collections import Counter
from itertools import takewhile
from typing import Final

from nightstand.engine.rng import SeededRng
from nightstand.games.story import memory, telling
from nightstand.games.story.state import State

AMONG_BOTS_MS: Final = 5_500
AFTER_PERSON_MS: Final = 5_000
AFTER_BOT_MS: Final = 9_000
TYPING_MS: Final = 2_000
"""Added after a bot's card in a typed game, where an answer to it takes longer."""
CUT_IN_MS: Final = 2_500
LEFT_OUT_MS: Final = 14_000
"""After this long without a card of their own, bots cut in on a quick teller."""
SILENCE_MS: Final = 12_000
"""How long bots wait for a person after their last card in a row. No pace shortens it."""
BOTS_IN_A_ROW: Final = 2

SIGNAL_MS: Final = 2_600
SIGNAL_STAGGER_MS: Final = 300
AFTER_PICK_MS: Final = 4_000
MEMORY_STEP_MS: Final = {
    "pick": 5_000,
    "choose": 6_500,
    "answer": 2_200,
    "verdict": 2_000,
    "finish": 5_000,
}


def bot_due(state: State, seat: int) -> int | None:
    """When the bot in this seat moves next, or None while it has no move."""
    if state.phase == "story":
        return _telling_due(state, seat)
    return _memory_due(state, seat) if state.phase == "memory" else None


def _telling_due(state: State, seat: int) -> int | None:
    if not telling.actions(state, seat) or (state.bots[seat] and seat != _next_teller(state)):
        return None
    if not state.plays:
        return 0
    pace = state.options.pace
    if not (state.has_people and state.bots[seat]):
        return state.played_at + round(AMONG_BOTS_MS * pace)
    in_a_row = sum(1 for _ in takewhile(lambda play: state.bots[play.teller], state.plays[::-1]))
    if in_a_row == 0:
        polite = state.played_at + round(AFTER_PERSON_MS * pace)
        left_out = state.bot_played_at + round(LEFT_OUT_MS * pace)
        eager = max(state.played_at + round(CUT_IN_MS * pace), left_out)
        return min(polite, eager)
    wait = round((AFTER_BOT_MS + TYPING_MS * state.options.typed) * pace)
    had_their_say = in_a_row >= min(sum(state.bots), BOTS_IN_A_ROW)
    return state.played_at + (max(wait, SILENCE_MS) if had_their_say else wait)


def _next_teller(state: State) -> int:
    """One bot at a time, each about as often, in no order that would give Memory away."""
    told = Counter(play.teller for play in state.plays)
    ready = [seat for seat in state.seats if state.bots[seat] and any(state.hands[seat])]
    fewest = min(told[seat] for seat in ready)
    return SeededRng(str(len(state.plays))).pick([seat for seat in ready if told[seat] == fewest])


def _memory_due(state: State, seat: int) -> int | None:
    if memory.actions(state, seat):
        picked = state.options.expert and all(map(state.face_down, state.pile_names))
        wait = AFTER_PICK_MS if picked and state.step == "choose" else MEMORY_STEP_MS[state.step]
    elif _should_signal(state, seat):
        wait = SIGNAL_MS + SIGNAL_STAGGER_MS * seat
    else:
        return None
    if state.decisions == 1:
        wait += telling.SCREEN_LAG_MS // 2
    return state.step_at + round(wait * state.options.pace)


def _should_signal(state: State, seat: int) -> bool:
    """Whether a bot has yet to signal what it remembers. Bots signal only with people present."""
    if not (state.has_people and state.bots[seat] and state.step == "choose"):
        return False
    return bool(memory.controls(state, seat))
