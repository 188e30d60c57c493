"""From the start of a turn to a puzzle: cards are taken away until one idea is left."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.bots.greedy import ends_turn
from nightstand.games.duel.cards.codes import STEALTH, TRAP
from nightstand.games.duel.puzzles.position import Layout, laid_out
from nightstand.games.duel.puzzles.solver import OutOfBudgetError, Tree, length_of
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import HITS_TO_LOSE, Setting, State
from nightstand.games.duel.rules.turn import play
from nightstand.games.duel.rules.versions import CURRENT
from tools.puzzles.games import all_cards
from tools.puzzles.proof import (
    MOST_ODDS,
    Proof,
    cards_needed,
    cards_played,
    normal_solves,
    patient_odds,
    prove,
)

_BUDGET: Final = 2000
_MOST_IN_HAND: Final = 8
_DECK_KEPT: Final = 5
_RANDOM_TRIES: Final = 12
_TRIES: Final = 6
"""Searches that one turn is given."""


class Candidate(msgspec.Struct):
    """A proven puzzle, with what the choice among them goes by."""

    game: str
    layout: Layout
    moves: int
    played: list[str]
    """The cards that its solution plays."""
    spare: int
    """How many of those some other win does without."""
    odds: float
    alert_odds: float
    spent: int
    normal_solves: bool
    mined_for: str = ""
    """If it is a variation: "length", "idea", or the mechanic that it is an example of."""


def state_of(layout: Layout) -> State:
    """The puzzle that this layout makes with today's cards."""
    setting = Setting(CURRENT, "", 0, 0, 0, 0)
    setting.puzzle = "mined"
    return laid_out(setting, layout, all_cards(), 0)


def cards_in_sight(layout: Layout) -> Counter[str]:
    """The cards that may have a part in the solver's turn."""
    own, other = layout.sides
    hidden = own.deck + other.deck + other.hand + other.limbo + other.traps
    return Counter(layout.card_ids()) - Counter(hidden)


def with_side(layout: Layout, seat: int, **changes: Any) -> Layout:
    """The layout with these fields of one side changed."""
    own, other = layout.sides
    sides = (own, replace(other, **changes)) if seat else (replace(own, **changes), other)
    return replace(layout, sides=sides)


def without(layout: Layout, seat: int, zone: str, place: int) -> Layout:
    """The layout without one card of a side's zone."""
    cards = getattr(layout.sides[seat], zone)
    return with_side(layout, seat, **{zone: cards[:place] + cards[place + 1 :]})


def _cut_down(layout: Layout, rng: Random) -> Layout:
    """Puts the opponent one hit from losing, and leaves little of what cannot be seen.

    Now and then the solver draws the next cards of the deck early.
    """
    own, other = layout.sides
    fills_hand = rng.random() < 0.3
    drawn = min(max(0, _MOST_IN_HAND - len(own.hand)) * fills_hand, len(own.deck))
    held, deck = own.hand + own.deck[len(own.deck) - drawn :], own.deck[: len(own.deck) - drawn]
    hand = [card for card in held if all_cards()[card].kind != TRAP]
    hand = sorted(rng.sample(hand, min(len(hand), _MOST_IN_HAND)))
    on_table = [each.card[0] for each in own.creatures]
    on_table += [equip[0] for each in own.creatures for equip in each.equips]
    cards = [all_cards()[card] for card in hand + on_table]
    sneaks = any((card.scripts.traits | card.worn.traits) & STEALTH for card in cards)
    layout = with_side(layout, 0, hand=tuple(hand), deck=deck[-_DECK_KEPT:], seen=())
    traps = other.traps if sneaks else ()
    hidden = {"hand": other.hand[:3], "deck": other.deck[-_DECK_KEPT:], "seen": (), "traps": traps}
    return with_side(layout, 1, hits=HITS_TO_LOSE - 1, limbo=other.limbo[-3:], **hidden)


def searched(layout: Layout) -> tuple[Tree, list[int]] | None:
    """The tree and its shortest win, or None if it is too large."""
    try:
        tree = Tree(state_of(layout), _BUDGET)
        return tree, tree.shortest_win()
    except (OutOfBudgetError, BadInputError):
        return None


def proven(layout: Layout) -> tuple[Tree, Proof] | None:
    """The tree and its proof, or None if the layout is no puzzle."""
    found = searched(layout)
    return completed(*found) if found else None


def completed(tree: Tree, solution: list[int]) -> tuple[Tree, Proof] | None:
    """As `proven`, for a tree whose shortest win is known."""
    try:
        if length_of(solution) < 2 or patient_odds(tree) > MOST_ODDS:
            return None
        proof = prove(tree, solution)
    except OutOfBudgetError:
        return None
    return (tree, proof) if proof.holds else None


def _random_wins(start: State, rng: Random) -> int:
    """How many of a few patient random tries win, which is far quicker than working odds out."""
    wins = 0
    for _ in range(_RANDOM_TRIES):
        state = start.clone()
        while (seat := state.waiting_on()) >= 0:
            listed = actions(state, seat)
            plays = [move for move in listed if not ends_turn(move)]
            play(state, rng.choice(plays or listed[:-1] or listed), None)
        wins += state.winner == 0
    return wins


def mine(game: str, start: Layout, rng: Random) -> Candidate | None:
    """A win that is too easy loses a card from the hand. With none, the opponent loses a creature.

    A card that the solution does not play goes first if the win is only a little too easy.
    """
    layout = _cut_down(start, rng)
    has_won = False
    for _ in range(_TRIES):
        own, other = layout.sides
        if len(own.hand) < 2 or not other.creatures:
            return None
        found = searched(layout)
        if found is None:
            layout = without(layout, 0, "hand", rng.randrange(len(own.hand)))
            continue
        tree, solution = found
        if not solution:
            if has_won:
                return None
            layout = without(layout, 1, "creatures", rng.randrange(len(other.creatures)))
            continue
        has_won, is_long = True, length_of(solution) >= 2
        wins = _random_wins(tree.root.state, rng) if is_long else _RANDOM_TRIES
        if wins <= 1 and (whole := completed(tree, solution)):
            return polished(game, layout, *whole)
        played = cards_played(tree.root.state, solution)
        unplayed = [n for n, card in enumerate(own.hand) if own.hand.count(card) > played[card]]
        places = [n for n, card in enumerate(own.hand) if card in played]
        places = unplayed if unplayed and wins <= _RANDOM_TRIES * 0.6 else places
        if not places:
            return None
        layout = without(layout, 0, "hand", rng.choice(places))
    return None


def _simpler(layout: Layout, played: Counter[str]) -> Iterator[Layout]:
    """The layout without one thing that may only distract."""
    own, other = layout.sides
    for place, card in enumerate(own.hand):
        if own.hand.count(card) > played[card]:
            yield without(layout, 0, "hand", place)
    for seat, side in enumerate(layout.sides):
        if side.limbo:
            yield with_side(layout, seat, limbo=())
        if len(side.limbo) > 3:
            yield with_side(layout, seat, limbo=side.limbo[-3:])
        if side.tricks:
            yield with_side(layout, seat, tricks=())
        if side.standing:
            yield with_side(layout, seat, standing=())
    if own.traps:
        yield with_side(layout, 0, traps=())
    if layout.field and not other.traps:
        yield replace(layout, field=None)


def polished(game: str, layout: Layout, tree: Tree, proof: Proof) -> Candidate:
    """Takes away all that the puzzle is as long and as hard without."""
    played = cards_played(tree.root.state, proof.solution)
    place = 0
    while place < len(options := list(_simpler(layout, played))):
        whole = proven(options[place])
        if whole and whole[1].moves >= proof.moves:
            layout, (tree, proof) = options[place], whole
            played = cards_played(tree.root.state, proof.solution)
        else:
            place += 1
    return candidate(game, layout, tree, proof)


def candidate(game: str, layout: Layout, tree: Tree, proof: Proof) -> Candidate:
    """The record of a proven puzzle."""
    played = cards_played(tree.root.state, proof.solution)
    early = cards_played(tree.root.state, proof.solution[:-1])
    return Candidate(
        game,
        layout,
        proof.moves,
        sorted(played.elements()),
        (early - cards_needed(tree)).total(),
        max(proof.odds, proof.patient_odds),
        proof.alert_odds,
        proof.spent,
        normal_solves(tree.root.state),
    )
