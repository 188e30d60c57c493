"""The rules of the Memory step: who may answer, turning cards, and scoring them."""

from typing import Final

import msgspec

from nightstand.engine.events import Sink
from nightstand.engine.game import HOST
from nightstand.engine.schemas import Message, words
from nightstand.games.story import judge, lines
from nightstand.games.story.schemas import PileName, Points, Signal, Step
from nightstand.games.story.state import Move, PlayedCard, Recall, State
from nightstand.games.story.view import report, turned_card

ALONE: Final = 2
HELPED: Final = 1
WRONG: Final = -1
AWAY_SKIP_MS: Final = 60_000
LINEUP_SIZE: Final = 4
SIGNALS: Final[tuple[Signal, ...]] = ("card", "teller", "nothing")


def begin(state: State, now_ms: int) -> None:
    """Starts Memory. Whoever told the last card takes the pile."""
    state.phase = "memory"
    state.holder = state.plays[-1].teller
    state.chance().shuffle(state.deck)
    _offer_next_card(state, now_ms)


def finish(state: State, sink: Sink) -> None:
    """Ends the game."""
    state.phase = "over"
    report(sink, {"type": "over"})


def actions(state: State, seat: int) -> list[Move]:
    """The seat's moves that carry Memory forward: picking, asking, answering and judging."""
    if state.step in ("verdict", "finish"):
        if state.bots[seat] and state.has_people:
            return []
        return [Move("right"), Move("wrong")] if state.step == "verdict" else [Move("finish")]
    holds = _taps_for(state, seat, state.holder)
    if state.step == "pick":
        return [Move("pick", pile=pile) for pile in state.pile_names] if holds else []
    if state.step == "choose":
        if not holds:
            return []
        alone = [Move("alone")] if state.options.lineup else _answers(state, state.holder)
        return alone + [Move("ask", helper=other) for other in state.seats if other != state.holder]

    answerer = state.answerer
    assert answerer is not None
    turns_for_helper = seat == state.holder and _both_in_the_room(state, seat, answerer)
    moves = (
        _answers(state, answerer) if turns_for_helper or _taps_for(state, seat, answerer) else []
    )
    if holds and answerer != state.holder and state.is_away(answerer):
        present = [other for other in state.seats if not state.is_away(other)]
        moves += [Move("alone")]
        moves += [Move("ask", helper=other) for other in present if other != state.holder]
    return moves


def controls(state: State, seat: int) -> list[Move]:
    """The optional moves: signalling, blurting, changing a score, and the host's skip."""
    if seat == HOST:
        return [Move("skip", seat=state.on_the_spot)] if _can_skip(state) else []
    moves = []
    if state.step in ("choose", "answer"):
        teammate = seat not in (state.holder, state.answerer)
        if teammate:
            moves += [Move("signal", signal=signal) for signal in _signals_open(state, seat)]
        if not state.bots[seat] and (teammate or not state.options.typed):
            moves.append(Move("blurt"))
    if not state.bots[seat] and state.recalls:
        moves += _changes(state)
    return moves


def _changes(state: State) -> list[Move]:
    """Each other score for each judged card. A move that names no card means the latest."""
    scores: tuple[Points, ...] = (ALONE, HELPED, WRONG)
    return [
        Move("change", card, points=points)
        for card, recall in [(None, state.recalls[-1]), *enumerate(state.recalls)]
        for points in scores
        if recall.points not in (None, points)
    ]


def apply(state: State, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
    """Plays a listed move, in place."""
    match move:
        case Move(type="pick", pile=pile) if pile:
            state.pile = pile
            _enter(state, "choose", now_ms)
            report(sink, {"type": "picked", "seat": state.holder, "pile": pile})
        case Move(type="ask", helper=int(helper)):
            _name_answerer(state, helper, now_ms)
            report(sink, {"type": "asked", "seat": state.holder, "helper": helper})
        case Move(type="alone"):
            _name_answerer(state, state.holder, now_ms)
            report(sink, {"type": "alone", "seat": state.holder})
        case Move(type="signal", signal=signal) if signal:
            state.signals[seat] = signal
            report(sink, {"type": "signalled", "seat": seat, "signal": signal})
        case Move(type="right" | "wrong"):
            _give_verdict(state, move.type == "right", now_ms, sink)
        case Move(type="change"):
            index = -1 if move.card is None else move.card
            changed = msgspec.structs.replace(state.recalls[index], points=move.points)
            state.recalls[index] = changed
            report(sink, {"type": "changed", "card": turned_card(state, changed)})
        case Move(type="skip"):
            _skip(state, now_ms, sink)
        case Move(type="finish"):
            finish(state, sink)
        case _:
            _turn_card(state, seat, move, now_ms, sink)


def deadline(state: State) -> int | None:
    """When a holder who is away is skipped. Not while their helper is there to answer."""
    away_since = state.away_since[state.holder]
    if away_since is None or state.step in ("verdict", "finish"):
        return None
    waited_for = {state.holder, state.on_the_spot}
    if not all(map(state.is_away, waited_for)) or all(map(state.is_away, state.seats)):
        return None
    return max(away_since, state.step_at) + AWAY_SKIP_MS


def expire(state: State, now_ms: int, sink: Sink) -> None:
    """Skips a holder who has been away too long."""
    _skip(state, now_ms, sink)


def _skip(state: State, now_ms: int, sink: Sink) -> None:
    """Goes on without whoever the table is waiting for."""
    if state.step == "finish":
        finish(state, sink)
    elif state.step == "verdict":
        _give_verdict(state, True, now_ms, sink)
    else:
        report(sink, {"type": "skipped", "seat": state.holder})
        _pass_pile(state)
        if state.lineup:
            # The card and its line-up stay: two line-ups for one card would give it away.
            _enter(state, "choose", now_ms)
        else:
            _offer_next_card(state, now_ms)


def _both_in_the_room(state: State, seat: int, other: int) -> bool:
    return not (state.options.typed or state.bots[seat] or state.bots[other])


def _taps_for(state: State, seat: int, other: int) -> bool:
    return seat == other or (state.is_away(other) and _both_in_the_room(state, seat, other))


def _answers(state: State, answerer: int) -> list[Move]:
    if state.lineup:
        return [*(Move("point", held.handle) for held in state.lineup), Move("no_idea")]
    judged_by_game = state.options.typed or state.bots[answerer]
    return [Move("answer" if judged_by_game else "turn"), Move("no_idea")]


def _signals_open(state: State, seat: int) -> list[Signal]:
    given = state.signals[seat]
    if state.bots[seat]:
        return [] if given else list(SIGNALS)
    return [signal for signal in SIGNALS if signal != (given or "nothing")]


def _can_skip(state: State) -> bool:
    if state.step in ("verdict", "finish"):
        people = [seat for seat in state.seats if not state.bots[seat]]
        return bool(people) and all(map(state.is_away, people))
    waits_for_helper = state.answerer is not None and not state.bots[state.answerer]
    return waits_for_helper or not state.bots[state.holder]


def _enter(state: State, step: Step, now_ms: int) -> None:
    state.step = step
    state.step_at = now_ms
    state.decisions += 1


def _pass_pile(state: State) -> None:
    state.holder = (state.holder + 1) % len(state.seats)
    state.answerer = None


def _offer_next_card(state: State, now_ms: int) -> None:
    left: list[PileName] = [pile for pile in state.pile_names if state.face_down(pile)]
    state.pile = left[0] if len(left) == 1 else None
    state.signals = [None for _ in state.seats]
    _enter(state, "choose" if state.pile else "pick" if left else "finish", now_ms)


def _next_card(state: State) -> PlayedCard:
    assert state.pile is not None
    return state.face_down(state.pile)[0]


def _name_answerer(state: State, answerer: int, now_ms: int) -> None:
    state.answerer = answerer
    if state.options.lineup and not state.lineup:
        _lay_out_lineup(state)
    _enter(state, "answer", now_ms)


def _lay_out_lineup(state: State) -> None:
    true_card = _next_card(state).card
    wanted = LINEUP_SIZE - 1
    others = state.deck[:wanted]
    state.deck = state.deck[wanted:] + others
    if len(others) < wanted:
        # The story took nearly the whole deck, so its own cards make up the number.
        told = sorted(play.card for play in state.plays if play.card != true_card)
        state.chance().shuffle(told)
        others += told[: wanted - len(others)]
    cards = [true_card, *others]
    state.chance().shuffle(cards)
    state.lineup = [state.hold(card) for card in cards]


def _turn_card(state: State, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
    play = _next_card(state)
    answerer: int | None = state.on_the_spot
    if move.type == "blurt":
        answerer = seat if state.options.typed else None
    answer, right = _hear_answer(state, seat, move, play)
    recall = Recall(play, state.holder, answerer, answer, None)
    state.recalls.append(recall if right is None else _scored(recall, right))
    state.lineup = []
    report(sink, {"type": "turned", "card": turned_card(state, state.recalls[-1])})
    if right is None:
        _enter(state, "verdict", now_ms)
    else:
        _pass_pile(state)
        _offer_next_card(state, now_ms)


def _hear_answer(
    state: State, seat: int, move: Move, play: PlayedCard
) -> tuple[str | Message | None, bool | None]:
    """What was answered, and whether it is right. None leaves the verdict to the table."""
    if move.type == "point":
        pointed = next(held.card for held in state.lineup if held.handle == move.card)
        return state.card(pointed).title, pointed == play.card
    if move.type == "turn" or (move.type == "blurt" and not state.options.typed):
        return None, None
    if move.type == "no_idea" or not move.text:
        gives_up = lines.answer(None, state.chance()) if state.bots[seat] else None
        return gives_up or words("story-no-idea"), False
    if state.bots[seat] and any(move.text == told.card for told in state.plays):
        # A bot names a card by its id, so that each reader hears the answer in their language.
        return lines.answer(state.card(move.text), state.chance()), move.text == play.card
    others = [judge.Told(state.card(told.card), told.line) for told in state.plays if told != play]
    told = judge.Told(state.card(play.card), play.line)
    return move.text, judge.is_right(move.text, told, others, state.judge_edition)


def _scored(recall: Recall, right: bool) -> Recall:
    points = WRONG if not right else ALONE if recall.alone else HELPED
    return msgspec.structs.replace(recall, points=points)


def _give_verdict(state: State, right: bool, now_ms: int, sink: Sink) -> None:
    state.recalls[-1] = _scored(state.recalls[-1], right)
    report(sink, {"type": "judged", "card": turned_card(state, state.recalls[-1])})
    _pass_pile(state)
    _offer_next_card(state, now_ms)
