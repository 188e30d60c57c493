"""Turning a study's counts into figures, and singling out the cards to look at."""

from collections.abc import Sequence
from statistics import median
from typing import Final

from nightstand.engine.schemas import Message
from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.lab.duel.study import Counts, Pairing, Study
from nightstand.lab.schemas import CardFinding, Findings, Matchup, Verdict
from nightstand.lab.statistics import Record, difference, share, standard_error
from nightstand.lab.tally import Tally

NOTABLE_EFFECT: Final = 0.10
# Every deck has better and worse cards; only one far outside its own deck's range is news.
NOTABLE_SPREADS: Final = 5
# Dozens of cards are judged at once, so a 95% interval would flag some by luck alone.
SURE_Z: Final = 3
ENOUGH_DRAWS: Final = 20


def findings(study: Study, names: Sequence[str | Message]) -> Findings:
    """The win rates of a study's decks, pairings and cards, with their intervals.

    Its verdicts rest on `when_drawn` alone, until paired trials replace them.
    """
    pool, whole = pool_for(study.custom_content), Tally()
    played = sorted(study.counts.pairings.items())
    for _, tally in played:
        whole.add(tally)
    return {
        "games": whole.games,
        "results": whole.results,
        "decks": [
            {"name": name, "cards": _cards(study, deck, pool)} for deck, name in enumerate(names)
        ],
        "matchups": [_matchup(pairing, tally) for pairing, tally in played],
        "first_player_wins": share(_points(whole, "first_won"), whole.games),
        "dreamweaver_wins": share(_points(whole, "dreamweaver_won"), whole.games),
        "lengths": [list(entry) for entry in sorted(whole.figures["turns"].items())],
        "plain": None,
        "comparison": None,
    }


def _points(tally: Tally, figure: str) -> float:
    return tally.games_with(figure) + tally.winners[None] / 2


def _matchup(pairing: Pairing, tally: Tally) -> Matchup:
    return {
        "deck": pairing[0],
        "opponent": pairing[1],
        "games": tally.games,
        "wins": share(tally.winners[0] + tally.winners[None] / 2, tally.games),
        "first_player_wins": share(_points(tally, "first_won"), tally.games),
        "dreamweaver_wins": share(_points(tally, "dreamweaver_won"), tally.games),
        "median_turns": tally.median("turns"),
        "empty_deck_endings": tally.games_with("empty_deck"),
    }


def _cards(study: Study, deck: int, pool: Pool) -> list[CardFinding]:
    cards = [_card(study.counts, deck, card, pool) for card in study.loadouts[deck]["cards"]]
    effects = [card["when_drawn"]["value"] for card in cards if card["when_drawn"]] or [0]
    typical = median(effects)
    spread = median(abs(effect - typical) for effect in effects)
    for card in cards:
        card["verdict"] = _verdict(card, typical, max(NOTABLE_EFFECT, NOTABLE_SPREADS * spread))
    return sorted(cards, key=lambda card: -card["when_drawn"]["value"] if card["when_drawn"] else 2)


def _card(counts: Counts, deck: int, card: str, pool: Pool) -> CardFinding:
    strata = sorted({stratum for stratum, _ in counts.drawn if stratum.deck == deck})
    compared = []
    for stratum in strata:
        every, drawn = (
            Record(counts.half_wins[stratum, key] / 2, counts.drawn[stratum, key])
            for key in (None, card)
        )
        compared.append((drawn, Record(every.wins - drawn.wins, every.games - drawn.games)))
    return {
        "id": card,
        "name": pool.name_words(card),
        "drawn": sum(counts.drawn[stratum, card] for stratum in strata),
        "played": sum(counts.played[stratum, card] for stratum in strata),
        "when_drawn": difference(compared),
        "effect": None,
        "pairs": 0,
        "verdict": None,
        "sweep": [],
        "fair": None,
        "example": None,
    }


def _verdict(card: CardFinding, typical: float, notable: float) -> Verdict | None:
    if card["drawn"] >= ENOUGH_DRAWS and card["played"] == 0:
        return "unplayed"
    if card["when_drawn"] is None:
        return None
    lead = card["when_drawn"]["value"] - typical
    if abs(lead) < max(notable, SURE_Z * standard_error(card["when_drawn"])):
        return None
    return "strong" if lead > 0 else "weak"
