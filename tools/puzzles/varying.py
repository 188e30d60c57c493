"""Changes a mined puzzle by a card or two, for what bot games too seldom give.

That is a very short or long solution, a new idea, or an example of a rare mechanic. Each result is
proven afresh.
"""

import tomllib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Final

import msgspec
from msgspec.structs import replace

from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.games.duel.puzzles.position import Layout, Owned, Seat, StoredCreature
from nightstand.games.duel.puzzles.solver import length_of
from nightstand.games.duel.rules.state import HITS_TO_LOSE, MAX_EQUIPS
from tools.puzzles import mining
from tools.puzzles.games import pool
from tools.puzzles.mechanics import has, is_open
from tools.puzzles.mining import Candidate, with_side, without
from tools.puzzles.picking import shows
from tools.puzzles.proof import cards_played

_STEPS: Final = 80
_MOST_IN_HAND: Final = 7
_PARTNERS: Final = {
    "trait guard": "trait pierce",
    "effect block": "trait pierce",
    "effect remove_field": "kind field",
    "effect remove_tricks": "card lasting",
    "effect undo_hit": "effect hit",
    "trigger weaver_hit": "effect hit",
    "trigger attacks": "kind human",
}
"""For a mechanic that has work only beside another, that other."""


@cache
def _cards_with(mechanic: str) -> list[CardRecord]:
    return [record for record in pool().values() if has(record, mechanic) and not record.token]


@cache
def _playable() -> list[CardRecord]:
    """Cards that do something on the turn that they are played."""
    return [
        record
        for record in built_in().values()
        if record.in_decks and is_open(record) and not record.bases and record.kind != "trap"
        if record.kind == "equip" or any(a.when in ("play", "use") for a in record.abilities)
    ]


def _in_hand(layout: Layout, *cards: str) -> Layout:
    return with_side(layout, 0, hand=tuple(sorted(layout.sides[0].hand + cards)))


def _in_row(layout: Layout, seat: Seat, card: str, rng: Random, keep: int = 0) -> Layout:
    """It takes another's place if it must, but not that of the last `keep` to come."""
    row = list(layout.sides[seat].creatures)
    if len(row) == 3 or (len(row) > keep and rng.random() < 0.3):
        row.pop(rng.randrange(len(row) - keep))
    slot = next(slot for slot in (0, 1, 2) if all(each.slot != slot for each in row))
    added = replace(StoredCreature(card=(card, seat)), slot=slot)
    return with_side(layout, seat, creatures=(*row, added))


def _worn(layout: Layout, seat: int, equip: Owned, rng: Random) -> Layout:
    row = list(layout.sides[seat].creatures)
    if row and len(row[place := rng.randrange(len(row))].equips) < MAX_EQUIPS:
        row[place] = replace(row[place], equips=(*row[place].equips, equip))
    return with_side(layout, seat, creatures=tuple(row))


def _put(layout: Layout, card: CardRecord, rng: Random) -> Layout:
    """The layout with this card in one of the places where it could lie."""
    seat: Seat = 0 if rng.random() < 0.5 else 1
    if card.standing:
        return with_side(layout, seat, standing=(card.id,))
    if card.bases and seat == 0:
        for count, base in enumerate(card.bases):
            layout = _in_row(layout, 0, base, rng, keep=count)
        return _in_hand(layout, card.id, card.evolves_by or "")
    if card.kind == "trap" and card.abilities[0].when == "attacked":
        return with_side(layout, 1, traps=(card.id,))
    if rng.random() < 0.4 and not card.bases:
        return _in_hand(layout, card.id)
    if card.kind == "equip" or (card.as_equip and rng.random() < 0.5):
        return _worn(layout, seat ^ card.equips_enemy, (card.id, seat), rng)
    if card.is_creature:
        return _in_row(layout, seat, card.id, rng)
    if card.kind == "field":
        return replace(layout, field=(card.id, seat))
    if card.lasting:
        return with_side(layout, 1, tricks=((card.id, layout.turn + 1),))
    return _in_hand(layout, card.id)


def _one_card_fewer(layout: Layout, rng: Random) -> Layout:
    held = len(layout.sides[0].hand)
    return without(layout, 0, "hand", rng.randrange(held)) if held else layout


@cache
def _sketches() -> dict[str, Layout]:
    written = tomllib.loads(Path(__file__).with_name("sketches.toml").read_text("utf-8"))
    deck = {"deck": ["elf", "lost-boy", "pearl-shell"]}
    return {
        mechanic: msgspec.convert(
            {"turn": 9, "sides": [own | deck, other | deck | {"hits": HITS_TO_LOSE - 1}]}, Layout
        )
        for mechanic, (own, other) in written.items()
    }


def _with_more_to_choose(layout: Layout, rng: Random) -> Layout:
    for _ in range(rng.randint(1, 3)):
        layout = _in_hand(layout, rng.choice(_playable()).id)
    return _harder(layout, rng) if rng.random() < 0.3 else layout


def _with_mechanic(layout: Layout, mechanic: str, rng: Random) -> Layout:
    layout = _one_card_fewer(layout, rng) if rng.random() < 0.5 else layout
    layout = _put(layout, rng.choice(_cards_with(mechanic)), rng)
    if partner := _PARTNERS.get(mechanic):
        return _put(layout, rng.choice(_cards_with(partner)), rng)
    return _in_hand(layout, rng.choice(_playable()).id) if rng.random() < 0.5 else layout


def example_of(mechanic: str, sources: Sequence[Candidate], rng: Random) -> Candidate | None:
    """One try at a puzzle in which this mechanic is at work."""
    if sketch := _sketches().get(mechanic):
        game, layout = mechanic, _with_more_to_choose(sketch, rng)
    else:
        source = rng.choice(sources)
        game, layout = source.game, _with_mechanic(source.layout, mechanic, rng)
    proven = mining.proven(layout)
    if proven is None or not shows(plain := mining.candidate(game, layout, *proven), mechanic):
        return None
    polished = mining.polished(game, layout, *proven)
    return replace(polished if shows(polished, mechanic) else plain, mined_for=mechanic)


def _harder(layout: Layout, rng: Random) -> Layout:
    """One more Monster or Equip in the way, or a card fewer to get past them with."""
    if rng.random() < 0.25:
        return _one_card_fewer(layout, rng)
    if len(layout.sides[1].creatures) < 3 or rng.random() < 0.6:
        monsters = [record for record in _cards_with("kind monster") if not record.bases]
        return _in_row(layout, 1, rng.choice(monsters).id, rng)
    equip = rng.choice(_cards_with("kind equip"))
    return _worn(layout, 1 ^ equip.equips_enemy, (equip.id, 1), rng)


def lengthened(source: Candidate, moves: int, rng: Random) -> Candidate | None:
    """Adds an obstacle and a card to the hand, and keeps each pair that makes the win longer."""
    layout, best, longest = source.layout, None, source.moves
    for _ in range(_STEPS):
        tried = _harder(layout, rng)
        if len(tried.sides[0].hand) >= _MOST_IN_HAND:
            tried = _one_card_fewer(tried, rng)
        cards = _playable() if rng.random() < 0.4 else [c for c in _playable() if c.kind == "trick"]
        tried = _in_hand(tried, rng.choice(cards).id)
        searched = mining.searched(tried)
        if searched is None or length_of(searched[1]) <= longest:
            continue
        layout, longest = tried, length_of(searched[1])
        if proven := mining.completed(*searched):
            best = (layout, *proven)
        if longest >= moves:
            break
    return replace(mining.polished(source.game, *best), mined_for="length") if best else None


def shortened(source: Candidate, rng: Random) -> Candidate | None:
    """One try at a win in two: an obstacle goes, and a card comes that may mislead."""
    row = source.layout.sides[1].creatures
    layout = (
        without(source.layout, 1, "creatures", rng.randrange(len(row)))
        if row[1:]
        else source.layout
    )
    layout = _put(layout, rng.choice(_playable()), rng)
    layout = _in_hand(_one_card_fewer(layout, rng), rng.choice(_playable()).id)
    searched = mining.searched(layout)
    proven = mining.completed(*searched) if searched and length_of(searched[1]) == 2 else None
    return (
        replace(mining.polished(source.game, layout, *proven), mined_for="length")
        if proven
        else None
    )


def with_new_idea(source: Candidate, played: Counter[str], rng: Random) -> Candidate | None:
    """One try at a win that needs a card which few of the solutions so far have `played`."""
    hand = source.layout.sides[0].hand
    places = [place for place, card in enumerate(hand) if card in source.played]
    rare = [r for r in built_in().values() if r.in_decks and r.kind != "trap" and played[r.id] < 2]
    if not places or not rare:
        return None
    card = rng.choice(rare)
    layout = without(source.layout, 0, "hand", max(places, key=lambda place: played[hand[place]]))
    layout = _put(layout, card, rng) if card.bases else _in_hand(layout, card.id)
    searched = mining.searched(layout)
    if searched is None or card.id not in cards_played(searched[0].root.state, searched[1]):
        return None
    proven = mining.completed(*searched)
    return (
        replace(mining.polished(source.game, layout, *proven), mined_for="idea") if proven else None
    )
