"""From the start of a turn to a puzzle: cards are taken away until one idea is left."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.codes import STEALTH
from nightstand.games.duel.puzzles.position import Layout, laid_out
from nightstand.games.duel.puzzles.solver import OutOfBudgetError, Tree, length_of
from nightstand.games.duel.rules.state import HITS_TO_LOSE, Setting, State
from nightstand.games.duel.rules.versions import CURRENT
from tools.puzzles.games import all_cards
from tools.puzzles.proof import Proof, cards_needed, cards_played, normal_solves, prove

_BUDGET: Final = 2500
_MOST_IN_HAND: Final = 8
_DECK_KEPT: Final = 5
_TRIES: Final = 4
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


def state_of(layout: Layout) -> State:
    """The puzzle that this layout makes with today's cards."""
    setting = Setting(CURRENT, "", 0, 0, 0, 0)
    setting.puzzle = "mined"
    return laid_out(setting, layout, all_cards(), 0)


def _with_side(layout: Layout, seat: int, **changes: Any) -> Layout:
    own, other = layout.sides
    sides = (own, replace(other, **changes)) if seat else (replace(own, **changes), other)
    return replace(layout, sides=sides)


def _without(layout: Layout, seat: int, zone: str, place: int) -> Layout:
    cards = getattr(layout.sides[seat], zone)
    return _with_side(layout, seat, **{zone: cards[:place] + cards[place + 1 :]})


def _cut_down(layout: Layout, rng: Random) -> Layout:
    """Puts the opponent one hit from losing, and leaves little of what cannot be seen."""
    own, other = layout.sides
    hand = [card for card in own.hand if all_cards()[card].record.kind != "trap"]
    hand = sorted(rng.sample(hand, min(len(hand), _MOST_IN_HAND)))
    on_table = [each.card[0] for each in own.creatures]
    on_table += [equip[0] for each in own.creatures for equip in each.equips]
    cards = [all_cards()[card] for card in hand + on_table]
    sneaks = any((card.scripts.traits | card.worn.traits) & STEALTH for card in cards)
    layout = _with_side(layout, 0, hand=tuple(hand), deck=own.deck[-_DECK_KEPT:], seen=())
    hits = HITS_TO_LOSE - (2 if any(card.hits for card in cards) and rng.random() < 0.5 else 1)
    traps = other.traps if sneaks else ()
    hidden = {"hand": other.hand[:3], "deck": other.deck[-_DECK_KEPT:], "seen": (), "traps": traps}
    return _with_side(layout, 1, hits=hits, **hidden)


def _searched(layout: Layout) -> tuple[Tree, list[int]] | None:
    try:
        tree = Tree(state_of(layout), _BUDGET)
        return tree, tree.shortest_win()
    except (OutOfBudgetError, BadInputError):
        return None


def _proven(layout: Layout) -> tuple[Tree, Proof] | None:
    searched = _searched(layout)
    return _completed(*searched) if searched else None


def _completed(tree: Tree, solution: list[int]) -> tuple[Tree, Proof] | None:
    try:
        proof = prove(tree, solution) if length_of(solution) >= 2 else None
    except OutOfBudgetError:
        return None
    return (tree, proof) if proof and proof.holds else None


def mine(game: str, start: Layout, rng: Random) -> Candidate | None:
    """A win that is too easy loses one of its cards. With none, the opponent loses a creature."""
    layout = _cut_down(start, rng)
    for _ in range(_TRIES):
        own, other = layout.sides
        if len(own.hand) < 2 or not other.creatures:
            return None
        searched = _searched(layout)
        if searched is None:
            layout = _without(layout, 0, "hand", rng.randrange(len(own.hand)))
        elif not searched[1]:
            if len(other.creatures) < 2:
                return None
            layout = _without(layout, 1, "creatures", rng.randrange(len(other.creatures)))
        elif proven := _completed(*searched):
            return _polished(game, layout, *proven)
        else:
            played = cards_played(searched[0].root.state, searched[1])
            places = [place for place, card in enumerate(own.hand) if card in played]
            if not places:
                return None
            layout = _without(layout, 0, "hand", rng.choice(places))
    return None


def _simpler(layout: Layout, played: Counter[str]) -> Iterator[Layout]:
    """The layout without one thing that may only distract."""
    own, other = layout.sides
    for place, card in enumerate(own.hand):
        if own.hand.count(card) > played[card]:
            yield _without(layout, 0, "hand", place)
    for seat, side in enumerate(layout.sides):
        if side.limbo:
            yield _with_side(layout, seat, limbo=())
        if len(side.limbo) > 3:
            yield _with_side(layout, seat, limbo=side.limbo[-3:])
        if side.tricks:
            yield _with_side(layout, seat, tricks=())
    if own.traps:
        yield _with_side(layout, 0, traps=())
    if layout.field and not other.traps:
        yield replace(layout, field=None)


def _polished(game: str, layout: Layout, tree: Tree, proof: Proof) -> Candidate:
    played = cards_played(tree.root.state, proof.solution)
    place = 0
    while place < len(options := list(_simpler(layout, played))):
        proven = _proven(options[place])
        if proven and proven[1].moves >= proof.moves:
            layout, (tree, proof) = options[place], proven
            played = cards_played(tree.root.state, proof.solution)
        else:
            place += 1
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
