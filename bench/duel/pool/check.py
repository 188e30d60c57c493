"""The short form of the measurement, which the tests run.

A search takes too long for them. So this replays the decks that the last searches found, and
tries each card that has changed since. Games are few, so its limits are wider than the targets,
and `normal` plays the fast decks.
"""

from collections.abc import Iterator

import msgspec

from bench.duel.pool import measures, record
from bench.duel.pool.measures import NORMAL, decks, games_of, win_rate
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.cardsets.cardset import cards_named_by
from nightstand.games.duel.decks.ready import CHAMPIONS, READY_DECKS, STARTERS
from nightstand.lab.duel.arena import Deck, Field

SEED = "check"
PAIRING_GAMES = 12
DECK_GAMES = 60
FAST_GAMES = 20
MOST_CHANGES = 12
COPIES = 8
"""More than a deck may hold, so that a changed card shows its strength in few games."""
MOST_WINS = 0.75
MOST_WINS_OF_A_SEARCH = 0.85
MOST_FAST_WINS = 0.1
MOST_EMPTIED = 0.15


def league_faults(cards: Json | None = None) -> Iterator[str]:
    """Champions that win or lose too much, and games that stall."""
    league = measures.league(SEED, PAIRING_GAMES, cards)
    for name in CHAMPIONS:
        if not 1 - MOST_WINS <= league.average(name) <= MOST_WINS:
            yield f"{name} wins {league.average(name):.0%} against the other champions"
    if league.by_empty_deck > MOST_EMPTIED:
        yield f"{league.by_empty_deck:.0%} of the champions' games end by an empty deck"


def known_deck_faults(cards: Json | None = None) -> Iterator[str]:
    """Decks of the last measurement that have become too strong or too fast."""
    found = record.load().found
    for name in sorted(found, key=lambda name: found[name].against_champions)[-1:]:
        yield from _too_strong(name, found[name].cards, cards, MOST_WINS_OF_A_SEARCH)
    yield from _too_fast("rush", measures.listed("rush.txt"), cards)
    for name in found:
        if name.startswith("fast"):
            yield from _too_fast(name, found[name].cards, cards)


def changed_card_faults(cards: Json | None = None) -> Iterator[str]:
    """Cards, new or changed since the last measurement, that make a deck too strong or too fast."""
    pool, last = pool_for(cards), record.load()
    now = record.fingerprints(pool)
    changed = {card for card in pool if now[card] != last.fingerprints.get(card)}
    tokens = {card for card in changed if not pool[card].in_decks}
    changed |= {card for card in pool if tokens & set(cards_named_by(pool[card]))}
    if len(changed) > MOST_CHANGES:
        yield f"{len(changed)} cards have changed: run `python -m bench.duel.pool`"
        return
    for card in sorted(changed - tokens):
        copies, host = _with_its_needs(card, pool), _host_for(card, pool)
        deck = _built_round(card, READY_DECKS[host], pool) | copies
        yield from _too_strong(f"{host} with {card}", deck, cards, MOST_WINS)
        yield from _too_fast(f"rush with {card}", measures.listed("rush.txt") | copies, cards)


def _built_round(card: str, host: Deck, pool: Pool) -> Deck:
    """A Monster replaces the host's creatures, or `normal` might always place a bigger one."""
    if not pool[card].is_basic_monster:
        return host
    return {other: count for other, count in host.items() if not pool[other].is_creature}


def _with_its_needs(card: str, pool: Pool) -> Deck:
    if pool[card].is_basic_monster:
        return {card: 2 * COPIES}
    needs = [*pool[card].bases, *filter(None, [pool[card].evolves_by])]
    return dict.fromkeys([card, *needs], COPIES)


def _host_for(card: str, pool: Pool) -> str:
    """The champion with most cards of a tag that this card has or mentions."""
    written = msgspec.json.encode(pool[card]).decode()

    def kin(name: str) -> int:
        return sum(any(f'"{tag}"' in written for tag in pool[c].tags) for c in READY_DECKS[name])

    return max(CHAMPIONS, key=kin)


def _too_strong(name: str, deck: Deck, cards: Json | None, most: float) -> Iterator[str]:
    results = games_of(deck, Field(decks(CHAMPIONS), cards), SEED, DECK_GAMES)
    if win_rate(results) > most:
        yield f"{name} wins {win_rate(results):.0%} against the champions"


def _too_fast(name: str, deck: Deck, cards: Json | None) -> Iterator[str]:
    share = measures.fast_wins(deck, Field(decks(STARTERS), cards), NORMAL, SEED, FAST_GAMES)
    if share > MOST_FAST_WINS:
        yield f"{name} wins {share:.0%} of its games before turn 7"
