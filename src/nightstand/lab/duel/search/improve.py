"""A few swaps that would make a deck win more, found in seconds.

Half of the games teach the search's model about decks that are a few swaps away. The other half
measure its best swaps, each alone and on fresh deals, beside the deck as it is.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Final, NamedTuple

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.bot import Meter, OutOfBudgetError
from nightstand.games.duel.cards.compiled import Card
from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.decks.legality import MAX_COPIES, legality_problems
from nightstand.games.duel.decks.ready import CHAMPIONS, READY_DECKS, STARTERS
from nightstand.lab.duel.arena import Arena, Deck, Field
from nightstand.lab.duel.search.building import CopyValues, chain_of, deck_cards
from nightstand.lab.duel.search.model import CardModel, Sample
from nightstand.lab.duel.search.objectives import OBJECTIVES
from nightstand.lab.duel.strength import strength_of
from nightstand.lab.schemas import Estimate, Improvements, Suggestion
from nightstand.lab.statistics import paired_difference, standard_error

GAMES: Final = 1_400
BUDGET: Final = 1_500_000
"""Moves and effects that the bots may try in each half. A ready deck needs about a third."""
_GROUP: Final = 16
_GROUPS_A_ROUND: Final = 8
_SWAPS: Final = 4
_CANDIDATES: Final = 24
_FEWEST_DEALS: Final = 16


class Swap(NamedTuple):
    """So many copies of one card for as many of another."""

    remove: str
    add: str
    copies: int

    def of(self, deck: Deck) -> Deck:
        """The deck after it."""
        return dict(
            Counter(deck) - Counter({self.remove: self.copies}) + Counter({self.add: self.copies})
        )


def improvements(
    deck: Deck, custom_content: Json | None = None, seed: str = "0", games: int = GAMES
) -> Improvements:
    """Swaps that won more than this legal deck did, best first. No card is in two of them."""
    pool = pool_for(custom_content)
    strong = bool(CHAMPIONS) and strength_of(deck, custom_content) in ("strong", "fierce")
    field = Field(
        tuple(READY_DECKS[n] for n in (CHAMPIONS if strong else STARTERS)), custom_content
    )
    rng = Random(seed)
    cards = _candidates(deck, pool, rng)
    model = CardModel(pool, sorted({*cards, *deck}))
    with suppress(OutOfBudgetError):
        _learn(Arena(field, Meter(BUDGET)), model, deck, cards, games // 2, rng)
    swaps = list(_swaps(deck, cards, model.values(), pool))
    pairs = _measure(Arena(field, Meter(BUDGET)), deck, swaps, games // 2, f"{seed}:measure")
    deals = min((points.total() for points in pairs), default=_FEWEST_DEALS)
    if deals < _FEWEST_DEALS:
        raise RefusedError("lab-deck-loops")
    found: list[Suggestion] = [
        {"remove": swap.remove, "add": swap.add, "copies": swap.copies, "gain": gain}
        for swap, points in zip(swaps, pairs, strict=True)
        if (gain := paired_difference(points)) and gain["value"] >= _least(gain)
    ]
    found.sort(key=lambda suggestion: -suggestion["gain"]["value"])
    return {"swaps": found, "games": deals, "against": "champion" if strong else "starter"}


def _least(gain: Estimate) -> float:
    """The smallest gain that is worth showing."""
    return max(0.01, standard_error(gain) / 2)


def _candidates(deck: Deck, pool: Pool, rng: Random) -> list[str]:
    """Cards worth trying: the deck's own, the user's, and those that the best decks hold most."""
    allowed = deck_cards(pool)
    liked: Counter[str] = Counter()
    for name in CHAMPIONS or STARTERS:
        liked.update(READY_DECKS[name])
    others = [card for card in allowed if card not in deck and _playable(card, deck, pool)]
    others.sort(key=lambda card: -(liked[card] + 1) * rng.uniform(0.4, 1))
    own = [card for card in others if pool.is_custom(card)][: _CANDIDATES // 2]
    others = [*own, *(card for card in others if card not in own)]
    return [*(card for card in sorted(deck) if _playable(card, deck, pool)), *others[:_CANDIDATES]]


def _playable(card: str, deck: Deck, pool: Pool) -> bool:
    """Whether the deck holds all else that it takes to play this card."""
    record = pool[card]
    if record.enables and not record.abilities:
        return any(pool[c].evolves_by == record.enables and _playable(c, deck, pool) for c in deck)
    return not record.bases or chain_of(pool, card, {*deck, card}) is not None


def _swaps(deck: Deck, cards: Sequence[str], values: CopyValues, pool: Pool) -> Iterator[Swap]:
    """The worst cards for the best, with no card in two swaps. Unplayable cards go first."""
    dead = {card for card in deck if not _playable(card, deck, pool)}
    # A swap of three copies does more than a swap of one, and is easier to measure.
    usual = sorted(values[card][0] for card in deck)[len(deck) // 2]
    worst = sorted(
        deck,
        key=lambda c: (c not in dead, (values[c][0] - usual) * deck[c], c),
    )
    best = sorted(cards, key=lambda card: -values[card][min(deck.get(card, 0), MAX_COPIES - 1)])
    after, used = deck, set[str]()
    for remove in worst:
        for add in best if remove not in used else ():
            swap = Swap(remove, add, min(deck[remove], MAX_COPIES - deck.get(add, 0)))
            if add in used or add == remove or not swap.copies:
                continue
            if all(_sound(swap, each, dead, pool) for each in (deck, after)):
                yield swap
                after, used = swap.of(after), used | {remove, add}
                break
        if len(used) == 2 * _SWAPS:
            return


def _sound(swap: Swap, deck: Deck, dead: set[str], pool: Pool) -> bool:
    """Whether the deck stays legal, and no result loses a base or its Trick."""
    after = swap.of(deck)
    results = [card for card in after if pool[card].bases and card not in dead]
    return all(_playable(c, after, pool) for c in results) and not legality_problems(after, pool)


def _learn(
    arena: Arena,
    model: CardModel,
    deck: Deck,
    cards: Sequence[str],
    games: int,
    rng: Random,
) -> None:
    pool, seed = pool_for(arena.field.custom_content), f"{rng.random()}"
    groups: list[list[Sample]] = []
    for number in range(games // _GROUP):
        groups.append([])
        for place in range(_GROUP):
            if place % 2 == 0:
                tried = deck
                for swap in _swaps(deck, cards, model.values(rng), pool):
                    tried = swap.of(tried)
            shuffled = arena.deck(tried)
            rng.shuffle(shuffled)
            game = arena.play(shuffled, seed, number)
            groups[-1].append(Sample(game.order, game.drawn, OBJECTIVES["win"].guide(game)))
        if len(groups) == _GROUPS_A_ROUND or number == games // _GROUP - 1:
            model.learn(groups)
            groups = []


def _measure(
    arena: Arena, deck: Deck, swaps: Sequence[Swap], games: int, seed: str
) -> list[Counter[tuple[float, float]]]:
    """For each swap, how often each pair of points came up: with it, and without."""
    cards = arena.deck(deck)
    variants = [_in_place(cards, swap, arena) for swap in swaps]
    pairs: list[Counter[tuple[float, float]]] = [Counter() for _ in swaps]
    with suppress(OutOfBudgetError):
        for number in range(max(_FEWEST_DEALS, games // (len(swaps) + 1)) if swaps else 0):
            as_it_is = arena.play(cards, seed, number).points
            points = [arena.play(variant, seed, number).points for variant in variants]
            for counts, swapped in zip(pairs, points, strict=True):
                counts[swapped, as_it_is] += 1
    return pairs


def _in_place(cards: Sequence[Card], swap: Swap, arena: Arena) -> list[Card]:
    """Every other card keeps its place, and so comes at the same moment of the same deal."""
    swapped = list(cards)
    for _ in range(swap.copies):
        swapped[swapped.index(arena.cards[swap.remove])] = arena.cards[swap.add]
    return swapped
