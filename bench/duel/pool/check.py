"""The short form of the measurement, which the tests run.

A search takes too long for them. So this replays the decks that the last searches found, and
tries each card that has changed since. Games are few, so its limits are wider than the targets.
"""

from collections.abc import Iterator

import msgspec

from bench.duel.pool import measures, record
from bench.duel.pool.measures import NORMAL, decks, games_of, win_rate
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.expert.analysis import win_this_turn
from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.cardsets.cardset import cards_named_by
from nightstand.games.duel.decks.ready import CHAMPIONS, READY_DECKS, STARTERS
from nightstand.games.duel.rules.state import State
from nightstand.lab.duel.arena import Deck, Field

SEED = "check"
PAIRING_GAMES = 12
DECK_GAMES = 60
FAST_GAMES = 20
MOST_CHANGES = 12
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
    strongest = max(found, key=lambda name: found[name].against_champions)
    yield from _too_strong(strongest, found[strongest].cards, cards, MOST_WINS_OF_A_SEARCH)
    for name in ("rush", "fast-12"):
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
        yield from _too_strong(f"{host} with {card}", READY_DECKS[host] | copies, cards, MOST_WINS)
        yield from _too_fast(f"fast-12 with {card}", last.found["fast-12"].cards | copies, cards)


def _with_its_needs(card: str, pool: Pool) -> Deck:
    needs = [*pool[card].bases, *filter(None, [pool[card].evolves_by])]
    return dict.fromkeys([card, *needs], 3)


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
    share = measures.fast_wins(deck, Field(decks(STARTERS), cards), _finisher, SEED, FAST_GAMES)
    if share > MOST_FAST_WINS:
        yield f"{name} wins {share:.0%} of its games before turn 7"


def _finisher(known: State, seat: int, seed: str) -> int:
    """`normal` with the expert's eye for a win, at a fraction of the expert's cost."""
    line = win_this_turn(known, seat)
    return line[0] if line else NORMAL(known, seat, seed)
