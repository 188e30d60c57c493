"""From two decks to the first decision."""

from typing import Final

from nightstand.engine.rng import SeededRng
from nightstand.games.duel.cards.compiled import Card
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import ControlState, Setting, Side, State
from nightstand.games.duel.rules.turn import start_turn

BY_LOT: Final = -1


def deal(setting: Setting, stacks: list[list[Card]], people: int) -> State:
    """Shuffles, deals and starts turn 1. Each deck must hold its stack and a basic Monster."""
    chance = SeededRng(setting.key)
    hand_size = setting.rules.opening_hand
    if BY_LOT in (setting.first, setting.dreamweaver):
        lots = chance.below(4)
        if setting.first == BY_LOT:
            setting.first = lots & 1
        if setting.dreamweaver == BY_LOT:
            setting.dreamweaver = lots >> 1
    sides = []
    for seat in (0, 1):
        deck = setting.decks[seat].copy()
        _shuffle(deck, chance)
        _stack(deck, stacks[seat])
        while not _has_opener(deck[-hand_size:]):
            setting.redraws[seat].append([card.id for card in deck[-hand_size:]])
            _shuffle(deck, chance)
        sides.append(Side(deck, [], [], [], []))
    state = State(setting, sides, ControlState(people))
    state.chances = chance.count
    for seat in (0, 1):
        board.draw(state, seat, hand_size, None)
    start_turn(state, setting.first, None)
    return state


def _shuffle(deck: list[Card], chance: SeededRng) -> None:
    # As `SeededRng.shuffle`, here so that it is compiled with the rules.
    numbers = chance.numbers(len(deck))
    for last in range(len(deck) - 1, 0, -1):
        other = numbers[last] % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]


def _stack(deck: list[Card], stack: list[Card]) -> None:
    for card in stack:
        deck.remove(card)
    deck.extend(stack[::-1])


def _has_opener(hand: list[Card]) -> bool:
    return any(card.is_monster and card.placeable for card in hand)
