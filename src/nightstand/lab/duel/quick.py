"""A balance test that takes a few seconds, for the deck builder."""

from typing import Final

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json, words
from nightstand.games.duel.decks.ready import STARTERS
from nightstand.lab.duel.findings import findings
from nightstand.lab.duel.study import Study
from nightstand.lab.schemas import Findings

GAMES_AN_OPPONENT: Final = 60
FEWEST_GAMES: Final = 4
BUDGET: Final = 600_000
"""Moves and effects that the bots may try in all. A ready deck needs about a fifth."""


def quick_findings(deck: str, custom_content: Json | None = None, seed: str = "0") -> Findings:
    """A decklist's text, as deck 0, against each starter deck.

    A deck whose cards loop gets as many games as the budget allows, or a refusal.
    """
    pairings = [(0, opponent) for opponent in range(1, len(STARTERS) + 1)]
    study = Study([deck, *STARTERS], custom_content=custom_content, pairings=pairings)
    if study.run_within(GAMES_AN_OPPONENT, seed, BUDGET) < FEWEST_GAMES:
        raise RefusedError("lab-deck-loops")
    return findings(study, ["", *(words(f"duel-deck-{name}") for name in STARTERS)])
