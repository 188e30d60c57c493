"""How a campaign moves on. Each function changes its records in place, or refuses."""

from collections import Counter
from typing import Final

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.rng import SeededRng
from nightstand.games.duel.campaign.offers import (
    can_take,
    deal_offer,
    is_legal,
    with_cards,
    without_card,
)
from nightstand.games.duel.campaign.records import RUNS_REMEMBERED, House, Latest, Progress, Run
from nightstand.games.duel.campaign.schemas import Result, Role
from nightstand.games.duel.campaign.town import Cards, Rival, Town
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.legality import MAX_CARDS, MAX_COPIES

FIRST_DECKS: Final = 2
LOSSES_FORGIVEN: Final = 1
REMOVALS: Final = 2
"""How many cards a house with that prize lets the player remove, one at a time."""


def wins_needed(town: Town, progress: Progress) -> dict[str, int]:
    """For each starting deck, how many more nights must be won to open it."""
    opened = FIRST_DECKS + progress.nights_won
    return {deck: max(0, number - opened) for number, deck in enumerate(town.decks, 1)}


def hardest_open(town: Town, progress: Progress) -> int:
    """The highest difficulty that the player may choose, counted from 1."""
    return min(progress.hardest_won + 1, len(town.difficulties))


def begin(town: Town, progress: Progress, seed: str, role: Role, deck: str, level: int) -> Run:
    """Begins a run, in place of a finished one."""
    if progress.run is not None and progress.run.status == "playing":
        raise RefusedError("night-under-way")
    if deck not in town.decks or not 1 <= level <= len(town.difficulties):
        raise BadInputError("night-no-such-choice")
    if wins_needed(town, progress)[deck] or level > hardest_open(town, progress):
        raise RefusedError("night-locked")
    put_away(progress)
    rng = SeededRng(seed)
    keepsakes = list(town.keepsakes)
    rng.shuffle(keepsakes)
    houses = []
    for street in town.streets:
        prizes = street.prizes.copy()
        rng.shuffle(prizes)
        houses.append([House(p, keepsakes.pop() if p == "keepsake" else None) for p in prizes])
    cards, boss = dict(town.decks[deck]), rng.pick(town.bosses).id
    progress.run = Run(
        seed=seed, role=role, difficulty=level, cards=cards, houses=houses, boss=boss
    )
    return progress.run


def put_away(progress: Progress) -> None:
    """Forgets the run, finished or not."""
    if progress.run is not None:
        progress.earlier = [*progress.earlier, progress.run.id][-RUNS_REMEMBERED:]
        progress.run = None


def streets_of(town: Town, run: Run) -> list[list[Rival]]:
    """The rivals of each street, and last the run's boss alone."""
    boss = next((each for each in town.bosses if each.id == run.boss), town.bosses[0])
    return [*(street.rivals for street in town.streets), [boss]]


def present_street(town: Town, run: Run) -> int:
    """The street of the next duel."""
    return min(len(run.path), len(town.streets))


def places_after(place: int | None, street: list[Rival]) -> list[int]:
    """The houses that lanes lead to from this place: the one ahead, and its neighbours."""
    every = list(range(len(street)))
    return [each for each in every if place is None or abs(each - place) <= 1] or every


def open_places(town: Town, run: Run) -> list[int]:
    """The houses of the present street where the next duel may be played."""
    street = streets_of(town, run)[present_street(town, run)]
    if run.status != "playing":
        return []
    if run.duel is not None:
        return [min(run.duel.place, len(street) - 1)]
    return places_after(run.path[-1] if run.path else None, street)


def check_entry(town: Town, run: Run | None, street: int, place: int) -> Run:
    """Gives the run if its next duel may be played at this house, and otherwise refuses."""
    if run is None or run.offer is not None or street != present_street(town, run):
        raise RefusedError("night-moved-on")
    if place not in open_places(town, run):
        raise RefusedError("night-house-closed")
    return run


def record_result(town: Town, progress: Progress, place: int, result: Result) -> None:
    """Takes the result of the duel at this house of the present street. A draw costs nothing."""
    run = progress.run
    assert run is not None
    street = present_street(town, run)
    run.duel, run.latest = None, Latest(street, place, result)
    if result == "lost":
        run.losses += 1
        run.status = "lost" if run.losses > LOSSES_FORGIVEN else "playing"
    elif result == "won":
        run.path.append(place)
        if street == len(town.streets):
            _win_night(town, progress, run)
            return
        run.owed = ["bundle"]
        if house := run.house(street, place):
            run.owed += [house.prize] * (REMOVALS if house.prize == "removal" else 1)
        _next_offer(town, run)


def _win_night(town: Town, progress: Progress, run: Run) -> None:
    locked = [deck for deck, wins in wins_needed(town, progress).items() if wins]
    hardest = hardest_open(town, progress)
    progress.nights_won += 1
    progress.hardest_won = max(progress.hardest_won, run.difficulty)
    run.status, run.opened_deck = "won", next(iter(locked), None)
    if hardest_open(town, progress) > hardest:
        run.opened_difficulty = hardest_open(town, progress)


def pick(town: Town, run: Run | None, choice_id: str | None) -> None:
    """Takes one choice of the offer, or with None leaves it."""
    if run is None or run.offer is None:
        raise RefusedError("night-moved-on")
    prize = run.offer.prize
    choice = next((each for each in run.offer.choices if each.id == choice_id), None)
    if choice_id is None:
        run.owed = [owed for owed in run.owed if not owed == prize == "removal"]
    elif choice is None:
        raise BadInputError("night-no-such-choice")
    elif prize == "bundle":
        run.cards = with_cards(run.cards, choice.cards)
    elif prize == "keepsake":
        run.keepsakes.append(choice.id)
    else:
        run.cards = without_card(run.cards, choice.id)
    _next_offer(town, run)


def _next_offer(town: Town, run: Run) -> None:
    run.offer = None
    while run.owed and run.offer is None:
        offer = deal_offer(town, run, run.owed.pop(0))
        run.offer = offer if offer.choices else None


def bring_up_to_date(town: Town, run: Run) -> None:
    """Fits a stored run to today's cards and data. What they no longer allow is left out."""
    if not is_legal(run.cards):
        run.cards = _legal_part(run.cards, next(iter(town.decks.values())))
    run.keepsakes = [name for name in dict.fromkeys(run.keepsakes) if name in town.keepsakes]
    run.difficulty = min(run.difficulty, len(town.difficulties))
    if offer := run.offer:
        offer.choices = [each for each in offer.choices if can_take(town, run, offer.prize, each)]
        if not offer.choices:
            run.owed.insert(0, offer.prize)
            _next_offer(town, run)


def _legal_part(cards: Cards, spare: Cards) -> Cards:
    """As many of the cards as a deck may hold. If that is no deck, they join the spare one."""
    pool = built_in()
    known = {card: min(count, MAX_COPIES) for card, count in cards.items() if card in pool}
    known = {card: count for card, count in known.items() if count and pool[card].in_decks}
    if is_legal(known):
        return known
    deck = dict(spare)
    for card in list(Counter(known).elements())[:MAX_CARDS]:
        if is_legal(larger := with_cards(deck, [card])):
            deck = larger
    return deck
