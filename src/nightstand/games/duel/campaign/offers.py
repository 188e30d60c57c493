"""Dealing a run's rewards. An offer follows from the seed and the run so far."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final

from nightstand.engine.rng import SeededRng
from nightstand.games.duel.campaign.records import Choice, Offer, Run
from nightstand.games.duel.campaign.schemas import Prize
from nightstand.games.duel.campaign.town import Cards, Town
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.legality import legality_problems

BUNDLES: Final = 3
KEEPSAKES: Final = 2
_OTHER_SIDE: Final = {"dreamweaver": "nightmare", "nightmareweaver": "dream"}


def with_cards(cards: Cards, more: Iterable[str]) -> Cards:
    """The deck with these cards added."""
    return dict(Counter(cards) + Counter(more))


def without_card(cards: Cards, card: str) -> Cards:
    """The deck with one copy fewer."""
    return dict(Counter(cards) - Counter([card]))


def is_legal(cards: Cards) -> bool:
    """Whether today's cards make this a legal deck."""
    pool = built_in()
    return all(card in pool for card in cards) and not legality_problems(cards, pool)


def tags_in(cards: Mapping[str, int]) -> Counter[str]:
    """How many of these cards have each tag."""
    return Counter(tag for card in Counter(cards).elements() for tag in built_in()[card].tags)


def can_take(town: Town, run: Run, prize: Prize, choice: Choice) -> bool:
    """Whether the choice exists, and leaves a legal deck."""
    if prize == "keepsake":
        return choice.id in town.keepsakes and choice.id not in run.keepsakes
    if prize == "removal":
        return choice.id in run.cards and is_legal(without_card(run.cards, choice.id))
    return choice.id in town.bundles and is_legal(with_cards(run.cards, choice.cards))


def deal_offer(town: Town, run: Run, prize: Prize) -> Offer:
    """The offer of this prize, which may have no choices."""
    rng = SeededRng(f"{run.seed}:{len(run.path)}:{len(run.owed)}")
    if prize == "bundle":
        return Offer(prize, _bundles(town, run, rng))
    names = _keepsakes(town, run, rng) if prize == "keepsake" else list(run.cards)
    choices = (Choice(name, [name]) for name in names)
    return Offer(prize, [choice for choice in choices if can_take(town, run, prize, choice)])


def _bundles(town: Town, run: Run, rng: SeededRng) -> list[Choice]:
    """None holds a Monster of the other side. One suits the deck's main tag, if any does."""
    every = [Choice(name, list(Counter(cards).elements())) for name, cards in town.bundles.items()]
    rng.shuffle(every)
    fitting = [
        choice
        for choice in every
        if can_take(town, run, "bundle", choice)
        and all(built_in()[card].side != _OTHER_SIDE[run.role] for card in choice.cards)
    ]
    main = {tag for tag, _ in tags_in(run.cards).most_common(1)}
    suited = [each for each in fitting if main & tags_in(Counter(each.cards)).keys()][:1]
    offered = [*suited, *(each for each in fitting if each not in suited)][:BUNDLES]
    rng.shuffle(offered)
    return offered


def _keepsakes(town: Town, run: Run, rng: SeededRng) -> list[str]:
    """The one that the map showed, and then some that no house shows."""
    on_map = {house.keepsake for street in run.houses for house in street}
    hidden = [name for name in town.keepsakes if name not in on_map and name not in run.keepsakes]
    rng.shuffle(hidden)
    house = run.last_house
    shown = [house.keepsake] if house and house.keepsake in town.keepsakes else []
    return [*filter(None, shown), *hidden][:KEEPSAKES]
