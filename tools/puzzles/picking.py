"""Chooses the puzzles to ship: every mechanic, every length, and no idea too often."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

import msgspec

from nightstand.games.duel.puzzles.library import PuzzleFile, StoredPuzzle
from nightstand.games.duel.puzzles.position import Layout, with_cards
from tools.puzzles.games import pool
from tools.puzzles.mechanics import OPEN_MECHANICS, has, is_at_work
from tools.puzzles.mining import Candidate, cards_in_sight

QUOTAS: Final = {2: 15, 3: 50, 4: 65, 5: 40, 6: 20, 7: 15}
"""How many of each length. The last takes the longer ones too."""
_MOST_TRIED: Final = 100


def _grade(candidate: Candidate) -> int:
    return min(candidate.moves, max(QUOTAS))


def _clutter(layout: Layout) -> float:
    """How much there is to read."""
    cards = len(layout.sides[0].hand) + (layout.field is not None)
    for side in layout.sides:
        cards += len(side.tricks) + len(side.standing)
        cards += sum(1 + len(creature.equips) for creature in side.creatures)
    return cards + len(layout.sides[0].limbo) / 3


def _flaws(candidate: Candidate) -> float:
    """Lower is better: one way to win, little to read, no winning by accident, a quick proof."""
    return (
        4 * candidate.spare
        + 0.35 * _clutter(candidate.layout)
        + 40 * candidate.odds
        + 5 * candidate.alert_odds
        + candidate.spent / 500
        + 2 * (candidate.normal_solves and candidate.moves > 2)
    )


def shows(candidate: Candidate, mechanic: str) -> bool:
    """Whether the mechanic is at work in it. Most are ruled out by their cards, with no search."""
    in_sight = cards_in_sight(candidate.layout)
    return any(has(pool()[card], mechanic) for card in in_sight) and is_at_work(
        with_cards(candidate.layout, pool()), mechanic
    )


def examples_in(ranked: Sequence[Candidate]) -> dict[int, list[str]]:
    """For each mechanic, the best candidate in which it is at work, by its place in `ranked`."""
    found: dict[int, list[str]] = {}
    for mechanic in OPEN_MECHANICS:
        having = {card for card, record in pool().items() if has(record, mechanic)}
        likely = [n for n, each in enumerate(ranked) if having & set(cards_in_sight(each.layout))]
        likely.sort(
            key=lambda n: (ranked[n].mined_for != mechanic, not having & {*ranked[n].played})
        )
        for place in likely[:_MOST_TRIED]:
            if shows(ranked[place], mechanic):
                found.setdefault(place, []).append(mechanic)
                break
    return found


def pick(candidates: Sequence[Candidate]) -> PuzzleFile:
    """The set, shortest first. A length that is short of candidates leaves its places to others."""
    distinct = {msgspec.json.encode(each.layout): each for each in candidates}
    ranked = sorted(distinct.values(), key=_flaws)
    examples = examples_in(ranked)
    chosen = list(examples)
    flaws = [_flaws(each) for each in ranked]
    while len(chosen) < min(sum(QUOTAS.values()), len(ranked)):
        taken = [ranked[place] for place in chosen]
        grades, games = Counter(map(_grade, taken)), Counter(each.game for each in taken)
        ideas = Counter(tuple(each.played) for each in taken)
        cards = Counter(card for each in taken for card in each.played)
        costs = {
            place: flaws[place]
            + 6 * ideas[tuple(each.played)]
            + 2 * games[each.game]
            + 0.3 * max((cards[card] for card in each.played), default=0)
            + 30 * (grades[_grade(each)] >= QUOTAS[_grade(each)])
            for place, each in enumerate(ranked)
            if place not in chosen
        }
        chosen.append(min(costs, key=costs.__getitem__))
    chosen.sort(key=lambda place: (ranked[place].moves, _clutter(ranked[place].layout), place))
    puzzles = tuple(
        StoredPuzzle(ranked[place].moves, tuple(examples.get(place, ())), ranked[place].layout)
        for place in chosen
    )
    used = {card.id: card for each in puzzles for card in with_cards(each.layout, pool()).cards}
    return PuzzleFile(1, tuple(used[card] for card in sorted(used)), puzzles)


def encoded(file: PuzzleFile) -> bytes:
    """JSON with one card or puzzle on each line."""
    cards, puzzles = (
        b",\n".join(map(msgspec.json.encode, part)) for part in (file.cards, file.puzzles)
    )
    return b'{"format":%d,"cards":[\n%b\n],"puzzles":[\n%b\n]}\n' % (file.format, cards, puzzles)
