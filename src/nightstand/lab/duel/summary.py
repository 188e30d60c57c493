"""The figures that a simulation of duels reports."""

from nightstand.engine.schemas import Json
from nightstand.lab.tally import Tally


def summary(tally: Tally) -> Json:
    """How the duels ended, and how many saw each kind of evolution."""
    return {
        "draws": tally.winners[None],
        "first_player_wins": tally.games_with("first_won"),
        "dreamweaver_wins": tally.games_with("dreamweaver_won"),
        "empty_deck_endings": tally.games_with("empty_deck"),
        "games_with_upgrade": tally.games_with("upgrades"),
        "games_with_fusion": tally.games_with("fusions"),
        "games_with_morph": tally.games_with("morphs"),
        "median_turns": tally.median("turns"),
    }
