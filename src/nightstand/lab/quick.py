"""The lab in a few seconds, for the deck builder."""

from typing import Final

from nightstand.engine.shapes import Json, words
from nightstand.games.duel.decks import READY_DECKS
from nightstand.lab.findings import findings
from nightstand.lab.shapes import Findings
from nightstand.lab.study import Study
from nightstand.lab.workers import Workers

GAMES_AN_OPPONENT: Final = 60


def quick_findings(deck: str, extras: Json | None = None, seed: str = "0") -> Findings:
    """A decklist's text, as deck 0, against each ready deck."""
    pairings = [(0, opponent) for opponent in range(1, len(READY_DECKS) + 1)]
    study = Study([deck, *READY_DECKS], extras=extras, pairings=pairings)
    study.run(GAMES_AN_OPPONENT, seed, Workers(), lambda _: None)
    return findings(study, ["", *(words(f"duel-deck-{name}") for name in READY_DECKS)])
