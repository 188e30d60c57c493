"""From two decks to the first decision."""

from typing import Final

from nightstand.engine.events import Event
from nightstand.engine.rng import seeded_bytes
from nightstand.games.duel.cards.compiled import Card
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import ControlState, Setting, Side, State
from nightstand.games.duel.rules.turn import carry_on, start_turn

BY_LOT: Final = -1


def deal(
    setting: Setting,
    stacks: list[list[Card]],
    people: int,
    standing: list[list[Card]] | None = None,
) -> State:
    """Shuffles, deals and starts turn 1. Each deck must hold its stack and a basic Monster."""
    chances = 0
    hand_size = setting.rules.opening_hand
    if BY_LOT in (setting.first, setting.dreamweaver):
        chances += 1
        lots = board.number_at(seeded_bytes(setting.key, chances, 1), 0) % 4
        if setting.first == BY_LOT:
            setting.first = lots & 1
        if setting.dreamweaver == BY_LOT:
            setting.dreamweaver = lots >> 1
    sides = []
    for seat in (0, 1):
        deck = setting.decks[seat].copy()
        chances += 1
        _shuffle(deck, setting.key, chances)
        if stacks[seat]:
            _stack(deck, stacks[seat])
        while not _has_opener(deck[-hand_size:]):
            setting.redraws[seat].append([card.id for card in deck[-hand_size:]])
            chances += 1
            _shuffle(deck, setting.key, chances)
        sides.append(Side(deck, [], [], [], []))
    state = State(setting, sides, ControlState(people))
    state.chances = chances
    for seat in (0, 1):
        board.draw(state, seat, hand_size, None)
    if standing is not None and (standing[0] or standing[1]):
        _start_with_standing(state, standing)
    else:
        start_turn(state, setting.first, None)
    return state


def _start_with_standing(state: State, standing: list[list[Card]]) -> None:
    """Starts turn 1 and runs what the standing cards do by then, keeping the events of it all."""
    first = state.setting.first
    for seat in (first, 1 - first):
        side = state.sides[seat]
        side.standing = tuple([state.new_piece(card, seat) for card in standing[seat]])
        for piece in side.standing:
            board.queue(state, piece, piece.card.scripts.play, seat, None, None, None)
    start_turn(state, first, None)
    told: list[Event] = []
    events.opening(told, state)
    carry_on(state, told)
    state.setting.prologue = tuple(told)


def _shuffle(deck: list[Card], key: str, count: int) -> None:
    # As `SeededRng.shuffle`, here so that it is compiled with the rules.
    stream = seeded_bytes(key, count, len(deck))
    for last in range(len(deck) - 1, 0, -1):
        other = board.number_at(stream, last) % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]


def _stack(deck: list[Card], stack: list[Card]) -> None:
    for card in stack:
        deck.remove(card)
    deck.extend(stack[::-1])


def _has_opener(hand: list[Card]) -> bool:
    return any(card.is_monster and card.placeable for card in hand)
